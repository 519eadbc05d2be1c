"""`Ears` for X11. Our own input is known by what we sent, since any program may claim to be a device."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from Xlib import X

from desktop_agent.desktop.protocols import Input, IsAlive
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.keysyms import MASKS, QWERTY, key_of
from desktop_agent.desktop.x11.listening import Press, listen


class X11Ears:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sent: Counter[tuple[int, int]] = Counter()
        self._is_noticing = False

    def will_press(self, type: int, codes: Iterable[int]) -> None:
        with self._lock:
            self._sent.update((type, code) for code in codes if self._is_noticing)

    def notice(self, on_press: Callable[[], None]) -> IsAlive:
        def hear(press: Press) -> None:
            with self._lock:
                if self._sent[press.type, press.code]:
                    self._sent[press.type, press.code] -= 1
                else:
                    on_press()

        listener = listen(hear)
        self._is_noticing = True
        return listener.is_alive

    def listen(self, on_input: Callable[[Input], None]) -> None:
        server, skew = connect(), float("inf")  # The listener's thread needs a connection of its own.

        def hear(press: Press) -> None:
            nonlocal skew
            # News of an input comes a little late, and the order of inputs and frames is what matters.
            skew = min(skew, time.monotonic() - press.milliseconds / 1000)
            heard = Input(skew + press.milliseconds / 1000, (press.x, press.y))
            held = tuple(name for name, mask in MASKS.items() if press.modifiers & mask)
            is_shortcut = not {"shift"}.issuperset(held)
            if press.type != X.KeyPress:
                on_input(replace(heard, button=press.code, is_release=press.type == X.ButtonRelease))
            elif (key := _key(server, press, is_shortcut)) is not None:
                on_input(replace(heard, chord=(key,) if len(key) < 2 and not is_shortcut else (*held, key)))

        listen(hear, X.ButtonRelease)


def _key(server: Any, press: Press, is_shortcut: bool) -> str | None:
    syms, state = [*server.get_keyboard_mapping(press.code, 1)[0], *[0] * 6], press.modifiers
    first = 4 if state & X.Mod5Mask else 2 if state >> 13 & 3 and syms[2] else 0
    is_keypad = 0xFFAA <= syms[first + 1] <= 0xFFB9 and state & X.Mod2Mask
    is_shifted = bool(state & X.ShiftMask and not is_shortcut) != bool(is_keypad)
    key = key_of(syms[first + is_shifted] or syms[first])
    if is_shortcut and key == "":
        return next((chr(sym) for sym, (code,) in QWERTY.items() if code == press.code), None)
    return key.swapcase() if key and len(key) == 1 and state & X.LockMask and not is_shortcut else key
