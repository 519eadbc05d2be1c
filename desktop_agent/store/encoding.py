"""Frozen dataclasses as JSON, for the database and the service's socket."""

import json
from dataclasses import asdict
from functools import cache
from typing import Any, TypeVar, cast, get_args

from pydantic import TypeAdapter

from desktop_agent.core import events

T = TypeVar("T")
_EVENTS = {kind.__name__: kind for kind in get_args(events.Event)}


def written(record: Any) -> str:
    # The standard encoder, unlike pydantic's, takes file names that are not valid UTF-8.
    return json.dumps(asdict(record), default=str)


def read(kind: type[T], text: str) -> T:
    return cast(T, _reader(cast(Any, kind)).validate_python(json.loads(text)))


def read_event(kind: str, text: str) -> events.Event:
    return cast(events.Event, read(_EVENTS[kind], text))


@cache
def _reader(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
