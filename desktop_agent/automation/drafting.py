"""The run that makes a job: plan it, work out its scope, show it, and save it once the user has approved."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from desktop_agent.agent import audit, handing, replies
from desktop_agent.agent.planner import Chat, Planner, Unsure
from desktop_agent.agent.rehearsal import Rehearsal, rehearse, unfolding
from desktop_agent.agent.reporting import ending
from desktop_agent.agent.stage import World
from desktop_agent.automation import orders, scope, telling, wording
from desktop_agent.automation.firing import Firing, definitions
from desktop_agent.core import events
from desktop_agent.core.errors import AgentError, Question
from desktop_agent.core.job import Job, Order
from desktop_agent.core.plan import Plan
from desktop_agent.core.run import Run
from desktop_agent.core.screen import require

_ON_SCREEN = {"see", "control", "launch", "clipboard"}


@dataclass
class Drafting:
    run: Run
    order: Order
    planner: Planner
    firing: Firing
    emit: Callable[[events.Event], None]

    def advance(self) -> None:
        try:
            if self.run.approved is None:
                self._propose()
            if self.run.status == "running" and self.run.draft:
                self._save(self.run.draft)
        except Chat:
            self.emit(events.Ended("question", f"That gives a job nothing to do. {replies.UNCLEAR}"))
        except AgentError as error:
            self.emit(ending(self.run, error))

    def _propose(self) -> None:
        request, words, order = self.run.start.request, self.run.start.conversation, self.order
        world = scope.later(self.planner.world)
        for name in self._handed - {"file"}:
            require(world.desktop, "clipboard" if name == "clipboard" else "screen")
        worlds = scope.supposed(world, order.watched)
        # What lies in a watched folder already is never touched, so it must not sway the plan.
        first = worlds[0] if order.watched else world
        plan = Plan(()) if request.call else self._plan(first)
        rehearsal = self._rehearse(plan, first)
        rehearsal.require_clear()
        self._require_placed(rehearsal)
        imagined = scope.rehearsals(worlds, partial(self._rehearse, plan))
        skills = [world.skills[step.skill] for each in (rehearsal, *imagined) for step in each.plan.steps]
        is_final = any(action.is_final for each in (rehearsal, *imagined) for action in each.changes)
        if order.confirm is None:
            order = replace(order, confirm=int(is_final and not (order.hotkey or self.run.yes)))
        job = Job(
            order,
            words,
            request.folder,
            request.window,
            plan,
            request.call,
            scope.grants(world, rehearsal, imagined),
            definitions(plan, request.call, world.library, world.skills),
            uses_screen=any(skill.effects & _ON_SCREEN for skill in skills) or bool(self._handed - {"file"}),
            only_new=not order.watched and wording.wants_only_new(words, plan, world),
            watches_mount=bool(order.watched and os.path.ismount(order.watched)),
        )
        self.emit(events.Drafted(job))
        text = telling.proposal(job, rehearsal, world.policy.places)
        self.emit(events.Previewed(text, rehearsal.actions, steps=rehearsal.foreseen))
        if self.run.yes:
            self.emit(events.Answered(True, by="--yes"))

    @property
    def _handed(self) -> set[str]:
        return handing.wanted(call.values) if (call := self.run.start.request.call) else set()

    def _plan(self, world: World) -> Plan:
        rehearsing = partial(self._rehearse, world=world)
        if self.run.plan.steps:  # A reading that was chosen by number.
            rehearsal = rehearsing(wording.placed(self.order, self.run.plan, world))
        elif kept := orders.kept_plan(self.run.start, self.firing.jobs):
            rehearsal = rehearsing(kept)
        else:
            planner = replace(self.planner, world=world)
            rehearsal = wording.planned(self.order, self.run.start.conversation, planner, rehearsing)
        plan = wording.pinned(rehearsal, world)
        self.emit(audit.planned(plan, world.skills))
        return plan

    def _rehearse(self, plan: Plan, world: World) -> Rehearsal:
        deadline = self.planner.deadline
        if call := self.run.start.request.call:
            arrival = world.outlook.arrival
            values = handing.filled(call.values, lambda name: str(arrival) if name == "file" else f"(the {name})")
            plan = unfolding((), world, deadline).of_call(call.skill, values)
        return rehearse(plan, (), world, deadline)

    def _require_placed(self, rehearsal: Rehearsal) -> None:
        """Only a hotkey says which window is meant. At any other moment, any window may be in front."""
        for number, performed in enumerate(() if self.order.hotkey else rehearsal.steps):
            if any(each.app == scope.FRONT.app.key for each in performed.actions):
                steps = rehearsal.plan.steps
                if goal := steps[number].args.get("goal"):
                    question = f'I have no skill for "{goal}", and it names no app in which to do that.'
                else:
                    part = replies.described(steps[number])
                    question = f"A job must name its app or window, and this part does not: {part}."
                if number and not (rehearsal.asked or steps[0].within):
                    raise Unsure(f"{question} I can do what comes before it:", [Plan(steps[:number])])
                raise Question(question, "window", "missing")

    def _save(self, job: Job) -> None:
        order = job.order
        with self.firing.jobs.changing():
            orders.require_free(order, self.firing.jobs)
            self.firing.adopt(job)
            self.emit(
                events.Ended(
                    "done", f"Saved the job {job.name}. {telling.trigger(order, self.planner.world.policy.places)}"
                )
            )
