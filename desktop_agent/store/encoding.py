"""Frozen dataclasses as JSON, for the database and the service's socket.

They are read by pydantic's validator alone, with schemas that are built here. `TypeAdapter` would build the same ones,
but takes some 150 ms to load and set up against 5, which every command that reads a run or a job would pay.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import date, datetime
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from pydantic_core import CoreSchema, SchemaValidator, core_schema

from desktop_agent.core import events

T = TypeVar("T")
_EVENTS = {kind.__name__: kind for kind in get_args(events.Event)}
_PLAIN: dict[object, CoreSchema] = {
    NoneType: core_schema.none_schema(),
    bool: core_schema.bool_schema(),
    int: core_schema.int_schema(),
    float: core_schema.float_schema(),
    str: core_schema.str_schema(),
    date: core_schema.date_schema(),
    datetime: core_schema.datetime_schema(),
    Path: core_schema.no_info_after_validator_function(Path, core_schema.str_schema()),
}


def written(record: Any) -> str:
    # The standard encoder, unlike pydantic's, takes file names that are not valid UTF-8.
    return json.dumps(record, default=_plain)


def read(kind: type[T], text: str) -> T:
    return cast(T, _reader(cast(Any, kind)).validate_python(json.loads(text)))


def read_event(kind: str, text: str) -> events.Event:
    return cast(events.Event, read(_EVENTS[kind], text))


def _plain(value: Any) -> object:
    """`asdict` would first copy every path, which takes far longer than writing it."""
    names = _names(cast(Any, type(value)))
    return str(value) if names is None else {name: getattr(value, name) for name in names}


@cache
def _names(kind: type) -> tuple[str, ...] | None:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else None


@cache
def _reader(kind: type) -> SchemaValidator:
    records: dict[str, CoreSchema] = {}
    return SchemaValidator(core_schema.definitions_schema(_schema(kind, records), list(records.values())))


def _schema(kind: Any, records: dict[str, CoreSchema]) -> CoreSchema:
    """`records` gathers the dataclasses, which are referred to by name since one may hold its own kind."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return core_schema.literal_schema(list(parts))
    if isinstance(kind, type) and is_dataclass(kind):
        if (name := f"{kind.__module__}.{kind.__name__}") not in records:
            records[name] = core_schema.any_schema()
            records[name] = _record(kind, name, records)
        return core_schema.definition_reference_schema(name)
    inner = [_schema(each, records) for each in parts if each is not ...]
    if origin in (Union, UnionType):
        return core_schema.union_schema([*inner])
    if origin is tuple:
        return core_schema.tuple_schema(inner, variadic_item_index=0 if ... in parts else None)
    return core_schema.dict_schema(*inner) if origin is Mapping else _PLAIN[kind]


def _record(kind: Any, name: str, records: dict[str, CoreSchema]) -> CoreSchema:
    hints, members = get_type_hints(kind), []
    for each in fields(kind):
        schema = _schema(hints[each.name], records)
        if each.default is not MISSING:
            schema = core_schema.with_default_schema(schema, default=each.default)
        elif each.default_factory is not MISSING:
            schema = core_schema.with_default_schema(schema, default_factory=each.default_factory)
        members.append(core_schema.dataclass_field(each.name, schema))
    arguments = core_schema.dataclass_args_schema(name, members)
    return core_schema.dataclass_schema(kind, arguments, [*hints], post_init=hasattr(kind, "__post_init__"), ref=name)
