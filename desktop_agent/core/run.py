"""Where a run stands, worked out from its events."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from desktop_agent.core import events
from desktop_agent.core.action import Action, Grant
from desktop_agent.core.job import Job, Occasion
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result

Status = events.Ending | Literal["running", "waiting", "paused", "interrupted"]
Thumb = Literal["up", "down", ""]


@dataclass
class Run:
    id: str
    start: events.Started
    status: Status = "running"
    answer: str = ""
    plan: Plan = field(default_factory=lambda: Plan(()))
    """With the carried steps first, so that references count from the start of the conversation."""
    asked: Plan | None = None
    """The plan before its saved skills were unfolded, if it had any."""
    results: list[Result] = field(default_factory=list)
    """Of the plan's first steps, which have all succeeded."""
    attempts: list[events.StepEnded] = field(default_factory=list)
    preview: events.Previewed | None = None
    previews: int = 0
    """How many there have been. An answer names the one that it is meant for."""
    edit: Plan | None = None
    """What the user has made of the plan, until that has been rehearsed."""
    edit_refusal: str = ""
    is_edited: bool = False
    """Whether the plan no longer follows from the request's words."""
    approved: tuple[tuple[Action, ...], ...] | None = None
    unfinished: list[Action] | None = None
    """The changes of a step that has started and not succeeded."""
    grants: tuple[Grant, ...] = ()
    """Those that last for this run."""
    journal: list[events.Changing | events.Made] = field(default_factory=list)
    undone: set[int] = field(default_factory=set)
    taken_back: set[int] = field(default_factory=set)
    draft: Job | None = None
    false_starts: int = 0
    """How often it has been resumed since a step last ended."""
    handled: list[str] = field(default_factory=list)
    window: str = ""
    row: int = 0
    """The one that has started and not ended."""
    fates: dict[int, events.RowEnded] = field(default_factory=dict)
    readings: tuple[Plan, ...] = ()
    options: tuple[tuple[str, Plan], ...] = ()
    code: str = ""
    yes: bool = False
    was_declined: bool = False
    replans: int = 0
    length: int = 0
    """How many events it has had."""
    model_calls: int = 0
    warning: str = ""
    """About how the model ran."""
    seconds: float = 0.0
    """Time spent working, without the wait for an approval."""
    _last: float = 0.0

    def __post_init__(self) -> None:
        self.plan = Plan(tuple(step for step, _ in self.start.carried))
        self.results = [result for _, result in self.start.carried]
        self.yes = self.start.request.yes

    @property
    def rows(self) -> Sequence[Mapping[str, str]]:
        return call.rows if (call := self.start.request.call) else ()

    @property
    def row_notes(self) -> Sequence[str]:
        return call.notes if (call := self.start.request.call) else ()

    @property
    def occasion(self) -> Occasion | None:
        return self.start.request.occasion

    @property
    def client(self) -> str:
        return self.start.request.client

    @property
    def changes(self) -> list[Action]:
        """To files, less those that were taken back."""
        begun = (each.action for each in self.journal if isinstance(each, events.Changing))
        return [action for number, action in enumerate(begun) if number not in self.taken_back]

    @property
    def has_saved_steps(self) -> bool:
        return any(step.within for step in self.plan.steps)

    @property
    def has_stale_loop(self) -> bool:
        """Whether the last step found other files than those over which a later loop was unrolled."""
        foreseen = self.done[-1].foreseen if self.results else ""
        return bool(foreseen) and foreseen != self.results[-1].mark

    @property
    def done(self) -> tuple[Step, ...]:
        return self.plan.steps[: len(self.results)]

    @property
    def remaining(self) -> tuple[Step, ...]:
        return self.plan.steps[len(self.results) :]

    def apply(self, event: events.Event, at: float) -> None:
        if self._last and self.status == "running" and not isinstance(event, events.Resumed | events.Undone):
            self.seconds += at - self._last
        self._last, self.length = at, self.length + 1
        match event:
            case events.Consulted():
                self.model_calls += 1
                self.warning = event.warning or self.warning
            case events.Planned(plan, why):
                self.plan, self.asked = plan, event.asked or self.asked
                self.replans += why == "replan"
                self.is_edited |= why == "edit"
            case events.Previewed():
                self.status, self.preview, self.answer = "waiting", event, event.text
                self.previews, self.edit = self.previews + 1, None
            case events.Edited(plan):
                self.status, self.edit, self.edit_refusal = "running", plan, ""
            case events.EditRefused(reason):
                self.status, self.edit, self.edit_refusal = "waiting", None, reason
            case events.Answered(approved, lasting):
                self.status, self.answer, self.was_declined = "running", "", not approved
                if approved and self.preview:
                    self.approved = self.preview.actions
                    self.grants += self.preview.grants if lasting == "run" or self.rows else ()
            case events.Paused(text):
                self.status, self.answer = "paused", text
            case events.CarriedOn():
                self.status, self.answer = "running", ""
            case events.RowStarted(number, kept):
                self.row, self.attempts, self.unfinished, self.approved = number, [], None, None
                self.plan, self.results = self.plan if kept else Plan(()), self.results[:kept]
            case events.RowEnded(number):
                self.row, self.fates[number] = 0, event
            case events.StepStarted():
                self.unfinished = []
            case events.Changing(action):
                self.journal.append(event)
                if self.unfinished is not None:
                    self.unfinished.append(action)
            case events.Made():
                self.journal.append(event)
            case events.Undone(change, to_retry):
                (self.taken_back if to_retry else self.undone).add(change)
            case events.Drafted(job):
                self.draft = job
            case events.Handled(text):
                self.handled.append(text)
            case events.StepEnded(result=result):
                self.attempts.append(event)
                self.false_starts = 0
                self.window = event.window or self.window
                if result.succeeded:
                    self.results.append(result)
                    self.unfinished = None
            case events.Ended(status, answer, readings, options):
                self.status, self.answer, self.readings, self.options = status, answer, readings, options
                self.code = event.code
            case events.Resumed(yes):
                self.edit = None
                self.status, self.answer, self.approved, self.yes = "running", "", None, yes
                self.grants, self.false_starts, self.was_declined = (), self.false_starts + 1, False
