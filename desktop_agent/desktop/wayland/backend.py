"""What the worker can do without sight of a window: open apps, and use the clipboard."""

import os
import subprocess
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.screen import App
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.system import system
from desktop_agent.desktop.waiting import until

_SECONDS = 10
_SETTLING = 1.5
"""Seconds in which an app that cannot start says so."""
_TEXT = "text/plain;charset=utf-8"


class WaylandDesktop:
    """Has the calls that `session.NEEDS` names. The client has refused the rest."""

    def __init__(self) -> None:
        self._apps = AppList()

    def begin_turn(self, turn: int) -> None:
        """It never has the mouse."""

    def find_app(self, words: str, deadline: Deadline) -> App:
        return self._apps.find(words)

    def handler(self, target: Path | str, is_folder: bool, deadline: Deadline) -> App:
        return self._apps.handler(target, is_folder)

    def launch(self, app: App, target: Path | str | None, deadline: Deadline) -> None:
        listing = self._apps.listings()[app.id]
        process = self._apps.source.start(listing, target, ())
        assert process
        until(lambda: process.poll() is not None, _SETTLING, deadline)
        if process.returncode:
            message = f"{app.name} ended with status {process.returncode}. See whether it starts by hand."
            raise Failed(message, "no window")

    def read_clipboard(self, deadline: Deadline) -> str:
        offered = _paste("--list-types").decode(errors="replace").split()
        if "x-kde-passwordManagerHint" in offered:
            raise Denied("The clipboard holds a secret from a password manager, which I leave alone.")
        kind = next((each for each in (_TEXT, "UTF8_STRING", "text/plain") if each in offered), "")
        return _paste("--type", kind).decode(errors="replace") if kind else ""

    def set_clipboard(self, text: str, deadline: Deadline) -> None:
        """Copied text lasts only while some process holds it, and wl-copy stays to."""
        content, quiet = text.encode(errors="replace"), subprocess.DEVNULL
        subprocess.run(["wl-copy", "--type", _TEXT], input=content, stdout=quiet, stderr=quiet, start_new_session=True)
        if not until(lambda: _paste("--type", _TEXT) == content, _SECONDS, deadline):
            raise Failed("The clipboard did not keep the text. A clipboard manager may have replaced it.")

    def check(self, ability: str, deadline: Deadline) -> str:
        if ability == "apps":
            editor = self._apps.handler(Path("a.txt"), False)
            return f"{len(self._apps.listings())} listed; {editor.name} opens text files"
        if ability == "clipboard":
            _paste("--list-types")
            return "through wl-clipboard"
        return f"through {system().notification_service()}"


def _paste(*options: str) -> bytes:
    try:
        done = subprocess.run(["wl-paste", "--no-newline", *options], capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise Failed("The app that holds the clipboard is not responding.", "frozen") from None
    if b"Failed to connect" in done.stderr:  # The status is the same for an empty clipboard.
        name = os.environ["WAYLAND_DISPLAY"]
        raise Failed(f"I cannot reach the Wayland display {name}. Ask again from your desktop.", "unavailable")
    return done.stdout
