"""What macOS must have granted. Without it there is no error: input is dropped, and a capture shows the wallpaper.

Every run asks, so this goes through ctypes, which loads far sooner than pyobjc.
"""

import ctypes
from functools import cache
from typing import Any, NamedTuple

from desktop_agent.core.errors import Failed


class Permission(NamedTuple):
    name: str
    purpose: str
    test: str
    request: str = ""
    """What has the system ask the user, which it does only once."""


ACCESSIBILITY = Permission("Accessibility", "see and work windows", "AXIsProcessTrusted")
LISTENING = Permission(
    "Input Monitoring", "hear the stop key", "CGPreflightListenEventAccess", "CGRequestListenEventAccess"
)
SCREEN = Permission(
    "Screen Recording", "see what windows show", "CGPreflightScreenCaptureAccess", "CGRequestScreenCaptureAccess"
)
_ALL = (ACCESSIBILITY, LISTENING, SCREEN)


def lacking() -> str:
    if not (session := call("CGSessionCopyCurrentDictionary", ctypes.c_void_p)):
        return "Nobody is logged in at this Mac's screen, or this session cannot reach it. Ask again from your desktop."
    call("CFRelease", None, ctypes.c_void_p(session))
    return "" if call(ACCESSIBILITY.test) else _refusal(ACCESSIBILITY)


def require(*needed: Permission) -> None:
    if missing := [each for each in needed if not call(each.test)]:
        for each in missing:
            if each.request:
                call(each.request)
        raise Failed(_refusal(*missing), "unavailable")


def granted() -> str:
    require(*_ALL)
    return ", ".join(each.name for each in _ALL)


def is_input_secure() -> bool:
    """Whether some app keeps the keys from all who listen."""
    return bool(call("IsSecureEventInputEnabled"))


def call(name: str, result: Any = ctypes.c_bool, *args: object) -> Any:
    function = _frameworks()[name]
    function.restype = result
    return function(*args)


@cache
def _frameworks() -> ctypes.CDLL:
    """A name is also sought in what a library loads, and this one loads ApplicationServices and CoreFoundation."""
    return ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")


def _refusal(*missing: Permission) -> str:
    return (
        f"macOS does not let me {' or '.join(each.purpose for each in missing)}. In System Settings > Privacy & "
        f"Security, under {' and '.join(each.name for each in missing)}, turn on the app that started me (your "
        "terminal, Desktop Agent or Python). Then quit that app and open it again."
    )
