"""Writes runs out, one at a time: whole, or redacted as traces, metrics or examples."""

import json
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import IO, Literal, TextIO

from desktop_agent.app import health
from desktop_agent.app.views import whole_view
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.store.history import History

Format = Literal["otlp", "prometheus", "chat"]
_TRACES_A_LINE = 100
"""A collector takes only so much at once."""


def export(
    history: History,
    out: IO[str],
    form: Format | None,
    days: int | None = None,
    run_id: str = "",
    as_json: bool = False,
) -> int:
    """Gives how many runs or examples. With no `form`, nothing is redacted. `as_json` makes it all one JSON value."""
    from desktop_agent.app.exports import chat, otlp, prometheus, timeline  # Slow to load, and seldom wanted.

    since = 0.0 if days is None else health.start_of(days)
    if not form:
        views = (whole_view(history.runs.load(each), history.runs) for each in history.ids(since, run_id))
        return _framed(out, (f"\n{json.dumps(each, indent=2)}" for each in views), "[", ",", "\n]\n")
    if form == "chat":
        examples = chat.examples(history, since, run_id)
        return _framed(out, examples, "[", ",", "]\n") if as_json else _framed(out, (f"{each}\n" for each in examples))
    runs = timeline.timelines(history, timeline.Pseudonyms(data_folder()), since, run_id)
    if form == "prometheus":
        metrics = prometheus.Metrics(runs)
        text = "".join(f"{line}\n" for line in metrics.lines())
        out.write(f"{json.dumps(text)}\n" if as_json else text)
        return metrics.runs
    traces, frame = otlp.traces(runs), ('{"resourceSpans":[', ",", "]}\n")
    count = _framed(out, traces if as_json else islice(traces, _TRACES_A_LINE), *frame)
    while batch := list(islice(traces, _TRACES_A_LINE)):
        count += _framed(out, batch, *frame)
    return count


@contextmanager
def private_file(path: Path, replaces: bool) -> Iterator[TextIO]:
    """Only the user can read it. It appears whole, and a failure leaves an older one as it was."""
    try:
        _require_free(path, replaces)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=path.parent) as folder:
            (draft := Path(folder, "runs")).touch(mode=0o600)
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # Unlike a rename, a link replaces nothing; but not every disk has links.
                path.hardlink_to(draft)
                return
            _require_free(path, replaces)
            draft.replace(path)
    except OSError as error:
        raise Failed(f"Could not write {path}: {error.strerror}.") from error


def _require_free(path: Path, replaces: bool) -> None:
    if path.exists() and not path.is_file():
        raise BadUsage(f"{path} is not a file. Name one to write.")
    if os.path.lexists(path) and not replaces:
        raise BadUsage(f"{path} exists. Name another file, or add --force to replace it.")


def _framed(out: IO[str], items: Iterable[str], head: str = "", between: str = "", tail: str = "") -> int:
    count = 0
    out.write(head)
    for count, item in enumerate(items, 1):
        out.write(between * (count > 1) + item)
    out.write(tail)
    return count
