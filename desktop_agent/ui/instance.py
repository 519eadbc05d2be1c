"""One window for each data folder. A second launch passes its wish on, and loads Qt only if nobody takes it."""

import os
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from desktop_agent.core.channel import call
from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder

Wish = Literal["open", "hidden", "quick"]
TOKEN = "XDG_ACTIVATION_TOKEN"
"""Under Wayland, the launcher's leave to take the focus."""
_LIBRARIES = (
    "libegl1 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
    " libwayland-client0 libwayland-cursor0 libwayland-egl1"
)
_PATIENCE = 15


def has_display() -> bool:
    return not sys.platform.startswith("linux") or bool(
        os.environ.get("DISPLAY")
        or os.environ.get("WAYLAND_DISPLAY")
        or os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "vnc"))
    )


def lacking(error: Exception) -> str:
    advice = f"Try: sudo apt install {_LIBRARIES}" if sys.platform == "linux" else "Run the installer again."
    return f"The window needs a library that is missing ({error}). {advice}"


def fulfil(wish: Wish) -> None:
    """Returns at once if the window is open elsewhere, and otherwise when it has quit."""
    if not has_display():
        raise Failed("There is no display for the window. Start it from your desktop, or see `desktop-agent --help`.")
    folder, ends = data_folder() / "window", time.monotonic() + _PATIENCE
    while not _passed_on(folder, wish):
        try:
            from desktop_agent.ui import main
        except ImportError as error:
            raise Failed(lacking(error)) from error
        if main.open_window(folder, wish):
            return
        if time.monotonic() > ends:
            raise Failed("Desktop Agent is open already, and does not answer. End its process, then try again.")
        time.sleep(0.1)  # The other is just starting, or ending.


def _passed_on(folder: Path, wish: Wish) -> bool:
    with suppress(OSError), closing(call(folder)) as channel:
        if sys.platform == "win32":
            from desktop_agent.core import win32

            win32.pass_focus_on()
        channel.send(wish=wish, token=os.environ.get(TOKEN, ""))
        return True
    return False
