"""Plans a job's words, which may point at what its trigger will bring: "move it to Tax", "save the selection"."""

import re
from collections.abc import Callable
from dataclasses import replace

from desktop_agent.agent import cues, pointing
from desktop_agent.agent.choosing import chosen, is_sure_of_saved
from desktop_agent.agent.planner import Planner, Rehearse, Unsure
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.stage import World
from desktop_agent.core import names
from desktop_agent.core.errors import Question
from desktop_agent.core.events import THEN
from desktop_agent.core.job import Order
from desktop_agent.core.plan import Plan, Step

_SOURCES = {"files", "folder", "name"}


def planned(order: Order, words: str, planner: Planner, rehearse: Rehearse) -> Rehearsal:
    """The planner meets what the trigger brings as an earlier request's result, which it has learned to refer to."""

    def amended(change: Callable[[Plan], Plan]) -> Rehearse:
        return lambda plan: rehearse(change(plan))

    if folder := order.watched:
        rehearse_there = amended(lambda plan: placed(order, plan, planner.world))
        words = re.sub(r"(?i)^(\w+) it\b", r"\1 the new file", words)
        if not cues.find("job.file", words.lower()):
            try:
                return planner.recall(words, None, rehearse_there) or chosen(planner, words, (), rehearse_there)
            except Question as doubt:
                if doubt.reason != "missing" and not isinstance(doubt, Unsure):
                    raise
        first = Step("find", {"folder": folder.name})
        rest = pointing.with_pronoun(words, "job.file", "them")
        return chosen(planner, f"find the files in {folder.name}{THEN}{rest}", (first,), rehearse_there)
    if known := planner.recall(words, None, rehearse):
        return known
    what = next((each for each in ("selection", "clipboard") if cues.find(f"job.{each}", words.lower())), "")
    if what and not is_sure_of_saved(planner, words):
        return pointing.planned_after_reading(what, words, planner, rehearse)
    return chosen(planner, words, (), rehearse)


def pinned(rehearsal: Rehearsal, world: World) -> Plan:
    """Files that were found by searching are from now on looked for only where they were found."""
    if rehearsal.asked:
        return rehearsal.asked
    steps = list(rehearsal.plan.steps)
    for index, (step, performed) in enumerate(zip(steps, rehearsal.steps, strict=False)):
        homes = {each.source.parent for each in performed.actions if each.source}
        homes = homes or {each.parent for each in performed.result.inputs}
        is_loose = {"files", "folder"}.isdisjoint(
            step.args
        ) and "/" not in f"{step.args.get('name')}{step.args.get('match')}"
        if _selects(step, world) and world.skills[step.skill].changes and is_loose and len(homes) == 1:
            steps[index] = replace(step, args={"folder": str(homes.pop()), **step.args})
    return Plan(tuple(steps))


def wants_only_new(words: str, plan: Plan, world: World) -> bool:
    said = cues.find("job.new", words.lower())
    is_a_value = said and any(said[0] in str(value).lower() for step in plan.steps for _, value in step.values())
    return bool(said and not is_a_value and plan.steps and _selects(plan.steps[0], world))


def placed(order: Order, plan: Plan, world: World) -> Plan:
    """Files that are said to be nowhere in particular are those of the watched folder."""
    if not (folder := order.watched):
        return plan

    def there(step: Step) -> Step:
        is_there = _SOURCES.isdisjoint(step.args) or names.same(str(step.args.get("folder", "")), folder.name)
        return replace(step, args={**step.args, "folder": str(folder)}) if _selects(step, world) and is_there else step

    return Plan(tuple(map(there, plan.steps)))


def _selects(step: Step, world: World) -> bool:
    return "files" in world.skills[step.skill].records
