"""A run is a stream of these. The CLI, the audit trail and resuming all read the same stream."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from desktop_agent.core.action import Action, Grant, Lasting
from desktop_agent.core.acts import Shown
from desktop_agent.core.job import BY_HAND, Job, Occasion, Order
from desktop_agent.core.plan import Call, Plan, Step
from desktop_agent.core.result import Result

Ending = Literal["done", "failed", "denied", "question", "stopped", "missed"]
Fate = Literal["done", "failed", "unknown"]
LONGEST_REQUEST = 2000
Why = Literal["request", "fallback", "replan", "memory", "edit"]
THEN = ". Then "
"""Joins the turns of a conversation, so that the planner reads them as one request."""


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
    call: Call | None = None
    """Stands in for the planner."""
    order: Order | None = None
    """Makes a job of the chore, in place of doing it now."""
    occasion: Occasion | None = None
    """For a run of a job."""
    chat: str = ""
    """The window's conversation that it belongs to. `follows` then means the last run of that one."""
    files: tuple[Path, ...] = ()
    """Those that were dropped in with it, which "it" and "them" mean."""
    private: bool = False
    """Whether whoever takes the run up must give it a desktop of its own."""
    on_selection: bool = False
    """Whether it is about the text that is selected in `window`, and so no goal for the operator."""
    client: str = ""
    """The user's name for the MCP client that made it. Nothing in it is then the user's own word."""
    caller: str = ""
    """The process that serves that client. The run waits for an approval only while that lives."""

    @property
    def is_users_own(self) -> bool:
        """Whether the user set it off, and not a client, the clock or a new file."""
        return self.occasion.is_called or self.occasion.cause == BY_HAND if self.occasion else not self.client


@dataclass(frozen=True)
class Turn:
    """An earlier request of the conversation."""

    words: str
    steps: int
    """How many of the carried steps were done for it."""


def lead_in(turns: Iterable[Turn]) -> str:
    """What stands before the request's own words in a conversation."""
    return "".join(each.words + THEN for each in turns)


@dataclass(frozen=True)
class Started:
    request: Request
    now: datetime
    """What "today" is counted from, so that the preview and the run choose the same files."""
    conversation: str
    """All that the planner reads: the request, after any earlier words that it carries on."""
    carried: tuple[tuple[Step, Result], ...] = ()
    """What was done for those earlier words."""
    turns: tuple[Turn, ...] = ()
    facts: tuple[str, ...] = ()
    """What memory recalled for it."""
    corrected: Plan | None = None
    """For "no, the other folder": the last request's own steps, numbered to come after the carried ones."""

    @property
    def words(self) -> str:
        """The conversation without its earlier turns."""
        return self.conversation.removeprefix(lead_in(self.turns))


@dataclass(frozen=True)
class Consulted:
    """One call to a model."""

    role: str
    seconds: float
    output: str
    input: str = ""
    """The prompt, less the role's fixed prefix."""
    hashes: Mapping[str, str] = field(default_factory=dict)
    """Of the model, its adapter and the fixed prefix."""
    readings: tuple[tuple[str, float], ...] = ()
    """Where a grammar bound it: `output` and its rivals, each with its probability."""
    thought: str = ""
    """The model's reasons, if it thought first. Nothing is ever made of them."""
    warning: str = ""
    """For the user, about how the model runs."""


@dataclass(frozen=True)
class Objected:
    """A guard, or the rehearsal, has found fault with one of the planner's readings."""

    plan: Plan
    text: str


@dataclass(frozen=True)
class Planned:
    plan: Plan
    why: Why = "request"
    hashes: Mapping[str, str] = field(default_factory=dict)
    """Of each skill that it calls."""
    asked: Plan | None = None
    """The plan before its saved skills were unfolded, if it had any."""


@dataclass(frozen=True)
class Drafted:
    """The job that an approval would save."""

    job: Job


@dataclass(frozen=True)
class RowStarted:
    number: int
    kept: int = 0
    """For a row that is taken up again: how many of its steps stand."""


@dataclass(frozen=True)
class RowEnded:
    number: int
    fate: Fate
    reason: str = ""


@dataclass(frozen=True)
class Operated:
    """The acts by which the operator reached its goal."""

    acts: tuple[Shown, ...]


@dataclass(frozen=True)
class Repair:
    """A target of a saved skill seems to have a new name. It is offered to the user, and never made unasked."""

    place: str
    """Where the name is written: the skill, a line and a column."""
    old: str
    new: str


@dataclass(frozen=True)
class Foreseen:
    """A step as the rehearsal found it."""

    step: Step
    note: str = ""
    """How its arguments were understood."""
    idle: str = ""
    """Why it would do nothing."""


@dataclass(frozen=True)
class Previewed:
    """The run waits for an answer. That is a stored state: any process may give it later."""

    text: str
    actions: tuple[tuple[Action, ...], ...]
    """For each step of the plan, what it would do."""
    grants: tuple[Grant, ...] = ()
    """What an answer that lasts would allow."""
    steps: tuple[Foreseen, ...] = ()
    """Those still to do, which the last of `actions` belong to. Without them, only `text` tells what is asked."""
    hold: str = ""
    """Why a job asks, where it is not for lack of a grant."""


@dataclass(frozen=True)
class Edited:
    """The user has changed the plan that waits. It takes that one's place only if its rehearsal succeeds."""

    plan: Plan


@dataclass(frozen=True)
class EditRefused:
    """The earlier preview waits again."""

    reason: str


@dataclass(frozen=True)
class Answered:
    approved: bool
    lasting: Lasting = "once"
    by: Literal["user", "--yes"] = "user"


@dataclass(frozen=True)
class Asked:
    """A question in the middle of a step, and its answer. The app is live, so it is put at once or not at all."""

    text: str
    approved: bool
    seconds: float = field(default=0.0, compare=False)
    """How long the answer took."""


@dataclass(frozen=True)
class Paused:
    """The user, or another run, has the mouse."""

    text: str


@dataclass(frozen=True)
class CarriedOn:
    pass


@dataclass(frozen=True)
class Handled:
    """Something was done on the desktop, where undo does not reach."""

    text: str
    picture: Path | None = None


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
    modified: int = 0
    """In nanoseconds. This and `identity` are of the file that is moved, trashed or changed."""
    identity: str = ""
    """Its inode or, for one that is added to, its fingerprint."""
    kept: Path | None = None
    """A copy of the file that will be saved over, or of the bytes that will be added."""


@dataclass(frozen=True)
class Made:
    """What a file holds as the run leaves it, so that undo can tell whether it was changed since."""

    target: Path
    fingerprint: str


@dataclass(frozen=True)
class Undone:
    change: int
    """Which of the run's `Changing` events, counted from 0."""
    to_retry: bool = False
    """Whether it was taken back so that a step which broke off could start afresh."""


@dataclass(frozen=True)
class StepEnded:
    number: int
    step: Step
    result: Result
    window: str = ""
    """The title of the one that the run has come to, so that it goes on there if it is resumed."""
    seeing: float = field(default=0.0, compare=False)
    """The seconds that it spent reading windows."""


@dataclass(frozen=True)
class Said:
    """A piece of an answer that is being written. It is not stored: `Ended` holds the whole."""

    text: str


@dataclass(frozen=True)
class Progress:
    """How far a long step has come. It is not stored."""

    text: str


@dataclass(frozen=True)
class Ended:
    status: Ending
    answer: str
    readings: tuple[Plan, ...] = ()
    """What a question offers, for the user to choose from by number."""
    options: tuple[tuple[str, Plan], ...] = ()
    """The files or folders that a question suggests, each with the plan that has it."""
    code: str = ""
    """Why it failed, in one word."""


@dataclass(frozen=True)
class Resumed:
    yes: bool


Event = (
    Started | Consulted | Planned | Previewed | Answered | Asked | Paused | CarriedOn | StepStarted | Changing | Made
    | Handled | StepEnded | Said | Ended | Resumed | Undone | RowStarted | RowEnded | Operated | Repair | Drafted
    | Progress | Edited | EditRefused | Objected
)  # fmt: skip
