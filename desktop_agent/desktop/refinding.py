"""Waits for a saved target, and finds it by the tree, then by its text, then by its picture."""

import time
from collections.abc import Callable, Iterator

from rapidfuzz import fuzz

from desktop_agent.core.acts import Aim
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Element, View
from desktop_agent.desktop import pinning
from desktop_agent.desktop.names import VALUE_ROLES, plain
from desktop_agent.desktop.surface import Watch

PATIENCE = 10.0
_IN_MENUS = ("menu item", "check box", "radio button", pinning.ANY)
_TREE_ONLY = 1.0
"""How long the tree gets to show a named target, before the slower pixels are read."""


def refind(watch: Watch, aim: Aim, explorations: Callable[[], Iterator[None]]) -> Element:
    began, read_at, exploring = time.monotonic(), None, explorations() if aim.search else iter(())
    view, by_sight = watch.steady(), list[Element]()
    while True:
        waited = time.monotonic() - began
        found = [] if aim.picture and pinning.is_icon(aim) else _by_name(aim, view)
        if not found and (waited > _TREE_ONLY or not aim.name):
            if read_at != (now := watch.surface.picture()) or by_sight:
                read_at, by_sight = now, _by_text(watch, aim, view) or _by_picture(watch, aim, view)
            found = by_sight
        if len(found) == 1 and not watch.may_lag(found[0]):
            return found[0]
        if len(found) > 1 and waited > _TREE_ONLY:
            raise Failed(f"{len(found)} things fit {aim}, so I did not guess.", "ambiguous")
        if not found and waited > PATIENCE and next(exploring, "all seen"):
            raise Failed(f"I see no {aim.role} {aim}." if aim.name else f"I do not see {aim}.", "not found")
        if not found and waited > _TREE_ONLY:
            next(exploring, None)
        watch.surface.reads_menus |= not found and aim.role in _IN_MENUS
        watch.surface.deadline.sleep(0.05)
        watch.afresh()
        view = watch.steady()


def _by_name(aim: Aim, view: View) -> list[Element]:
    found = pinning.narrowed(aim, pinning.named(aim, view.elements), view.elements)
    # A browser's tree can keep a field's old name after its label has changed, so a label that it had must still show.
    is_labelled = aim.role in VALUE_ROLES and aim.name in aim.neighbours and view.window.app.kind == "browser"
    labels = (each for each in view.elements if each not in found and plain(each.name).strip("* :") == plain(aim.name))
    return [] if is_labelled and all(each.source == "tree" for each in found) and not any(labels) else found


def _by_text(watch: Watch, aim: Aim, view: View) -> list[Element]:
    if not aim.name or not any(each.source == "tree" for each in view.elements):
        return []
    # Where the tree knows what a thing is, it has the last word.
    return [each for each in _by_name(aim, watch.surface.by_pixels()) if not _named_at(each.box, view)]


def _by_picture(watch: Watch, aim: Aim, view: View) -> list[Element]:
    if not aim.picture:
        return []
    # Two buttons differ only in their words, so one that has words must match more closely, and not read otherwise.
    boxes = watch.surface.locate(aim.picture, 0.93 if aim.name else 0.8)
    fitting = (box for box in boxes if all(_may_be(aim, each) for each in _named_at(box, view)))
    found = [_element_at(box, aim, view) for box in fitting]
    return pinning.narrowed(aim, found, view.elements)


def _element_at(box: Box, aim: Aim, view: View) -> Element:
    """The tree's own element, if it has one, also knows whether it is greyed out or covered."""
    known = (each for each in view.elements if each.role == aim.role and each.box.holds(*box.centre) and not each.pane)
    return next(known, Element(aim.role, aim.name, "", box, "ocr"))


def _named_at(box: Box, view: View) -> list[Element]:
    return [each for each in view.elements if each.name and not each.pane and each.box.holds(*box.centre)]


def _may_be(aim: Aim, element: Element) -> bool:
    if element.source == "tree":
        return not aim.name and element.role not in ("button", "link", "text", "menu item")
    return len(element.name) < 3 if not aim.name else fuzz.ratio(plain(element.name), plain(aim.name)) >= 80
