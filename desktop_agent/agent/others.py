"""Works out what "no, the other folder" means: one of the same name, or another that the conversation has named."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from desktop_agent.agent import cues
from desktop_agent.agent.rehearsal import with_path
from desktop_agent.agent.stage import Stage, World
from desktop_agent.core import names
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Question
from desktop_agent.core.events import Started
from desktop_agent.core.plan import Plan, Ref, Step
from desktop_agent.core.skill import Context
from desktop_agent.skills import locate

_MOST_OFFERED = 5


def corrected(start: Started, world: World, deadline: Deadline) -> Plan:
    """Raises Question unless there is just one other."""
    assert start.corrected
    ctx, carried = Stage(world, deadline).looking(), tuple(step for step, _ in start.carried)
    plan = Plan((*carried, *start.corrected.steps))
    said = start.request.text.lower()
    folders, files = not cues.find("talk.file", said), not cues.find("talk.folder", said)
    used = dict(_places(ctx, plan, world, len(carried)))
    used = {key: path for key, path in used.items() if (folders if _is_folder(ctx, path) else files)}
    around = [each.path for each in locate.everywhere(ctx)] if used else []
    found = [(key, each) for key, path in used.items() for each in around if _is_namesake(each, path)]
    if not found:
        earlier = dict(_places(ctx, Plan(carried), world, 0))
        found = [(key, path) for key in used for (_, field), path in earlier.items() if field == key[1]]
    found = [(key, path) for key, path in dict.fromkeys(found) if path not in used.values()]
    options = [(shown := ctx.files.places.show(path), _with(plan, start, *key, shown, world)) for key, path in found]
    if len(options) == 1:
        return options[0][1]
    question = f"Which {'folder' if folders else 'file'} do you mean?"
    doubt = Question(question, "folder", "missing", [shown for shown, _ in options[:_MOST_OFFERED]])
    doubt.options = tuple(options[:_MOST_OFFERED])
    raise doubt


def _places(ctx: Context, plan: Plan, world: World, first: int) -> Iterator[tuple[tuple[int, str], Path]]:
    """What each step names, by the step's index and the field."""
    for index, step in enumerate(plan.steps[first:], first):
        for param in (each for each in world.skills[step.skill].params if each.type in ("place", "file")):
            if isinstance(words := step.args.get(param.name), str):
                with suppress(Question):
                    is_folder = param.name in ("folder", "to")
                    path = locate.folder(ctx, words, "") if is_folder else locate.existing(ctx, words, "").path
                    yield (index, param.name), path


def _is_folder(ctx: Context, path: Path) -> bool:
    return bool((entry := ctx.files.entry(path)) and entry.is_folder)


def _is_namesake(path: Path, other: Path) -> bool:
    return path != other and names.same(path.name, other.name)


def _with(plan: Plan, start: Started, index: int, field: str, shown: str, world: World) -> Plan:
    step, ran = plan.steps[index], start.carried[-1:]
    if field == "to" and step.skill == "move" and ran and plan.steps[len(start.carried) :] == (ran[0][0],):
        # The files have gone to the wrong place already, and must be fetched from there.
        onward = Step("move", {"files": Ref(len(start.carried))})
        plan = replace(plan, steps=(*plan.steps[:index], onward))
    return with_path(plan, index, field, shown, world)
