"""The calls to Windows that Python lacks. Each raises OSError if Windows refuses."""

import ctypes
import socket
import sys
from contextlib import suppress
from ctypes import byref, c_uint32, c_void_p, c_wchar_p, create_string_buffer, create_unicode_buffer
from functools import cache
from pathlib import Path
from typing import Any

SECONDS_BEFORE_1970 = 11_644_473_600
"""Windows counts from 1601, in tenths of a microsecond."""
_INVALID = c_void_p(-1).value
_DACL, _PROTECTED = 0x4, 0x80000000
_OWN_TOKEN, _TOKEN_USER = -4, 1
_GENERIC_READ, _SHARE_READ, _OPEN_EXISTING = 0x80000000, 1, 3
_SHARING_VIOLATIONS = (32, 33)
_READ_ATTRIBUTES, _BASIC_INFO = 0x80, 0
_STDIN = -10
_BINS = r"Software\Microsoft\Windows\CurrentVersion\Explorer\BitBucket\Volume"


@cache
def _library(name: str) -> Any:
    if sys.platform != "win32":
        raise OSError(f"Only Windows has {name}.")
    return ctypes.WinDLL(name, use_last_error=True)


def _require(has_worked: object) -> None:
    if sys.platform == "win32" and not has_worked:
        raise ctypes.WinError(ctypes.get_last_error())


def _handle(function: Any, *arguments: object) -> int:
    """ctypes would cut it to 32 bits."""
    function.restype = c_void_p
    _require((handle := function(*arguments)) != _INVALID)
    return int(handle)


def _behind(descriptor: int) -> c_void_p:
    if sys.platform != "win32":
        raise OSError("Only Windows has handles.")
    import msvcrt

    return c_void_p(msvcrt.get_osfhandle(descriptor))


@cache
def user() -> str:
    """The user's security identifier, such as S-1-5-21-…-1001."""
    security, found, text = _library("advapi32"), (c_void_p * 32)(), c_wchar_p()
    size = ctypes.sizeof(found)
    _require(security.GetTokenInformation(c_void_p(_OWN_TOKEN), _TOKEN_USER, found, size, byref(c_uint32())))
    _require(security.ConvertSidToStringSidW(c_void_p(found[0]), byref(text)))
    identifier = str(text.value)
    _library("kernel32").LocalFree(text)
    return identifier


def make_private(folder: Path) -> None:
    """Only the user and the system may reach it, and what is made in it from now on."""
    security, rights = _library("advapi32"), c_void_p()
    words = f"D:P(A;OICI;FA;;;{user()})(A;OICI;FA;;;SY)"
    _require(security.ConvertStringSecurityDescriptorToSecurityDescriptorW(words, 1, byref(rights), None))
    try:
        _require(security.SetFileSecurityW(str(folder), c_uint32(_DACL | _PROTECTED), rights))
    finally:
        _library("kernel32").LocalFree(rights)


def copy_rights(source: Path, target: Path) -> None:
    security, rights = _library("advapi32"), create_string_buffer(2**17)
    _require(security.GetFileSecurityW(str(source), _DACL, rights, len(rights), byref(c_uint32())))
    _require(security.SetFileSecurityW(str(target), _DACL, rights))


def is_open(path: Path, for_writing: bool = False) -> bool:
    """In any process. Python's own `open` does not tell that from a lack of rights."""
    kernel, sharing = _library("kernel32"), _SHARE_READ * for_writing
    try:
        handle = _handle(kernel.CreateFileW, str(path), c_uint32(_GENERIC_READ), sharing, None, _OPEN_EXISTING, 0, None)
    except OSError as error:
        return getattr(error, "winerror", 0) in _SHARING_VIOLATIONS
    kernel.CloseHandle(c_void_p(handle))
    return False


def last_change(path: Path) -> float:
    """What `st_ctime` is elsewhere: a move changes it too."""
    kernel, dates = _library("kernel32"), (ctypes.c_int64 * 5)()
    handle = c_void_p(_handle(kernel.CreateFileW, str(path), _READ_ATTRIBUTES, 0, None, _OPEN_EXISTING, 0, None))
    try:
        _require(kernel.GetFileInformationByHandleEx(handle, _BASIC_INFO, dates, ctypes.sizeof(dates)))
    finally:
        kernel.CloseHandle(handle)
    return int(dates[3]) / 10**7 - SECONDS_BEFORE_1970


def bin_capacity(drive: Path) -> int | None:
    """In bytes: 0 if the user has switched its Recycle Bin off, and None if Windows does not say."""
    if sys.platform == "win32":
        import winreg

        with suppress(OSError):
            mount, name = str(drive).rstrip("\\") + "\\", create_unicode_buffer(64)
            _require(_library("kernel32").GetVolumeNameForVolumeMountPointW(mount, name, len(name)))
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, rf"{_BINS}\{name.value.partition('Volume')[2][:-1]}") as key:
                is_off, megabytes = (winreg.QueryValueEx(key, each)[0] for each in ("NukeOnDelete", "MaxCapacity"))
                return 0 if is_off else int(megabytes) * 2**20
    return None


def is_console(descriptor: int) -> bool:
    """`isatty` says yes to NUL too."""
    return bool(_library("kernel32").GetConsoleMode(_behind(descriptor), byref(c_uint32())))


def adopt_stdin() -> None:
    """Has libraries that are loaded later take descriptor 0 as it is now."""
    _require(_library("kernel32").SetStdHandle(_STDIN, _behind(0)))


def pass_focus_on() -> None:
    """Only the process that the user has just started may come to the front, unless it lets the others."""
    _library("user32").AllowSetForegroundWindow(-1)


def address_socket(verb: str, given: socket.socket, path: str) -> None:
    """`bind` or `connect`. Windows has had Unix sockets since 2018, and Python lacks only the form of their address."""
    address = create_string_buffer(int(given.family).to_bytes(2, "little") + path.encode(), 110)
    _require(getattr(_library("ws2_32"), verb)(c_void_p(given.fileno()), address, len(address)) == 0)


def accept(listener: socket.socket) -> socket.socket:
    handle = _handle(_library("ws2_32").accept, c_void_p(listener.fileno()), None, None)
    return socket.socket(listener.family, socket.SOCK_STREAM, 0, handle)
