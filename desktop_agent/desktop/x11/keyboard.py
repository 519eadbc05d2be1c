"""Typing any text under any layout.

A character that the layout has on a plain or shifted key is typed with that key. Any other borrows an unused keycode
for a moment. Caps Lock and a second layout are set aside meanwhile.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from Xlib import X

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord, Window
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import PATIENCE
from desktop_agent.desktop.x11.display import X11Display
from desktop_agent.desktop.x11.ears import X11Ears
from desktop_agent.desktop.x11.grabs import hidden_window, is_keyboard_held, read_layout
from desktop_agent.desktop.x11.keysyms import QWERTY, keysym
from desktop_agent.desktop.x11.pointer import mouse
from desktop_agent.desktop.x11.right_of_way import right_of_way
from desktop_agent.desktop.x11.xkb import Xkb


@dataclass(frozen=True)
class Changes:
    """What must be put back. The client is told before each change, so that it can mend a killed worker's."""

    caps_lock: bool
    group: int
    borrowed: tuple[int, ...] = ()


class X11Keys:
    def __init__(self, display: X11Display, ears: X11Ears, tell: Callable[[Changes | None], None]) -> None:
        self._display, self._server, self._ears = display, display.server, ears
        self._probe = hidden_window(display.server)
        self._tell = tell
        self._xkb = Xkb()
        self._changes = Changes(False, 0)
        self._keys: dict[int, tuple[int, ...]] = {}
        """The keycodes to hold down for each keysym."""
        self._spare: list[int] = []
        self._lent: dict[int, tuple[int, ...]] = {}
        """The same, for the keysyms that unused keycodes stand for just now."""

    def check(self) -> str:
        if not self._server.has_extension("XTEST"):
            raise Failed("The X server lacks the XTEST extension. Enable it, or use --private.")
        mouse().position()
        return f"XTEST, with {self._read_layout()} unused keys for characters outside the layout"

    def are_modifiers_down(self) -> bool:
        return bool(self._xkb.state().base_mods)

    def mend(self, changes: object) -> None:
        assert isinstance(changes, Changes)
        self._lent = {}
        if changes.borrowed:
            self._xkb.bind(dict.fromkeys(changes.borrowed))
        if changes.caps_lock or changes.group:
            self._xkb.lock(changes.caps_lock, changes.group)

    def _read_layout(self) -> int:
        """Returns how many keycodes are unused."""
        rows = read_layout(self._server)
        modifiers = {code for codes in self._server.get_modifier_mapping() for code in codes}
        # Keycode 8 is no key at all to some toolkits.
        self._spare = [code for code, row in rows.items() if not any(row) and code not in modifiers and code > 8]
        plain = {row[0]: (code,) for code, row in reversed(rows.items())}
        shift = plain.get(keysym("shift"))
        shifted = {row[1]: (*shift, code) for code, row in reversed(rows.items()) if shift}
        # The lowest keycodes are the main block's, which every app and remote viewer knows.
        self._keys = {sym: min(filter(None, (plain.get(sym), shifted.get(sym))), key=max) for sym in plain | shifted}
        return len(self._spare)

    @contextlib.contextmanager
    def plain(self) -> Iterator[None]:
        self._read_layout()
        state = self._xkb.state()
        self._changes = Changes(state.caps_lock, state.locked_group)
        try:
            if self._changes.caps_lock or self._changes.group:
                self._tell(self._changes)
                self._xkb.lock(False, 0)
            yield
        finally:
            self.mend(self._changes)
            self._tell(None)

    def fits(self, text: str) -> bool:
        return len({sym for sym in map(keysym, text) if sym not in self._keys}) <= len(self._spare)

    def send(self, window: Window, chords: Sequence[Chord], ready: Callable[[], None], deadline: Deadline) -> None:
        if window.app.kind == "browser" and not {"ctrl", "alt"}.isdisjoint(chords[0]):
            # Chromium misreads a borrowed key in a shortcut. Under a Cyrillic layout, it goes by the key's place.
            self._keys = QWERTY | self._keys
        if self._borrow(chords) and window.app.kind == "browser":
            # It answers a ping before it has read the new layout, and would drop the first such key.
            self._display.settle(window, deadline, PATIENCE)
            deadline.sleep(0.06)
        keys = self._keys | self._lent
        strokes = [list(dict.fromkeys(code for key in chord for code in keys[keysym(key)])) for chord in chords]
        # A program that holds the keyboard gets the keys, wherever the focus is. The app's own menus may hold it.
        if not until(lambda: not is_keyboard_held(self._probe) or self._display.popups(window), 2, deadline):
            raise Failed(f"Another program has taken the keyboard from {window.app.name}, so I stopped.", "focus lost")
        with right_of_way(self._server, self._display.read, {codes[-1] for codes in strokes}, deadline):
            ready()
            # Presses and releases leave in one write, so that not even a kill can leave a key down.
            for codes in strokes:
                self._ears.will_press(X.KeyPress, codes)
                for code in codes:
                    self._server.xtest_fake_input(X.KeyPress, code)
                for code in reversed(codes):
                    self._server.xtest_fake_input(X.KeyRelease, code)

    def _borrow(self, chords: Sequence[Chord]) -> bool:
        """Whether the layout had to be changed."""
        wanted = {keysym(key): key for chord in chords for key in chord if keysym(key) not in self._keys}
        if not (missing := [sym for sym in wanted if sym not in self._lent]):
            return False
        if len(wanted) > len(self._spare):
            raise Failed("The keyboard layout has no unused key that I could type this with.", "unavailable")
        # Keys that were never lent go first, so that a text in one alphabet soon needs no more changes.
        idle = [code for sym, (code,) in self._lent.items() if sym not in wanted]
        free = [code for code in self._spare if code not in self._changes.borrowed] + idle
        codes = dict(zip(missing, free, strict=False))
        self._changes = replace(self._changes, borrowed=tuple({*self._changes.borrowed, *codes.values()}))
        self._tell(self._changes)
        upper = {sym: keysym(key.upper()) if len(key.upper()) == 1 else sym for sym, key in wanted.items()}
        self._xkb.bind({code: (sym, upper[sym]) for sym, code in codes.items()})
        kept = {sym: held for sym, held in self._lent.items() if held[0] not in codes.values()}
        self._lent = kept | {sym: (code,) for sym, code in codes.items()}
        return True
