"""The life of a run: plan, rehearse, approve, perform, recover, report."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from desktop_agent.agent import conversation, handing, others, pointing, replies, rows
from desktop_agent.agent.audit import planned
from desktop_agent.agent.operator import NOT_REACHED, Operator
from desktop_agent.agent.planner import Chat, Planner, Unsure
from desktop_agent.agent.rehearsal import Rehearsal, rehearse, unfolding
from desktop_agent.agent.replay import Replayer
from desktop_agent.agent.stage import Live, Performed, Stage, World
from desktop_agent.core import events
from desktop_agent.core.errors import AgentError, Denied, Failed, Question, Stopped
from desktop_agent.core.phrases import counted
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run
from desktop_agent.safety.clients import ClientPolicy, Visit
from desktop_agent.safety.overseer import Overseer
from desktop_agent.skills.saved.library import key
from desktop_agent.store.runs import Runs

MOST_TRIES = 3
MOST_REPLANS = 2
REST_SECONDS = 600
_WITHHELD = "It cannot be done. If you approve, nothing is changed, and {} may be told why:\n{}"
_ENDINGS: dict[type[AgentError], events.Ending] = {Denied: "denied", Stopped: "stopped", Question: "question"}


def ending(run: Run, error: AgentError) -> events.Ended:
    if isinstance(error, Unsure):
        return events.Ended("question", replies.choice(str(error), error.readings, len(run.done)), error.readings)
    status = _ENDINGS.get(type(error), "failed")
    # A question promises that nothing was changed, and a job has nobody to put one to.
    status = "failed" if status == "question" and (run.attempts or run.occasion) else status
    options = error.options if isinstance(error, Question) and status == "question" else ()
    answer = (rows.report if run.rows else replies.report)(run, str(error))
    return events.Ended(status, answer, options=options, code=error.code if isinstance(error, Failed) else "")


@dataclass
class Executor:
    run: Run
    world: World
    planner: Planner
    runs: Runs
    emit: Callable[[events.Event], None]
    """Stores an event, and applies it to `run`."""
    overseer: Overseer
    _stage: Stage = field(init=False)
    _visit: Visit = field(default_factory=lambda: Visit(""), init=False)
    _is_a_stranger: bool = field(default=False, init=False)
    """Whether a client calls a skill that it was granted nowhere."""

    def __post_init__(self) -> None:
        self.world = replace(self.world, window=self.run.window or self.world.window)
        self.planner = replace(self.planner, turns=self.run.start.turns)
        operator = Operator(self.planner.model, self.emit)
        replayer = Replayer(self.run.id, self.planner.model, self.world.library, self.overseer)
        self._stage = Stage(
            self.world,
            self.overseer.deadline,
            Live(self.run.id, self.overseer, operator.reach, self.planner.consult, replayer),
        )

    def advance(self) -> None:
        """Goes on until the run has ended, or waits for an approval."""
        try:
            self._work()
        except AgentError as error:
            if self._must_withhold(error):
                self.emit(events.Previewed(_WITHHELD.format(self.run.client, replies.report(self.run, str(error))), ()))
                return
            loss = self.overseer.custody.loss
            self.emit(ending(self.run, Stopped(f"{error} {loss}") if loss not in str(error) else error))

    def _must_withhold(self, error: AgentError) -> bool:
        """Why a call fails, and even that it does, would tell a client of what it may not see."""
        is_telling = self._visit.has_strayed or (self._is_a_stranger and not isinstance(error, Denied))
        return is_telling and not (self._visit.is_approved or isinstance(error, Stopped))

    def _work(self) -> None:
        run = self.run
        if isinstance(policy := self.world.policy, ClientPolicy) and (call := run.start.request.call):
            self._visit = policy.visit
            self._visit.is_approved = run.approved is not None
            skill = self.world.skills.get(key(call.skill))
            self._is_a_stranger = not (skill and policy.opens(skill))
        try:
            if run.edit:
                self._revise(run.edit)
            elif run.rows:
                rows.RowByRow(run, self.world.skills, self.emit, self._carry_out).work()
            elif self._carry_out({}):
                self.emit(events.Ended("done", replies.report(run) + self._what_stands()))
        except Chat:
            answer = self.planner.answer(run.start.request.text, lambda text: self.emit(events.Said(text)))
            self.emit(events.Ended("done", answer))

    def _revise(self, plan: Plan) -> None:
        """An edited plan waits whatever has been allowed, since the user has yet to see what it would do."""
        try:
            (rehearsal := self._rehearse(plan)).require_clear()
        except AgentError as error:
            self.emit(events.EditRefused(str(error)))
        else:
            self.emit(planned(plan, self.world.skills, "edit"))
            self._preview(rehearsal)

    def _what_stands(self) -> str:
        """A correction does not take back what the request before it did, unless it moves the same files on."""
        start, own = self.run.start, self.run.done[len(self.run.start.carried) :]
        moves_on = all(step.skill == "move" and "files" in step.args for step in own)
        before = self.runs.latest(start.request.chat, 2)[1:] if conversation.is_amending(start) else []
        if moves_on or not before:
            return ""
        advice = f"\nWhat I did before still stands. `desktop-agent undo {before[0].id}` reverses it."
        return advice * bool(self.runs.load(before[0].id).changes)

    def _carry_out(self, row: Mapping[str, str]) -> bool:
        """False when it must wait for an approval."""
        run = self.run
        rehearsal = self._rehearse(run.plan) if run.remaining or run.attempts else self._plan(row)
        if rehearsal.plan != run.plan:
            self.emit(planned(rehearsal.plan, self.world.skills, asked=rehearsal.asked))
        while self._is_approved(rehearsal := self._unfolded_anew(row) if run.has_stale_loop else rehearsal):
            if failure := self._perform(rehearsal):
                rehearsal = self._recover(failure)
            elif not run.has_stale_loop and run.remaining:
                rehearsal = self._rehearse(run.plan)
            elif not run.has_stale_loop:
                return True
        return False

    def _plan(self, row: Mapping[str, str]) -> Rehearsal:
        run, words = self.run, self.run.start.conversation
        if call := run.start.request.call:
            if call.step:
                return self._rehearse(Plan((call.step,)))
            is_handed = run.occasion or run.start.request.on_selection
            values = handing.filled(call.values, self._given) if is_handed else {**call.values, **row}
            unfolder = unfolding(run.results if run.has_stale_loop else (), self._present(), self.overseer.deadline)
            return self._rehearse(unfolder.of_call(call.skill, values))
        if run.occasion:
            for name in {step.skill for step in run.occasion.job.plan.steps} - self.world.skills.keys():
                self.world.library.skill(self.world.library.load(name))  # Raises, and says what became of it.
            return self._rehearse(run.occasion.job.plan)
        if run.start.corrected:
            return self._rehearse(others.corrected(run.start, self.world, self.overseer.deadline))
        if not run.done and (known := self.planner.recall(words, self.runs.remembered(run.start), self._rehearse)):
            self.emit(planned(known.plan, self.world.skills, "memory", known.asked))
            return known
        if run.start.request.on_selection and not run.done:
            return pointing.planned_on_selection(words, self.planner, self._rehearse)
        return self.planner.plan(words, run.done, self._rehearse)

    def _unfolded_anew(self, row: Mapping[str, str]) -> Rehearsal:
        run = self.run
        rehearsal = self._rehearse(run.asked) if run.asked else self._plan(row)
        if rehearsal.plan.steps[: len(run.done)] != run.done:
            raise Failed("The files changed as the skill ran, and I cannot tell how it should go on.")
        self.emit(planned(rehearsal.plan, self.world.skills))
        return rehearsal

    def _given(self, name: str) -> str:
        return handing.fetched(name, self.world, lambda step: self._stage.perform(step, ()).result)

    def _present(self) -> World:
        """The world as the run now finds it: in the window that it has come to, with what it was granted on the way."""
        self._stage.world = replace(self.world, policy=self.world.policy.with_more(self.run.grants))
        return replace(self._stage.world, window=self._stage.window or self.world.window)

    def _rehearse(self, plan: Plan) -> Rehearsal:
        return rehearse(plan, self.run.results, self._present(), self.overseer.deadline)

    def _is_approved(self, rehearsal: Rehearsal) -> bool:
        rehearsal.require_clear()
        earlier, occasion = self.run.approved, self.run.occasion
        # A job with nothing to do troubles nobody, and one that has begun was confirmed before it did.
        is_idle = all(each.result.status == "empty" for each in rehearsal.steps)
        hold = occasion.hold if occasion and not (is_idle or self.run.attempts or self.run.journal) else ""
        is_beyond = self._visit.has_strayed or self._is_a_stranger
        if (hold or is_beyond or rehearsal.needs_approval) and rehearsal.actions != earlier:
            self._preview(rehearsal, hold)
            if self.run.yes and (earlier is None or rehearsal.is_within(earlier) or self.run.remaining[0].within):
                self.emit(events.Answered(True, by="--yes"))
        return self.run.status == "running"

    def _preview(self, rehearsal: Rehearsal, hold: str = "") -> None:
        text = replies.preview(rehearsal, self.world.policy.places, len(self.run.start.carried))
        if self.run.occasion:
            text = f"{hold or 'It needs more than it was given.'}\n{text}"
        if (more := len(self.run.rows) - len(self.run.fates) - 1) > 0:
            text = f"Row {self.run.row}, as a dry run:\n{text}\nThen the same for {counted(more, 'more row')}."
        text = rows.noted(text, self.run.row_notes)
        self.emit(events.Previewed(text, rehearsal.actions, rehearsal.grants(self.world), rehearsal.foreseen, hold))

    def _perform(self, rehearsal: Rehearsal) -> Result | None:
        """Gives the failure that ended it early, if any."""
        only_read = True
        for rehearsed, step in zip(rehearsal.steps, self.run.remaining, strict=True):
            number, skill = len(self.run.results) + 1, self.world.skills[step.skill]
            only_read = only_read and skill.effects == {"read"} and not (step.expect or skill.is_deferred)
            while len(self.run.results) < number:
                self.emit(events.StepStarted(number, step))
                seen = self._stage.seeing
                # Until the first change the rehearsal read the real disk, and a search need not be made twice.
                result = rehearsed.result if only_read else self._attempt(step, rehearsed)
                window = self._stage.window.strip("*•● ")
                self.emit(events.StepEnded(number, step, result, window, self._stage.seeing - seen))
                hopeless = result.code in ("denied", "stopped", "resting") or self._tries(step) >= MOST_TRIES
                if not result.succeeded and (hopeless or not skill.repeatable):
                    return result
            # The later steps could not be previewed over files that only the real run has found.
            is_news = skill.is_deferred and self.run.results[-1].files and not rehearsed.result.files
            if self.run.has_stale_loop or is_news:
                break
        return None

    def _attempt(self, step: Step, rehearsed: Performed) -> Result:
        if self.runs.endings(step.skill, time.time() - REST_SECONDS, MOST_TRIES) == ["timeout"] * MOST_TRIES:
            message = f"It keeps timing out, so I am resting it for up to {REST_SECONDS // 60} minutes."
            return Result("failed", message, code="resting")
        performed = self._stage.perform(step, self.run.results, rehearsed.actions)
        if performed.result.succeeded:
            return performed.result
        return replace(performed.result, reply=replies.broken_off(performed, self.world.policy.places))

    def _recover(self, failure: Result) -> Rehearsal:
        """The step's fallback, or the skill's, and then a new plan. None of them follows a half-made change."""
        run, (step, *later) = self.run, self.run.remaining
        skill = self.world.skills[step.skill]
        doing = replies.described(step) if step.skill == "act" else step.skill.replace("_", " ")
        trouble = f"Could not {doing}. {failure.reply}"
        if failure.code in ("stopped", "denied"):
            raise Stopped(trouble) if failure.code == "stopped" else Denied(trouble)
        if run.unfinished or failure.code == NOT_REACHED or (failure.status == "timeout" and not skill.repeatable):
            raise Failed(trouble)
        fallback = step.fallback or (Step(skill.fallback, step.args, within=step.within) if skill.fallback else None)
        if fallback and not self._tries(fallback):
            self.emit(planned(Plan((*run.done, fallback, *later)), self.world.skills, "fallback"))
            return self._rehearse(run.plan)
        failed = [each.step for each in run.attempts if not each.result.succeeded]
        if (
            run.replans < MOST_REPLANS
            and not (run.has_saved_steps or run.occasion or run.client or run.is_edited)
            and (
                rehearsal := self.planner.replan(run.start.conversation, run.done, failed, failure.code, self._rehearse)
            )
        ):
            self.emit(planned(rehearsal.plan, self.world.skills, "replan"))
            return rehearsal
        raise Failed(trouble)

    def _tries(self, step: Step) -> int:
        return sum(each.step == step and not each.result.succeeded for each in self.run.attempts)
