"""Seeing a window: by its accessibility tree where it has one, and by its pixels where not."""

import time

import mss
from PIL import Image

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, View, Window
from desktop_agent.desktop import ocr
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11.tree import Reading, Tree
from desktop_agent.desktop.x11.windows import Windows


class Sight:
    def __init__(self, windows: Windows, tree: Tree) -> None:
        self._windows = windows
        self._tree = tree

    def look(self, window: Window, ocr_only: bool, deadline: Deadline) -> View:
        started = time.monotonic()
        reading = Reading() if ocr_only else self._loaded(window, deadline)
        elements = reading.elements
        if areas := reading.blind if elements else (window.box,):
            window = self.uncover(window, deadline)
            words = [word for box in areas for word in ocr.phrases(ocr.words(self.capture(box), box))]
            # An area may lie behind controls that the tree does know.
            elements += tuple(word for word in words if not any(each.box.holds(*word.box.centre) for each in elements))
        return View(window, elements, time.monotonic() - started, reading.note)

    def read(self, window: Window) -> Reading:
        return self._tree.read(window, self._windows.popups(window))

    def uncover(self, window: Window, deadline: Deadline) -> Window:
        """A capture shows whatever is on top, which must not be some other app."""
        return self._windows.activate(window, deadline) if self._windows.is_covered(window) else window

    def capture(self, box: Box) -> Image.Image:
        if not (part := box.clip(self._windows.screen)):
            raise Failed("The window lies off the screen. Move it into view.", "off screen")
        # A new one each time, since it remembers the monitors.
        with mss.MSS() as camera:
            shot = camera.grab({"left": part.x, "top": part.y, "width": part.width, "height": part.height})
        return Image.frombytes("RGB", shot.size, shot.bgra, "raw", "BGRX")

    def _loaded(self, window: Window, deadline: Deadline) -> Reading:
        def ready() -> Reading | None:
            return None if (reading := self.read(window)).loading else reading

        return until(ready, 10, deadline, every=0.2) or self.read(window)
