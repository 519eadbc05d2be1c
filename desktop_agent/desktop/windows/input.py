"""`Native` for Windows."""

import ctypes
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from desktop_agent.desktop.protocols import IsAlive
from desktop_agent.desktop.winmac.native import LEFT, RIGHT, Native, Place, Stroke

assert sys.platform == "win32"

_user = ctypes.WinDLL("user32")  # A copy of our own, so that these signatures and pynput's do not meet.
_user.GetForegroundWindow.restype = _user.GetKeyboardLayout.restype = ctypes.c_void_p
_user.GetAsyncKeyState.restype = _user.GetKeyState.restype = _user.VkKeyScanExW.restype = ctypes.c_short

_SHIFT, _CTRL, _ALT, _CAPS_LOCK, _LEFT_CTRL, _PACKET = 0x10, 0x11, 0x12, 0x14, 0xA2, 0xE7
_UNASSIGNED = 0xE8
_HELD = {_SHIFT: "shift", _CTRL: "ctrl", _ALT: "alt", 0x5B: "super", 0x5C: "super"}
_MODIFIERS = {*_HELD, *range(0xA0, 0xA6), _CAPS_LOCK, _UNASSIGNED}
_ALT_GR_SCAN = 0x21D
"""AltGr arrives as right Alt, after a left Ctrl with this scan code."""
_INJECTED, _UP = 0x10, 0x80
_SM_SWAPBUTTON = 23
_LEAVE_DEAD_KEYS = 4


class Win32(Native):
    def check(self) -> str:
        return "SendInput, with text as Unicode"

    def held(self) -> frozenset[str]:
        return frozenset(name for code, name in _HELD.items() if self.is_key_down(code))

    def is_key_down(self, code: int) -> bool:
        return bool(_user.GetAsyncKeyState(code) < 0)

    def is_button_down(self) -> bool:
        return any(map(self.is_key_down, (1, 2, 4)))

    def idle(self) -> float:
        info = (ctypes.c_uint32 * 2)(8, 0)  # A LASTINPUTINFO: its size, and a count that starts anew every 49 days.
        _user.GetLastInputInfo(info)
        return float((ctypes.windll.kernel32.GetTickCount() - info[1]) % 2**32 / 1000)

    def strokes_in(self, character: str) -> int:
        return len(character.encode("utf-16-le")) // 2

    def write(self, character: str) -> None:
        # Given a plain letter, pynput would press its key, which Caps Lock and an input method change.
        for unit in memoryview(character.encode("utf-16-le")).cast("H"):
            key = self._keys.KeyCode.from_vk(_PACKET)
            key._parameters = partial(_as_unicode, unit)
            self._keyboard.tap(key)

    def hear_keys(self, swallows: Callable[[Stroke], bool]) -> IsAlive:
        is_alt_gr = False

        def hear(_: int, data: Any) -> bool:
            nonlocal is_alt_gr
            code, is_down = data.vkCode, not data.flags & _UP
            if code == _LEFT_CTRL:
                is_alt_gr = is_down and data.scanCode == _ALT_GR_SCAN
            really_held = self.held()
            # Or a Polish ź would stop the run.
            held = really_held - {"ctrl", "alt"} if is_alt_gr else really_held
            text = partial(_text, code, data.scanCode, really_held)
            if swallows(Stroke(code, is_down, held, code in _MODIFIERS, bool(data.flags & _INJECTED), text)):
                if is_down and held & {"alt", "super"}:  # With no key in between, letting go of it opens a menu.
                    threading.Thread(target=self._keyboard.tap, args=[self._keys.KeyCode.from_vk(_UNASSIGNED)]).start()
                listener.suppress_event()
            return False  # pynput need do no more with it.

        listener = self._keys.Listener(win32_event_filter=hear)
        listener.start()
        listener.wait()
        return lambda: bool(listener.is_alive())

    def _character_place(self, character: str) -> Place | None:
        if character.isascii() and character.isalnum():  # These have the same codes under every layout.
            return Place(ord(character.upper()))
        found = _user.VkKeyScanExW(ord(character), _layout()) if ord(character) <= 0xFFFF else -1
        return Place(found & 0xFF, bool(found >> 8)) if found >> 8 in (0, 1) else None

    def _button(self, button: int) -> Any:
        # SendInput names the buttons by their places, which a left-handed user has swapped.
        return super()._button(LEFT + RIGHT - button if _user.GetSystemMetrics(_SM_SWAPBUTTON) else button)


def _as_unicode(unit: int, is_down: bool) -> dict[str, int]:
    """A KEYBDINPUT with KEYEVENTF_UNICODE, and KEYEVENTF_KEYUP for a release."""
    return {"wVk": 0, "wScan": unit, "dwFlags": 4 if is_down else 4 | 2}


def _layout() -> ctypes.c_void_p:
    """Each app has its own."""
    thread = _user.GetWindowThreadProcessId(ctypes.c_void_p(_user.GetForegroundWindow()), None)
    return ctypes.c_void_p(_user.GetKeyboardLayout(thread))


def _text(code: int, scan: int, held: frozenset[str]) -> str:
    if code == _PACKET:
        return chr(scan)
    state, typed = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
    for modifier in (_SHIFT, _CTRL, _ALT):
        state[modifier] = 0x80 * (_HELD[modifier] in held)
    state[_CAPS_LOCK] = _user.GetKeyState(_CAPS_LOCK) & 1
    length = _user.ToUnicodeEx(code, scan, state, typed, len(typed), _LEAVE_DEAD_KEYS, _layout())
    return typed.value[: max(0, length)]
