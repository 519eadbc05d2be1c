"""Describing an element so that it can be found again, and finding it again without ever guessing."""

import math
import re
from collections.abc import Sequence

from desktop_agent.core.acts import Aim
from desktop_agent.core.screen import Element, View, Window
from desktop_agent.desktop import aiming
from desktop_agent.desktop.labels import in_order
from desktop_agent.desktop.names import CHECK_ROLES, TEXT_ROLES, VALUE_ROLES, plain

ANY = "control"
_FAMILIES = (VALUE_ROLES | {"cell"}, CHECK_ROLES, frozenset({"button", "link", "image"}), TEXT_ROLES | {"item", "cell"})
_MOST_NEIGHBOURS = 6


def pin(element: Element, view: View, near: str = "") -> Aim:
    """`near` is how the operator told it from its namesakes."""
    shown = [each for each in view.elements if each.name and not each.path and each != element]
    closest = [] if element.path else sorted(shown, key=lambda each: _distance(each, element))
    neighbours = tuple(dict.fromkeys(each.name[:80] for each in closest))[:_MOST_NEIGHBOURS]
    rivals = named(Aim(element.name, role=element.role), view.elements)
    if is_icon(Aim(element.name, role=element.role)):  # Its picture tells it from all but those of other rows.
        rivals = [each for each in rivals if abs(each.box.x - element.box.x) < 3 and each.box[2:] == element.box[2:]]
    level = (each.name for each in in_order(shown) if each.box.is_level_with(element.box) and len(rivals) > 1)
    for anchor in filter(None, (near, *level, *(neighbours if len(rivals) > 1 else ()))):
        if _beside(anchor, rivals, view.elements) == [element]:
            return Aim(element.name, anchor, role=element.role, neighbours=neighbours)
    nth = in_order(rivals).index(element) + 1 if len(rivals) > 1 and element in rivals else 0
    return Aim(element.name, nth=nth, role=element.role, of=len(rivals) * bool(nth), neighbours=neighbours)


def is_pictured(element: Element) -> bool:
    """A field's picture would show what it holds, and empty ones all look alike."""
    return not element.path and element.role not in VALUE_ROLES | CHECK_ROLES | {"cell"}


def is_icon(aim: Aim) -> bool:
    return not aim.name and aim.role not in VALUE_ROLES | CHECK_ROLES


def named(aim: Aim, elements: Sequence[Element]) -> list[Element]:
    """Those of that very name, and of that role or, failing that, one that toolkits and pixels take for it."""
    wanted = plain(aim.name)
    found = [
        each
        for each in elements
        if plain(each.name) == wanted or (each.source == "ocr" and aiming.shape(each.name) == aiming.shape(aim.name))
    ]
    found = [each for each in found if each.name == aim.name] if len(found) > 1 and len(wanted) == 1 else found
    family = frozenset().union(*(each for each in _FAMILIES if aim.role in each)) if aim.name else frozenset()
    takes_value = aim.role in VALUE_ROLES
    found = (
        [each for each in found if each.role == aim.role]
        or [each for each in found if each.role in family or (aim.role == ANY and each.role not in TEXT_ROLES)]
        or [each for each in found if aim.name and (aim.role == ANY or (each.source == "ocr" and not takes_value))]
    )
    for lesser in (lambda each: each.path, lambda each: "covered" in each.state):
        found = [each for each in found if not lesser(each)] or found
    return found


def narrowed(aim: Aim, found: Sequence[Element], elements: Sequence[Element]) -> list[Element]:
    """A row that is named must be there, and a count holds only among as many as were counted."""
    found = _beside(aim.near, found, elements) if aim.near else found
    if aim.nth:
        return in_order(found)[aim.nth - 1 : aim.nth] if aim.of in (0, len(found)) else []
    return list(found)


def window_words(window: Window) -> str:
    """A page's title stays the same, while an editor's names whatever file is open."""
    title, *rest = re.split(" [-—–] ", window.title.strip("*•● "))
    if window.app.kind == "browser":
        return title
    is_changeable = (
        bool(rest) or not title or window.app.kind == "file manager" or re.search(r"[\d/]|\.\w|^Untitled", title)
    )
    return window.app.key if is_changeable else title


def _beside(anchor: str, found: Sequence[Element], elements: Sequence[Element]) -> list[Element]:
    anchors = [each for each in named(Aim(anchor, role=ANY), elements) if not each.path]
    return list(dict.fromkeys(each for one in anchors for each in aiming.beside(one, found, elements)))


def _distance(one: Element, other: Element) -> float:
    return math.dist(one.box.centre, other.box.centre)
