"""A job: a trigger, a frozen plan and the grants that were approved with it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from desktop_agent.core.action import Grant
from desktop_agent.core.plan import Call, Plan
from desktop_agent.core.schedule import Schedule

ALWAYS = -1
BY_HAND = "Run by hand."
Missed = Literal["run", "skip"]
GIVEN = ("file", "selection", "clipboard", "window")
"""What a trigger can hand to a saved skill, as {file} and the like."""


@dataclass(frozen=True)
class Order:
    """What the user asks for. It has exactly one of the three triggers."""

    name: str
    schedule: Schedule | None = None
    hotkey: tuple[str, ...] = ()
    watched: Path | None = None
    confirm: int | None = None
    """How many runs must succeed before it runs alone, or ALWAYS. None leaves that to what the plan does."""
    missed: Missed = "run"
    private: bool = False
    display: Mapping[str, str] = field(default_factory=dict)
    """The variables that name the user's desktop, for a service that has none."""
    replaces: bool = False
    """Whether it takes the place of the job of that name, which goes on as it is until this one is approved."""


@dataclass(frozen=True)
class Job:
    order: Order
    words: str
    folder: Path
    window: str
    plan: Plan
    """With its selections, dates and saved skills still symbolic. Empty where there is a call."""
    call: Call | None
    grants: tuple[Grant, ...]
    definitions: Mapping[str, str]
    """Of each skill that it calls, as approved."""
    uses_screen: bool = False
    only_new: bool = False
    """Whether it passes over the files that an earlier run took."""
    watches_mount: bool = False
    """Whether a drive is mounted at its folder. Without it the folder is empty, but its files have not gone."""

    @property
    def name(self) -> str:
        return self.order.name

    @property
    def needs_private_desktop(self) -> bool:
        return self.order.private and self.uses_screen


@dataclass(frozen=True)
class Occasion:
    """One firing. It holds the job as it was then, so that its run can be answered or resumed at any later time."""

    job: Job
    cause: str
    hold: str = ""
    """Why the user must see the preview, even if the job's grants cover it."""
    arrival: Path | None = None
    is_called: bool = False
    """Whether the user has just pressed its hotkey, and so expects it."""
    missed: str = ""
    """The slots that it makes up for, as a sentence."""
    definitions: Mapping[str, str] = field(default_factory=dict)
    """Of the job's skills, as they were when it fired."""
    feeders: tuple[str, ...] = ()
    """The jobs through which its file came, each handing it to the next."""
