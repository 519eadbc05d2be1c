"""A run is a stream of these. The CLI, the audit trail and resuming all read the same stream."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from desktop_agent.core.action import Action
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result

Ending = Literal["done", "failed", "denied", "question", "stopped"]


@dataclass(frozen=True)
class Request:
    text: str
    folder: Path
    """The caller's current folder."""
    window: str = ""
    """A piece of the title of the window to work in."""
    yes: bool = False
    """Approves the plan as previewed, and later plans that stay within its scope."""
    follows: bool = False
    """Whether it carries on the conversation of the last run."""


@dataclass(frozen=True)
class Started:
    request: Request
    now: datetime
    """What "today" is counted from, so that the preview and the run choose the same files."""
    conversation: str
    """All that the planner reads: the request, after any earlier words that it carries on."""
    carried: tuple[tuple[Step, Result], ...] = ()
    """What was done for those earlier words."""


@dataclass(frozen=True)
class Consulted:
    """One call to a model."""

    role: str
    seconds: float
    output: str


@dataclass(frozen=True)
class Planned:
    plan: Plan
    why: Literal["request", "fallback", "replan"] = "request"


@dataclass(frozen=True)
class Previewed:
    """The run waits for an answer. That is a stored state: any process may give it later."""

    text: str
    actions: tuple[tuple[Action, ...], ...]
    """For each step of the plan, what it would do."""


@dataclass(frozen=True)
class Answered:
    approved: bool


@dataclass(frozen=True)
class StepStarted:
    number: int
    step: Step


@dataclass(frozen=True)
class Changing:
    """The journal: written before each change to a file."""

    action: Action
    size: int
    """How long the target was before."""


@dataclass(frozen=True)
class StepEnded:
    number: int
    step: Step
    result: Result


@dataclass(frozen=True)
class Said:
    """A piece of an answer that is being written. The only event that is not stored: `Ended` holds the whole."""

    text: str


@dataclass(frozen=True)
class Ended:
    status: Ending
    answer: str
    readings: tuple[Plan, ...] = ()
    """What a question offers, for the user to choose from by number."""


@dataclass(frozen=True)
class Resumed:
    yes: bool


Event = (
    Started | Consulted | Planned | Previewed | Answered | StepStarted | Changing | StepEnded | Said | Ended | Resumed
)
