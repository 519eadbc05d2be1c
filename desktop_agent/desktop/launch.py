"""Starting an app, and telling which window came of it."""

import contextlib
import subprocess
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.processes import detached
from desktop_agent.core.screen import App, Window
from desktop_agent.desktop.waiting import until

if TYPE_CHECKING:
    from desktop_agent.desktop.windowing import Windows

Start = Callable[[Collection[int]], "subprocess.Popen[bytes] | None"]
"""Is given the app's processes that have a window."""
_PATIENCE = 60
_LOADING = 10
_HAND_OVER = 1.5
"""How long a running copy gets to show a change, once the new process has passed it the request and left."""


def launch(windows: "Windows", app: App, target: Path | str | None, start: Start, deadline: Deadline) -> Window:
    windows.turns.require_ours()
    before = {window.id: window for window in windows.all()}
    copies = {each.pid for each in before.values() if each.pid and each.app.key == app.key}
    process = start(copies)
    quiet_since = 0.0

    def appeared() -> Window | None:
        nonlocal quiet_since
        code, family = (process.poll(), _family(process.pid)) if process else (0, set())
        ours = [each for each in windows.all() if each.app.key == app.key or each.pid in family]
        if new := [each for each in ours if each.id not in before]:
            return next((each for each in new if each.kind == "window"), new[0])
        if code:
            raise Failed(f"{app.name} ended with status {code} before it showed a window.", "no window")
        if code is None or not ours:
            return None
        if changed := [each for each in ours if each.title != before[each.id].title]:
            return changed[0]
        if not quiet_since:
            windows.settle(ours[0], deadline)
            quiet_since = time.monotonic()
        if time.monotonic() - quiet_since < _HAND_OVER:
            return None
        return next((each for each in ours if isinstance(target, Path) and target.name in each.title), ours[0])

    if not (window := until(appeared, _PATIENCE, deadline, every=0.1)):
        raise Failed(f"{app.name} started, but showed no window within {_PATIENCE} seconds.", "no window")
    # LibreOffice's window says whose it is only once the document has loaded.
    if (window.app.key, window.kind) == ("soffice", "window"):
        until(lambda: windows.current(window).app.key != "soffice" or windows.dialogs(window), _LOADING, deadline)
    windows.settle(window, deadline)
    with contextlib.suppress(TakenOver):  # The app is open all the same, and the next input pauses the run.
        windows.activate(windows.front(window), deadline)
    return windows.get(window.id) or window


def spawn(
    name: str, words: Sequence[str], env: Mapping[str, str] | None = None, folder: str = ""
) -> "subprocess.Popen[bytes]":
    """An app that outlives us."""
    cwd = next((each for each in (folder, Path.home()) if each and Path(each).is_dir()), None)
    nothing = subprocess.DEVNULL
    try:
        return subprocess.Popen(words, env=env, cwd=cwd, stdin=nothing, stdout=nothing, stderr=nothing, **detached())
    except OSError as error:
        raise Failed(f"{name} could not be started: {error.strerror}.", "no app") from error


def _family(pid: int) -> set[int]:
    with contextlib.suppress(psutil.Error):
        return {pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))}
    return set()
