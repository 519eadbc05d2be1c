"""What is stored is read back as it was written."""

import json
from pathlib import Path
from typing import get_args

import pytest

from desktop_agent.core import events
from desktop_agent.core.plan import MISSING, Plan, Ref, Step
from desktop_agent.store import encoding


@pytest.mark.parametrize("kind", get_args(events.Event))
def test_every_kind_of_event_can_be_read_and_refuses_another_shape(kind):
    with pytest.raises(ValueError, match="dictionary"):
        encoding.read_event(kind.__name__, "[]")


def test_values_keep_their_types():
    args = {"a": True, "b": 1, "c": "1", "d": Ref(1, "input"), "e": MISSING, "f": ("true", 0, Ref(2))}
    event = events.Planned(Plan((Step("move", args, when=Ref(1), fallback=Step("copy", args)),)))
    assert repr(encoding.read_event("Planned", encoding.written(event))) == repr(event)


def test_fields_that_came_later_take_their_defaults_and_stray_bytes_survive():
    old = json.dumps({"text": "caf\udce9", "folder": "/caf\udce9"})
    assert encoding.read(events.Request, old) == events.Request("caf\udce9", Path("/caf\udce9"))
