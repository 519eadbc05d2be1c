"""Carries out one act in a window, on any platform."""

from functools import partial

from desktop_agent.core.acts import Act
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Acted
from desktop_agent.desktop import aiming, editing, entering, keys
from desktop_agent.desktop.reaching import reach, scroll, unfold
from desktop_agent.desktop.surface import Watch

_SCROLLS = {"up": (-3, 1), "down": (3, 1), "top": (-15, 20), "bottom": (15, 20)}
"""Notches in a turn, and the most turns."""
_KEY_DOWN, _LONGEST_SUM = 0.5, 40


def perform(watch: Watch, act: Act, explore: bool) -> Acted:
    watch.rest()
    watch.pause(act.after)
    try:
        had_effect = _send(watch, act, explore)
        return Acted(watch.view(), had_effect)
    except Failed as error:
        if error.code != "window gone":
            raise
        return Acted(None, True)


def _send(watch: Watch, act: Act, explore: bool) -> bool:
    surface = watch.surface
    if act.verb == "press":
        return any([watch.after(partial(surface.press, chord)) for chord in keys.parse(act.value)])  # noqa: C419
    if act.aim is None:
        return editing.append(watch, act.value) if act.verb == "append" else _type(watch, act.value)
    if act.verb == "select":
        editing.select(watch, act.aim)
        return True
    element = reach(watch, act.aim, act.verb, explore)
    at = aiming.spot(element)
    match act.verb:
        case "set":
            entering.enter(watch, element, act.value)
        case "check" | "uncheck":
            entering.switch(watch, element, act.verb == "check")
        case _ if element.path:
            watch.after(partial(surface.menu, (*element.path, element.name)))
        case "click" if element.role == "menu item" and element.state & {"collapsed", "expanded"}:
            if "collapsed" in element.state:
                unfold(watch, element)
        case "click" | "double" | "right":
            return watch.after(partial(surface.click, at, act.verb))
        case "hover":
            watch.after(partial(surface.point, at))
        case "drag" if act.onto:
            end = reach(watch, act.onto).box.centre
            # Reaching that may have scrolled the window.
            if [each.box for each in aiming.find(act.aim, watch.elements) if not each.pane] != [element.box]:
                raise Failed(f"I cannot see {act.aim} and {act.onto} at once.", "off screen")
            return watch.after(partial(surface.drag, at, end))
        case "scroll":
            list(scroll(watch, at, *_SCROLLS[act.value]))
    return True


def _type(watch: Watch, text: str) -> bool:
    """With no field to take them, keys press buttons, and a button that is still down misses a second press."""
    if any("editable" in each.state and each.source == "tree" for each in watch.elements) or len(text) > _LONGEST_SUM:
        return watch.after(partial(watch.surface.type, text))
    runs = [""]
    for key in text:
        runs += [""] * (key in runs[-1])
        runs[-1] += key
    had_effect = False
    for run in runs:
        watch.pause(_KEY_DOWN)
        had_effect |= watch.after(partial(watch.surface.type, run))
    return had_effect
