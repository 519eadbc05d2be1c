"""Writes runs to a file, in the form that `runs export` prints."""

import json
import tempfile
from pathlib import Path

from desktop_agent.app.views import whole_view
from desktop_agent.store.runs import Runs


def export(runs: Runs, path: Path, run_id: str = "") -> int:
    """That run, or all. Gives how many. Only the user can read the file, and a failure leaves an older one whole."""
    ids = [run_id] if run_id else [each.id for each in runs.newest()]
    with tempfile.TemporaryDirectory(prefix=".export-", dir=path.parent) as folder:
        (draft := Path(folder, "runs.json")).touch(mode=0o600)
        with draft.open("w", encoding="ascii") as file:
            file.write("[")
            for number, each in enumerate(ids):  # One at a time, since all may not fit in memory.
                file.write(f"{',' * bool(number)}\n{json.dumps(whole_view(runs.load(each), runs), indent=2)}")
            file.write("\n]\n")
        draft.replace(path)
    return len(ids)
