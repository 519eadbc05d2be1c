"""What a recording holds until it is turned into steps. It lives in memory alone."""

import zlib
from bisect import bisect
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from PIL import Image

from desktop_agent.core.screen import Box, View, Window
from desktop_agent.desktop import pictures, pixels
from desktop_agent.desktop.labels import labelled
from desktop_agent.desktop.protocols import Input


@dataclass(frozen=True)
class Frame:
    at: float
    """When the look ended."""
    tree: View
    owner: Window
    """The window itself or, for a dialog, the one that it belongs to."""
    area: Box
    popups: tuple[Box, ...]
    blind: tuple[Box, ...]
    packed: bytes

    @cached_property
    def view(self) -> View:
        """Pixels are read only now, and only for the frames that matter, since that is slow."""
        elements = self.tree.elements
        for index, box in enumerate(self.blind):
            known = [*self.blind[:index], *(each.box for each in self.tree.elements if not each.pane)]
            found = pixels.read(self._image(box), box)
            elements += tuple(each for each in found if not any(area.holds(*each.box.centre) for area in known))
        return replace(self.tree, elements=labelled(elements))

    def crop(self, box: Box) -> str:
        return pictures.encoded(self._image(box)) if pictures.suits(box) else ""

    def _image(self, box: Box) -> Image.Image:
        whole, x, y = Image.frombytes("RGB", self.area[2:], zlib.decompress(self.packed)), self.area.x, self.area.y
        return whole.crop((box.x - x, box.y - y, box.right - x, box.bottom - y))


class Moment(NamedTuple):
    at: float
    active: int
    stack: tuple[tuple[int, Box], ...]
    """The windows, topmost first."""


@dataclass
class Footage:
    running: frozenset[int]
    """The processes that had a window at the start."""
    inputs: list[Input] = field(default_factory=list)
    frames: dict[int, list[Frame]] = field(default_factory=dict)
    """By window."""
    front: list[Moment] = field(default_factory=list)

    def add(self, frame: Frame) -> None:
        """Only the last frame before an input is wanted. The newest few stay, for an input that is not yet heard."""
        frames = self.frames.setdefault(frame.tree.window.id, [])
        frames.append(frame)
        if len(frames) > 4 and not any(frames[-4].at <= each.at <= frames[-3].at for each in self.inputs[-50:]):
            del frames[-4]

    def before(self, at: float, window: int) -> Frame | None:
        frames = self.frames.get(window, [])
        return frames[index - 1] if (index := bisect(frames, at, key=lambda each: each.at)) else None

    def after(self, at: float, window: int) -> list[Frame]:
        return [each for each in self.frames.get(window, []) if each.at > at]

    def active(self, at: float) -> int:
        return self._front(at).active

    def open_at(self, at: float) -> frozenset[int]:
        return frozenset(id for id, _ in self._front(at).stack)

    def target_of(self, heard: Input) -> Frame | None:
        """The window that got an input, as it was then. None for one that is not watched, or a title bar."""
        _, active, stack = self._front(heard.at)
        frame = self.before(heard.at, active)
        if heard.chord or (frame and any(box.holds(*heard.point) for box in frame.popups)):
            return frame
        return self.before(heard.at, next((id for id, box in stack if box.holds(*heard.point)), 0))

    def _front(self, at: float) -> Moment:
        return self.front[max(0, bisect(self.front, at, key=lambda each: each.at) - 1)]
