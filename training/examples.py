"""Requests with their true plans, and the files that hold them."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from desktop_agent.agent import prompting, syntax
from desktop_agent.agent.described import described
from desktop_agent.core.plan import Plan
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Skill
from desktop_agent.skills import built_in

REQUESTS = Path(__file__).parent / "requests"
_FACT = re.compile(r"\[\[(.+?)\]\]")


@dataclass(frozen=True)
class Example:
    request: str
    plan: Plan
    described: tuple[Skill, ...] = ()
    """The skills that the prompt describes."""
    feedback: str = ""
    facts: tuple[str, ...] = ()
    """What the prompt recalls from memory."""

    @property
    def skills(self) -> Mapping[str, Skill]:
        return {**built_in(), **{skill.name: skill for skill in self.described}}

    @property
    def prompt(self) -> str:
        return prompting.text(self.request, self.described, self.feedback, self.facts)

    def in_order(self) -> "Example":
        """With each step's arguments in the order of its skill's declaration, as the grammar wants them."""
        steps = []
        for step in self.plan.steps:
            order = [param.name for param in self.skills[step.skill].params] if step.skill in self.skills else []
            names = [name for name in dict.fromkeys([*order, *step.args]) if name in step.args]
            steps.append(replace(step, args={name: step.args[name] for name in names}))
        return replace(self, plan=Plan(tuple(steps)))


def invented(signature: str) -> Skill:
    return described(signature, lambda *_, **__: Result("ok", "Done."))


def written(path: Path) -> Iterator[Example]:
    """One writer's file, as WRITING.md lays it out."""
    declared: dict[str, Skill] = {}
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        try:
            if line.startswith("@ "):
                skill = invented(line[2:])
                declared[skill.name] = skill
            elif line.strip() and not line.startswith("# "):
                request, _, text = line.rpartition(" => ")
                plan = syntax.parse(text)
                needed = dict.fromkeys(step.skill for step in plan.steps if step.skill in declared)
                facts, request = tuple(_FACT.findall(request)), _FACT.sub("", request).strip()
                yield Example(request, plan, tuple(declared[name] for name in needed), facts=facts).in_order()
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: {error}") from None


def declared() -> list[Example]:
    """The worked examples that the skills carry."""
    return [Example(text, syntax.parse(plan)) for skill in built_in().values() for text, plan in skill.examples]


def _chatted(line: bytes) -> Example:
    prompt, plan = (message["content"] for message in json.loads(line)["messages"])
    lines = prompt.split("\n")
    facts = tuple(each[2:] for each in takewhile(lambda each: each.startswith("# "), lines[:-1]))
    return Example("\n".join(lines[len(facts) :]), syntax.parse(plan), facts=facts).in_order()


def exported(path: Path) -> list[Example]:
    """The runs from `desktop-agent runs export` that ended well, or all that `--format chat` gave."""
    try:
        if not (data := path.read_bytes()).lstrip().startswith(b"["):
            return [_chatted(line) for line in data.splitlines() if line.strip()]
        runs = [run for run in json.loads(data) if run["status"] == "done" and run["plan"]]
        return [Example(run["request"], syntax.parse(run["plan"])).in_order() for run in runs]
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{path} is not the output of `desktop-agent runs export`: {error}") from None
