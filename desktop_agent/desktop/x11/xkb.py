"""The keyboard's locks and key bindings. They belong to XKB, which the Python Xlib does not speak."""

import ctypes
from collections.abc import Mapping

from desktop_agent.core.errors import Failed

_CORE_KEYBOARD = 0x100
_CAPS_LOCK = 2
_KEY_TYPES, _KEY_SYMS = 1, 2
_FIRST_GROUP = 1
_TWO_LEVELS = 1


class State(ctypes.Structure):
    """XkbStateRec, as far as it is needed."""

    _fields_ = (
        ("group", ctypes.c_ubyte),
        ("locked_group", ctypes.c_ubyte),
        ("other_groups", ctypes.c_ushort * 2),
        ("mods", ctypes.c_ubyte),
        ("base_mods", ctypes.c_ubyte),
        ("latched_mods", ctypes.c_ubyte),
        ("locked_mods", ctypes.c_ubyte),
        ("rest", ctypes.c_ubyte * 32),
    )

    @property
    def caps_lock(self) -> bool:
        return bool(self.locked_mods & _CAPS_LOCK)


class _MapChanges(ctypes.Structure):
    """XkbMapChangesRec, likewise."""

    _fields_ = (
        ("changed", ctypes.c_ushort),
        ("keycodes_and_types", ctypes.c_ubyte * 4),
        ("first_key_sym", ctypes.c_ubyte),
        ("num_key_syms", ctypes.c_ubyte),
        ("rest", ctypes.c_ubyte * 32),
    )


class Xkb:
    def __init__(self) -> None:
        self._library = ctypes.CDLL("libX11.so.6")
        self._library.XOpenDisplay.restype = self._library.XkbGetMap.restype = ctypes.c_void_p
        self._library.XkbResizeKeySyms.restype = ctypes.POINTER(ctypes.c_ulong)
        self._display = ctypes.c_void_p(self._library.XOpenDisplay(None))
        if not self._display:
            raise Failed("I cannot reach the display's keyboard. Check DISPLAY and XAUTHORITY.", "unavailable")

    def state(self) -> State:
        state = State()
        self._library.XkbGetState(self._display, _CORE_KEYBOARD, ctypes.byref(state))
        return state

    def lock(self, caps_lock: bool, group: int) -> None:
        self._library.XkbLockModifiers(self._display, _CORE_KEYBOARD, _CAPS_LOCK, _CAPS_LOCK * caps_lock)
        self._library.XkbLockGroup(self._display, _CORE_KEYBOARD, group)
        self._library.XSync(self._display, True)

    def bind(self, keys: Mapping[int, tuple[int, int] | None]) -> None:
        """Gives each keycode a plain and a shifted keysym, or none.

        All in one request: every app reloads the layout after each, and a window manager stalls while it does.
        """
        library = self._library
        layout = ctypes.c_void_p(library.XkbGetMap(self._display, _KEY_TYPES | _KEY_SYMS, _CORE_KEYBOARD))
        if not layout:
            raise Failed("I cannot read the keyboard's layout. The X server may lack XKB.", "unavailable")
        types = (ctypes.c_int * 4)(_TWO_LEVELS)
        for code, syms in keys.items():
            library.XkbChangeTypesOfKey(layout, code, int(bool(syms)), _FIRST_GROUP, types, None)
            if syms:
                row = library.XkbResizeKeySyms(layout, code, 2)
                row[0], row[1] = syms
        changes = _MapChanges(changed=_KEY_SYMS, first_key_sym=min(keys), num_key_syms=max(keys) - min(keys) + 1)
        library.XkbChangeMap(self._display, layout, ctypes.byref(changes))
        library.XSync(self._display, True)
        library.XkbFreeKeyboard(layout, 0, True)
