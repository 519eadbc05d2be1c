"""Runs a plan against a sketch of the world, to learn exactly what it would do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from desktop_agent.agent.stage import Performed, Stage, World
from desktop_agent.core.action import HARMLESS, Action, Grant
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed, Question
from desktop_agent.core.events import Foreseen
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.skills.saved.unfolding import Unfolding


@dataclass(frozen=True)
class Rehearsal:
    plan: Plan
    first: int
    """How many steps had really run before."""
    steps: tuple[Performed, ...]
    """The later steps, up to the first that would not succeed."""
    asked: Plan | None = None
    """The plan before its saved skills were unfolded, if it had any."""
    probability: float = 1.0
    """How likely the planner held that plan."""

    @property
    def obstacle(self) -> Result | None:
        return next((each.result for each in self.steps if not each.result.succeeded), None)

    @property
    def actions(self) -> tuple[tuple[Action, ...], ...]:
        """For each step of the whole plan."""
        return ((),) * self.first + tuple(tuple(each.actions) for each in self.steps)

    @property
    def foreseen(self) -> tuple[Foreseen, ...]:
        return tuple(
            Foreseen(step, each.result.note, each.result.reply * (each.result.status == "empty" and not each.actions))
            for step, each in zip(self.plan.steps[self.first :], self.steps, strict=False)
        )

    @property
    def changes(self) -> list[Action]:
        """Without their texts."""
        return [action.scope for action in chain(*self.actions) if action.effect not in HARMLESS]

    @property
    def needs_approval(self) -> bool:
        return any("ask" in each.actions.values() for each in self.steps)

    def require_clear(self) -> None:
        if obstacle := self.obstacle:
            raise Denied(obstacle.reply) if obstacle.status == "denied" else Failed(obstacle.reply)

    def grants(self, world: World) -> tuple[Grant, ...]:
        """Those under which the like would need no approval."""
        skills = ((*world.within(step), world.skills[step.skill])[0] for step in self.plan.steps[self.first :])
        wanted = (world.policy.grants_for(skill, each.actions) for skill, each in zip(skills, self.steps, strict=False))
        return tuple(dict.fromkeys(chain(*wanted)))

    def only_looks_less(self, approved: Iterable[Iterable[Action]]) -> bool:
        """A look that an "always" has just allowed is no longer among the actions, and that is no change of plan."""
        now, before = set(chain(*self.actions)), set(chain(*approved))
        return now < before and all(each.effect in HARMLESS for each in before - now)

    def is_within(self, approved: Iterable[Iterable[Action]]) -> bool:
        """Whether it does nothing but what was approved, to the same files and in the same apps."""
        scope = {(each.effect, each.source, each.target, each.app) for each in chain(*approved)}
        return all((each.effect, each.source, each.target, each.app) in scope for each in chain(*self.actions))


def rehearse(plan: Plan, results: Sequence[Result], world: World, deadline: Deadline) -> Rehearsal:
    """Goes on from the steps that gave `results`. Raises Question for an argument that does not fit the world."""

    def is_saved(step: Step) -> bool:
        return not step.is_tool and world.skills[step.skill].is_saved

    for step in (each for each in plan.steps[len(results) :] if each.is_tool):
        if not ((tool := world.skills.get(step.skill)) and all(map(tool.param, step.args))):
            raise Failed(f"The tool {step.skill} is gone, or has changed. `desktop-agent skills list` shows how it is.")
    if any(map(is_saved, plan.steps)):
        unfolded = unfolding(results, world, deadline).of_plan(plan, is_saved)
        return replace(rehearse(unfolded, results, world, deadline), asked=plan)
    stage, steps, known = Stage(world, deadline), list[Performed](), list(results)
    for step in plan.steps[len(results) :]:
        try:
            steps.append(stage.perform(step, known))
        except Question as doubt:
            param = world.skills[step.skill].param(doubt.field)
            if param and param.type in ("place", "file") and isinstance(step.args.get(param.name, ""), str):
                # The doubt may be about one part of a path, and a suggestion for that part is not the whole.
                paths = () if step.within or "/" in str(step.args.get(param.name, "")) else doubt.suggestions
                doubt.options = tuple((each, with_path(plan, len(known), param.name, each, world)) for each in paths)
            raise
        known.append(steps[-1].result)
        if not steps[-1].result.succeeded:
            break
    return Rehearsal(plan, len(results), tuple(steps))


def with_path(plan: Plan, index: int, field: str, shown: str, world: World) -> Plan:
    """The plan with one step's file or folder changed to a path, as `Places.show` gives it."""
    step, home = plan.steps[index], world.policy.places.show(world.policy.places.home)
    args = {**step.args, field: shown if Path(shown).anchor else "~" if shown == home else f"~/{shown}"}
    # In the order of the declaration, since a follow-up's grammar repeats the step as the model would write it.
    ordered = {each.name: args[each.name] for each in world.skills[step.skill].params if each.name in args}
    return Plan((*plan.steps[:index], replace(step, args=ordered), *plan.steps[index + 1 :]))


def unfolding(results: Sequence[Result], world: World, deadline: Deadline) -> Unfolding:
    def foresee(plan: Plan) -> list[Result]:
        return [*results, *(each.result for each in rehearse(plan, results, world, deadline).steps)]

    return Unfolding(world.library, world.now, foresee)
