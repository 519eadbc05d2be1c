"""Carries out one act in a window, on any platform."""

from functools import partial

from desktop_agent.core.acts import Act
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.screen import Acted, Veto
from desktop_agent.desktop import aiming, editing, entering, keys
from desktop_agent.desktop.reaching import reach, scroll, unfold
from desktop_agent.desktop.surface import Watch

_SCROLLS = {"up": (-3, 1), "down": (3, 1), "top": (-15, 20), "bottom": (15, 20)}
"""Notches in a turn, and the most turns."""
_KEY_DOWN, _LONGEST_SUM = 0.5, 40


def perform(watch: Watch, act: Act, explore: bool, veto: Veto) -> Acted:
    watch.rest()
    watch.pause(act.after)
    try:
        had_effect = _send(watch, act, explore, veto)
        return Acted(watch.view(), had_effect)
    except Failed as error:
        if error.code != "window gone":
            raise
        return Acted(None, True)


def _send(watch: Watch, act: Act, explore: bool, veto: Veto) -> bool:
    surface = watch.surface
    if act.verb == "press":
        (chord,) = keys.parse(act.value)
        veto.keying(chord, watch.view())
        return watch.after(partial(surface.press, chord))
    if act.aim is None:
        veto.entering(act.value, None, watch.view())
        return editing.append(watch, act.value) if act.verb == "append" else _type(watch, act.value)
    if act.verb == "select":
        editing.select(watch, act.aim, veto)
        return True
    element = reach(watch, act.aim, act.verb, explore)
    at = aiming.spot(element)
    if act.verb == "set":
        veto.entering(act.value, element, watch.view())
    if act.verb not in ("find", "hover", "scroll", "right"):
        veto.pressing(element, watch.view())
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
            veto.pressing(onto := reach(watch, act.onto), watch.view())
            # Reaching that may have scrolled the window.
            if [each.box for each in aiming.find(act.aim, watch.elements) if not each.pane] != [element.box]:
                raise Failed(f"I cannot see {act.aim} and {act.onto} at once.", "off screen")
            return watch.after(partial(surface.drag, at, onto.box.centre))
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
    for number, run in enumerate(runs):
        watch.pause(_KEY_DOWN)
        try:
            had_effect |= watch.after(partial(watch.surface.type, run))
        except TakenOver as taken:
            taken.untyped = (taken.untyped or run) + "".join(runs[number + 1 :])
            raise
    return had_effect
