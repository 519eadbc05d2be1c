"""Runs a true plan over a file tree invented for it, in memory, and checks that it does what it says."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import cast

from desktop_agent.agent.arguments import arguments, made_by
from desktop_agent.core import kinds, names, quantities
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Question
from desktop_agent.core.files import Entry, Places
from desktop_agent.core.plan import Missing, Plan, Ref, Step
from desktop_agent.core.result import Result
from desktop_agent.core.screen import Screen
from desktop_agent.core.skill import Context, Skill
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.files import GuardedFiles
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.policy import Policy
from desktop_agent.safety.protected import Protected
from desktop_agent.safety.sketch import Sketch
from desktop_agent.skills import built_in, locate
from desktop_agent.skills.selection import Selection, choose

NOW = datetime(2026, 10, 15, 15)
_HOME = Path("/invented")
_PLACES = Places(_HOME, _HOME, {name: _HOME / name for name in names.FOLDER_WORDS})
_POLICY = Policy(_PLACES, Protected(_PLACES, ()))
_ON_NAMES = (
    "find", "count", "move", "copy", "rename", "trash", "make_folder",
    "zip", "unzip", "sort", "write", "append",
)  # fmt: skip
"""The skills that can run on files with no real contents."""


class _NoDisk(RealDisk):
    """Nothing lies beneath the sketch but the root."""

    def entry(self, path: Path) -> Entry | None:
        return Entry(path, is_folder=True) if path == path.parent else None

    def entries(self, folder: Path) -> list[Entry]:
        return []


def fault(plan: Plan) -> str:
    """Why the plan does not give its intended result; empty if it does.

    It is followed up to its first missing value, or its first skill that needs more than a tree of names. Where that
    skill has a selection, the selection is still tried.
    """
    tree, results = _Tree(), list[Result]()
    for step in plan.steps:
        skill = built_in().get(step.skill)
        on_files = skill and skill.effects and skill.effects <= {"read", "write", "trash"}
        if step == Step("find"):  # It stands for the older turns of a conversation.
            return ""
        if not skill or not on_files or any(isinstance(value, Missing) for _, value in step.values()):
            return ""
        try:
            results.append(tree.run(step, skill, results))
            if skill.name not in _ON_NAMES:
                return ""
        except (AgentError, ValueError) as error:
            if isinstance(error, Question) and (error.field, error.reason) == ("folder", "missing"):
                return ""  # The request names no place, so the question is the intended result.
            return f"{step.skill}: {error}"
    return ""


class _Tree:
    def __init__(self) -> None:
        self.disk = Sketch(_NoDisk(), NOW.timestamp())
        for folder in _PLACES.standard.values():
            self._plant(Entry(folder, is_folder=True))

    def run(self, step: Step, skill: Skill, results: list[Result]) -> Result:
        files = GuardedFiles(self.disk, Gate(_POLICY, skill), None, Deadline(), ["utf_8"])
        ctx = Context(files, cast(Screen, None), Deadline(), NOW, True, made_by(results))
        args = arguments(step, skill, results)
        builds_on = any(isinstance(value, Ref) and name in ("files", "name") for name, value in step.values())
        fields = {param.name: args[param.name] for param in skill.params if param.group and param.name in args}
        if skill.records and not builds_on and (fields or skill.name in _ON_NAMES):
            self._furnish(ctx, Selection(**fields), step)  # type: ignore[arg-type]
        elif skill.name == "append" and isinstance(step.args["file"], str):
            self._furnish(ctx, Selection(name=(step.args["file"],)), step)
        if skill.name not in _ON_NAMES:
            return Result("ok", "")
        result = skill.call(ctx, args)
        if result.status != "ok" and not builds_on and skill.changes and not results:
            raise ValueError(result.reply)
        return result

    def _furnish(self, ctx: Context, selection: Selection, step: Step) -> None:
        """Plants what the selection asks for beside what it excludes, and checks that it tells them apart."""
        with suppress(Question):
            if (selection.name or not selection.folder) and choose(ctx, selection).entries:
                return
        wanted, decoys = set[Path](), set[Path]()
        for words in selection.folder or ("Documents",):
            folder = locate.destination(ctx, words, "folder")
            for entry in _wanted(ctx, selection, step, folder):
                wanted.add(self._plant(entry))
                decoys.update(map(self._plant, _decoys(selection, entry)))
                if entry.is_folder and not selection.empty:
                    self._plant(replace(entry, path=entry.path / "inside.txt", is_folder=False))
        chosen = set(choose(ctx, selection, "change" if selection.folder else "look").paths)
        if (not chosen and not selection.but_newest) or chosen & (decoys - wanted):
            raise ValueError(f"chose {sorted(map(str, chosen))} where {sorted(map(str, wanted))} was meant")

    def _plant(self, entry: Entry) -> Path:
        if not self.disk.entry(entry.path.parent):
            self._plant(Entry(entry.path.parent, is_folder=True))
        self.disk.imagine(entry, b"text", {"inside.txt": 1})
        return entry.path


def _wanted(ctx: Context, selection: Selection, step: Step, folder: Path) -> Iterator[Entry]:
    kind = "zip" if step.skill == "unzip" else selection.kind[0] if selection.kind else "txt"
    is_folder = kind == "folders"
    extension = "" if is_folder else "." + min(kinds.extensions(kind), default="txt")
    size = quantities.size(selection.larger) + 1 if selection.larger else 0 if selection.empty else 1
    for words in selection.name or selection.match or ("Sample",):
        parent, slash, name = names.written(words).rstrip("/").replace("*", "x").replace("?", "x").rpartition("/")
        place = folder
        if slash:
            place = locate.destination(ctx, f"{folder}/{parent}" if selection.folder else parent or "/", "name")
        if not names.has_extension(name) and name[:1] != "." and not (selection.name and is_folder):
            middle = ["Screenshot"] * (kind == "screenshots") + [name, str(step.args.get("replace", ""))]
            ends = names.written(selection.ends)
            name = " ".join(filter(None, [names.written(selection.starts), *middle, ends]))
            name += "" if names.has_extension(name) else extension
        for index in range(selection.but_newest + 1):
            path = place / name if not index else (place / name).with_stem(f"{Path(name).stem} {index}")
            yield Entry(path, is_folder, size, _moment(selection).timestamp())


def _moment(selection: Selection) -> datetime:
    if selection.during:
        return quantities.during(selection.during, NOW)[0]
    if selection.older:
        return quantities.before(selection.older, NOW) - timedelta(minutes=1)
    return NOW


def _decoys(selection: Selection, like: Entry) -> Iterator[Entry]:
    for words in selection.but:
        name = names.written(words).rstrip("/").rpartition("/")[2].replace("*", "x")
        yield replace(like, path=like.path.with_name(name if names.has_extension(name) else name + like.path.suffix))
    for kind in selection.but_kind:
        path = like.path.with_name("Screenshot spared." + min(kinds.extensions(kind), default="d"))
        yield replace(like, path=path, is_folder=kind == "folders")
    if selection.kind and "everything" not in selection.kind:
        yield replace(like, path=like.path.with_name("unrelated.other"), is_folder=False)
    if selection.older:
        yield replace(like, path=like.path.with_stem(f"{like.path.stem} fresh"), modified=NOW.timestamp() + 1)
