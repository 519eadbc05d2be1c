"""From a request to a plan that has passed every check, or to a question. The model proposes; this decides."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from desktop_agent.agent import audit, cues, guards, prompting, replies, router
from desktop_agent.agent.proposing import MODEL_SECONDS, OPERATE, Proposal, Proposer
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import World
from desktop_agent.agent.validation import is_complete, require_complete, validate, verdict
from desktop_agent.agent.wording import Wording
from desktop_agent.core import events, names
from desktop_agent.core.action import Action
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed, Question
from desktop_agent.core.model import Model, Prompt, Reading
from desktop_agent.core.plan import Plan, Ref, Step
from desktop_agent.core.skill import Skill
from desktop_agent.skills.saved.library import key

Rehearse = Callable[[Plan], Rehearsal]

_UNRIVALLED = 0.97
"""Readings that are this likely together leave no room for a further one that matters."""
_WITHIN_A_WINDOW = frozenset({"click", "menu", "type", "press", "focus", OPERATE})
_MENDABLE = ("not found", "invalid", "not a folder")


class Chat(AgentError):
    """The request needs words, and no action."""


class Unsure(Question):
    """A question that offers the planner's best readings."""

    def __init__(self, message: str, readings: Sequence[Plan], left_out: str = "") -> None:
        super().__init__(message)
        self.readings = tuple(readings)
        self.left_out = left_out


@dataclass(frozen=True)
class Planner:
    model: Model
    world: World
    emit: Callable[[events.Event], None]
    deadline: Deadline
    offers_operate: bool = False
    """A model that has not learned `operate` would take it for any chore, so it is offered only as a last resort."""

    turns: Sequence[events.Turn] = ()
    """The earlier requests with which the words to plan begin."""

    @property
    def proposer(self) -> Proposer:
        return Proposer(self.model, self.world, self.emit, self.deadline, self.offers_operate)

    @property
    def built_in_only(self) -> "Planner":
        """A saved skill that is only somewhat alike would distract from a request that the built-in ones can do."""
        skills = {key: each for key, each in self.world.skills.items() if not each.is_saved}
        return replace(self, world=replace(self.world, skills=skills))

    def plan(self, request: str, done: Sequence[Step], rehearse: Rehearse) -> Rehearsal:
        """Raises Chat or Question. Callers go through `choosing`, which weighs the saved skills too."""
        if self.world.window and not done:
            return self._for_window(request, rehearse)
        try:
            return self.read(request, done, rehearse)
        except Question as doubt:
            if (isinstance(doubt, Unsure) or str(doubt) == replies.CANNOT) and (
                found := self._operated(request, done, rehearse)
            ):
                return found
            raise

    def recall(self, request: str, plan: Plan | None, rehearse: Rehearse) -> Rehearsal | None:
        """A plan for these very words that needs no model, if it still fits the skills and the files."""
        if plan := plan or self._named(request):
            with suppress(ValueError, Question):
                validate(plan, self.world.skills)
                rehearsal = rehearse(plan)
                if not guards.in_world(self.wording(request, plan), rehearsal, self.world.policy.places):
                    return rehearsal
        return None

    def _named(self, request: str) -> Plan | None:
        """A saved skill's bare name."""
        name = key("_".join(request.strip(" .!。").split()).casefold().removeprefix("run_"))
        return Plan((Step(name),)) if name in self.world.skills and self.world.skills[name].is_saved else None

    def _for_window(self, request: str, rehearse: Rehearse) -> Rehearsal:
        """The request is the operator's goal, unless it reaches beyond the window, to a file or the clipboard."""
        if cues.find("screen.beyond", request.lower()):
            with suppress(Chat):
                rehearsal = self.read(request, (), rehearse)
                if any(step.skill not in _WITHIN_A_WINDOW for step in rehearsal.plan.steps):
                    return rehearsal
        return rehearse(Plan((Step(OPERATE, {"goal": request}),)))

    def _operated(self, request: str, done: Sequence[Step], rehearse: Rehearse) -> Rehearsal | None:
        """A plan that leaves a part to the operator, in an app that the request names."""
        if self.proposer.has_learned_operate:
            return None
        with suppress(Failed, Question, Chat):
            self.world.desktop.windows(self.deadline)  # With no display, the model is not troubled.
            rehearsal = replace(self, offers_operate=True).read(request, done, rehearse)
            steps = rehearsal.plan.steps
            for number, step in enumerate(steps):
                is_placed = "window" in step.args or any(each.skill in ("open", "focus") for each in steps[:number])
                if step.skill == OPERATE and is_placed and not rehearsal.obstacle:
                    return rehearsal
        return None

    def read(self, request: str, done: Sequence[Step], rehearse: Rehearse) -> Rehearsal:
        readings = self.proposer.readings(request, done)
        return replace(self._judged(request, done, readings, rehearse), probability=readings[0].probability)

    def _judged(
        self, request: str, done: Sequence[Step], readings: Sequence[Proposal], rehearse: Rehearse
    ) -> Rehearsal:
        best, *rivals = readings
        if verdict(best.plan) == "answer" or best.plan.steps == tuple(done):
            raise Chat("That needs no action: I would answer it in words.")
        if word := verdict(best.plan):
            raise Question(replies.CANNOT if word == "cannot" else replies.UNCLEAR)
        if guards.mimics_command(self.wording(request, best.plan)):
            raise Question(replies.BY_COMMAND)
        require_complete(best.plan, self.world.skills)
        try:
            rehearsal = self.vetted(request, best.plan, rehearse)
        except Question as doubt:
            if not isinstance(doubt, Unsure):
                self.emit(events.Objected(best.plan, str(doubt)))
            if mended := self._mended(request, done, best, rivals, doubt, rehearse):
                return mended
            if doubt.reason == "invalid" and (inside := self._looked_inside(request, best.plan, rehearse)):
                return inside
            skills = [self.world.skills[each.skill] for each in best.plan.steps]
            only_looks = not any(each.changes or each.is_saved for each in skills)
            is_users = all(piece in request.lower() for piece in self.wording(request, best.plan).pieces)
            if isinstance(doubt, Unsure) and only_looks and is_users:
                return rehearse(best.plan)  # A look does no harm, and its answer shows what was looked for.
            raise
        found_nothing = best.plan.steps[0].skill == "find" and rehearsal.steps[0].result.status == "empty"
        if found_nothing and (inside := self._looked_inside(request, best.plan, rehearse)):
            return inside
        self.require_sure(request, rehearsal, best, rivals, rehearse)
        return rehearsal

    def _looked_inside(self, request: str, plan: Plan, rehearse: Rehearse) -> Rehearsal | None:
        """A question that the names of a folder's files do not answer is put to what the files say."""
        step, *others = plan.steps
        words = [str(value) for name, value in step.values() if name in ("name", "match")]
        is_by_words = words and not any(names.has_extension(each) or names.is_pattern(each) for each in words)
        if others or step.skill not in ("find", "count") or "folder" not in step.args or not is_by_words:
            return None
        with suppress(Question, Failed):
            if "ask" in self.world.skills and cues.find("other.asking", request.lower()):
                asking = self.proposer.call(request, "ask")
                if asking.steps[0].args.get("folder") == step.args["folder"]:
                    return self.vetted(request, asking, rehearse)
        return None

    def replan(
        self, request: str, done: Sequence[Step], failed: Sequence[Step], code: str, rehearse: Rehearse
    ) -> Rehearsal | None:
        """Another way on from `done`. The planner is told a code alone, never what a screen or a file said."""
        proposer = (self.built_in_only if router.is_faint(self.world.alike) else self).proposer
        with suppress(Failed):
            for proposal in proposer.another_try(request, done, f"{failed[-1].skill}: {code}", may_think=True):
                later = proposal.plan.steps[len(done) :]
                with suppress(Question):
                    if is_complete(proposal.plan) and later and not any(step in failed for step in later):
                        rehearsal = self.vetted(request, proposal.plan, rehearse)
                        if not rehearsal.obstacle and _still_tries(failed[-1], later, self.world.skills):
                            return rehearsal
        return None

    def answer(self, request: str, on_text: Callable[[str], None]) -> str:
        started = time.monotonic()
        prompt = Prompt("reader", request, prompting.prompt_text("answer"), max_tokens=250)
        reading = self.model.stream(prompt, on_text, self.deadline.within(MODEL_SECONDS))
        self.emit(audit.consulted(self.model, prompt, started, reading.text))
        return reading.text.strip() + ("" if reading.finished else " …")

    def consult(self, prompt: Prompt, deadline: Deadline) -> Reading:
        started = time.monotonic()
        reading = self.model.stream(prompt, lambda _: None, deadline)
        self.emit(audit.consulted(self.model, prompt, started, reading.text))
        return reading

    def wording(self, request: str, plan: Plan) -> Wording:
        """Earlier turns have been checked and done. Like facts, they may lend values, and need no accounting for."""
        earlier = events.lead_in(self.turns)
        done = sum(each.steps for each in self.turns)
        new, old = Plan(plan.steps[done:]), Plan(plan.steps[:done])
        return Wording(request.removeprefix(earlier), new, self.world.skills, self.world.facts, earlier, old)

    def vetted(self, request: str, plan: Plan, rehearse: Rehearse) -> Rehearsal:
        wording = self.wording(request, plan)
        require_complete(plan, self.world.skills)
        if not (fault := guards.in_words(wording)):
            rehearsal = rehearse(plan)
            if not (fault := guards.in_world(wording, rehearsal, self.world.policy.places)):
                return rehearsal
        self.emit(events.Objected(plan, fault.message))
        raise Unsure(f"{fault.message} This is how I read it:", [plan], fault.left_out)

    def _mended(
        self,
        request: str,
        done: Sequence[Step],
        best: Proposal,
        rivals: Sequence[Proposal],
        doubt: Question,
        rehearse: Rehearse,
    ) -> Rehearsal | None:
        """A rival reading, or a second try, that has no fault and drops none of the words that the first one used."""
        first = self.wording(request, best.plan)

        def faultless(proposals: Sequence[Proposal]) -> Rehearsal | None:
            for later, each in enumerate(proposals, 1):
                other = self.wording(request, each.plan)
                # A stray step in an app would not mend the fault, and would only hide it from the guards.
                if is_complete(each.plan) and other.covers(first) and other.is_about_files >= first.is_about_files:
                    try:
                        rehearsal = self.vetted(request, each.plan, rehearse)
                    except Question:
                        continue
                    self.require_sure(request, rehearsal, each, proposals[later:], rehearse)
                    return rehearsal
            return None

        if isinstance(doubt, Unsure):
            feedback = doubt.left_out and f"left out: {doubt.left_out}"
        elif doubt.reason in _MENDABLE:
            feedback = f"{doubt.field}: {doubt.reason}"
        else:
            return None
        # A faint rival matters only now that the best reading has a fault. Without an adapter the search for one takes
        # seconds, and the second try is the better use of them.
        # Of a saved skill, it would only hide the word that was left out in some parameter.
        is_rivalled = sum(each.probability for each in (best, *rivals)) < _UNRIVALLED
        if (
            self.proposer.training
            and is_rivalled
            and not any(each.skill in self.world.alike for each in best.plan.steps)
        ):
            rivals = self.proposer.rivals(request, done, best.plan)
        if (found := faultless(rivals)) or not feedback:
            return found
        again = self.proposer.another_try(request, done, feedback)
        # A lesser reading may be the right one, and a look does no harm if it is not.
        looks = [each for each in again[1:] if [step.skill for step in each.plan.steps[len(done) :]] == ["ask"]]
        return faultless(again[:1]) or faultless(looks)

    def require_sure(
        self, request: str, rehearsal: Rehearsal, best: Proposal, rivals: Sequence[Proposal], rehearse: Rehearse
    ) -> None:
        """Asks, if a nearly as likely reading would not act, or would use the same words and change something else."""
        first = self.wording(request, best.plan)
        least = best.probability * self.proposer.doubt
        readings, unsure = [best.plan], False
        for rival in (each for each in rivals if each.probability >= least and rehearsal.changes):
            if not is_complete(rival.plan):
                unsure = True
            elif self.wording(request, rival.plan).covers(first) and not _is_futile(rival.plan):
                with suppress(Question):
                    changes = self.vetted(request, rival.plan, rehearse).changes
                    readings += [rival.plan] if changes and not _is_same(rehearsal.changes, changes) else []
        if unsure or len(readings) > 1:
            raise Unsure("I am not sure what you mean. This is how I can read it:", readings)


def _is_same(best: Sequence[Action], rival: Sequence[Action]) -> bool:
    """Leaving the same app to the operator is another way to the same end, not another meaning."""
    operated = {each.app for each in rival if each.verb == "Operate"}
    ours, theirs = (
        {replace(each, verb="") if each.effect == "control" and each.app in operated else each for each in changes}
        for changes in (best, rival)
    )
    return ours == theirs


def _is_futile(plan: Plan) -> bool:
    """Nobody makes an archive only to throw it away."""
    made = (number for number, step in enumerate(plan.steps[:-1], 1) if step.skill == "zip")
    return any(plan.steps[number] == Step("trash", {"files": Ref(number)}) for number in made)


def _still_tries(failed: Step, later: Sequence[Step], skills: Mapping[str, Skill]) -> bool:
    """A new plan that merely skips the failed step would let the run end as a success."""
    return skills[later[0].skill].effects == skills[failed.skill].effects
