"""The tools of MCP servers, as the rest of the product knows them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from desktop_agent.core.deadline import Deadline

FieldType = Literal["string", "integer", "number", "boolean", "object", "any"]
Arguments = Mapping[str, object]


@dataclass(frozen=True)
class Field:
    """One property of a tool's schema. All of it is the server's word."""

    name: str
    type: FieldType = "any"
    """Of each entry, if it is a list."""
    is_list: bool = False
    required: bool = False
    choices: tuple[object, ...] = ()
    default: str = ""


@dataclass(frozen=True)
class Tool:
    name: str
    """As a skill. Only this, the description and the keys of `fields` may be shown to the planner."""
    description: str
    """The user's own words, or else the name's."""
    fields: Mapping[str, Field]
    server: str
    own_name: str
    claim: str
    """What the server says of it."""
    definition: str
    """A hash of how its server is started, and of all that the server says of it."""
    seconds: float
    """The longest that starting its server and calling it can take."""


class Toolbox(Protocol):
    def known(self, words: str = "") -> Mapping[str, Tool]:
        """As last listed. A request's `words` start a new server, and a changed or broken one if they seem about it."""

    def problems(self, afresh: bool = False) -> list[str]:
        """Lists each server that has no fresh listing, or all `afresh`, and says which do not work."""

    def find(self, name: str) -> Tool | None:
        """Lists the server that it would belong to, if need be. Raises Failed if that does not work."""

    def call(self, tool: Tool, arguments: Arguments, deadline: Deadline, on_sending: Callable[[], None]) -> str:
        """Once at the most. Raises Denied if the tool is no longer as it was listed."""


class Tools(Protocol):
    def call(self, tool: Tool, arguments: Arguments) -> str | None:
        """Its answer, which is not to be trusted. None in a rehearsal, which calls nothing."""
