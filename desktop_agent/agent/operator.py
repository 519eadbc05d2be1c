"""Reaches a goal in one app: look, get this screen's moves from the model, make and check each, and look again."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile

from desktop_agent.agent import audit, cues, evidence, moves, prompting, weighing
from desktop_agent.agent.moves import DONE, STOP, Move
from desktop_agent.agent.scene import Mark, Scene, mark, short
from desktop_agent.agent.tracing import Trace
from desktop_agent.core import events
from desktop_agent.core.acts import Act, Errand, Reached
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, LeftToUser, Question
from desktop_agent.core.model import Model, Reading
from desktop_agent.core.names import has_extension
from desktop_agent.core.phrases import listed
from desktop_agent.core.screen import Element, Screen, View
from desktop_agent.desktop import aiming, pinning
from desktop_agent.desktop.names import TEXT_ROLES

NOT_REACHED = "not reached"
"""The code of a failed attempt, which may have left the app half changed."""
MOST_LOOKS = 10
MOST_SETBACKS = 3
_LONGEST_WAIT = 60
_CLEAR = 0.85
"""Moves that are this likely, and have no fault, are made without a look at their rivals."""
_WILD = 0.2
"""Moves that are less likely than this are never made."""
SURE = 0.6
"""Below this, moves are made but not vouched for."""
_SETBACKS = ("not found", "ambiguous", "disabled", "covered", "off screen", "refused", "invalid", "surprise")
"""Failures after which another way may work. Any other ends the attempt."""


@dataclass(frozen=True)
class Turn:
    """All that the model is told for one screen."""

    scene: Scene
    errand: Errand
    made: Sequence[str] = ()
    setback: str = ""


@dataclass(frozen=True)
class _Proposal:
    batch: list[Move]
    ending: str
    probability: float
    is_hasty: bool


@dataclass(frozen=True)
class Operator:
    model: Model
    emit: Callable[[events.Event], None]

    def reach(self, screen: Screen, errand: Errand, deadline: Deadline) -> Reached:
        attempt = Attempt(screen, errand, deadline, lambda turn, rivals: self._propose(turn, rivals, deadline))
        reached = attempt.run()
        self.emit(events.Operated(attempt.trace.acts()))
        return reached

    def _propose(self, turn: Turn, rivals: int, deadline: Deadline) -> list[Reading]:
        started = time.monotonic()
        text = prompting.operator_text(turn.scene, turn.errand, turn.made, turn.setback)
        prompt = prompting.operator_prompt(text, self.model.training("operator"))
        readings = self.model.readings(
            prompt, moves.grammar(turn.scene, bool(turn.made), turn.errand), deadline, rivals
        )
        self.emit(audit.consulted(self.model, prompt, started, readings))
        return [each for each in readings if each.finished]


@dataclass
class Attempt:
    screen: Screen
    errand: Errand
    deadline: Deadline
    propose: Callable[[Turn, int], Sequence[Reading]]
    """The likeliest moves for a turn, and up to so many rivals."""
    trace: Trace = field(default_factory=Trace)
    _made: list[str] = field(default_factory=list)
    _told: list[str] = field(default_factory=list)
    _tried: set[tuple[object, str]] = field(default_factory=set)
    _noted: str = ""
    _seen: str = ""
    """All text that the window has shown."""
    _entered: list[str] = field(default_factory=list)
    _complaints: set[Mark] = field(default_factory=set)
    _is_sure: bool = True
    _trouble: Failed | None = None
    """Why the last moves cannot be taken for success."""

    @property
    def goal(self) -> str:
        return self.errand.goal

    def run(self) -> Reached:
        left = ""
        try:
            try:
                self._work()
            except LeftToUser as kept:
                self._require_evidence()
                left = str(kept)
        except Failed as error:
            so_far = f" I had done this:{listed(self._told, 10)}" if self._told else " I completed no step."
            raise Failed(f"{error}{so_far}", NOT_REACHED) from None
        return Reached(tuple(self._told), self._noted, left)

    def _work(self) -> None:
        view, known, setbacks = self.screen.survey(self.goal), set[Mark](), 0
        self.trace.window = pinning.window_words(view.window) if view.window.kind == "window" else view.window.app.key
        for _ in range(MOST_LOOKS):
            self._seen += "".join(f"\n{each.name}\n{each.value}" for each in view.elements)
            batch, ending = self._choose(Scene(self.goal, view.elements, known))
            if ending == STOP or (not batch and self._trouble):
                raise self._trouble or Failed("I see no way to do that in this window.")
            if not batch:
                if standing := self._complaint(view, set(map(mark, view.elements)) - self._complaints):
                    raise standing
                return self._require_evidence()
            self._trouble, known = None, set(map(mark, view.elements))
            before_last, is_whole = self._make(batch, view)
            if self._noted:
                return None
            if before_last is None:
                if ending == DONE and is_whole:
                    return self._require_evidence()
                raise Failed("The window closed before I had finished.")
            view = self.screen.survey(self.goal)
            # An earlier complaint that is still on show is as bad as a new one, once all is said to be done.
            self._trouble = self._trouble or self._complaint(view, known - self._complaints if ending else known)
            self.trace.settle(view, is_refused=bool(self._trouble and self._trouble.code == "error"))
            if ending == DONE and is_whole and not self._trouble and not _asks(view, before_last):
                return self._require_evidence()
            if self._trouble and (setbacks := setbacks + 1) >= MOST_SETBACKS:
                raise self._trouble
        raise Failed(f"I gave up after {MOST_LOOKS} looks.")

    def _choose(self, scene: Scene) -> tuple[list[Move], str]:
        """Never the same first move on the same screen twice: it did not work, or would be done double."""
        turn = Turn(scene, self.errand, tuple(self._made), self._trouble.code if self._trouble else "")
        state = tuple((mark(each), each.value, each.state - {"focused"}, each.box) for each in scene.elements)
        fresh: list[_Proposal] = []
        for rivals in (0, 3):
            fresh = []
            for reading in self.propose(turn, rivals):
                with suppress(ValueError):
                    batch, ending = moves.parse(reading.text)
                    if not batch or (state, str(batch[0])) not in self._tried:
                        fresh.append(_Proposal(batch, ending, reading.probability, self._is_hasty(batch, ending)))
            if fresh and fresh[0].probability >= _CLEAR and not fresh[0].is_hasty:
                break
        if not fresh:
            lack = evidence.lack(self.errand, self._made, self._seen)
            raise self._trouble or Failed(lack or "I was about to repeat myself, so I stopped.")
        if fresh[0].ending == STOP and fresh[0].probability >= 0.5:
            return [], STOP
        weights = [each.probability * weighing.merit(each.batch, scene) * 0.1**each.is_hasty for each in fresh]
        best = fresh[weights.index(max(weights))]
        # Its share of the weight, out of as much probability as the readings have between them.
        belief = max(weights) / sum(weights) * sum(each.probability for each in fresh) if any(weights) else 0
        is_guess = belief < 2 * _WILD
        agreed = _shared_start([each.batch for each in fresh]) if is_guess and len(fresh) > 2 else []
        if (belief < _WILD and not agreed) or (is_guess and weighing.strays(agreed or best.batch, scene)):
            raise self._trouble or Failed("I am not sure how to do that here. Try naming the controls.")
        if agreed:
            best = replace(best, batch=agreed, ending="")
        else:
            self._is_sure &= belief >= SURE
        self._tried.update((state, str(each)) for each in best.batch[:1])
        return best.batch, "" if best.is_hasty else best.ending

    def _is_hasty(self, batch: Sequence[Move], ending: str) -> bool:
        """Whether it would say done with a part of the goal left out."""
        return ending == DONE and bool(evidence.lack(self.errand, [*self._made, *map(str, batch)], self._seen))

    def _make(self, batch: Sequence[Move], view: View) -> tuple[View | None, bool]:
        """The view before the last move that was made, or None if the window has closed; and whether all were made."""
        planned_on, before, pause = view, view, 0.0
        for number, move in enumerate(batch):
            if move.verb == "wait":
                pause = min(float(".".join(move.value.split(".")[:2])), _LONGEST_WAIT)
                self.deadline.sleep(pause if not number or move is batch[-1] else 0)
                self._made.append(str(move))
                continue
            try:
                if move.verb == "note":
                    self._noted = moves.noted(move.value, view.elements)
                    self.trace.read(self._noted, view)
                    return before, True
                if view.window.kind == "file dialog" and str(move) != "press escape":
                    return self._choose_file(move, view) if not number else before, False
                act = weighing.narrowed(move.act(view.elements, self.errand.noted), Scene(self.goal, view.elements))
                act, pause = replace(act, after=pause), 0
                found = aiming.find(act.aim, view.elements, act.verb) if act.aim else []
                # What was planned for another screen is asked for anew, and so is all that would follow a complaint.
                is_lost = act.aim and not found and set(map(mark, view.elements)) != set(map(mark, planned_on.elements))
                if number and (
                    is_lost
                    or (_asks(view, before) and not found)
                    or self._complaint(view, set(map(mark, before.elements)))
                ):
                    return before, False
                if act.aim and act.aim.nth and _count(act, view) < _count(act, planned_on):
                    raise Failed(f"The list has become shorter, so I no longer know which is {act.aim}.")
                acted = self.screen.act(act, self.goal, explore=True)
            except (Failed, Question) as error:
                code = error.code.replace("no option", "not found") if isinstance(error, Failed) else "invalid"
                if code == "taken over":  # The move was not made, and the user may have mended anything.
                    self._tried.clear()
                    return before, False
                if code not in _SETBACKS:
                    raise
                self._trouble = Failed(str(error), f"{move}: {code}")
                return before, False
            self._made.append(str(move))
            self._entered.append(act.value.casefold())
            focused = [each for each in acted.view.elements if "focused" in each.state] if acted.view else []
            self._told.append(moves.phrase(act, any("password" in each.state for each in (*found, *focused))))
            if move.verb in ("copy", "calc"):
                self.trace.read(act.value, view, but=act.aim)
            self.trace.add(act, acted, self.screen.secret_for(act.value))
            if acted.view is None:
                return None, number == len(batch) - 1
            if not acted.had_effect and not any(each.role not in TEXT_ROLES for each in found) and act.verb != "press":
                self._trouble = Failed(f"Nothing happened when I tried to {self._told.pop()}.", f"{move}: no effect")
                self._made.pop()
                self.trace.forget_last()
                return view, False
            before, view = view, acted.view
        return before, True

    def _choose_file(self, move: Move, view: View) -> View:
        """A file dialog is not clicked through: it is given one whole path, which the gate has passed."""
        clicked = moves.aim_of(move.target).name if move.verb in ("click", "double") else ""
        words = move.act(view.elements, self.errand.noted).value if move.verb in ("set", "type") else ""
        if not (words := words or clicked * has_extension(clicked)):
            raise Failed('A file dialog is open, and I have no path for it. Say "save it as NAME" or "open NAME".')
        self._told.append(self.screen.choose_file(words))
        self.trace.chose(words, is_saving=self._told[-1].startswith("save"))
        self._made += [str(move), f"click {self._told[-1].split()[0].capitalize()}"]
        return view

    def _complaint(self, view: View, known: set[Mark]) -> Failed | None:
        for element in view.elements:
            said = element.name.casefold()
            is_news = element.role in TEXT_ROLES and mark(element) not in known and len(said) < 200
            if is_news and said not in self.goal.casefold() and cues.complains(said, self._entered):
                self._complaints.add(mark(element))
                return Failed(f'{view.window.app.name} says: "{short(element.name)}"', "error")
        return None

    def _require_evidence(self) -> None:
        if lack := evidence.lack(self.errand, self._made, self._seen):
            raise Failed(lack)
        if not self._is_sure:
            raise Failed("I am not sure that I did what you asked, so please look at the window.")


def _shared_start(batches: Sequence[Sequence[Move]]) -> list[Move]:
    return [each[0] for each in takewhile(lambda each: len(set(each)) == 1, zip(*batches, strict=False))]


def _count(act: Act, view: View) -> int:
    return len(aiming.find(replace(act.aim, nth=0), view.elements, act.verb)) if act.aim else 0


def _asks(view: View, before: View) -> bool:
    """Whether a dialog has come up, which may want an answer before the goal is reached."""

    def dialog(elements: Sequence[Element]) -> set[Mark]:
        return {mark(each) for each in elements if "in dialog" in each.state}

    if view.window.id != before.window.id:
        return view.window.kind != "window" and view.window.id != before.window.parent
    return bool(dialog(view.elements) - dialog(before.elements))
