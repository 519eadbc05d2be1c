"""Where a run's plan comes from: a call, a job, a correction or memory, and only failing those the planner."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from desktop_agent.agent import choosing, handing, others, pointing
from desktop_agent.agent.audit import planned
from desktop_agent.agent.planner import Planner
from desktop_agent.agent.rehearsal import Rehearsal, rehearse, unfolding
from desktop_agent.agent.stage import Live, Stage, World
from desktop_agent.core import events
from desktop_agent.core.errors import Failed
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.run import Run
from desktop_agent.store.runs import Runs


class Planning:
    def __init__(
        self, run: Run, planner: Planner, runs: Runs, emit: Callable[[events.Event], None], live: Live | None = None
    ) -> None:
        """Without `live`, the run is only supposed, and its stage changes nothing."""
        self._run, self._runs, self._emit = run, runs, emit
        self._planner = replace(planner, turns=run.start.turns)
        self._world = replace(planner.world, window=run.window or planner.world.window)
        self.stage = Stage(self._world, planner.deadline, live)

    def first(self, row: Mapping[str, str]) -> Rehearsal:
        """Raises Question, or Chat for a request that needs no action."""
        run, words = self._run, self._run.start.conversation
        if call := run.start.request.call:
            if call.step:
                return self.rehearse(Plan((call.step,)))
            is_handed = run.occasion or run.start.request.on_selection
            values = handing.filled(call.values, self._given) if is_handed else {**call.values, **row}
            unfolder = unfolding(run.results if run.has_stale_loop else (), self._present(), self._planner.deadline)
            return self.rehearse(unfolder.of_call(call.skill, values))
        if run.occasion:
            for name in {step.skill for step in run.occasion.job.plan.steps} - self._world.skills.keys():
                self._world.library.skill(self._world.library.load(name))  # Raises, and says what became of it.
            return self.rehearse(run.occasion.job.plan)
        if run.start.corrected:
            return self.rehearse(others.corrected(run.start, self._world, self._planner.deadline))
        if not run.done and (known := self._planner.recall(words, self._runs.remembered(run.start), self.rehearse)):
            self._emit(planned(known.plan, self._world.skills, "memory", known.asked))
            return known
        if run.start.request.on_selection and not run.done:
            return pointing.planned_on_selection(words, self._planner, self.rehearse)
        return choosing.chosen(self._planner, words, run.done, self.rehearse)

    def unfolded_anew(self, row: Mapping[str, str]) -> Rehearsal:
        run = self._run
        rehearsal = self.rehearse(run.asked) if run.asked else self.first(row)
        if rehearsal.plan.steps[: len(run.done)] != run.done:
            raise Failed("The files changed as the skill ran, and I cannot tell how it should go on.")
        self._emit(planned(rehearsal.plan, self._world.skills))
        return rehearsal

    def replanned(self, failed: Sequence[Step], code: str) -> Rehearsal | None:
        return self._planner.replan(self._run.start.conversation, self._run.done, failed, code, self.rehearse)

    def rehearse(self, plan: Plan) -> Rehearsal:
        return rehearse(plan, self._run.results, self._present(), self._planner.deadline)

    def _given(self, name: str) -> str:
        return handing.fetched(name, self._world, lambda step: self.stage.perform(step, ()).result)

    def _present(self) -> World:
        """The world as the run now finds it: in the window that it has come to, with what it was granted on the way."""
        self.stage.world = replace(self._world, policy=self._world.policy.with_more(self._run.grants))
        return replace(self.stage.world, window=self.stage.window or self._world.window)
