"""Typing any text under any layout.

A character that the layout has on a plain or shifted key is typed with that key. Any other borrows an unused keycode
for a moment. Caps Lock and a second layout are set aside meanwhile.
"""

import contextlib
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from Xlib import X

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.screen import Chord, Window
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11.grabs import read_layout
from desktop_agent.desktop.x11.keysyms import QWERTY, keysym
from desktop_agent.desktop.x11.right_of_way import right_of_way
from desktop_agent.desktop.x11.windows import Windows
from desktop_agent.desktop.x11.xkb import Xkb

_CHUNK = 16


@dataclass(frozen=True)
class Changes:
    """What must be put back. The client is told before each change, so that it can mend a killed worker's."""

    caps_lock: bool
    group: int
    borrowed: tuple[int, ...] = ()


class Keyboard:
    def __init__(self, server: Any, windows: Windows, tell: Callable[[Changes | None], None]) -> None:
        self._server = server
        self._windows = windows
        self._tell = tell
        self._xkb = Xkb()
        self._changes = Changes(False, 0)
        self._keys: dict[int, tuple[int, ...]] = {}
        """The keycodes to hold down for each keysym."""
        self._spare: list[int] = []
        self._lent: dict[int, tuple[int, ...]] = {}
        """The same, for the keysyms that unused keycodes stand for just now."""

    def type(self, window: Window, text: str, deadline: Deadline) -> None:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if odd := [each for each in text if unicodedata.category(each) in ("Cc", "Cs") and each not in "\n\t"]:
            raise Failed(f"The text holds U+{ord(odd[0]):04X}, which cannot be typed. I typed none of it.", "invalid")
        typed = 0
        try:
            with self._plain(deadline):
                for chunk in self._chunks(text):
                    self._send(window, [(each,) for each in chunk], deadline)
                    typed += len(chunk)
        except TakenOver as taken:
            taken.untyped = text[typed:] if typed else None
            raise

    def press(self, window: Window, chord: Chord, deadline: Deadline, times: int = 1) -> None:
        with self._plain(deadline):
            if window.app.kind == "browser" and not {"ctrl", "alt"}.isdisjoint(chord):
                # Chromium misreads a borrowed key in a shortcut. Under a Cyrillic layout, it goes by the key's place.
                self._keys = QWERTY | self._keys
            for sent in range(0, times, _CHUNK):
                self._send(window, [chord] * min(_CHUNK, times - sent), deadline)

    def mend(self, changes: Changes) -> None:
        self._lent = {}
        if changes.borrowed:
            self._xkb.bind(dict.fromkeys(changes.borrowed))
        if changes.caps_lock or changes.group:
            self._xkb.lock(changes.caps_lock, changes.group)

    def read_layout(self) -> int:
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
    def _plain(self, deadline: Deadline) -> Iterator[None]:
        self._windows.turns.require_ours()
        if not until(lambda: not self._xkb.state().base_mods, 3, deadline):
            raise Failed("Shift, Ctrl or Alt is held down, which would garble my keys. Let go of it.", "keys held")
        self.read_layout()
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

    def _chunks(self, text: str) -> Iterator[str]:
        """Short runs that the unused keycodes suffice for. Enter and Tab end one, since they may move the focus."""
        chunk = ""
        for each in text:
            foreign = {sym for sym in map(keysym, chunk + each) if sym not in self._keys}
            if chunk and (len(foreign) > len(self._spare) or len(chunk) == _CHUNK or chunk[-1] in "\n\t"):
                yield chunk
                chunk = ""
            chunk += each
        if chunk:
            yield chunk

    def _send(self, window: Window, chords: Sequence[Chord], deadline: Deadline) -> None:
        if self._borrow(chords) and window.app.kind == "browser":
            # It answers a ping before it has read the new layout, and would drop the first such key.
            self._windows.settle(window, deadline)
            deadline.sleep(0.06)
        keys = self._keys | self._lent
        strokes = [list(dict.fromkeys(code for key in chord for code in keys[keysym(key)])) for chord in chords]
        self._windows.require_keyboard(window, deadline)
        with right_of_way(self._server, self._windows.read, {codes[-1] for codes in strokes}, deadline):
            self._windows.require_focus(window)
            # Presses and releases leave in one write, so that not even a kill can leave a key down.
            for codes in strokes:
                self._windows.turns.will_press(X.KeyPress, codes)
                for code in codes:
                    self._server.xtest_fake_input(X.KeyPress, code)
                for code in reversed(codes):
                    self._server.xtest_fake_input(X.KeyRelease, code)
        # An app looks a key up only when it gets to it, so a borrowed one must keep its meaning until then.
        if not self._windows.settle(window, deadline):
            raise Failed(f"{window.app.name} has stopped responding.", "frozen")
        self._windows.await_manager(deadline)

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
