"""What a job's trigger hands to a saved skill: {file}, {selection}, {clipboard} and {window}."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from desktop_agent.agent.stage import World
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.job import GIVEN
from desktop_agent.core.plan import Step
from desktop_agent.core.result import Result
from desktop_agent.skills.saved.values import as_data

_PLACEHOLDER = re.compile(rf"\{{({'|'.join(GIVEN)})\}}")


def wanted(values: Mapping[str, str]) -> set[str]:
    return {name for text in values.values() for name in _PLACEHOLDER.findall(text)}


def filled(values: Mapping[str, str], fetch: Callable[[str], str]) -> dict[str, str]:
    """Only what is wanted is read, so no other job's history holds the selection or the clipboard."""
    once = cache(fetch)
    return {name: _PLACEHOLDER.sub(lambda found: as_data(once(found[1])), text) for name, text in values.items()}


def fetched(name: str, world: World, perform: Callable[[Step], Result]) -> str:
    """The selection and the clipboard are read by their skills, and so through the gate."""
    if name == "window":
        return world.window
    if name == "file":
        if not world.outlook.arrival:
            raise Failed("This job works on a new file, so it runs only when one arrives in its folder.")
        return str(world.outlook.arrival)
    if (result := perform(Step(f"read_{name}"))).status != "ok":
        raise Denied(result.reply) if result.status == "denied" else Failed(result.reply)
    return result.text
