"""The clipboard, through xclip. On X11 copied text lasts only while some process holds it, and xclip stays to."""

import shutil
import subprocess

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.desktop.waiting import until

_SECONDS = 10


def program(selection: str = "clipboard") -> list[str]:
    if not (path := shutil.which("xclip")):
        raise Failed("I need xclip for the clipboard: sudo apt install xclip", "unavailable")
    return [path, "-selection", selection]


def read(selection: str = "clipboard") -> str:
    offered = _fetch("TARGETS", selection).decode(errors="replace").split()
    if "x-kde-passwordManagerHint" in offered:
        raise Denied("The clipboard holds a secret from a password manager, which I leave alone.")
    for target, encoding in (("UTF8_STRING", "utf-8"), ("text/plain;charset=utf-8", "utf-8"), ("STRING", "latin-1")):
        if target in offered:
            return _fetch(target, selection).decode(encoding, "replace")
    return ""


def write(text: str, deadline: Deadline) -> None:
    content = text.encode(errors="replace")
    quiet = subprocess.DEVNULL
    subprocess.run([*program(), "-in"], input=content, stdout=quiet, stderr=quiet, start_new_session=True)
    if not until(lambda: _fetch("UTF8_STRING") == content, _SECONDS, deadline):
        raise Failed("The clipboard did not keep the text. A clipboard manager may have replaced it.")


def _fetch(target: str, selection: str = "clipboard") -> bytes:
    try:
        return subprocess.run(
            [*program(selection), "-out", "-target", target], capture_output=True, timeout=_SECONDS
        ).stdout
    except subprocess.TimeoutExpired:
        raise Failed("The app that holds the clipboard is not responding.", "frozen") from None
