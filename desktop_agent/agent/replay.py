"""Makes a saved act, with no model. Only where its target is gone may the model propose a new name for it."""

import time
from dataclasses import dataclass, field

from desktop_agent.agent import audit, cues, prompting
from desktop_agent.agent.scene import Scene, label, short
from desktop_agent.core import events
from desktop_agent.core.acts import UNEXPECTED, Act, Aim, Errand
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.gbnf import literal, written
from desktop_agent.core.model import Model
from desktop_agent.core.screen import Acted, Element, Screen, View
from desktop_agent.desktop import outcomes, pinning
from desktop_agent.desktop.names import TEXT_ROLES, negates, plain
from desktop_agent.safety import stakes
from desktop_agent.safety.overseer import Overseer
from desktop_agent.skills.saved.library import Library

COMPLAINT = "complaint"
_SURE = 0.7


@dataclass
class Replayer:
    run_id: str
    model: Model
    library: Library
    overseer: Overseer
    _repaired: dict[str, str] = field(default_factory=dict)
    _complaints: set[str] = field(default_factory=set)
    """One that is still on show after the next row's click is that row's too."""
    _entered: list[str] = field(default_factory=list)

    def __call__(self, screen: Screen, act: Act, place: str, deadline: Deadline) -> str:
        try:
            acted = self._perform(screen, act, place)
        except Failed as error:
            if error.code == UNEXPECTED and cues.complains(str(error).partition(outcomes.INSTEAD)[2], self._entered):
                raise Failed(str(error), COMPLAINT) from None
            if error.code != "not found" or not (place and act.aim) or place in self._repaired:
                raise
            if not (new := self._new_name(act.aim, screen.survey(""), deadline)):
                raise
            self._offer(events.Repair(place, act.aim.name, new), error)
            acted = self._perform(screen, act, place)
        self._entered = [*self._entered[-50:], act.value.casefold()]
        if acted.before and acted.view and act.verb not in ("set", "type", "append", "find"):
            self._require_no_complaint(act, acted.before, acted.view)
        if not (act.verb == "find" and act.aim and acted.view):
            return ""
        found = pinning.narrowed(act.aim, pinning.named(act.aim, acted.view.elements), acted.view.elements)
        return "".join(each.value.strip() for each in found[:1] if "password" not in each.state)

    def _perform(self, screen: Screen, act: Act, place: str) -> Acted:
        while True:
            try:
                acted = screen.perform(act, self._repaired.get(place, ""))
            except Failed as error:
                if error.code != "taken over":  # After a pause, the target is simply sought again.
                    raise
            else:
                assert acted
                return acted

    def _require_no_complaint(self, act: Act, before: View, after: View) -> None:
        """A weak check, such as that something changed, is also met by an error message."""
        standing = [
            each for each in after.elements if each.name in self._complaints and not (act.check and act.check.text)
        ]
        is_expected = act.check and (
            act.check.window or (act.check.text and not outcomes.shows(act.check.text, before))
        )
        for element in (
            each for each in (*outcomes.news(before, after), *standing) if each.role in TEXT_ROLES and not is_expected
        ):
            if cues.complains(element.name, self._entered):
                self._complaints.add(element.name)
                raise Failed(f'{after.window.app.name} says: "{short(element.name)}"', COMPLAINT)

    def _new_name(self, aim: Aim, view: View, deadline: Deadline) -> str:
        if not (heirs := _heirs(aim, view)):
            return ""
        started = time.monotonic()
        scene = Scene(f'click "{aim.name}"', tuple(heirs))
        prompt = prompting.operator_prompt(
            prompting.operator_text(scene, Errand(scene.goal), (), ""), self.model.training("operator")
        )
        moves = {f"click {label(each)}\ndone": each.name for each in heirs}
        reading = self.model.readings(prompt, written({"root": " | ".join(map(literal, moves))}), deadline)[0]
        self.overseer.emit(audit.consulted(self.model, prompt, started, [reading]))
        return moves.get(reading.text, "") if reading.probability >= _SURE else ""

    def _offer(self, repair: events.Repair, error: Failed) -> None:
        diff = self.library.repaired(repair)[2]
        self.overseer.emit(repair)
        try:
            self.overseer.require_approval(
                f'{error} It may now be called "{repair.new}":', diff, "Change the skill, and go on?"
            )
        except Denied:
            advice = f"If so, `desktop-agent skills repair {self.run_id}` makes this change"
            raise Failed(f'{error} It may now be called "{repair.new}". {advice}:\n{diff}', error.code) from None
        self.library.repair(repair)
        self._repaired[repair.place] = repair.new


def _declines(name: str) -> bool:
    return negates(name) or bool(cues.find("screen.declining", plain(name)))


def _heirs(aim: Aim, view: View) -> list[Element]:
    """The controls that could be the target under a new name: of its role, new, among its neighbours, and no graver."""
    known = {plain(each) for each in aim.neighbours}
    heirs = []
    for each in view.elements:
        if each.role != aim.role or not each.name or each.path or plain(each.name) in known:
            continue
        now = pinning.pin(each, view)
        kept = known & {plain(name) for name in now.neighbours}
        is_graver = any(stake in stakes.GRAVE for stake in {*stakes.at_stake(each.name)} - {*stakes.at_stake(aim.name)})
        is_alone = len(pinning.narrowed(aim, pinning.named(now, view.elements), view.elements)) == 1
        if 2 * len(kept) >= len(known) and is_alone and not is_graver and _declines(each.name) == _declines(aim.name):
            heirs.append(each)
    return heirs
