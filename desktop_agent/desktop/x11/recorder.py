"""Collects the user's input, and the windows as they were just before each. It sends nothing and raises no window."""

import time
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

from Xlib import X

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, View, Window
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.footage import Footage, Frame, Input, Moment
from desktop_agent.desktop.labels import labelled
from desktop_agent.desktop.x11.banner import Banner
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.keysyms import MASKS, QWERTY, key_of
from desktop_agent.desktop.x11.listening import Press, listen
from desktop_agent.desktop.x11.sight import Sight
from desktop_agent.desktop.x11.windows import Windows

_PRIVATE = ("terminal", "run dialog", "password manager", "consent dialog")
_TREE_LAG = 0.7


class Recorder:
    def __init__(self, server: Any, windows: Windows, sight: Sight, stop_keys: str) -> None:
        self._server, self._windows, self._sight = server, windows, sight
        self._stop = tuple(stop_keys.split("+"))
        self._keys = connect()  # The listener's thread needs a connection of its own.
        self._footage = Footage(frozenset(each.pid for each in windows.all()))
        self._seen: dict[int, tuple[object, float]] = {}
        """Each window's last picture, and when that changed."""
        self._skew = float("inf")
        self._is_on = True
        self._banner: Banner | None = None
        self.go_on()
        listen(self._hear, X.ButtonRelease)
        windows.face.tell(Cue.RECORDING)

    def go_on(self) -> None:
        if self._banner:
            self._banner.show()
        elif not self._windows.face.is_overlaid:  # Or else our own window's strip says so.
            self._banner = Banner(self._server, f"Recording. Press {'+'.join(self._stop)} to finish.")
        pointer, stack = self._server.screen().root.query_pointer(), self._windows.all()
        active = next((each for each in stack if each.active), None)
        under = next((each for each in stack if self._windows.shows_at(each, pointer.root_x, pointer.root_y)), None)
        shown = (*self._windows.own_popups(), *((each.id, each.box) for each in stack if each.is_shown))
        self._footage.front.append(Moment(time.monotonic(), active.id if active else 0, shown))
        for window in {each.id: each for each in (active, under) if each}.values():
            if not window.own and window.app.kind not in _PRIVATE:
                with suppress(Failed):  # It has just closed, or lies off the screen.
                    self._film(window, next((each for each in stack if each.id == window.parent), window))
        time.sleep(0.015)

    def end(self) -> Footage:
        """Waits a moment for what the last input brings about."""
        while self._footage.inputs and time.monotonic() < self._footage.inputs[-1].at + 1:
            self.go_on()
        self._is_on = False
        self.go_on()
        self._windows.face.tell(Cue.RECORDED)
        if self._banner:
            self._banner.close()
        return self._footage

    def _film(self, window: Window, owner: Window) -> None:
        popups = self._windows.popups(window)
        area = window.box
        for box in popups:
            area = area.join(box)
        image, now = self._sight.capture(area), time.monotonic()
        pixels = image.tobytes()
        picture = (window.title, area, zlib.crc32(pixels))
        if picture != self._seen.get(window.id, (None, 0))[0]:
            self._seen[window.id] = picture, now
        elif now - self._seen[window.id][1] > _TREE_LAG:
            return
        reading = self._sight.read(window, whole=True)
        blind: tuple[Box, ...] = reading.blind if reading.elements else (*popups, window.box)
        view = View(window, labelled(reading.elements))
        self._footage.add(Frame(time.monotonic(), view, owner, area, tuple(popups), blind, zlib.compress(pixels, 1)))

    def _hear(self, press: Press) -> None:
        # News of an input comes a little late, and the order of inputs and frames is what matters.
        self._skew = min(self._skew, time.monotonic() - press.milliseconds / 1000)
        heard = Input(self._skew + press.milliseconds / 1000, (press.x, press.y))
        held = tuple(name for name, mask in MASKS.items() if press.modifiers & mask)
        if not self._is_on:
            return
        if press.type != X.KeyPress:
            self._footage.inputs.append(replace(heard, button=press.code, is_release=press.type == X.ButtonRelease))
        elif (key := self._key(press, is_shortcut=not {"shift"}.issuperset(held))) is not None:
            is_text = len(key) < 2 and {"shift"}.issuperset(held)
            chord = (key,) if is_text else (*held, key)
            if chord == self._stop:
                self._is_on = False
            else:
                self._footage.inputs.append(replace(heard, chord=chord))

    def _key(self, press: Press, is_shortcut: bool) -> str | None:
        syms, state = [*self._keys.get_keyboard_mapping(press.code, 1)[0], *[0] * 6], press.modifiers
        first = 4 if state & X.Mod5Mask else 2 if state >> 13 & 3 and syms[2] else 0
        is_keypad = 0xFFAA <= syms[first + 1] <= 0xFFB9 and state & X.Mod2Mask
        is_shifted = bool(state & X.ShiftMask and not is_shortcut) != bool(is_keypad)
        key = key_of(syms[first + is_shifted] or syms[first])
        if is_shortcut and key == "":
            return next((chr(sym) for sym, (code,) in QWERTY.items() if code == press.code), None)
        return key.swapcase() if key and len(key) == 1 and state & X.LockMask and not is_shortcut else key
