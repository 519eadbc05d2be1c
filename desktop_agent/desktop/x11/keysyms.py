"""X11's numbers for characters and named keys."""

from Xlib import XK

_NAMES = {
    "ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L", "super": "Super_L", "enter": "Return", "\n": "Return",
    "\t": "Tab", "backspace": "BackSpace", "pageup": "Prior", "pagedown": "Next", "printscreen": "Print",
}  # fmt: skip
QWERTY = {
    ord(letter): (code,)
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for code, letter in enumerate(row, first)
}
"""The keycodes of the Latin letters, for a layout that has none."""


def keysym(key: str) -> int:
    if len(key) == 1 and key not in _NAMES:
        return ord(key) if ord(key) < 0x100 else 0x01000000 + ord(key)
    return int(XK.string_to_keysym(_NAMES.get(key, key.capitalize())))
