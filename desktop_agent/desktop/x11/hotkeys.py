"""`Grabs` for X11."""

import math
import os
import select
import time
from collections.abc import Collection
from typing import Any, NamedTuple

from Xlib import X

from desktop_agent.core.screen import Chord
from desktop_agent.desktop.protocols import Pressed
from desktop_agent.desktop.x11.grabs import Key, find_key, grab, read_layout, ungrab
from desktop_agent.desktop.x11.keysyms import MASKS
from desktop_agent.desktop.x11.properties import Properties
from desktop_agent.desktop.x11.right_of_way import Claims

_POLL = 0.004
_LONGEST_HOLD = 10
_LAYOUT_LAG = 0.25
"""A run that types Chinese changes the layout many times a second, so it is read no more often than this."""


class _Down(NamedTuple):
    key: Key
    since: float
    news: Pressed


class X11Grabs:
    def __init__(self, server: Any) -> None:
        self._server = server
        self._read = Properties(server)
        self._claims = Claims(server, self._read)
        self._chords: list[Chord] = []
        self._keys: dict[Key, Chord] = {}
        self._grabbed: set[Key] = set()
        self._lent: set[Key] = set()
        """Those that a worker is sending just now."""
        self._down: list[_Down] = []
        self._last_release = (0, 0)
        self._layout_due = math.inf
        self._pressed: list[Pressed] = []
        self._bell, self._rope = os.pipe()
        self._read_layout()

    def wait(self) -> list[Pressed]:
        if self._bell in select.select([self._bell, self._server], [], [], self._rest())[0]:
            os.read(self._bell, 4096)
        self._look()
        pressed, self._pressed = self._pressed, []
        return pressed

    def wake(self) -> None:
        os.write(self._rope, b"!")

    def _rest(self) -> float | None:
        """How long there is nothing to do but wait for news."""
        if self._server.pending_events():  # They came with a reply, so the socket no longer shows them.
            return 0
        if self._down or self._lent:
            return _POLL
        return None if self._layout_due == math.inf else max(0, self._layout_due - time.monotonic())

    def _look(self) -> None:
        while self._server.pending_events():
            self._note(self._server.next_event())
        if self._down:
            self._tell_released()
        if time.monotonic() >= self._layout_due:
            self._read_layout()
            self.hold(self._chords)
        elif not all(self._claims.is_being_sent(key.code) for key in self._lent):
            self._arrange()

    def _note(self, event: Any) -> None:
        if event.type == X.MappingNotify:
            self._layout_due = min(self._layout_due, time.monotonic() + _LAYOUT_LAG)
        elif event.type == X.ClientMessage:
            self._arrange()
        elif event.type == X.KeyRelease:
            self._last_release = event.detail, event.time
        # A key that repeats is released and pressed at the same instant.
        elif event.type == X.KeyPress and (event.detail, event.time) != self._last_release:
            key = Key(event.detail, event.state & sum(MASKS.values()))
            if key in self._keys:
                news = Pressed(self._keys[key], *self._front())
                self._down.append(_Down(key, time.monotonic(), news))

    def _tell_released(self) -> None:
        # The grab ends with the key's own release, so that of a modifier has to be asked for.
        keymap = self._server.query_keymap()
        waiting = [each for each in self._down if time.monotonic() - each.since < _LONGEST_HOLD]
        self._down = []
        for each in waiting:
            modifiers = (codes for bit, codes in enumerate(self._modifiers) if each.key.modifiers >> bit & 1)
            codes = {each.key.code}.union(*modifiers)
            if any(keymap[code // 8] >> code % 8 & 1 for code in codes):
                self._down.append(each)
            else:
                self._pressed.append(each.news)

    def _front(self) -> tuple[int, str]:
        root = self._server.screen().root.id
        # A manager may go on naming the last window as active once it has closed.
        for id in self._read.numbers(root, "_NET_ACTIVE_WINDOW")[:1]:
            if id in self._read.numbers(root, "_NET_CLIENT_LIST") and not self._read.is_furniture(id):
                return id, self._read.title(id)
        return 0, ""

    def _read_layout(self) -> None:
        self._layout, self._modifiers = read_layout(self._server), self._server.get_modifier_mapping()
        self._layout_due = math.inf

    def hold(self, chords: Collection[Chord]) -> list[tuple[Chord, str]]:
        self._chords, self._keys, refused = list(chords), {}, []
        for chord in chords:
            if not (key := find_key(chord, self._layout)):
                refused.append((chord, f"This keyboard has no key for {'+'.join(chord)}."))
            elif (twin := self._keys.setdefault(key, chord)) != chord:
                refused.append((chord, f"On this keyboard {'+'.join(chord)} is the same as {'+'.join(twin)}."))
        self._arrange()
        taken = (chord for key, chord in self._keys.items() if key not in self._grabbed | self._lent)
        return refused + [(chord, f"Another program has taken {'+'.join(chord)}.") for chord in taken]

    def _arrange(self) -> None:
        """Grabs every key that is wanted, and that no worker is sending."""
        self._claims.announce({key.code for key in (*self._keys, *self._grabbed)})
        self._lent = {key for key in self._keys if self._claims.is_being_sent(key.code)}
        wanted = self._keys.keys() - self._lent
        refused = {key for key in wanted - self._grabbed if not grab(self._server, key)}
        for key in (self._grabbed - wanted) | refused:
            ungrab(self._server, key)
        self._grabbed = wanted - refused
        self._claims.announce({key.code for key in self._grabbed})
        self._server.sync()
