"""The usual way to plan: skills as JSON tool schemas, and the model's tool calls run as they stand.

prompt.txt follows the layout and the output format of SmolLM2's function-calling instructions, in our own words.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from unittest.mock import patch

from benchmarks.requests.cases import Case
from benchmarks.requests.trial import Trial, attempt
from desktop_agent.agent.planner import Chat, Planner, Rehearse
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.agent.validation import validate
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.model import Prompt, Reading, Role
from desktop_agent.core.plan import Plan, Ref, Scalar, Step, Value
from desktop_agent.core.skill import Param, Skill
from desktop_agent.skills import built_in

OPENING, CLOSING = "<tool_call>", "</tool_call>"
_COMMON = ("folder", "name", "kind")
"""A selection's other fields are told once. Repeating them in every schema would only make the baseline slower."""
_HINTS = {
    "name": "optional exact file name",
    "kind": "optional extension",
    "files": "$1",
    "match": "part of the names",
    "older": "an age with its unit, such as '30 days'",
    "during": "such as last month",
    "larger": "a size with its unit, such as '10 MB'",
    "newest": "how many",
    "but": "names to leave out",
}


def system_prompt(skills: Mapping[str, Skill]) -> str:
    shared = {each.name: _property(each) for skill in skills.values() for each in skill.params if _is_shared(each)}
    return (
        Path(__file__)
        .with_name("prompt.txt")
        .read_text("utf-8")
        .strip()
        .replace("{selection}", json.dumps(shared, separators=(",", ":")))
        .replace("{tools}", json.dumps([*map(_schema, skills.values())], separators=(",", ":")))
    )


def _is_shared(param: Param) -> bool:
    return param.group == "files" and param.name not in _COMMON


def _schema(skill: Skill) -> dict[str, object]:
    parameters: dict[str, object] = {
        "type": "object",
        "properties": {each.name: _property(each) for each in skill.params if not _is_shared(each)},
    }
    if required := [each.name for each in skill.params if each.required]:
        parameters["required"] = required
    return {"name": skill.name, "description": skill.description, "parameters": parameters}


def _property(param: Param) -> dict[str, object]:
    kind = {"number": "integer", "flag": "boolean"}.get(param.type, "string")
    hint = {"description": _HINTS[param.name]} if param.group and param.name in _HINTS else {}
    if param.repeats and (param.required or param.name == "but"):
        return {"type": "array", "items": {"type": kind}, **hint}
    return {"enum": param.choices} if param.choices else {"type": kind, **hint}


def to_plan(output: str, skills: Mapping[str, Skill]) -> Plan:
    """Has no steps if the model made no call. Forgives what a careful programmer would, and else raises ValueError."""
    text = output.split(OPENING)[-1].strip()
    if OPENING not in output and not text.startswith(("[", "{")):
        return Plan(())
    calls, _ = json.JSONDecoder().raw_decode(text)
    try:
        steps = [
            _step(skills[call["name"]], call.get("arguments") or {})
            for call in (calls if isinstance(calls, list) else [calls])
        ]
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"not a call of a known tool: {error}") from error
    validate(plan := Plan(tuple(steps)), skills)
    return plan


def _step(skill: Skill, arguments: Mapping[str, object]) -> Step:
    args: dict[str, Value] = {}
    for name, given in arguments.items():
        param = skill.param(name) or Param(name)
        if values := [_value(param, each) for each in (given if isinstance(given, list) else [given]) if each]:
            args[name] = values[0] if len(values) == 1 else tuple(values)
    return Step(skill.name, args)


def _value(param: Param, given: object) -> Scalar:
    text = str(given)
    if re.fullmatch(r"\$\d", text):
        return Ref(int(text[1]))
    if param.type == "number":
        return int(text)
    if param.type == "flag":
        return text.lower() == "true"
    if param.type == "kind":
        return text.lower().lstrip("*.")
    if param.type in ("place", "file"):  # The model does not know where the home folder is, and makes that part up.
        return re.sub(r"^(/(home|Users)/[^/]+|~)?/*", "", text).rstrip("/") or "."
    return text


def judged(case: Case, output: str) -> Trial:
    """Runs the calls with the real skills and gate, but none of the planner's guards, rivals or second tries."""

    def plan(planner: Planner, request: str, done: object, rehearse: Rehearse) -> Rehearsal:
        try:
            called = to_plan(output, built_in())
        except ValueError as error:
            raise Failed(str(error)) from error
        if not called.steps:  # Its words may be an answer, a question or a refusal, and count as whichever was wanted.
            raise Chat(output) if case.outcome == "answer" else Question(output)
        rehearsal, home = rehearse(called), planner.world.policy.places.home
        paths = (path for action in chain(*rehearsal.actions) for path in (action.source, action.target) if path)
        if not all(path.resolve().is_relative_to(home) for path in paths):
            raise Failed("It would reach beyond the case's home folder.")
        return rehearsal

    with patch.object(Planner, "plan", plan):
        return attempt(case, _Spoken(output))


@dataclass(frozen=True)
class _Spoken:
    """A model that has had its say."""

    output: str

    def training(self, role: Role) -> None:
        return None

    def identity(self, role: Role) -> str:
        return "baseline"

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        raise Failed("The baseline plans once.")

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        return Reading(self.output)
