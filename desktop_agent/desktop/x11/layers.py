"""The screen as it would be without our own windows, put together from the pixels of each of the others.

Hiding the strip for each capture would make it flicker, and leave the app to repaint in time. Instead `wings` has the
server keep every window whole. What a compositor adds, such as the strip's shadow, is in none of them.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from Xlib import error

from desktop_agent.core.screen import Box
from desktop_agent.desktop.x11.face import Face
from desktop_agent.desktop.x11.properties import Properties
from desktop_agent.desktop.x11.xcb import Pixels, Xcb

_SHADOW = 40
_BOUNDING = 0
"""The SHAPE extension's number for a window's outline. A bundle's Xlib has another name for it."""


class _Layer(NamedTuple):
    id: int
    box: Box
    parts: list[Box]
    """What it has within the area, as it need not be a rectangle."""
    has_alpha: bool
    is_ours: bool


class Layers:
    def __init__(self, server: Any, read: Properties, face: Face) -> None:
        self._server, self._read, self._face = server, read, face
        self._root = server.screen().root
        self._xcb = Xcb()

    def capture(self, area: Box, as_shown: Callable[[], bytearray]) -> memoryview:
        """`as_shown` gives the area from the screen, for where no window lies."""
        is_composited = self._face.is_composited
        layers = []
        for layer in self._layers(area, is_composited):
            hides_the_rest = layer.parts == [area] and not layer.has_alpha
            if hides_the_rest and (canvas := self._xcb.pixels(layer.id, _relative(area, layer.box))) is not None:
                break
            layers.append(layer)
        else:
            canvas = np.frombuffer(as_shown(), np.uint8).reshape(area.height, area.width, 4).copy()
            for layer in (each for each in layers if each.is_ours):
                self._erase(canvas, area, _grown(layer.box, _SHADOW * is_composited))
        for layer in (each for each in reversed(layers) if not each.is_ours):
            self._paint(canvas, area, layer)
        return canvas.data.cast("B")

    def _layers(self, area: Box, is_composited: bool) -> Iterator[_Layer]:
        """Topmost first."""
        shown = self._xcb.shown([each.id for each in self._root.query_tree().children])
        named = self._face.among([*shown, *self._read.numbers(self._root.id, "_NET_CLIENT_LIST")])
        ours = {each if each in shown else self._frame(each) for each in named}
        for child in (self._server.create_resource_object("window", each) for each in reversed(shown)):
            with suppress(error.XError):
                size = child.get_geometry()
                box = Box(size.x + size.border_width, size.y + size.border_width, size.width, size.height)
                if child.id in ours:
                    yield _Layer(child.id, box, [], False, True)
                elif within := box.clip(area):
                    outline = child.shape_get_rectangles(_BOUNDING).rectangles
                    parts = (Box(box.x + at.x, box.y + at.y, at.width, at.height).clip(within) for at in outline)
                    yield _Layer(child.id, box, list(filter(None, parts)), is_composited and size.depth == 32, False)

    def _frame(self, id: int) -> int:
        window = self._server.create_resource_object("window", id)
        with suppress(error.XError):
            while (parent := window.query_tree().parent).id != self._root.id:
                window = parent
        return int(window.id)

    def _paint(self, canvas: Pixels, area: Box, layer: _Layer) -> None:
        within = layer.box.clip(area)
        if not within or (pixels := self._xcb.pixels(layer.id, _relative(within, layer.box))) is None:
            return
        for part in layer.parts:
            above, below = _cut(pixels, within, part), _cut(canvas, area, part)
            if layer.has_alpha:
                sheer = above[..., 3] < 255
                through = below[sheer].astype(np.uint16) * (255 - above[sheer][:, 3:]) // 255
                above[sheer] = np.minimum(above[sheer] + through, 255)
            below[:] = above

    def _erase(self, canvas: Pixels, area: Box, box: Box) -> None:
        """Puts the wallpaper there or, where the desktop does not publish that, the commonest colour around."""
        if not (part := box.clip(area)):
            return
        papers = (self._xcb.pixels(each, part) for each in self._read.numbers(self._root.id, "_XROOTPMAP_ID"))
        if (paper := next(papers, None)) is None:
            around = _cut(canvas, area, _grown(part, 1).clip(area) or part)
            rim = np.concatenate([around[0], around[-1], around[:, 0], around[:, -1]])
            colours, counts = np.unique(rim, axis=0, return_counts=True)
            paper = colours[counts.argmax()]
        _cut(canvas, area, part)[:] = paper


def _relative(box: Box, to: Box) -> Box:
    return Box(box.x - to.x, box.y - to.y, box.width, box.height)


def _grown(box: Box, by: int) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)


def _cut(pixels: Pixels, of: Box, part: Box) -> Pixels:
    at = _relative(part, of)
    return pixels[at.y : at.bottom, at.x : at.right]
