"""Seeing a window: by its accessibility tree where it has one, and by its pixels where not."""

import time
from typing import TYPE_CHECKING

from PIL import Image

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Element, View, Window
from desktop_agent.desktop.labels import labelled, without_echo
from desktop_agent.desktop.protocols import Reading, Tree
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import Windows

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Sight:
    def __init__(self, windows: Windows, tree: Tree) -> None:
        self._windows = windows
        self._tree = tree

    def look(self, window: Window, ocr_only: bool, deadline: Deadline, goal: str | None = None) -> View:
        """For a `goal`, it adds what is scrolled out of view, and leaves out any echo of that goal."""
        started = time.monotonic()
        reading = Reading() if ocr_only else self._loaded(window, goal is not None, deadline)
        elements = reading.elements
        if areas := reading.blind if elements else self._areas(window):
            from desktop_agent.desktop import pixels

            window = self.uncover(window, deadline)
            for index, box in enumerate(areas):
                # An area may lie behind a menu, or behind controls that the tree does know.
                known = [*areas[:index], *(each.box for each in reading.elements if not each.pane)]
                found = pixels.read(self.capture(box), box)
                elements += tuple(each for each in found if not any(area.holds(*each.box.centre) for area in known))
        return View(window, labelled(without_echo(elements, goal or "")), time.monotonic() - started, reading.note)

    def read(self, window: Window, whole: bool = False) -> Reading:
        return self._tree.read(window, self._windows.display.popups(window), whole)

    def value_of(self, field: Element) -> str | None:
        return self._tree.value_of(field)

    def uncover(self, window: Window, deadline: Deadline) -> Window:
        """A capture shows whatever is on top, which must not be some other app."""
        return self._windows.activate(window, deadline) if self._windows.is_covered(window) else window

    def capture(self, box: Box) -> Image.Image:
        part, raw = self._grab(box)
        return Image.frombytes("RGB", (part.width, part.height), bytes(raw), "raw", "BGRX")

    def pixels(self, box: Box) -> "NDArray[np.uint32]":
        """Quicker than a capture, for telling whether anything has changed. The fourth byte of each means nothing."""
        import numpy as np

        part, raw = self._grab(box)
        return np.asarray(np.frombuffer(raw, "<u4").reshape(part.height, part.width) & np.uint32(0xFFFFFF))

    def _areas(self, window: Window) -> tuple[Box, ...]:
        """Topmost first. A menu bar outside the window is the active app's."""
        display = self._windows.display
        bar = display.menu_bar(window) if window.active else None
        return tuple(filter(None, (*display.popups(window), bar, window.box)))

    def _grab(self, box: Box) -> tuple[Box, bytes | bytearray | memoryview]:
        """Every picture that the agent sees comes from here, so none shows the strip or the outline."""
        if not (part := box.clip(self._windows.display.screen())):
            raise Failed("The window lies off the screen. Move it into view.", "off screen")
        return part, self._windows.display.capture(part)

    def _loaded(self, window: Window, whole: bool, deadline: Deadline) -> Reading:
        def ready() -> Reading | None:
            return None if (reading := self.read(window, whole)).loading else reading

        return until(ready, 10, deadline, every=0.2) or self.read(window, whole)
