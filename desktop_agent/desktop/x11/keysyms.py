"""X11's numbers for characters and named keys."""

from Xlib import XK, X

from desktop_agent.desktop.keys import NAMED

_NAMES = {
    "ctrl": "Control_L", "alt": "Alt_L", "shift": "Shift_L", "super": "Super_L", "enter": "Return", "\n": "Return",
    "\t": "Tab", "backspace": "BackSpace", "pageup": "Prior", "pagedown": "Next", "printscreen": "Print",
}  # fmt: skip
MASKS = {"ctrl": X.ControlMask, "alt": X.Mod1Mask, "shift": X.ShiftMask, "super": X.Mod4Mask}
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


def key_of(sym: int) -> str | None:
    """A character, or a key's name. Empty for one that types what we cannot tell, and None for a modifier."""
    if 0xFFE1 <= sym <= 0xFFEE or sym in (0xFE03, 0xFF7E, 0xFF7F):
        return None
    if 0x20 <= sym < 0x100 or sym > 0x01000000:
        return chr(sym & 0xFFFFFF)
    if 0xFFAA <= sym <= 0xFFB9:  # The keypad's signs and digits.
        return chr(sym - 0xFF80)
    names = {keysym(name): name for name in NAMED} | {0xFF8D: "enter", 0xFE20: "tab"}
    return names.get(sym, "")
