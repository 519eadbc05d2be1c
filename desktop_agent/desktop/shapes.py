"""Finding outlines and lines of writing in a picture, by its edges alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from desktop_agent.core.screen import Box

Pixels = NDArray[Any]

_FAINT, _BOLD = 14, 56
"""How far neighbouring pixels differ at the edge of a control, and at the edge of a letter."""
_ROUNDING = 3
_SMALL = range(10, 36)
_KERNEL = np.ones((2, 2), np.uint8)


@dataclass(frozen=True)
class Mark:
    """A check box or a radio button."""

    box: Box
    is_round: bool
    is_on: bool


def cut(pixels: Pixels, box: Box) -> Pixels:
    return pixels[max(0, box.y) : box.bottom, max(0, box.x) : box.right]


def shrunk(box: Box, by: int) -> Box:
    return Box(box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by)


def background(pixels: Pixels) -> Pixels:
    return np.asarray(np.median(pixels.reshape(-1, 3)[:: 1 + pixels.size // 6000], axis=0))


class Picture:
    def __init__(self, rgb: Pixels) -> None:
        self.was_dark = bool(background(rgb).max() < 80)
        self.rgb = rgb = 255 - rgb if self.was_dark else rgb
        red, green, blue = cv2.split(cv2.morphologyEx(rgb, cv2.MORPH_GRADIENT, _KERNEL))
        contrast = cv2.max(cv2.max(red, green), blue)
        self._ink: Pixels = (contrast > _BOLD).astype(np.uint8)
        edges = (contrast > _FAINT).astype(np.uint8)
        outlines, links = cv2.findContours(edges, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        self.marks: list[Mark] = []
        self.frames: list[Box] = []
        """The insides of rectangles: buttons, fields, cells and panels."""
        for outline, link in zip(outlines, links[0] if outlines else (), strict=True):
            box = Box(*cv2.boundingRect(outline))
            fullness = cv2.contourArea(outline) / max(1, (box.width - 1) * (box.height - 1))
            if link[3] >= 0 and min(box[2:]) >= 11 and fullness > 0.86:
                self.frames.append(shrunk(box, 1))
            elif link[3] < 0 and box.width in _SMALL and abs(box.width - box.height) <= 1 and fullness > 0.72:
                self.marks += self._mark(box, outline, fullness)
        self.frames = [
            box for box in self.frames if not any(mark.box.holds(*box.centre) and box.width < 40 for mark in self.marks)
        ]
        for mark in self.marks:
            cut(self._ink, mark.box)[:] = 0
        for box in self.frames:
            self._rub_out_border(box)
        for along, across in (((1, 41), (5, 1)), ((41, 1), (1, 5))):
            long, thick = (cv2.morphologyEx(self._ink, cv2.MORPH_OPEN, np.ones(n, np.uint8)) for n in (along, across))
            self._ink[long > thick] = 0  # Rules and underlines.

    def blots(self) -> Iterator[Box]:
        """Runs of letters with no more than a space between them, and icons."""
        _, _, stats, _ = cv2.connectedComponentsWithStats(cv2.dilate(self._ink, np.ones((1, 3), np.uint8)))
        boxes = [Box(*map(int, row[:4])) for row in stats[1:] if row[4] > 8]
        run: list[Box] = []
        for box in sorted((part for each in boxes for part in self._rows(each)), key=lambda each: each.x):
            index = next((n for n, left in enumerate(run) if self._goes_on(left, box)), None)
            if index is None:
                run.append(box)
            else:
                run[index] = run[index].join(box)
        yield from (box for box in run if max(box[2:]) >= 7 and box.height >= 3)

    def gaps(self, box: Box) -> list[tuple[int, int]]:
        """Where each stretch without ink starts and ends, between the box's first ink and its last."""
        columns = np.flatnonzero(cut(self._ink, box._replace(height=max(1, box.height - 3))).any(axis=0)) + box.x
        return [(int(a) + 1, int(b)) for a, b in pairwise(columns) if b - a > 1]

    def is_cross(self, box: Box) -> bool:
        """Ink in the middle and the corners, and none at the middle of any side."""
        if not 7 <= min(box[2:]) <= max(box[2:]) <= 1.5 * min(box[2:]):
            return False
        shade = np.abs(cut(self.rgb, box) - background(cut(self.rgb, shrunk(box, -3)))).sum(axis=2) > 120
        rows, columns = np.nonzero(shade)
        if len(rows) < 9:
            return False
        tight = shade[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1].astype(float)
        grid = cv2.resize(tight, (5, 5), interpolation=cv2.INTER_AREA)
        slants = min(grid.diagonal().mean(), np.fliplr(grid).diagonal().mean())
        return bool(slants > max(0.4, grid[(0, 2, 2, 4), (2, 0, 4, 2)].max() + 0.2))

    def _goes_on(self, left: Box, right: Box) -> bool:
        tall = max(left.height, right.height)
        if right.x - left.right > 0.55 * tall or not left.is_level_with(right) or left.join(right).height > 1.6 * tall:
            return False
        return not any(frame.holds(*left.centre) != frame.holds(*right.centre) for frame in self.frames)

    def _rows(self, box: Box) -> Iterator[Box]:
        """Parts lines that stand so close that their letters touch."""
        counts = cut(self._ink, box).sum(axis=1)
        if box.height >= 18 and box.width > 0.8 * box.height:
            valley = 7 + int(counts[7:-7].argmin())
            if counts[valley] < 0.3 * min(counts[:valley].max(), counts[valley:].max()):
                yield from self._rows(box._replace(height=valley))
                yield from self._rows(box._replace(y=box.y + valley, height=box.height - valley))
                return
        yield box

    def _mark(self, box: Box, outline: Pixels, fullness: float) -> list[Mark]:
        if cv2.contourArea(outline) < 0.93 * cv2.contourArea(cv2.convexHull(outline)):
            return []
        beside = (box._replace(x=box.x - 2, width=2), box._replace(x=box.right, width=2))
        if any(cut(self._ink, each).any() for each in beside):
            return []  # A letter of a word.
        middle = cut(self.rgb, shrunk(box, box.width // 3)).astype(int)
        coloured = (middle.max(axis=2) - middle.min(axis=2)).mean() > 50
        return [Mark(box, fullness < 0.87, bool(coloured or np.ptp(middle.sum(axis=2)) > 150 or middle.mean() < 90))]

    def _rub_out_border(self, inside: Box) -> None:
        around = cut(self._ink, shrunk(inside, -4))
        kept = cut(self._ink, shrunk(inside, 1)).copy()
        for corner in product((slice(_ROUNDING), slice(-_ROUNDING, None)), repeat=2):
            kept[corner] = 0
        around[:] = 0
        cut(self._ink, shrunk(inside, 1))[:] = kept
