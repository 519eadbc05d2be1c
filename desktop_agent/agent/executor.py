"""The life of a run: plan, rehearse, approve, perform, recover, report. Each stage has a module of its own."""

from collections.abc import Callable, Mapping

from desktop_agent.agent import replies, reporting, rows
from desktop_agent.agent.audit import planned
from desktop_agent.agent.operator import Operator
from desktop_agent.agent.performing import Performing
from desktop_agent.agent.planner import Chat, Planner
from desktop_agent.agent.planning import Planning
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.replay import Replayer
from desktop_agent.agent.stage import Live
from desktop_agent.agent.visiting import Visitor
from desktop_agent.core import events
from desktop_agent.core.errors import AgentError, Stopped
from desktop_agent.core.plan import Plan
from desktop_agent.core.run import Run
from desktop_agent.safety.overseer import Overseer
from desktop_agent.store.runs import Runs


class Executor:
    def __init__(
        self, run: Run, planner: Planner, runs: Runs, emit: Callable[[events.Event], None], overseer: Overseer
    ) -> None:
        """`emit` stores an event, and applies it to `run`. Nothing else changes a run."""
        self._run, self._planner, self._runs, self._emit, self._overseer = run, planner, runs, emit, overseer
        self._world = world = planner.world
        replayer = Replayer(run.id, planner.model, world.library, overseer)
        live = Live(run.id, overseer, Operator(planner.model, emit).reach, planner.consult, replayer)
        self._planning = Planning(run, planner, runs, emit, live)
        self._performing = Performing(run, self._planning, runs, emit)
        self._visitor = Visitor(run, world)

    def advance(self) -> None:
        """Goes on until the run has ended, or waits for an approval."""
        try:
            self._visitor.admit()
            self._work()
        except AgentError as error:
            if self._visitor.must_withhold(error):
                self._emit(reporting.withheld(self._run, error))
            else:
                loss = self._overseer.custody.loss
                self._emit(reporting.ending(self._run, error if loss in str(error) else Stopped(f"{error} {loss}")))

    def _work(self) -> None:
        run = self._run
        try:
            if run.edit:
                self._revise(run.edit)
            elif run.rows:
                rows.RowByRow(run, self._world.skills, self._emit, self._carry_out).work()
            elif self._carry_out({}):
                self._emit(reporting.success(run, self._runs))
        except Chat:
            answer = self._planner.answer(run.start.request.text, lambda text: self._emit(events.Said(text)))
            if signpost := replies.signpost(run.start.request.text):
                self._emit(events.Said(signpost := f"\nI only talked, and changed nothing.{signpost}"))
            self._emit(events.Ended("done", answer + signpost))

    def _carry_out(self, row: Mapping[str, str]) -> bool:
        """False when it must wait for an approval."""
        run, planning = self._run, self._planning
        rehearsal = planning.rehearse(run.plan) if run.remaining or run.attempts else planning.first(row)
        if rehearsal.plan != run.plan:
            self._emit(planned(rehearsal.plan, self._world.skills, asked=rehearsal.asked))
        while True:
            if run.has_stale_loop:
                rehearsal = planning.unfolded_anew(row)
            if not self._is_approved(rehearsal):
                return False
            if failure := self._performing.perform(rehearsal):
                rehearsal = self._performing.recover(failure)
            elif not run.has_stale_loop:
                if not run.remaining:
                    return True
                rehearsal = planning.rehearse(run.plan)

    def _is_approved(self, rehearsal: Rehearsal) -> bool:
        rehearsal.require_clear()
        run, earlier = self._run, self._run.approved
        # A job with nothing to do troubles nobody, and one that has begun was confirmed before it did.
        is_idle = all(each.result.status == "empty" for each in rehearsal.steps)
        hold = run.occasion.hold if run.occasion and not (is_idle or run.attempts or run.journal) else ""
        is_beyond = self._visitor.is_beyond_grants
        is_shown = rehearsal.actions == earlier or bool(is_beyond and earlier and rehearsal.only_looks_less(earlier))
        if (hold or is_beyond or rehearsal.needs_approval) and not is_shown:
            self._emit(reporting.preview(run, rehearsal, self._world, hold))
            if run.yes and (earlier is None or rehearsal.is_within(earlier) or run.remaining[0].within):
                self._emit(events.Answered(True, by="--yes"))
        return run.status == "running"

    def _revise(self, plan: Plan) -> None:
        """An edited plan waits whatever has been allowed, since the user has yet to see what it would do."""
        try:
            (rehearsal := self._planning.rehearse(plan)).require_clear()
        except AgentError as error:
            self._emit(events.EditRefused(str(error)))
        else:
            self._emit(planned(plan, self._world.skills, "edit"))
            self._emit(reporting.preview(self._run, rehearsal, self._world))
