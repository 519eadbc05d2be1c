"""The clipboard, which one program at a time may have open."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

assert sys.platform == "win32"

import pywintypes
import win32clipboard
from win32con import CF_UNICODETEXT

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.desktop.waiting import until

_SECRET_MARKS = ("ExcludeClipboardContentFromMonitorProcessing", "Clipboard Viewer Ignore")
_NO = bytes(4)


def read() -> str:
    with opened(Deadline()):
        if any(map(_holds, _SECRET_MARKS)) or _says_no("CanIncludeInClipboardHistory"):
            raise Denied("The clipboard holds a secret from a password manager, which I leave alone.")
        if not win32clipboard.IsClipboardFormatAvailable(CF_UNICODETEXT):
            return ""
        return str(win32clipboard.GetClipboardData(CF_UNICODETEXT)).partition("\0")[0].replace("\r\n", "\n")


def write(text: str, deadline: Deadline) -> None:
    with opened(deadline):
        win32clipboard.EmptyClipboard()
        # Or Windows might sync it to the user's other devices, through Microsoft's servers.
        win32clipboard.SetClipboardData(_format("CanUploadToCloudClipboard"), _NO)
        win32clipboard.SetClipboardData(CF_UNICODETEXT, re.sub(r"\r?\n", "\r\n", text.replace("\0", "")))


@contextmanager
def opened(deadline: Deadline) -> Iterator[None]:
    def opens() -> bool:
        with suppress(pywintypes.error):
            win32clipboard.OpenClipboard()
            return True
        return False

    if not until(opens, 5, deadline):
        raise Failed("Another program keeps the clipboard to itself, or the screen is locked. Try again.", "frozen")
    try:
        yield
    except pywintypes.error as error:
        raise Failed(f"The clipboard could not be used: {error.strerror} Copy again, and ask again.") from error
    finally:
        win32clipboard.CloseClipboard()


def _format(name: str) -> int:
    return int(win32clipboard.RegisterClipboardFormat(name))


def _holds(name: str) -> bool:
    return bool(win32clipboard.IsClipboardFormatAvailable(_format(name)))


def _says_no(name: str) -> bool:
    return _holds(name) and bool(win32clipboard.GetClipboardData(_format(name))[:4] == _NO)
