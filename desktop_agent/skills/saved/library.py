"""The folders of saved skills. A file is read only when it is wanted, so a broken one troubles no other."""

import difflib
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NoReturn

import yaml

from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.plan import Step
from desktop_agent.core.skill import Param, ParamType, Skill
from desktop_agent.core.tools import Toolbox
from desktop_agent.skills import with_blocks
from desktop_agent.skills.saved import format, nodes, tools
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.nodes import Mistake, Node
from desktop_agent.skills.saved.values import Parameter

_RESERVED = """act append click close copy count dated_copy duplicates find finished_files focus focus_window
    make_folder menu move notify open open_in operate press proofread read read_clipboard read_screen read_selection
    rename replace_selection report_table save screenshot set_clipboard shows sort sort_by_date_taken summarize trash
    type unzip wait write zip answer cannot unclear"""
"""This list never grows: a user may have given any other name to a skill before a built-in one took it."""


class Broken(Failed):
    """A skill's file has a mistake. The message gives its line."""


@dataclass
class Library:
    own: Path
    shipped: Path | None = None
    toolbox: Toolbox | None = None
    _read: dict[Path, Saved] = field(default_factory=dict)

    def files(self) -> dict[str, Path]:
        """By `key`. One of the user's takes the place of a shipped one."""
        folders = filter(None, (self.shipped, self.own))
        found = (
            each
            for folder in folders
            for ending in ("yml", "yaml")
            for each in sorted(folder.glob("*"))
            if each.suffix.lower() == f".{ending}"
        )
        return {key(each.stem): each for each in found if not each.name.startswith(".")}

    def built_in(self) -> dict[str, Skill]:
        """Less those whose place a saved skill of the same name takes."""
        taken = self.files().keys() - _RESERVED.split()
        return {name: skill for name, skill in with_blocks().items() if name not in taken}

    def tools(self, words: str = "") -> dict[str, Saved]:
        """Those of the user's servers, as last listed. See `Toolbox.known` for `words`."""
        known = self.toolbox.known(words) if self.toolbox else {}
        taken = self._taken() if known else set()
        return {name: tools.as_saved(each) for name, each in known.items() if name not in taken}

    def tool(self, name: str) -> Saved | None:
        """Raises Broken if the server that it would belong to does not work."""
        try:
            found = self.toolbox.find(key(name)) if self.toolbox and key(name) not in self._taken() else None
        except Failed as error:
            raise Broken(str(error)) from None
        return tools.as_saved(found) if found else None

    def tool_skills(self) -> dict[str, Skill]:
        """For plans that name them already. The planner hears only of those that the router picks."""
        return {name: replace(self.skill(each), is_planned=False) for name, each in self.tools().items()}

    def step_skill(self, step: Step, more: Mapping[str, Skill]) -> Skill:
        """What a step of an unfolded plan calls."""
        return self.skill(self.load(step.skill)) if step.is_tool else {**with_blocks(), **more}[step.skill]

    def _taken(self) -> set[str]:
        """A tool never takes the place of another skill."""
        return {*self.files(), *with_blocks(), *_RESERVED.split(), *format.ACTS, *format.BESIDE}

    def load(self, name: str) -> Saved:
        if not (file := (files := self.files()).get(key(name))):
            if tool := self.tool(name):
                return tool
            near = difflib.get_close_matches(name, [*(each.stem for each in files.values()), *self.tools()], 1)
            advice = f"Did you mean {near[0]}?" if near else "`desktop-agent skills list` shows them."
            raise BadUsage(f"There is no saved skill {name}. {advice}")
        return self.read(file)

    def read(self, file: Path, must_match: bool = True) -> Saved:
        try:
            with file.open("rb") as opened:
                content = opened.read(nodes.LARGEST + 1)
            if file not in self._read or self._read[file].content != content:
                self._read[file] = format.parse(content, file, self.built_in())
        except OSError as error:
            raise Broken(f"{file} cannot be read: {error.strerror}.") from None
        except Mistake as mistake:
            raise Broken(f"{file}, {mistake}") from None
        if must_match and key((saved := self._read[file]).name) != key(file.stem):
            raise Broken(f"{file}, line 1: its name is {saved.name}, so the file must be called {saved.name}.yaml.")
        self.require_free(self._read[file].name)
        return self._read[file]

    def family(self, saved: Saved, callers: Sequence[str] = ()) -> Iterator[Saved]:
        """It, and the saved skills that it calls. Raises Broken if a call does not fit."""
        yield saved
        built_in = self.built_in()
        for item in (each for each in saved.calls() if each.call not in built_in):
            where = f"{saved.file}, line {item.line}:"
            if key(item.call) in (*callers, key(saved.name)):
                raise Broken(f"{where} {item.call} would call itself.")
            if key(item.call) not in (files := self.files()) and not self.tool(item.call):
                known = [*built_in, *format.ACTS, "focus_window", *(each.stem for each in files.values())]
                known += self.tools()
                raise Broken(f"{where} there is no skill {item.call}. {nodes.choices(item.call, known)}")
            called = self.load(item.call)
            if unknown := [each for each in item.args if each not in called.params]:
                raise Broken(f"{where} {item.call} has no {unknown[0]}. {nodes.choices(unknown[0], called.params)}")
            if lacking := [
                name for name, each in called.params.items() if each.default is None and name not in item.args
            ]:
                raise Broken(f"{where} {item.call} needs {lacking[0]}.")
            yield from self.family(called, (*callers, key(saved.name)))

    def skill(self, saved: Saved) -> Skill:
        """As the planner and the gate know it."""
        if saved.tool:
            return tools.as_skill(saved.tool)
        family = list({each.file: each for each in self.family(saved)}.values())
        built_in = self.built_in()
        called = [built_in.get(item.call) for each in family for item in each.calls()]
        called += [self.skill(each) for each in family if each.tool]
        return Skill(
            key(saved.name),
            saved.description,
            tuple(_param(name, each) for name, each in saved.params.items()),
            _unfolded,
            frozenset().union(*(each.effects for each in called if each)),
            asks={key(name): f"What should {name} be, for {saved.name}?" for name in saved.params},
            examples=tuple((each, "") for each in saved.examples),
            is_saved=True,
            definition=hashlib.sha256(b"\0".join(each.content for each in family)).hexdigest()[:16],
        )

    def owns(self, name: str) -> bool:
        return bool((file := self.files().get(key(name))) and file.parent == self.own)

    def require_free(self, name: str) -> None:
        if key(name) in (*_RESERVED.split(), *format.ACTS, *format.BESIDE):
            raise Broken(f"{name} is the name of a built-in skill or step. Choose another.")

    def require_new(self, name: str) -> None:
        if not format.NAME.fullmatch(name):
            raise BadUsage("A skill's name has up to 60 letters, digits, dashes and underscores, such as book-room.")
        self.require_free(name)
        if self.owns(name):
            raise BadUsage(f"There is a skill {name} already. Choose another name, or `skills remove` that one.")

    def add(self, name: str, content: bytes) -> Saved:
        """Only if it loads."""
        self.require_new(name)
        file = self.own / f"{name}.yaml"
        try:
            self.skill(format.parse(content, file, self.built_in()))
        except Mistake as mistake:
            raise Broken(f"{name}, {mistake}") from None
        write(file, content)
        return self.read(file)

    def remove(self, name: str) -> Path:
        """Gives where the file is kept, should the user want it back."""
        if not (file := self.files().get(key(name))) or file.parent != self.own:
            raise BadUsage(f"You have no skill {name}." + " It ships with the product." * bool(file))
        (self.own / "removed").mkdir(exist_ok=True)
        tries = (
            self.own / "removed" / f"{file.stem}{f' ({number})' * (number > 1)}.yaml" for number in range(1, 10**6)
        )
        return file.rename(next(each for each in tries if not each.exists()))

    def repaired(self, repair: events.Repair) -> tuple[Saved, str, str]:
        """The skill, its text with the one name changed, and the diff."""
        name, line, column = repair.place.split(":")
        saved = self.load(name)
        old = saved.text
        for node in _scalars(nodes.read(old)):
            start, end = node.raw.start_mark, node.raw.end_mark
            if (node.line, start.column, node.raw.value) == (int(line), int(column), repair.old):
                new = old[: start.index] + json.dumps(repair.new, ensure_ascii=False) + old[end.index :]
                lines = difflib.unified_diff(
                    old.splitlines(), new.splitlines(), saved.file.name, "repaired", n=0, lineterm=""
                )
                return saved, new, "\n".join(each[:200] for each in lines)
        raise BadUsage(f"{saved.name} has changed since that run, so the repair no longer fits.")

    def repair(self, repair: events.Repair) -> str:
        saved, text, diff = self.repaired(repair)
        write(self.own / saved.file.name, text.encode())
        return diff


def key(name: str) -> str:
    """A name as plans and grants spell it: book_room for Book-Room, and by a hash for one in another script."""
    spelt = name.casefold().replace("-", "_")
    return (
        spelt
        if re.fullmatch(r"[a-z][a-z0-9_]*", spelt)
        else f"skill_{hashlib.sha256(os.fsencode(spelt)).hexdigest()[:6]}"
    )


def by_parameter(saved: Saved, given: Mapping[str, str]) -> dict[str, str]:
    """The values under the skill's own spelling of their names. A misspelt one must not leave a default in force."""
    names = {key(name): name for name in saved.params}
    if unknown := [name for name in given if key(name) not in names]:
        raise BadUsage(f"{saved.name} has no parameter {unknown[0]}. {nodes.choices(unknown[0], saved.params)}")
    return {names[key(name)]: value for name, value in given.items()}


def _param(name: str, parameter: Parameter) -> Param:
    type_: ParamType = "choice" if parameter.choices else "flag" if parameter.type == "flag" else "words"
    return Param(key(name), type_, parameter.default is None, choices=parameter.choices)


def _unfolded(*_: object, **__: object) -> NoReturn:
    raise Failed("A saved skill is unfolded into its steps, and never called.")


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node.raw, yaml.ScalarNode):
        yield node
    else:
        for each in node.items() if node.is_list else node.fields("A skill").values():
            yield from _scalars(each)


def write(file: Path, content: bytes) -> None:
    file.parent.mkdir(mode=0o700, exist_ok=True)
    draft = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
