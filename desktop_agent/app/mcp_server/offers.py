"""The skills as an MCP client sees them: each with a JSON schema, and a way from its arguments to a call."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from desktop_agent.core import kinds
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.plan import Call, Step, Value
from desktop_agent.core.skill import Param, Skill
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Broken, Library
from desktop_agent.skills.saved.values import Parameter

Json = dict[str, Any]
_WITHHELD = ("remember", "forget")
"""Only the user's own words change what is remembered."""
_WORDS: Json = {"type": "string", "minLength": 1, "pattern": r"^[^\u0000]*$"}
_PATH = "A path: absolute, or from the home folder"
_TYPES: Mapping[str, Json] = {
    "flag": {"type": "boolean"},
    "number": {"type": "integer", "minimum": 1},
    "place": {**_WORDS, "description": _PATH},
    "file": {**_WORDS, "description": _PATH},
    "kind": {**_WORDS, "description": f"An extension, or one of: {', '.join(kinds.GROUPS)}"},
    "keys": {**_WORDS, "description": "A key or a chord, such as ctrl+s"},
}
_SAVED_TYPES: Mapping[str, Json] = {
    "flag": {"type": "boolean"},
    "number": {"type": "number"},
    "date": {"type": "string", "description": "YYYY-MM-DD, today, yesterday or tomorrow"},
    "list": {"type": "array", "items": _WORDS},
    "folder": _TYPES["place"],
    "file": _TYPES["file"],
}
_SELECTION = {
    "folder": f"Where the files are. {_PATH}",
    "name": "A file's path, or its name within `folder`",
    "match": "A piece of the name, or a pattern such as *.log",
    "starts": "How the name starts",
    "ends": "How the name ends",
    "older": "An age or a date, such as 30 days",
    "newer": "An age or a date, such as 3 days",
    "during": "A period, such as last month",
    "larger": "A size, such as 100 MB",
    "smaller": "A size, such as 10 kB",
    "but": "Names to leave out",
    "but_newest": "Leave out the newest N",
    **{each: f"Only the {each} N" for each in ("newest", "oldest", "largest", "smallest")},
}


@dataclass(frozen=True)
class Offer:
    skill: Skill
    saved: Saved | None = None

    @property
    def name(self) -> str:
        """A tool's name must be ASCII."""
        return self.saved.name if self.saved and self.saved.name.isascii() else self.skill.name

    @property
    def description(self) -> str:
        """A saved skill's examples are the user's own requests, and stay with them."""
        calls = [plan for _, plan in self.skill.examples if plan and "$" not in plan and ";" not in plan]
        return self.skill.description + "".join(f". For example: {each}" for each in calls[:1])

    @property
    def schema(self) -> Json:
        if self.saved:
            fields = {name: (_saved_field(each), each.default is None) for name, each in self.saved.params.items()}
        else:
            fields = {each.name: (_field(each), each.required) for each in self.skill.params if each.type != "earlier"}
        return {
            "type": "object",
            "properties": {name: field for name, (field, _) in fields.items()},
            "required": [name for name, (_, is_required) in fields.items() if is_required],
            "additionalProperties": False,
        }

    def call(self, arguments: Mapping[str, Any]) -> Call:
        """Raises BadUsage. One value may stand for a list of one, and null for none."""
        schema = self.schema
        lists = {name for name, field in schema["properties"].items() if field["type"] == "array"}
        given: dict[str, Any] = {
            name: [value] if name in lists and not isinstance(value, list) else value
            for name, value in arguments.items()
            if value is not None
        }
        if error := best_match(Draft202012Validator(schema).iter_errors(given)):
            raise BadUsage(f"{'.'.join([self.name, *map(str, error.path)])}: {error.message[:300]}.")
        if self.saved:
            return Call(self.saved.name, {name: _spelt(value) for name, value in given.items()})
        args: dict[str, Value] = {
            name: tuple(value) if name in lists else int(value) if isinstance(value, float) else value
            for name, value in given.items()
            if value is not False
        }
        return Call(self.skill.name, step=Step(self.skill.name, args))


def offers(library: Library) -> dict[str, Offer]:
    """Those that `skills list` shows, less the tools of other servers and the files that are broken."""
    found = [Offer(each) for each in library.built_in().values() if each.is_planned and not each.definition]
    for file in library.files().values():
        with suppress(Broken):
            found.append(Offer(library.skill(saved := library.read(file)), saved))
    found = [each for each in found if "call" not in each.skill.effects]
    return {each.name: each for each in found if each.saved or each.name not in _WITHHELD}


def _field(param: Param) -> Json:
    one = {"type": "string", "enum": [*param.choices]} if param.choices else dict(_TYPES.get(param.type, _WORDS))
    about = one.pop("description", "")
    about = _SELECTION.get(param.name, about) if param.group else about
    # An empty list would be no filter at all, and so choose every file.
    field = {"type": "array", "items": one, "minItems": 1} if param.repeats else one
    return {**field, "description": about} if about else field


def _saved_field(parameter: Parameter) -> Json:
    """Without its default, which may be private."""
    field = _SAVED_TYPES.get(parameter.type, {**_WORDS, "minLength": 0})
    field = {"type": "string", "enum": [*parameter.choices]} if parameter.choices else field
    return {**field, "description": parameter.description} if parameter.description else field


def _spelt(value: object) -> str:
    return "\n".join(value) if isinstance(value, list) else str(value)
