"""Carries out an approved plan step by step, and finds a way on from a step that fails."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from desktop_agent.agent import replies
from desktop_agent.agent.audit import planned
from desktop_agent.agent.operator import NOT_REACHED
from desktop_agent.agent.planning import Planning
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import Performed, Stage
from desktop_agent.core import events
from desktop_agent.core.errors import Denied, Failed, Stopped
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run
from desktop_agent.store.runs import Runs

MOST_TRIES = 3
MOST_REPLANS = 2
REST_SECONDS = 600


@dataclass(frozen=True)
class Performing:
    run: Run
    planning: Planning
    runs: Runs
    emit: Callable[[events.Event], None]

    @property
    def _stage(self) -> Stage:
        return self.planning.stage

    def perform(self, rehearsal: Rehearsal) -> Result | None:
        """Gives the failure that ended it early, if any."""
        only_read = True
        for rehearsed, step in zip(rehearsal.steps, self.run.remaining, strict=True):
            number, skill = len(self.run.results) + 1, self._stage.world.skills[step.skill]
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

    def recover(self, failure: Result) -> Rehearsal:
        """The step's fallback, or the skill's, and then a new plan. None of them follows a half-made change."""
        run, (step, *later) = self.run, self.run.remaining
        skill = self._stage.world.skills[step.skill]
        doing = replies.described(step) if step.skill == "act" else step.skill.replace("_", " ")
        trouble = f"Could not {doing}. {failure.reply}"
        if failure.code in ("stopped", "denied"):
            raise Stopped(trouble) if failure.code == "stopped" else Denied(trouble)
        if run.unfinished or failure.code == NOT_REACHED or (failure.status == "timeout" and not skill.repeatable):
            raise Failed(trouble)
        fallback = step.fallback or (Step(skill.fallback, step.args, within=step.within) if skill.fallback else None)
        if fallback and not self._tries(fallback):
            self.emit(planned(Plan((*run.done, fallback, *later)), self._stage.world.skills, "fallback"))
            return self.planning.rehearse(run.plan)
        failed = [each.step for each in run.attempts if not each.result.succeeded]
        may_replan = run.replans < MOST_REPLANS and not (
            run.has_saved_steps or run.occasion or run.client or run.is_edited
        )
        if may_replan and (rehearsal := self.planning.replanned(failed, failure.code)):
            self.emit(planned(rehearsal.plan, self._stage.world.skills, "replan"))
            return rehearsal
        raise Failed(trouble)

    def _attempt(self, step: Step, rehearsed: Performed) -> Result:
        if self.runs.endings(step.skill, time.time() - REST_SECONDS, MOST_TRIES) == ["timeout"] * MOST_TRIES:
            message = f"It keeps timing out, so I am resting it for up to {REST_SECONDS // 60} minutes."
            return Result("failed", message, code="resting")
        performed = self._stage.perform(step, self.run.results, rehearsed.actions)
        if performed.result.succeeded:
            return performed.result
        return replace(performed.result, reply=replies.broken_off(performed, self._stage.world.policy.places))

    def _tries(self, step: Step) -> int:
        return sum(each.step == step and not each.result.succeeded for each in self.run.attempts)
