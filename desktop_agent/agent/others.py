"""Works out what "no, the other folder" means: one of the same name, or another that the conversation has named."""

from collections.abc import Iterator, Sequence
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
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context
from desktop_agent.skills import locate

_MOST_OFFERED = 5
_FOLDERS = ("folder", "to")


def corrected(start: Started, world: World, deadline: Deadline) -> Plan:
    """Raises Question unless there is just one other."""
    assert start.corrected
    ctx, carried = Stage(world, deadline).looking(), tuple(step for step, _ in start.carried)
    plan = Plan((*carried, *start.corrected.steps))
    said = start.request.text.lower()
    folders, files = not cues.find("talk.file", said), not cues.find("talk.folder", said)
    results, own = [result for _, result in start.carried], len(start.corrected.steps)
    results += results[-own:] * _has_run(start)
    named = dict(_places(ctx, plan, results, world, len(carried)))
    # A place that cannot be told any more may be the very one that the user means.
    is_sure = all(path for (_, field), path in named.items() if (folders if field in _FOLDERS else files))
    used = {key: path for key, path in named.items() if path}
    used = {key: path for key, path in used.items() if (folders if _is_folder(ctx, path) else files)}
    around = [each.path for each in locate.everywhere(ctx)] if used else []
    found = [(key, each) for key, path in used.items() for each in around if _is_namesake(each, path)]
    if not found:
        earlier = dict(_places(ctx, Plan(carried), results, world, 0))
        found = [(key, path) for key in used for (_, field), path in earlier.items() if path and field == key[1]]
    found = [(key, path) for key, path in dict.fromkeys(found) if path not in used.values()]
    options = [(shown := ctx.files.places.show(path), _with(plan, start, *key, shown, world)) for key, path in found]
    if len(options) == 1 and is_sure:
        return options[0][1]
    question = f"Which {'folder' if folders else 'file'} do you mean?"
    doubt = Question(question, "folder", "missing", [shown for shown, _ in options[:_MOST_OFFERED]])
    doubt.options = tuple(options[:_MOST_OFFERED])
    raise doubt


def _has_run(start: Started) -> bool:
    """The words of a request that has not been carried out are joined to its correction."""
    return start.words == start.request.text.strip()


def _places(
    ctx: Context, plan: Plan, results: Sequence[Result], world: World, first: int
) -> Iterator[tuple[tuple[int, str], Path | None]]:
    """What each step names, by the step's index and the field."""
    for index, step in enumerate(plan.steps[first:], first):
        for param in (each for each in world.skills[step.skill].params if each.type in ("place", "file")):
            if isinstance(step.args.get(param.name), str):
                yield (index, param.name), _place(ctx, step, param.name, results[index] if results[index:] else None)


def _place(ctx: Context, step: Step, field: str, result: Result | None) -> Path | None:
    words, folder = str(step.args[field]), step.args.get("folder")
    if result and result.folder and field == "to" and step.skill in ("move", "copy"):
        return result.folder
    if result and field == "name" and step.skill in ("move", "rename", "trash"):
        # The file has left its place, and a search for its name would find a stranger.
        return result.files[0] if step.skill == "move" and len(result.files) == 1 else None
    with suppress(Question):
        if field in _FOLDERS:
            return locate.folder(ctx, words, "")
        if field == "name" and isinstance(folder, str) and not (words.startswith("~") or Path(words).anchor):
            words = str(locate.folder(ctx, folder, "") / words)
        return locate.existing(ctx, words, "").path
    return None


def _is_folder(ctx: Context, path: Path) -> bool:
    return bool((entry := ctx.files.entry(path)) and entry.is_folder)


def _is_namesake(path: Path, other: Path) -> bool:
    return path != other and names.same(path.name, other.name)


def _with(plan: Plan, start: Started, index: int, field: str, shown: str, world: World) -> Plan:
    assert start.corrected
    if field == "to" and plan.steps[index].skill == "move" and _has_run(start):
        # The files have gone to the wrong place already, and must be fetched from there.
        onward = Step("move", {"files": Ref(index + 1 - len(start.corrected.steps))})
        index = len(start.carried)
        plan = replace(plan, steps=(*plan.steps[:index], onward))
    return with_path(plan, index, field, shown, world)
