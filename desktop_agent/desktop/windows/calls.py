"""The few calls that pywin32 does not wrap."""

import ctypes
import sys
from ctypes import wintypes

assert sys.platform == "win32"

# Copies of our own: those of `ctypes.windll` are shared, and libraries declare other argument types on them.
_user, _kernel, _dwm, _shcore, _shlwapi, _wts = map(
    ctypes.WinDLL, ("user32", "kernel32", "dwmapi", "shcore", "shlwapi", "wtsapi32")
)
_PER_MONITOR_V2 = -4
_FRAME_BOUNDS, _CLOAKED = 9, 14
_NO_TRUNCATE, _IGNORE_UNKNOWN, _IS_PROTOCOL = 0x20, 0x400, 0x1000
_EXECUTABLE, _APP_ID = 2, 21
_THIS_SESSION, _SESSION_INFO_EX = -1, 25


def use_true_pixels() -> None:
    """The first library to choose wins, and pyautogui's choice misplaces clicks on monitors of different scales."""
    if not _user.SetProcessDpiAwarenessContext(wintypes.HANDLE(_PER_MONITOR_V2)):
        _user.SetThreadDpiAwarenessContext(wintypes.HANDLE(_PER_MONITOR_V2))  # The program's manifest has chosen.


def main_dpi() -> int:
    _user.MonitorFromWindow.restype = wintypes.HMONITOR
    primary, across, down = wintypes.HMONITOR(_user.MonitorFromWindow(None, 1)), wintypes.UINT(), wintypes.UINT()
    _shcore.GetDpiForMonitor(primary, 0, ctypes.byref(across), ctypes.byref(down))
    return across.value or 96


def frame(window: int) -> tuple[int, int, int, int] | None:
    """Its edges as drawn. GetWindowRect adds the invisible border by which it is resized."""
    edges = wintypes.RECT()
    failed = _dwm.DwmGetWindowAttribute(wintypes.HWND(window), _FRAME_BOUNDS, ctypes.byref(edges), ctypes.sizeof(edges))
    return None if failed else (edges.left, edges.top, edges.right, edges.bottom)


def cloaked(window: int) -> int:
    by = wintypes.DWORD()
    _dwm.DwmGetWindowAttribute(wintypes.HWND(window), _CLOAKED, ctypes.byref(by), ctypes.sizeof(by))
    return by.value


def restore(window: int) -> None:
    """ShowWindow would wait for an app that is frozen."""
    _user.ShowWindowAsync(wintypes.HWND(window), 9)


def store_id(process: int) -> str:
    """Of the Store app that the process with this handle runs; empty for any other."""
    found = ctypes.create_unicode_buffer(256)
    size = wintypes.UINT(len(found))
    return "" if _kernel.GetApplicationUserModelId(wintypes.HANDLE(process), ctypes.byref(size), found) else found.value


def default_app(kind: str) -> tuple[str, str]:
    """The id and the program that the user has chosen for ".txt" or for "https". Either may be empty."""
    flags = _NO_TRUNCATE | _IGNORE_UNKNOWN | (0 if kind.startswith(".") else _IS_PROTOCOL)

    def ask(what: int) -> str:
        found = ctypes.create_unicode_buffer(2048)
        size = wintypes.DWORD(len(found))
        return "" if _shlwapi.AssocQueryStringW(flags, what, kind, None, found, ctypes.byref(size)) else found.value

    return ask(_APP_ID), ask(_EXECUTABLE)


def is_session_locked() -> bool:
    """Or disconnected, as when another user has been switched to."""
    info, size = ctypes.POINTER(wintypes.LONG)(), wintypes.DWORD()
    if not _wts.WTSQuerySessionInformationW(
        None, _THIS_SESSION, _SESSION_INFO_EX, ctypes.byref(info), ctypes.byref(size)
    ):
        return False
    _level, _padding, _session, state, flags = info[:5]  # How WTSINFOEXW begins.
    _wts.WTSFreeMemory(info)
    is_active, is_locked = state == 0, flags == 0
    return bool(is_locked or not is_active)
