"""Whether this is a Wayland session, what cannot be done there, and the way round."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The window imports this before its first paint.
    from desktop_agent.core.screen import Need

NEEDS: Mapping[str, "Need"] = {
    "find_app": "apps", "handler": "apps", "launch": "apps", "apps": "apps",
    "read_clipboard": "clipboard", "set_clipboard": "clipboard", "clipboard": "clipboard",
    "notifications": "notifications",
}  # fmt: skip
"""Of the worker's calls and `doctor`'s abilities that can work. Every other needs windows."""
_BLIND = "This is a Wayland session, which lets me neither see nor work your windows. Log in to an X11 session"
NO_HOTKEYS = "Wayland lets no app hold a hotkey"


def is_wayland(env: Mapping[str, str]) -> bool:
    """DISPLAY is set under Wayland too, but shows only some of the windows. Under cron it may be all that is set."""
    is_said = bool(env.get("WAYLAND_DISPLAY")) or env.get("XDG_SESSION_TYPE") == "wayland"
    return is_said or _is_xwayland(env.get("DISPLAY", ""))


def refusal(need: "Need", env: Mapping[str, str]) -> str:
    """Why a Wayland session cannot meet that need; empty if it can, or if this is none."""
    if need == "notifications" or not is_wayland(env):
        return ""
    if need in ("windows", "screen"):
        # A private desktop is no way to what the user's own screen shows.
        return f"{_BLIND}, or add --private." if need == "windows" else f"{_BLIND} for that."
    if not (env.get("WAYLAND_DISPLAY") or (need == "apps" and env.get("DISPLAY"))):
        return "This is a Wayland session, but WAYLAND_DISPLAY is not set. Ask again from your desktop."
    if need == "clipboard" and not shutil.which("wl-copy", path=env.get("PATH")):
        return "Under Wayland I need wl-clipboard for the clipboard: sudo apt install wl-clipboard"
    return ""


def command_to_bind(*words: str) -> str:
    """For the desktop's shortcut settings, which know nothing of the PATH or the folders that a shell has set."""
    script = Path(sys.executable).with_name("desktop-agent")
    program = [str(script)] if script.is_file() else [sys.executable, "-P", "-m", "desktop_agent"]
    folders = [
        f"{name}={Path(folder).expanduser().resolve()}"
        for name in ("DESKTOP_AGENT_HOME", "DESKTOP_AGENT_MODELS")
        if (folder := os.environ.get(name))
    ]
    return shlex.join([*["env"] * bool(folders), *folders, *program, *words])


def _is_xwayland(display: str) -> bool:
    """The process that holds such a display's lock also holds that of a Wayland socket."""
    with suppress(OSError, ValueError):
        if number := re.fullmatch(r"(?:unix)?:(\d+)(?:\.\d+)?", display):
            holder = int(Path(f"/tmp/.X{number[1]}-lock").read_bytes().rstrip(b"\0"))
            # These may have capabilities, which hide their files.
            if Path(f"/proc/{holder}/comm").read_bytes().startswith((b"gnome-shell", b"kwin_wayland")):
                return True
            # Not `readlink`, which fails for a file that has been closed meanwhile.
            held = map(os.path.realpath, Path(f"/proc/{holder}/fd").iterdir())
            return any(re.search(r"/wayland-[^/]*\.lock$", each) for each in held)
    return False
