"""The skill contract. One declaration yields the prompt, the grammar, validation and the reference."""

import hashlib
import inspect
import re
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from desktop_agent.core.action import HARMLESS, Effect
from desktop_agent.core.acts import Act, Errand, Reached
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Entry, Files
from desktop_agent.core.index import Index
from desktop_agent.core.memory import Memory
from desktop_agent.core.model import Filler, Prompt, Reading
from desktop_agent.core.paper import Paper
from desktop_agent.core.result import Result
from desktop_agent.core.screen import Screen
from desktop_agent.core.tables import Tables
from desktop_agent.core.tools import Tools

ParamType = Literal["words", "text", "place", "file", "earlier", "kind", "keys", "choice", "number", "flag"]
Gives = Literal["files", "text", "nothing"]

# A plain `str` parameter has the type `words`: a piece of the request.
Text = Annotated[str, "text"]
"""A piece of the request, or what an earlier step read."""
Place = Annotated[str, "place"]
"""Pieces of the request joined by slashes, or the folder of an earlier step."""
Target = Annotated[str, "file"]
"""Pieces of the request joined by slashes, or the one file of an earlier step."""
Kind = Annotated[str, "kind"]
"""A group of file types, or an extension."""
Keys = Annotated[str, "keys"]
"""A key or a chord, such as ctrl+s."""


Operate = Callable[[Screen, Errand, Deadline], Reached]
"""Reaches a goal in the window that was taken over, and tells what it did. Raises Failed if it could not."""
Consult = Callable[[Prompt, Deadline], Reading]
"""Free text from a model, which is recorded in the run."""
Replay = Callable[[Screen, Act, str, Deadline], str]
"""Makes one saved act, given where its target's name is written, and gives that target's text. Raises Failed."""
_ABSENT: Any = None
"""For a handle that a context was made without. A run has them all."""


@dataclass(frozen=True)
class Outlook:
    """How a job's selections differ from a request's."""

    arrival: Path | None = None
    """The new file of a watched folder. A selection passes over all else that is in there."""
    handled: Container[tuple[Path, float]] = ()
    """The files that earlier runs took, each with the date of its last change."""
    stand_in: str = ""
    """While a job's scope is worked out: the name of a file that is imagined in each folder, and always chosen."""

    def passes_over(self, entry: Entry) -> bool:
        if self.arrival and (path := entry.path.parent.resolve() / entry.path.name) != self.arrival:
            return self.arrival.parent in path.parents
        return (entry.path, entry.modified) in self.handled


@dataclass(frozen=True)
class Context:
    """All that a skill can reach.

    A skill is called twice: in the rehearsal, with handles that only note what it would do, and then for real.
    """

    files: Files
    desktop: Screen
    deadline: Deadline
    now: datetime
    rehearsing: bool
    made: frozenset[Path] = frozenset()
    """What earlier steps added, such as copies. Where a name fits these and one older thing, it means the older."""
    operate: Operate | None = None
    """None in a rehearsal, as are the next two."""
    consult: Consult | None = None
    replay: Replay | None = None
    outlook: Outlook = Outlook()
    imagine: Callable[[Path], Entry] | None = None
    """Puts the outlook's stand-in into a folder. None where there is no stand-in."""
    model: Filler = _ABSENT
    tables: Tables = _ABSENT
    paper: Paper = _ABSENT
    index: Index = _ABSENT
    memory: Memory = _ABSENT
    tools: Tools = _ABSENT
    tell: Callable[[str], None] = lambda text: None
    """Shows how far a long step has come."""
    numbered: dict[Path, int] = field(default_factory=dict)
    """For each name that was taken, the last number given in its place, so that the next need not count from 2."""


@dataclass(frozen=True)
class Param:
    name: str
    type: ParamType = "words"
    required: bool = True
    repeats: bool = False
    choices: tuple[str, ...] = ()
    group: str = ""
    """For a field of a record such as a selection: the function's parameter that takes the record."""


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    params: tuple[Param, ...]
    function: Callable[..., Result]
    effects: frozenset[Effect] = frozenset()
    gives: Gives = "nothing"
    examples: tuple[tuple[str, str], ...] = ()
    """Requests with their plans."""
    asks: Mapping[str, str] = field(default_factory=dict)
    """The question to put when a parameter is missing."""
    seconds: float = 30
    repeatable: bool = False
    """Whether a second try is safe after one that may have half happened."""
    fallback: str = ""
    """A skill to try with the same arguments when this one fails."""
    records: Mapping[str, type] = field(default_factory=dict)
    is_saved: bool = False
    """Also for a server's tool, which is found and granted as a saved skill is."""
    is_planned: bool = True
    """False for a building block of saved skills, which the planner is never offered."""
    is_deferred: bool = False
    """Whether its rehearsal leaves out slow work, so that even a step which only reads must run again."""
    approved_as: str = ""
    """For a skill that has only grown: its `contract` when it was first released, which jobs go on knowing it by."""
    definition: str = ""
    """For a skill that is not built in, a hash of all that defines it."""

    def __post_init__(self) -> None:
        # These names enter the grammar and the prompt as they are.
        for name in (self.name, *(each.name for each in self.params)):
            if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
                raise ValueError(f'"{name}" cannot name a skill or a parameter: use a-z, digits and underscores')

    @property
    def changes(self) -> bool:
        return not self.effects <= HARMLESS

    @property
    def fingerprint(self) -> str:
        """Changes when what the planner must know about the skill changes."""
        params = [(each.name, each.type, each.required, each.repeats, each.choices) for each in self.params]
        return hashlib.sha256(repr((self.name, self.description, params, self.gives)).encode()).hexdigest()[:12]

    @property
    def contract(self) -> str:
        """What a job was approved with. Mending a built-in skill's code does not change it."""
        return self.definition or self.approved_as or f"{self.fingerprint} {' '.join(sorted(self.effects))}"

    def param(self, name: str) -> Param | None:
        return next((each for each in self.params if each.name == name), None)

    def call(self, context: Context, args: Mapping[str, object]) -> Result:
        def part(group: str) -> dict[str, object]:
            return {each.name: args[each.name] for each in self.params if each.group == group and each.name in args}

        records = {name: record(**part(name)) for name, record in self.records.items()}
        return self.function(context, **records, **part(""))


def skill(
    description: str,
    *,
    effects: set[Effect],
    examples: Mapping[str, str],
    gives: Gives = "nothing",
    asks: Mapping[str, str] | None = None,
    seconds: float = 30,
    repeatable: bool = False,
    fallback: str = "",
    is_planned: bool = True,
    is_deferred: bool = False,
    approved_as: str = "",
) -> Callable[[Callable[..., Result]], Skill]:
    """Declares `def name(ctx, ...) -> Result` as a skill. A trailing underscore is dropped from the name."""

    def declare(function: Callable[..., Result]) -> Skill:
        params: list[Param] = []
        records: dict[str, type] = {}
        for name, hint, required in _signature(function)[1:]:
            if hasattr(hint, "__dataclass_fields__"):
                records[name] = hint
                params += [_param(*each, group=name) for each in _signature(hint)]
            else:
                params.append(_param(name, hint, required))
        return Skill(
            name=function.__name__.rstrip("_"),
            description=description,
            params=tuple(params),
            function=function,
            effects=frozenset(effects),
            gives=gives,
            examples=tuple(examples.items()),
            asks=asks or {},
            seconds=seconds,
            repeatable=repeatable,
            fallback=fallback,
            records=records,
            is_planned=is_planned,
            is_deferred=is_deferred,
            approved_as=approved_as,
        )

    return declare


def _signature(function: Callable[..., object]) -> list[tuple[str, Any, bool]]:
    hints = get_type_hints(function, include_extras=True)
    parameters = inspect.signature(function).parameters
    return [(name, hints[name], each.default is each.empty) for name, each in parameters.items()]


def _param(name: str, hint: Any, required: bool, group: str = "") -> Param:
    if get_origin(hint) in (Union, UnionType):
        (hint,) = (each for each in get_args(hint) if each is not NoneType)
    repeats = get_origin(hint) is tuple
    if repeats:
        hint = get_args(hint)[0]
    if get_origin(hint) is Literal:
        return Param(name, "choice", required, repeats, get_args(hint), group)
    plain: dict[object, ParamType] = {str: "words", int: "number", bool: "flag"}
    return Param(
        name, get_args(hint)[1] if get_origin(hint) is Annotated else plain[hint], required, repeats, (), group
    )
