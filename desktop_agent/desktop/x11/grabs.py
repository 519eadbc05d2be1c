"""Keeping a chord from the app in front."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from Xlib import X, error

from desktop_agent.core.screen import Chord
from desktop_agent.desktop.x11.keysyms import MASKS, QWERTY, keysym

_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)
_MAIN_BLOCK = (*range(9, 66), 94)
_COLUMNS = (0, 2, 1, 3)
"""Of a key's symbols: the plain ones of the first two layouts, then the shifted ones."""

Layout = dict[int, Sequence[int]]
"""Each keycode's symbols."""


class Key(NamedTuple):
    code: int
    modifiers: int


def read_layout(server: Any) -> Layout:
    first, last = server.display.info.min_keycode, server.display.info.max_keycode
    return dict(enumerate(server.get_keyboard_mapping(first, last - first + 1), first))


def find_key(chord: Chord, layout: Layout) -> Key | None:
    *held, name = chord
    sym, modifiers = keysym(name), sum(MASKS[each] for each in held)
    # A character elsewhere is on the keypad, or on an unused key that a run has borrowed to type it.
    codes = _MAIN_BLOCK if len(name) == 1 else layout
    for column in _COLUMNS:
        for code in codes:
            if sym in layout[code][column : column + 1]:
                # A digit means its key, even on a French keyboard, where typing it takes Shift.
                needs_shift = column % 2 and not name.isalnum()
                return Key(code, modifiers | (X.ShiftMask if needs_shift else 0))
    return Key(QWERTY[sym][0], modifiers) if sym in QWERTY else None


def grab(server: Any, key: Key) -> bool:
    """Whatever the state of Caps Lock and Num Lock. False if another program has it in any of those.

    The server never waits for us, so a process that hangs cannot freeze the keyboard.
    """
    refusal = error.CatchError(error.BadAccess)
    for lock in _LOCKS:
        server.screen().root.grab_key(
            key.code, key.modifiers | lock, False, X.GrabModeAsync, X.GrabModeAsync, onerror=refusal
        )
    server.sync()
    return not refusal.get_error()


def ungrab(server: Any, key: Key) -> None:
    for lock in _LOCKS:
        server.screen().root.ungrab_key(key.code, key.modifiers | lock)


def hidden_window(server: Any) -> Any:
    return server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)


def is_keyboard_held(hidden: Any) -> bool:
    """By another program. A window that is not on show can never get the grab, so asking disturbs nobody."""
    return bool(hidden.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, 0) == X.AlreadyGrabbed)
