"""Reads the picture of a page, whichever way up it lies."""

import cmath
import math
from collections.abc import Iterator, Sequence

import numpy
from numpy.typing import NDArray
from PIL import Image

from desktop_agent.desktop import ocr
from desktop_agent.documents import layout

_Corners = list[complex]
"""Clockwise, each as x + yj."""
_SEARCHED_SIDE = 1600
_SAMPLES = 4
_WIDEST_SPACE = 0.6
"""In heights of a line."""


def text(page: Image.Image) -> str:
    page = page.convert("RGB")
    if not (boxes := _boxes(page)):
        return ""
    angle = _slant(boxes)
    # A line's outline does not tell which end it starts at, so a few short ones are read both ways.
    samples = sorted(boxes, key=lambda box: abs(_elongation(box) - 8))[:_SAMPLES]
    angle = max(
        angle, angle + math.pi, key=lambda way: sum(ocr.recognised(_strip(page, box, way))[1] for box in samples)
    )
    if turns := round(angle / (math.pi / 2)) % 4:  # Short words are missed unless they stand upright.
        page = page.rotate(90 * turns, expand=True)
        boxes, angle = _boxes(page), math.remainder(angle, math.pi / 2)
    return layout.text([piece for box in boxes for piece in _pieces(page, box, angle)])


def _pieces(page: Image.Image, box: _Corners, angle: float) -> Iterator[layout.Piece]:
    """One outline may run across a narrow gutter, so it is cut wherever the paper is blank for longer than a space."""
    strip = _strip(page, box, angle)
    line = layout.upright("", ((corner.real, corner.imag) for corner in box), angle)
    height, width = strip.shape[:2]
    contrast = numpy.ptp(strip[height // 5 : height - height // 5].min(axis=2), axis=0)
    inked = numpy.flatnonzero(contrast >= 0.3 * contrast.max())
    for run in numpy.split(inked, numpy.flatnonzero(numpy.diff(inked) > _WIDEST_SPACE * height) + 1):
        start, end = int(run[0]), int(run[-1]) + 1
        margin = round(_WIDEST_SPACE * height / 2)
        crop = strip[:, 0 if start == inked[0] else start - margin : width if end > inked[-1] else end + margin]
        if words := ocr.recognised(crop)[0]:
            # The outline is drawn wide.
            yield layout.Piece(words + " ", line.left + start, line.left + end, line.middle, 0.85 * line.height)


def _boxes(page: Image.Image) -> list[_Corners]:
    """Lines are found on a small copy. A long receipt is searched in sections, so that its print stays legible."""
    width, height = page.size
    if min(page.size) < 8 or page.getcolors(maxcolors=1):
        return []
    section = max(2 * width, _SEARCHED_SIDE)
    overlap, boxes = section // 10, []
    for top in range(0, height, section):
        start = max(0, top - overlap)
        small = page.crop((0, start, width, min(height, top + section + overlap)))
        small.thumbnail((_SEARCHED_SIDE, _SEARCHED_SIDE), Image.Resampling.LANCZOS)
        found = [
            [complex(x, y) * width / small.width + start * 1j for x, y in box] for box in ocr.outlines(_bgr(small))
        ]
        boxes += [box for box in found if top <= sum(box).imag / 4 < top + section]
    return boxes


def _sides(box: _Corners) -> list[complex]:
    return sorted([box[1] - box[0], box[2] - box[1]], key=abs)


def _elongation(box: _Corners) -> float:
    short, long = _sides(box)
    return abs(long) / max(abs(short), 1)


def _slant(boxes: Sequence[_Corners]) -> float:
    """The way that the lines run, give or take half a turn. Squaring makes opposite ways agree and long lines count."""
    sides = [_sides(box)[1] for box in boxes]
    rough = sum(side**2 for side in sides)
    along = sum(side**2 for side in sides if abs(cmath.phase(side**2 * rough.conjugate())) < 0.3)
    return cmath.phase(along or rough) / 2


def _strip(page: Image.Image, box: _Corners, angle: float) -> NDArray[numpy.uint8]:
    way = cmath.rect(1, -angle)
    first = max(range(4), key=lambda index: math.cos(cmath.phase((box[(index + 1) % 4] - box[index]) * way)))
    top_left, top_right, bottom_right, bottom_left = box[first:] + box[:first]
    size = max(round(abs(top_right - top_left)), 1), max(round(abs(bottom_left - top_left)), 1)
    quad = [each for corner in (top_left, bottom_left, bottom_right, top_right) for each in (corner.real, corner.imag)]
    return _bgr(page.transform(size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC))


def _bgr(image: Image.Image) -> NDArray[numpy.uint8]:
    return numpy.ascontiguousarray(numpy.asarray(image)[:, :, ::-1])
