"""Starting an app, and telling which window came of it."""

import contextlib
import os
import re
import subprocess
import time
from collections.abc import Collection
from pathlib import Path

import psutil

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.screen import Window
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11 import profiles
from desktop_agent.desktop.x11.apps import Listing
from desktop_agent.desktop.x11.windows import Windows

_ACCESSIBLE = {"ACCESSIBILITY_ENABLED": "1", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "GNOME_ACCESSIBILITY": "1"}
_PATIENCE = 60
_LOADING = 10
_HAND_OVER = 1.5
"""How long a running copy gets to show a change, once the new process has passed it the request and left."""


def command(listing: Listing, target: Path | str | None, copies: Collection[int] = ()) -> list[str]:
    """The entry's command line with its field codes filled in. No shell ever sees it."""
    words: list[str] = []
    given = [str(target)] if target else []
    for word in listing.command:
        if word in ("%f", "%F", "%u", "%U"):
            words += given
            given = []
        elif kept := re.sub(r"%(.)", lambda code: {"%": "%", "c": listing.app.name}.get(code[1], ""), word):
            words.append(kept)
    key, private = listing.app.key, os.environ.get(MARK)
    if profiles.CHROMIUM.fullmatch(key) or profiles.ELECTRON.fullmatch(key):
        words.append("--force-renderer-accessibility")
    if private:
        words += profiles.options(key, Path(private), copies)
    return words + given


def launch(windows: Windows, listing: Listing, target: Path | str | None, deadline: Deadline) -> Window:
    windows.turns.require_ours()
    before = {window.id: window for window in windows.all()}
    copies = {each.pid for each in before.values() if each.pid and each.app.key == listing.app.key}
    process = spawn(listing, command(listing, target, copies))
    quiet_since = 0.0

    def appeared() -> Window | None:
        nonlocal quiet_since
        code, family = process.poll(), _family(process.pid)
        ours = [each for each in windows.all() if each.app.key == listing.app.key or each.pid in family]
        if new := [each for each in ours if each.id not in before]:
            return next((each for each in new if each.kind == "window"), new[0])
        if code:
            raise Failed(f"{listing.app.name} ended with status {code} before it showed a window.", "no window")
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
        raise Failed(f"{listing.app.name} started, but showed no window within {_PATIENCE} seconds.", "no window")
    # LibreOffice's window says whose it is only once the document has loaded.
    if (window.app.key, window.kind) == ("soffice", "window"):
        until(lambda: windows.current(window).app.key != "soffice" or windows.dialogs(window), _LOADING, deadline)
    windows.settle(window, deadline)
    with contextlib.suppress(TakenOver):  # The app is open all the same, and the next input pauses the run.
        windows.activate(windows.front(window), deadline)
    return windows.get(window.id) or window


def spawn(listing: Listing, words: list[str]) -> "subprocess.Popen[bytes]":
    try:
        return subprocess.Popen(
            words,
            env={name: value for name, value in os.environ.items() if name != "NO_AT_BRIDGE"} | _ACCESSIBLE,
            cwd=next((each for each in (listing.folder, Path.home()) if each and Path(each).is_dir()), None),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    except OSError as error:
        raise Failed(f"{listing.app.name} could not be started: {error.strerror}.", "no app") from error


def _family(pid: int) -> set[int]:
    with contextlib.suppress(psutil.Error):
        return {pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))}
    return set()
