"""Keeps the operator's acts that worked, each with what came of it, so that the run can be saved as a skill."""

from dataclasses import dataclass, field, replace

from desktop_agent.core.acts import Act, Aim, Shown
from desktop_agent.core.screen import Acted, View
from desktop_agent.desktop import outcomes, pinning
from desktop_agent.desktop.names import VALUE_ROLES

_READ_BACK = ("set", "check", "uncheck", "select", "scroll")
"""These are their own check, or have none."""


@dataclass
class Trace:
    window: str = ""
    _acts: list[tuple[Shown, Acted | None]] = field(default_factory=list)

    def add(self, act: Act, acted: Acted, secret: str) -> None:
        aim, onto = (*acted.aims, None, None)[:2]
        before = acted.before.elements if acted.before else ()
        targets = pinning.named(aim, before) if aim else [each for each in before if "focused" in each.state]
        is_secret = act.verb in ("set", "type") and (secret or any("password" in each.state for each in targets))
        saved = Act(act.verb, aim, "" if is_secret else act.value, onto)
        if act.verb != "find":
            self._acts.append((Shown(self.window, saved, "secret" if is_secret else "", secret), acted))

    def forget_last(self) -> None:
        self._acts = self._acts[:-1]

    def settle(self, view: View, is_refused: bool) -> None:
        """A later look shows better what came of the last act. One that the app refused is not to be repeated."""
        if self._acts and (acted := self._acts[-1][1]):
            shown, _ = self._acts.pop()
            if not (is_refused and shown.act and shown.act.verb in ("click", "press")):
                self._acts.append((shown, replace(acted, view=view)))

    def read(self, text: str, view: View, but: Aim | None = None) -> None:
        """Only the whole of a field can be read again; any other text would have to be picked out by a model."""
        holders = (each for each in view.elements if each.role in VALUE_ROLES | {"cell"} and each.value.strip() == text)
        holder = next((each for each in holders if not but or each.name != but.name), None)
        act = Act("find", pinning.pin(holder, view)) if holder else None
        self._acts.append((Shown(self.window, act, "read" if act else "worked out", text), None))

    def chose(self, file: str, is_saving: bool) -> None:
        self._acts.append((Shown(self.window, None, "save" if is_saving else "open_in", file), None))

    def acts(self) -> tuple[Shown, ...]:
        acts, seen = [], set[str]()
        for shown, acted in self._acts:
            seen.update(each.name for each in (acted.before.elements if acted and acted.before else ()))
            acts.append(_checked(shown, acted, seen))
        return tuple(acts)


def _checked(shown: Shown, acted: Acted | None, seen: set[str]) -> Shown:
    if not (shown.act and acted and acted.before) or shown.act.verb in _READ_BACK:
        return shown
    return replace(shown, act=replace(shown.act, check=outcomes.for_act(shown.act, acted.before, acted.view, seen)))
