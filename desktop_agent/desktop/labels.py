"""Reading a layout: which elements share a line, which text names a field, and which merely repeats the goal."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from desktop_agent.core.screen import Box, Element
from desktop_agent.desktop.names import CHECK_ROLES, TEXT_ROLES, VALUE_ROLES, plain

_LONGEST_LABEL = 40
_SHORTEST_ECHO = 12
"""A shorter goal may well be the very label that is to be clicked."""
_FIRST_LINE = 24
"""A tall element is placed by this much of its top, where its text starts."""


def first_line(box: Box) -> Box:
    return box._replace(height=min(box.height, _FIRST_LINE)) if box.height > 2 * _FIRST_LINE else box


def lines(elements: Iterable[Element]) -> list[list[Element]]:
    """In reading order, which a tree's own order often is not."""
    found: list[list[Element]] = []
    for element in sorted(elements, key=lambda each: first_line(each.box).centre[1]):
        if found and first_line(found[-1][0].box).is_level_with(first_line(element.box)):
            found[-1].append(element)
        else:
            found.append([element])
    return [sorted(line, key=lambda each: each.box.x) for line in found]


def in_order(elements: Iterable[Element]) -> list[Element]:
    return [each for line in lines(elements) for each in line]


def document_lines(element: Element) -> list[Element]:
    """The lines of an editor's text, or a paragraph as one line. `group` ends with where each starts in that text."""
    if not {"editable", "multi-line"} <= element.state or element.source == "ocr":
        return []
    found = re.finditer(r"\S(?:.*\S)?", element.value if element.role == "field" else element.name)
    return [
        Element(
            "line",
            each[0],
            "",
            element.box._replace(
                y=element.box.y + _FIRST_LINE * (n + (element.role == "field")), height=_FIRST_LINE // 2
            ),
            group=(*element.group, each.start()),
        )
        for n, each in enumerate(found)
    ]


def labelled(elements: Sequence[Element]) -> tuple[Element, ...]:
    """Gives each nameless field, list or box the name of the text beside it."""
    taken: set[Element] = set()
    names: dict[Element, str] = {}
    nameless = [each for each in elements if not each.name and each.role in VALUE_ROLES | CHECK_ROLES]
    # Text on the same line is the surer sign, so it is given out before any text above.
    for beside in (_after, _before, _above):
        for control in (each for each in nameless if each not in names):
            text = beside(control, [each for each in elements if each is not control])
            if text and text.role in TEXT_ROLES and text not in taken and _is_label(text.name):
                taken.add(text)
                names[control] = text.name
    names |= {each: each.name for each in elements if each.role in VALUE_ROLES and each not in names}
    return tuple(replace(each, name=names[each].rstrip(":：* ")) if each in names else each for each in elements)


def _is_label(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_LABEL and not re.search(r"\w\w\w\.$", text)  # That ends a sentence.


def _after(control: Element, others: Sequence[Element]) -> Element | None:
    box = control.box
    near = (each for each in others if box.is_level_with(each.box) and -4 <= each.box.x - box.right < 2 * box.height)
    return min(near, key=lambda each: each.box.x, default=None) if control.role in CHECK_ROLES else None


def _before(control: Element, others: Sequence[Element]) -> Element | None:
    box = first_line(control.box)
    level = (each for each in others if box.is_level_with(each.box) and each.box.right <= box.x + 4)
    return max(level, key=lambda each: each.box.right, default=None)


def _above(control: Element, others: Sequence[Element]) -> Element | None:
    box = first_line(control.box)
    over = (each for each in others if each.box.x < box.right and each.box.right > box.x)
    near = (each for each in over if -4 <= box.y - each.box.bottom < 1.2 * box.height)
    text = max(near, key=lambda each: (each.box.bottom, -each.box.x), default=None)
    # More texts on its line than controls on the line below: it belongs to a table, or to a sentence.
    beside = [each for each in others if text and each.role in TEXT_ROLES and each.box.is_level_with(text.box)]
    fellows = [each for each in others if each.role in VALUE_ROLES and each.box.is_level_with(box)]
    return text if sum(len(each.name) > 1 for each in beside) <= len(fellows) + 1 else None


def without_echo(elements: Sequence[Element], goal: str) -> tuple[Element, ...]:
    """A window may show the goal itself, as a note or a prompt does, and its words there are not what it is about."""
    wanted = plain(goal).replace(" ", "")
    texts = [each for each in elements if each.role in TEXT_ROLES]
    best, echo = 80.0, list[Element]()
    for start in range(len(texts) if len(wanted) >= _SHORTEST_ECHO else 0):
        said = ""
        for end in range(start, len(texts)):
            said += plain(texts[end].name).replace(" ", "")
            if len(said) > 1.3 * len(wanted):
                break
            if (likeness := fuzz.ratio(said, wanted)) > best:
                best, echo = likeness, texts[start : end + 1]
    return tuple(each for each in elements if each not in echo)
