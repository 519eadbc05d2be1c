"""From a description to an element that can be clicked: there, alone, enabled, in view, uncovered and still."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from desktop_agent.core.acts import Aim, Verb
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Element, View
from desktop_agent.desktop import aiming, names, ocr
from desktop_agent.desktop.labels import in_order
from desktop_agent.desktop.protocols import Point
from desktop_agent.desktop.refinding import PATIENCE, refind
from desktop_agent.desktop.surface import Watch, again
from desktop_agent.desktop.waiting import until

_APPEARS = 0.8
_BECOMES_USABLE = 4.0
_MOST_SCROLLS = 40
_MOST_OPENED = 20
_MOST_TOOLTIPS = 24
_NOTCH = 120
"""The most pixels that one notch of the wheel is known to move."""


def reach(watch: Watch, aim: Aim, verb: Verb = "click", explore: bool = False) -> Element:
    deadline = watch.surface.deadline
    if aim.role:
        element = refind(watch, aim, partial(_explorations, watch))
        return element if element.path else usable(watch, element, PATIENCE)
    aim = _counted_on(watch, aim, verb) if explore and aim.nth else aim
    seek = partial(_seek, watch, aim, verb)
    found = seek(watch.view())
    if not found and explore:
        found = next(filter(None, (seek(watch.view()) for _ in _explorations(watch))), []) or _by_tooltip(watch, aim)
    found = found or until(lambda: seek(watch.afresh()), _APPEARS, deadline) or []
    if not found:
        near = " or ".join(f'"{name}"' for name in names.nearest(aim.name, (each.name for each in watch.elements)))
        raise Failed(f"I see no {aim}." + f" Did you mean {near}?" * bool(near), "not found")
    if len(found) > 1:
        raise Failed(f"{len(found)} things fit {aim}.", "ambiguous")
    return found[0] if found[0].path else usable(watch, found[0])


def usable(watch: Watch, element: Element, patience: float = _BECOMES_USABLE) -> Element:
    def obstacle() -> str:
        return next((word for word in ("disabled", "covered") if word in element.state), "")

    def is_free() -> bool:
        nonlocal element
        element = again(element, watch.afresh()) or element
        return not obstacle()

    element = _in_view(watch, element)
    if obstacle() and not until(is_free, patience, watch.surface.deadline, every=0.1):
        raise Failed(f'"{element.name or element.role}" is {obstacle().replace("disabled", "greyed out")}.', obstacle())
    return element


def scroll(watch: Watch, at: Point, notches: int, most: int = _MOST_SCROLLS) -> Iterator[None]:
    """Turns the wheel until the window stops moving, and yields after each turn that moved it."""
    surface = watch.surface
    surface.point(at)
    watch.rest()
    for _ in range(most):
        before = [(each.name, each.box) for each in watch.elements]
        if not watch.after(partial(surface.wheel, at, notches)):
            return
        yield
        if before == [(each.name, each.box) for each in watch.elements] and notches < 10:
            return


def _counted_on(watch: Watch, aim: Aim, verb: Verb) -> Aim:
    """Turns the pages of a list until the one that holds this place, and gives its number there."""
    while not aiming.find(aim, watch.elements, verb) and (onward := aiming.next_page(watch.elements)):
        here = sum(bool(aiming.find(replace(aim, nth=n), watch.elements, verb)) for n in range(1, aim.nth))
        if not here or not watch.after(partial(watch.surface.click, usable(watch, onward).box.centre)):
            break
        aim = replace(aim, nth=aim.nth - here)
    return aim


def _seek(watch: Watch, aim: Aim, verb: Verb, view: View) -> list[Element]:
    if (found := aiming.find(aim, view.elements, verb)) or verb in ("set", "check", "uncheck") or aim.near:
        return found
    # A word within a longer text has no element of its own.
    wanted = names.plain(aim.name)
    texts = [each for each in view.elements if each.role in names.TEXT_ROLES | {"link"} and not each.pane]
    holders = [each for each in texts if wanted in names.plain(each.name) and not names.negates(each.name)]
    spans = [span for each in holders[:4] for span in ocr.spans(watch.surface.words(each.box))]
    bare = [replace(each, name=each.name.strip(".,;!?")) for each in spans]
    return aiming.find(aim, [*dict.fromkeys([*spans, *bare])])[:1] if len(holders) == 1 else aiming.find(aim, bare)


def _in_view(watch: Watch, element: Element) -> Element:
    turns: list[int] = []
    while (pane := element.pane) and len(turns) < _MOST_SCROLLS:
        distance = element.box.centre[1] - pane.centre[1]
        turns.append(max(1, abs(distance) // _NOTCH) * (1 if distance > 0 else -1))
        moved = partial(_has_moved, element)
        if not watch.shows(partial(watch.surface.wheel, pane.centre, turns[-1]), moved) or turns[-3:] == [1, -1, 1]:
            break
        watch.rest(0.2)
        element = again(element, watch.afresh()) or element
    if element.pane:
        raise Failed(f'I could not scroll "{element.name or element.role}" into view.', "off screen")
    return element


def _has_moved(element: Element, view: View) -> bool:
    return not (now := again(element, view)) or now.box != element.box


def _explorations(watch: Watch) -> Iterator[None]:
    """Opens one place after another that may hide something. None of them changes the user's data."""
    tried: set[tuple[str, str, int]] = set()
    yield from _scrolled(watch)
    for _ in range(_MOST_OPENED):
        if not (way := _next_way(watch, tried)):
            return
        way()
        yield


def _scrolled(watch: Watch) -> Iterator[None]:
    view = watch.view()
    shown = [each for each in view.elements if not each.path]
    # A tree that tells of what is off screen has told it all.
    if shown and not any(each.pane for each in shown):
        # Over a list, a slider or a spinner, the wheel would change its value.
        calm = [each for each in in_order(shown) if each.role in names.TEXT_ROLES | {"item", "cell", "link"}]
        if calm:
            yield from scroll(watch, calm[len(calm) // 2].box.centre, 2, most=12)


def _next_way(watch: Watch, tried: set[tuple[str, str, int]]) -> Callable[[], object] | None:
    shown = in_order(
        each for each in watch.elements if not each.path and each.state.isdisjoint({"disabled", "covered"})
    )
    tried.update(_key(each) for each in shown if each.role == "tab" and each.state & {"selected", "expanded"})
    folded = [each for each in shown if "collapsed" in each.state and each.role not in names.VALUE_ROLES]
    tabs = [each for each in shown if each.role == "tab"]
    closed = next((each for each in [*folded, *tabs] if _key(each) not in tried), None)
    if closed:
        tried.add(_key(closed))
        return partial(unfold, watch, closed)
    page = ("page", "".join(each.name for each in shown), 0)
    if page not in tried and (closed := aiming.next_page(shown)):
        tried.add(page)
        return partial(unfold, watch, closed)
    return None


def _key(element: Element) -> tuple[str, str, int]:
    return element.role, element.name, 0 if element.role == "tab" else hash(element.group)


def unfold(watch: Watch, element: Element) -> None:
    """A submenu is pointed at first, since a click might also choose the item that opens it."""
    at = _in_view(watch, element).box.centre
    if element.role == "menu item":
        shown = len(watch.elements)
        if watch.shows(partial(watch.surface.point, at), lambda view: len(view.elements) != shown, 1):
            return watch.rest()
    watch.after(partial(watch.surface.click, at))
    return None


def _by_tooltip(watch: Watch, aim: Aim) -> list[Element]:
    icons = [each for each in watch.elements if each.role in ("image", "button") and not (each.name or each.pane)]
    for icon in in_order(icons)[: 0 if aim.near or aim.nth else _MOST_TOOLTIPS]:
        watch.surface.point(icon.box.centre)
        said = until(watch.surface.tooltip, 1.2, watch.surface.deadline, every=0.1)
        if said and (found := aiming.find(aim, [replace(icon, name=said)])):
            return found
    return []
