"""Whether this process can reach the user's desktop, and which apps on it Windows keeps out of its reach."""

import sys
from contextlib import suppress
from typing import Any

assert sys.platform == "win32"

import pywintypes
import win32api
import win32con
import win32process
import win32security
import win32service

from desktop_agent.desktop.windows import calls

_QUERY_LIMITED = 0x1000


def is_interactive() -> bool:
    """A system service and an SSH login each get a window station that no monitor shows."""
    return _name(win32process.GetProcessWindowStation()) == "winsta0"  # type: ignore[func-returns-value]


def is_locked() -> bool:
    """A consent prompt counts, since it has a desktop of its own, where all input goes."""
    try:
        desktop = win32service.OpenInputDesktop(0, False, win32con.DESKTOP_READOBJECTS)
    except pywintypes.error:
        return True
    try:
        return _name(desktop) != "default" or calls.is_session_locked()
    finally:
        desktop.CloseDesktop()


def outranks_us(pid: int) -> bool:
    """Windows drops input to a process of a higher integrity level, and tells the sender nothing."""
    try:
        return _integrity(win32api.OpenProcess(_QUERY_LIMITED, False, pid)) > _integrity(win32api.GetCurrentProcess())
    except pywintypes.error as error:
        return error.winerror == 5  # Access is denied. Any other means that it has ended.


def store_id(pid: int) -> str:
    with suppress(pywintypes.error):
        process = win32api.OpenProcess(_QUERY_LIMITED, False, pid)  # It is closed once nothing refers to it.
        return calls.store_id(int(process))
    return ""


def _integrity(process: int) -> int:
    token = win32security.OpenProcessToken(process, win32con.TOKEN_QUERY)
    label, _ = win32security.GetTokenInformation(token, win32security.TokenIntegrityLevel)
    return int(label.GetSubAuthority(label.GetSubAuthorityCount() - 1))


def _name(handle: Any) -> str:
    return str(win32service.GetUserObjectInformation(handle, win32con.UOI_NAME)).lower()  # type: ignore[func-returns-value]
