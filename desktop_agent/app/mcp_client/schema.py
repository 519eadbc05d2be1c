"""Reads a tool's JSON schema as far as is needed to type its arguments. The server checks the rest."""

import json
from typing import Any, cast

from desktop_agent.core.tools import Field, FieldType

MOST_FIELDS = 40
_MOST_CHOICES = 500
_DEEPEST = 8


def fields(schema: dict[str, Any]) -> list[Field]:
    top = _resolved(schema, schema)
    properties, required = top.get("properties"), top.get("required")
    found = [
        _field(name, _resolved(each, schema), schema, isinstance(required, list) and name in required)
        for name, each in (properties.items() if isinstance(properties, dict) else ())
    ]
    return sorted(found, key=lambda each: not each.required)[:MOST_FIELDS]


def _field(name: str, part: dict[str, Any], schema: dict[str, Any], required: bool) -> Field:
    default = part.get("default")
    if is_list := _type(part) == "array":
        part = _resolved(part.get("items"), schema)
    type_ = _type(part) if _type(part) in ("string", "integer", "number", "boolean", "object") else "any"
    choices = [part["const"]] if "const" in part else part.get("enum")
    choices = choices if isinstance(choices, list) and len(choices) <= _MOST_CHOICES else []
    spelt = default if isinstance(default, str) else json.dumps(default)
    return Field(name, cast(FieldType, type_), is_list, required, tuple(choices), spelt[:100])


def _type(part: dict[str, Any]) -> object:
    named = part.get("type")
    named = [each for each in named if each != "null"] if isinstance(named, list) else [named]
    return named[0] if len(named) == 1 else None


def _resolved(part: object, schema: dict[str, Any]) -> dict[str, Any]:
    """Follows references within the schema, and looks through "this or null"."""
    found = dict(part) if isinstance(part, dict) else {}
    for _ in range(_DEEPEST):
        inner: Any = None
        if isinstance(reference := found.pop("$ref", None), str) and reference.startswith("#/"):
            inner = schema
            for name in reference.split("/")[1:]:
                inner = inner.get(name) if isinstance(inner, dict) else None
        for word in ("anyOf", "oneOf", "allOf"):
            if isinstance(options := found.pop(word, None), list):
                real = [each for each in options if isinstance(each, dict) and each.get("type") != "null"]
                inner = real[0] if len(real) == 1 else inner
        if not isinstance(inner, dict):
            break
        found = inner | found
    return found
