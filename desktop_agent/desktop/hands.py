"""Carries out one act in a window, on any platform."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from desktop_agent.core.acts import UNEXPECTED, Act, Aim
from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.core.screen import Acted, Element, Veto, View
from desktop_agent.desktop import aiming, editing, entering, keys, outcomes, pinning
from desktop_agent.desktop.reaching import reach, scroll, unfold
from desktop_agent.desktop.refinding import PATIENCE
from desktop_agent.desktop.surface import Watch, again
from desktop_agent.desktop.waiting import until

_SCROLLS = {"up": (-3, 1), "down": (3, 1), "top": (-15, 20), "bottom": (15, 20)}
"""Notches in a turn, and the most turns."""
_KEY_DOWN, _LONGEST_SUM = 0.5, 40


def perform(watch: Watch, act: Act, explore: bool, veto: Veto) -> Acted:
    if act.check is None:
        watch.rest()
    watch.pause(act.after)
    doing = _Doing(watch, act, explore, veto, watch.latest if act.aim and act.aim.role else watch.view())
    try:
        had_effect = doing.send()
        doing.verify()
        return Acted(watch.view() if act.check is None else watch.latest, had_effect, doing.aims, doing.before)
    except Failed as error:
        if error.code != "window gone" or (act.check is not None and not doing.has_sent):
            raise
        if act.check and (lack := outcomes.unmet(act.check, doing.before, None)):
            raise Failed(f"I expected {lack}.", UNEXPECTED) from None
        return Acted(None, True, doing.aims, doing.before)


@dataclass
class _Doing:
    watch: Watch
    act: Act
    explore: bool
    veto: Veto
    before: View
    """The window just before the input."""
    aims: tuple[Aim, ...] = ()
    has_sent: bool = False

    def send(self) -> bool:
        watch, act, veto, surface = self.watch, self.act, self.veto, self.watch.surface
        if act.verb == "press":
            (chord,) = keys.parse(act.value)
            veto.keying(chord, self.before)
            return self._after(partial(surface.press, chord))
        if act.aim is None and act.verb == "find":
            return True
        if act.aim is None:
            veto.entering(act.value, None, self.before)
            focused = (each.box for each in self.before.elements if "focused" in each.state)
            surface.outline(next(focused, self.before.window.box))
            return editing.append(watch, act.value) if act.verb == "append" else self._type(act.value)
        if act.verb == "select":
            self.aims = (Aim(act.aim.name, act.aim.near, act.aim.nth),)
            editing.select(watch, self.aims[0], veto)
            return True
        at = aiming.spot(element := self._reach(act.aim))
        if act.verb == "set":
            veto.entering(act.value, element, self.before)
        if act.verb not in ("find", "hover", "scroll", "right"):
            veto.pressing(element, self.before)
        match act.verb:
            case "set":
                self._enter(act.aim, element)
            case "check" | "uncheck":
                entering.switch(watch, element, act.verb == "check")
            case _ if element.path:
                self._after(partial(surface.menu, (*element.path, element.name)))
            case "click" if element.role == "menu item" and element.state & {"collapsed", "expanded"}:
                if "collapsed" in element.state:
                    unfold(watch, element)
            case "click" | "double" | "right":
                return self._after(partial(surface.click, at, act.verb))
            case "hover":
                self._after(partial(surface.point, at))
            case "drag" if act.onto:
                veto.pressing(onto := self._reach(act.onto), self.before)
                # Reaching that may have scrolled the window.
                if not (now := again(element, self.before)) or now.pane or now.box != element.box:
                    raise Failed(f"I cannot see {act.aim} and {act.onto} at once.", "off screen")
                return self._after(partial(surface.drag, at, onto.box.centre))
            case "scroll":
                list(scroll(watch, at, *_SCROLLS[act.value]))
        return True

    def verify(self) -> None:
        watch, check, before = self.watch, self.act.check, self.before
        if check and self.act.verb == "find":  # Nothing was sent, so nothing need have changed.
            before = replace(before, elements=())
        if check and not until(
            lambda: not outcomes.unmet(check, before, watch.afresh()), PATIENCE, watch.surface.deadline, 0.01
        ):
            said = " ".join(each.name for each in outcomes.news(self.before, watch.view()))[:200]
            lack = outcomes.unmet(check, before, watch.view())
            raise Failed(f"I expected {lack}." + f'{outcomes.INSTEAD} "{said}".' * bool(said), UNEXPECTED)

    def _enter(self, aim: Aim, control: Element) -> None:
        """A slow page can shift under a saved act. It gets a second try, if the first went into no other field."""

        def others(view: View) -> list[tuple[str, str]]:
            return [(each.name, each.value) for each in view.elements if each.value and each.name != control.name]

        try:
            entering.enter(self.watch, control, self.act.value, is_saved=bool(aim.role))
        except Failed as error:
            if not aim.role or error.code != "refused" or others(self.watch.afresh()) != others(self.before):
                raise
            self.veto.entering(self.act.value, control := self._reach(aim), self.before)
            entering.enter(self.watch, control, self.act.value)

    def _reach(self, aim: Aim) -> Element:
        verb = self.act.verb if aim is self.act.aim else "click"
        was_there = bool(aim.role or aiming.find(aim, self.before.elements, verb))
        element = reach(self.watch, aim, verb, self.explore)
        if not element.path and verb != "find":
            self.watch.surface.outline(element.box)
        if aim.role:
            self.before = self.watch.latest
            return element
        self.before = self.watch.view()
        pinned = pinning.pin(element, self.before, aim.near)
        picture = self.watch.surface.crop(element.box) if pinning.is_pictured(element) else ""
        self.aims += (replace(pinned, picture=picture, search=not was_there),)
        return element

    def _after(self, send: Callable[[], None]) -> bool:
        """A check knows what to wait for, so it need not wait for the window to come to rest."""

        def sending() -> None:
            send()
            self.has_sent = True

        if not self.act.check:
            return self.watch.after(sending)
        self.watch.send(sending)
        return True

    def _type(self, text: str) -> bool:
        """With no field to take them, keys press buttons, and a button that is still down misses a second press."""
        watch = self.watch
        if (
            any("editable" in each.state and each.source == "tree" for each in watch.elements)
            or len(text) > _LONGEST_SUM
        ):
            return self._after(partial(watch.surface.type, text))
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
