"""The one plan type, for requests, saved skills and jobs alike."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

MAX_STEPS = 8


@dataclass(frozen=True)
class Ref:
    """What an earlier step made (`output`) or was given (`input`). Steps count from 1."""

    step: int
    part: Literal["output", "input"] = "output"


@dataclass(frozen=True)
class Missing:
    """Something that the request should have said, and did not."""

    missing: Literal[True]


MISSING = Missing(True)

Scalar = bool | int | str | Ref | Missing
Value = Scalar | tuple[Scalar, ...]


@dataclass(frozen=True)
class Step:
    """One skill call. A selection's fields lie among `args`, and stay symbolic until the step runs.

    The planner writes only `skill` and `args`.
    """

    skill: str
    args: Mapping[str, Value] = field(default_factory=dict)
    when: Ref | None = None
    """Run only if that step found or made something."""
    for_each: Ref | None = None
    """Run once per file of that step; each time, the same reference in `args` means that one file."""
    expect: str = ""
    """Text that the result must hold for the step to count as done."""
    fallback: "Step | None" = None
    """Tried if the step fails, ahead of the skill's own fallback."""
    within: tuple[str, ...] = ()
    """The saved skills that it comes from, outermost first."""
    foreseen: str = field(default="", compare=False)
    """Where a loop was unrolled over this step's files: the `mark` that its result was expected to have."""

    @property
    def is_tool(self) -> bool:
        """A server's tool unfolds into one step: the call itself."""
        return self.within[-1:] == (self.skill,)

    def values(self) -> Iterator[tuple[str, Scalar]]:
        for name, value in self.args.items():
            for item in value if isinstance(value, tuple) else (value,):
                yield name, item


@dataclass(frozen=True)
class Call:
    """A saved skill, run by name: once, or once for each of `rows`."""

    skill: str
    values: Mapping[str, str] = field(default_factory=dict)
    rows: tuple[Mapping[str, str], ...] = ()
    notes: tuple[str, ...] = ()
    """What was left out of the file that the rows came from."""
    step: Step | None = None
    """In place of `values`, for a client's call to a built-in skill."""


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
