"""Collects the user's input, and the windows as they were just before each. It sends nothing and raises no window."""

import time
import zlib
from contextlib import suppress

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, View, Window
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.footage import Footage, Frame, Moment
from desktop_agent.desktop.labels import labelled
from desktop_agent.desktop.protocols import Banner, Ears, Input
from desktop_agent.desktop.sight import Sight
from desktop_agent.desktop.system import system
from desktop_agent.desktop.windowing import Windows

_PRIVATE = ("terminal", "run dialog", "password manager", "consent dialog")
_TREE_LAG = 0.7


class Recorder:
    def __init__(self, windows: Windows, sight: Sight, ears: Ears, stop_keys: str) -> None:
        self._windows, self._sight = windows, sight
        self._stop = tuple(stop_keys.split("+"))
        self._footage = Footage(frozenset(each.pid for each in windows.all()))
        self._seen: dict[int, tuple[object, float]] = {}
        """Each window's last picture, and when that changed."""
        self._is_on = True
        self._banner: Banner | None = None
        sight.capture(windows.display.monitors()[0])  # If that is not allowed, it says so now and not by an empty end.
        self.go_on()
        ears.listen(self._hear)
        windows.face.tell(Cue.RECORDING)

    @property
    def has_heard(self) -> bool:
        return bool(self._footage.inputs)

    def go_on(self) -> None:
        if self._banner:
            self._banner.show()
        elif not self._windows.face.is_overlaid:  # Or else our own window's strip says so.
            self._banner = system().banner(self._windows.display, f"Recording. Press {'+'.join(self._stop)} to finish.")
        pointer, stack = self._windows.mouse.position(), self._windows.all()
        active = next((each for each in stack if each.active), None)
        under = next((each for each in stack if self._windows.display.shows_at(each, *pointer)), None)
        shown = (*self._windows.face.popups(), *((each.id, each.box) for each in stack if each.is_shown))
        self._footage.front.append(Moment(time.monotonic(), active.id if active else 0, shown))
        for window in {each.id: each for each in (active, under) if each}.values():
            if not window.own and window.app.kind not in _PRIVATE:
                with suppress(Failed):  # It has just closed, or lies off the screen.
                    self._film(window, next((each for each in stack if each.id == window.parent), window))
        time.sleep(0.015)

    def end(self, patience: float = 1) -> Footage:
        """Waits a moment for what the last input brings about."""
        while self._footage.inputs and time.monotonic() < self._footage.inputs[-1].at + patience:
            self.go_on()
        self._is_on = False
        self.go_on()
        self._windows.face.tell(Cue.RECORDED)
        if self._banner:
            self._banner.close()
        return self._footage

    def _film(self, window: Window, owner: Window) -> None:
        popups = self._windows.display.popups(window)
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
        outside = tuple(filter(None, (*popups, self._windows.display.menu_bar(window))))
        self._footage.add(Frame(time.monotonic(), view, owner, area, outside, blind, zlib.compress(pixels, 1)))

    def _hear(self, heard: Input) -> None:
        self._is_on &= heard.chord != self._stop
        if self._is_on:
            self._footage.inputs.append(heard)
