"""A server's tool as a saved skill with no steps, so that all which finds, runs and grants those serves it too."""

import json
import math
import re
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import abridged, visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Param, Skill
from desktop_agent.core.tools import Field, Tool
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.values import Parameter, Type

MOST_SHOWN = 4000
_WANTED = {"integer": "a whole number", "number": "a number", "object": "a JSON object"}


def as_saved(tool: Tool) -> Saved:
    params = {name: _parameter(each) for name, each in tool.fields.items()}
    return Saved(tool.name, tool.description, (), params, (), Path(tool.name), tool.definition.encode(), tool)


def as_skill(tool: Tool) -> Skill:
    return Skill(
        tool.name,
        tool.description,
        tuple(_param(name, each) for name, each in tool.fields.items()),
        partial(_called, tool),
        frozenset({"call"}),
        "text",
        asks={name: f"What should {name} be, for {tool.name}?" for name in tool.fields},
        seconds=tool.seconds,
        is_saved=True,
        definition=tool.definition,
    )


def _called(tool: Tool, ctx: Context, /, **given: object) -> Result:
    arguments: dict[str, object] = {}
    for name, field in tool.fields.items():
        if name in given:
            arguments[field.name] = (_entries if field.is_list else _typed)(name, field, given[name])
        elif field.required and _is_flag(field):
            arguments[field.name] = False  # A request says nothing of a switch that is to stay off.
        elif field.required:
            raise Question(f"{tool.name} needs a value for {name}.", name, "missing")
    if (text := ctx.tools.call(tool, arguments)) is None:
        return Result("ok", "", text=f"(what {tool.name} answers)", origin="tool")
    if not text.strip():
        return Result("empty", f"Called {tool.name}, which answered nothing.", origin="tool")
    lines = visible(abridged(text, MOST_SHOWN), keep="\n\t").splitlines()
    return Result("ok", "\n  ".join([f"{tool.name} answered:", *lines]), text=text, origin="tool")


def _entries(name: str, field: Field, given: object) -> list[object]:
    """One text may be the whole list: as JSON, or with commas."""
    values = given if isinstance(given, tuple) else (given,)
    if len(values) == 1:
        with suppress(ValueError, RecursionError):
            if isinstance(whole := json.loads(str(values[0])), list):
                return [_typed(name, field, _spelt(each)) for each in whole]
        if field.type != "object":
            values = tuple(filter(None, map(str.strip, re.split("[,，、\n]", str(values[0])))))
    return [_typed(name, field, each) for each in values]


def _typed(name: str, field: Field, given: object) -> object:
    text = _spelt(given)
    if field.choices:
        spelt = {_spelt(each): each for each in field.choices}
        if text not in spelt:
            text = str(Parameter("choice", choices=tuple(spelt)).read(name, text, datetime.min))
        return spelt[text]
    if field.type == "string":
        return text
    if field.type == "boolean":
        return Parameter("flag").read(name, text, datetime.min) == "yes"
    with suppress(ValueError, RecursionError):
        if field.type in ("integer", "number") and re.fullmatch(r"\s*[-+]?\d+\s*", text):
            return int(text)
        if field.type == "number" and math.isfinite(number := float(text)):
            return number
        json.dumps(value := json.loads(text), allow_nan=False)
        if field.type == "any" or (field.type == "object" and isinstance(value, dict)):
            return value
    if field.type == "any":
        return text
    raise Question(f'{name} must be {_WANTED[field.type]}, and "{visible(text[:60])}" is not.', name, "invalid")


def _spelt(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _is_flag(field: Field) -> bool:
    return field.type == "boolean" and not field.is_list


def _plain_choices(field: Field) -> tuple[str, ...]:
    """They enter the planner's grammar, so each must be a mere word. Others are copied from the request."""
    choices = tuple(map(_spelt, field.choices))
    return choices if all(re.fullmatch(r"[\w.+-]{1,24}", each) for each in choices) else ()


def _param(name: str, field: Field) -> Param:
    if _is_flag(field):
        return Param(name, "flag", required=False)
    if choices := _plain_choices(field):
        return Param(name, "choice", field.required, field.is_list, choices)
    is_text = field.type == "string" and not field.choices
    return Param(name, "text" if is_text else "words", field.required, field.is_list)


def _parameter(field: Field) -> Parameter:
    """For forms and listings. What is left empty is not sent, and the server's own default then holds."""
    if _is_flag(field):
        return Parameter("flag", "yes" if field.default == "true" else "no")
    default = None if field.required else ""
    choices = _plain_choices(field)
    if choices and not field.is_list and (field.required or field.default in choices):
        return Parameter("choice", None if field.required else field.default, choices)
    type_: Type = "list" if field.is_list else "number" if field.type in ("integer", "number") else "text"
    return Parameter(type_, default, description=", ".join(choices))
