"""The life of a run: plan, rehearse, approve, perform, recover, report."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from desktop_agent.agent import replies
from desktop_agent.agent.planner import Chat, Planner, Unsure
from desktop_agent.agent.rehearsal import Rehearsal, rehearse
from desktop_agent.agent.stage import Stage, World
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Denied, Question, Stopped
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run
from desktop_agent.store.runs import Runs

MOST_TRIES = 3
MOST_REPLANS = 2
REST_SECONDS = 600


@dataclass
class Executor:
    run: Run
    world: World
    planner: Planner
    runs: Runs
    emit: Callable[[events.Event], None]
    """Stores an event, and applies it to `run`."""
    deadline: Deadline
    _stage: Stage = field(init=False)

    def __post_init__(self) -> None:
        self._stage = Stage(self.world, self.deadline, lambda action, size: self.emit(events.Changing(action, size)))

    def advance(self) -> None:
        """Goes on until the run has ended, or waits for an approval."""
        try:
            rehearsal = self._rehearse(self.run.plan) if self.run.remaining else self._plan()
            while rehearsal and self._is_approved(rehearsal):
                failure = self._perform(rehearsal)
                rehearsal = self._recover(failure) if failure else self._end("done")
        except Unsure as doubt:
            answer = replies.choice(str(doubt), doubt.readings, len(self.run.done))
            self.emit(events.Ended("question", answer, doubt.readings))
        except Question as doubt:
            self._end("failed" if self.run.attempts else "question", str(doubt))
        except Stopped as stop:
            self._end("stopped", str(stop))
        except AgentError as error:
            self._end("denied" if isinstance(error, Denied) else "failed", str(error))

    def _plan(self) -> Rehearsal | None:
        if self.run.attempts:  # It was interrupted after its last step.
            return self._end("done")
        try:
            rehearsal = self.planner.plan(self.run.start.conversation, self.run.done, self._rehearse)
        except Chat:
            answer = self.planner.answer(self.run.start.request.text, lambda text: self.emit(events.Said(text)))
            return self.emit(events.Ended("done", answer))
        self.emit(events.Planned(rehearsal.plan))
        return rehearsal

    def _rehearse(self, plan: Plan) -> Rehearsal:
        world = replace(self.world, window=self._stage.window or self.world.window)
        return rehearse(plan, self.run.results, world, self.deadline)

    def _is_approved(self, rehearsal: Rehearsal) -> bool:
        if obstacle := rehearsal.obstacle:
            self._end("denied" if obstacle.status == "denied" else "failed", obstacle.reply)
            return False
        if not rehearsal.needs_approval or rehearsal.actions == self.run.approved:
            return True
        earlier = self.run.approved
        text = replies.preview(rehearsal, self.world.policy.places, len(self.run.start.carried))
        self.emit(events.Previewed(text, rehearsal.actions))
        if self.run.yes and (earlier is None or rehearsal.is_within(earlier)):
            self.emit(events.Answered(True))
        return self.run.status == "running"

    def _perform(self, rehearsal: Rehearsal) -> Result | None:
        """Gives the result that ended it early, if any."""
        untouched = True
        for rehearsed, step in zip(rehearsal.steps, self.run.remaining, strict=True):
            number, skill = len(self.run.results) + 1, self.world.skills[step.skill]
            untouched = untouched and skill.effects == {"read"} and not step.expect
            while len(self.run.results) < number:
                self.emit(events.StepStarted(number, step))
                if untouched:  # The rehearsal read the real disk, and a search need not be made twice.
                    result = rehearsed.result
                elif self.runs.endings(step.skill, time.time() - REST_SECONDS)[:MOST_TRIES] == ["timeout"] * MOST_TRIES:
                    message = f"{step.skill} keeps timing out, so I am resting it for {REST_SECONDS // 60} minutes."
                    result = Result("failed", message, code="resting")
                else:
                    performed = self._stage.perform(step, self.run.results, rehearsed.actions)
                    result = performed.result
                    if not result.succeeded:
                        reply = replies.broken_off(result.reply, performed.completed, self.world.policy.places)
                        result = replace(result, reply=reply)
                self.emit(events.StepEnded(number, step, result))
                hopeless = result.code in ("denied", "stopped", "resting") or self._tries(step) >= MOST_TRIES
                if not result.succeeded and (hopeless or not skill.repeatable):
                    return result
        return None

    def _recover(self, failure: Result) -> Rehearsal | None:
        """The step's fallback, then the skill's, then a new plan. None of them follows a half-made change."""
        step, *later = self.run.remaining
        trouble = f"Could not {step.skill.replace('_', ' ')}. {failure.reply}"
        if failure.code in ("stopped", "denied"):
            return self._end("stopped" if failure.code == "stopped" else "denied", trouble)
        skill = self.world.skills[step.skill]
        fallback = step.fallback or (Step(skill.fallback, step.args) if skill.fallback else None)
        if self.run.unfinished or (failure.status == "timeout" and not skill.repeatable):
            return self._end("failed", trouble)
        if fallback and not self._tries(fallback):
            plan = Plan((*self.run.done, fallback, *later))
            self.emit(events.Planned(plan, "fallback"))
            return self._rehearse(plan)
        if self.run.replans < MOST_REPLANS:
            failed = [each.step for each in self.run.attempts if not each.result.succeeded]
            if rehearsal := self.planner.replan(self.run.start.conversation, self.run.done, failed, failure.code, self._rehearse):
                self.emit(events.Planned(rehearsal.plan, "replan"))
                return rehearsal
        return self._end("failed", trouble)

    def _tries(self, step: Step) -> int:
        return sum(each.step == step and not each.result.succeeded for each in self.run.attempts)

    def _end(self, status: events.Ending, trouble: str = "") -> None:
        self.emit(events.Ended(status, replies.report(self.run, trouble)))
