"""Elements from pixels alone: outlines give the controls, and text recognition their words."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from PIL import Image

from desktop_agent.core.screen import Box, Element, State
from desktop_agent.desktop import ocr
from desktop_agent.desktop.labels import in_order, lines
from desktop_agent.desktop.shapes import Picture, background, cut, shrunk

_TALLEST_LINE = 70
_LARGE_PRINT = 21
_DATE = re.compile(r"(mm|dd|yyyy|\d+) ?[/.-] ?(mm|dd|\d+) ?[/.-] ?(dd|yyyy|\d+)")
_PARTS = {"mm": "month", "dd": "day", "yyyy": "year"}


def read(image: Image.Image, origin: Box) -> list[Element]:
    """What a picture that was taken at `origin` shows, in reading order."""
    picture = Picture(np.asarray(image))
    heights = sorted(box.height for box in picture.blots() if box.width > 2 * box.height)
    if (
        len(heights) > 3 and heights[len(heights) // 3] > _LARGE_PRINT
    ):  # All sizes here are those of an unscaled screen.
        found = read(image.reduce(2), Box(0, 0, 0, 0))
        return [_moved(replace(each, box=Box(*(2 * n for n in each.box))), origin) for each in found]
    return _read(picture, origin)


def _read(picture: Picture, origin: Box) -> list[Element]:
    loose = [each for box in picture.blots() for each in _writing(picture, box)]
    found = [
        Element("radio button" if mark.is_round else "check box", "", "", mark.box, "ocr", _states(checked=mark.is_on))
        for mark in picture.marks
    ]
    solid = [*picture.frames, *(mark.box for mark in picture.marks)]
    for frame in picture.frames:
        grip = Box(frame.right - 11, frame.bottom - 11, 11, 11)
        grips = [each for each in loose if grip.holds(*each.box.centre) and each.box.height < min(14, frame.height / 2)]
        loose = [each for each in loose if each not in grips]
        inside = [each for each in loose if frame.holds(*each.box.centre)]
        is_panel = any(other != frame and frame.clip(other) == other and min(other[2:]) > 12 for other in solid)
        if not is_panel and (control := _control(picture, frame, inside, bool(grips))):
            found.append(control)
            found = [each for each in found if each is control or not frame.holds(*each.box.centre)]
            # A tall box of short lines may as well be a list, whose lines can be clicked.
            if "multi-line" not in control.state or any(len(each.name.split()) > 3 for each in inside):
                loose = [each for each in loose if each not in inside]
    return in_order(_moved(each, origin) for each in [*found, *loose])


def words(image: Image.Image, origin: Box) -> list[Element]:
    """Each word by itself. `group` numbers its line."""
    picture = Picture(np.asarray(image))
    phrases = in_order(each for box in picture.blots() for each in _writing(picture, box) if each.name)
    return [
        _moved(replace(word, group=(number,)), origin)
        for number, phrase in enumerate(phrases)
        for word in _split(picture, phrase)
    ]


def _moved(element: Element, origin: Box) -> Element:
    return replace(element, box=element.box._replace(x=element.box.x + origin.x, y=element.box.y + origin.y))


def _states(**flags: bool) -> frozenset[State]:
    known: tuple[State, ...] = ("checked", "editable", "multi-line", "password")
    return frozenset(state for state in known if flags.get(state.replace("-", "_")))


def _writing(picture: Picture, box: Box) -> list[Element]:
    part = cut(picture.rgb, box)
    if box.height > _TALLEST_LINE:  # A photo or a chart, in which the slower detector must look for words.
        return ocr.phrases(ocr.words(Image.fromarray(part), box))
    text = ocr.line(part).strip("|▼▲ ")  # Bits of a border or a scroll bar.
    if not text and picture.is_cross(box):
        text = "×"
    if not text:
        return [Element("image", "", "", box, "ocr")] if min(box[2:]) >= 8 and box.width < 3 * box.height else []
    phrase = Element("text", text, "", box, "ocr")
    pieces = _split(picture, phrase)
    blue = [_is_blue(picture, each.box) for each in pieces]
    if not any(blue):
        return [phrase]
    runs = [0, *(n for n in range(1, len(blue)) if blue[n] != blue[n - 1]), len(blue)]
    return [
        Element(
            "link" if blue[a] else "text",
            " ".join(each.name for each in pieces[a:b]),
            "",
            pieces[a].box.join(pieces[b - 1].box),
            "ocr",
        )
        for a, b in pairwise(runs)
    ]


def _split(picture: Picture, phrase: Element) -> list[Element]:
    """The widest gaps in the ink are the spaces."""
    box, texts = phrase.box, phrase.name.split()
    gaps = sorted(sorted(picture.gaps(box), key=lambda gap: gap[0] - gap[1])[: len(texts) - 1])
    if len(gaps) < len(texts) - 1:
        return [phrase]
    starts, ends = [box.x, *(end for _, end in gaps)], [*(start for start, _ in gaps), box.right]
    return [
        replace(phrase, name=text, box=box._replace(x=start, width=end - start))
        for text, start, end in zip(texts, starts, ends, strict=True)
    ]


def _is_blue(picture: Picture, box: Box) -> bool:
    part = cut(picture.rgb, box).astype(int)
    paper = background(cut(picture.rgb, shrunk(box, -2)))
    ink = part[np.abs(part - paper).sum(axis=2) > 150]
    return bool(len(ink)) and paper.min() > 200 and ink[:, 2].mean() - ink[:, 0].mean() > 70


def _control(picture: Picture, frame: Box, inside: Sequence[Element], has_grip: bool) -> Element | None:
    """A grip is the corner by which a text area is resized."""
    paper = background(cut(picture.rgb, frame))
    # A dark theme's fields are a plain grey, and its buttons lighter or coloured.
    is_white = paper.min() > 180 and np.ptp(paper) < 14 if picture.was_dark else paper.min() > 247
    at_end = [each for each in inside if each.box.x > frame.right - 1.3 * frame.height and len(each.name) < 2]
    arrow = at_end if frame.width > 3.5 * frame.height or frame.height < min(26, frame.width / 2) else []
    rows = lines(each for each in inside if each.name and each not in arrow)
    text = "\n".join(" ".join(each.name for each in row) for row in rows)
    left = rows[0][0].box.x - frame.x if rows else 0
    is_tall = has_grip or frame.height > 3.2 * (rows[0][0].box.height if rows else 14)

    def control(role: str, name: str = "", value: str = "", **flags: bool) -> Element:
        return Element(role, name, value, frame, "ocr", _states(**flags))

    if date := _DATE.match(text):
        parts = tuple(_PARTS[each] for each in date.groups() if each in _PARTS)
        if arrow or len(parts) == 3:
            return replace(control("date", value=date[0]), options=parts if len(parts) == 3 else ())
    if arrow and rows and not is_tall:
        return control("list box", value=text)
    if len(rows) == 1 and abs(2 * rows[0][0].box.join(rows[0][-1].box).centre[0] - 2 * frame.centre[0]) <= 8:
        wide_and_white = is_white and frame.width > 6 * frame.height and left < 8
        if not wide_and_white and frame.height < 2 * _TALLEST_LINE and (left > 2 or not is_white):
            return control("button", text)
    if not is_white:
        return control("button") if inside and not rows and frame.width < 2 * frame.height < 120 else None
    touches = any(
        other != frame
        and other.width > other.height
        and shrunk(frame, -6).clip(other)
        and other.is_level_with(frame)
        and abs(other.height - frame.height) < 3
        for other in picture.frames
    )
    if rows and frame.height < 14:  # Too low for a field: a ruled line of a table.
        return None
    if rows and touches:
        return control("cell", text)
    if (frame.width < 1.4 * frame.height and frame.height < 26) or (
        frame.width > 0.97 * picture.rgb.shape[1] and rows and left > 12
    ):
        return None
    dots = bool(inside) and not re.search(r"\w", text) and sum(each.box.width for each in inside) > 14
    return control("field", value="••••••••" if dots else text, editable=True, multi_line=is_tall, password=dots)
