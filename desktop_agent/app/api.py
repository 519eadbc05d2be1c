"""The Python API. Its types are its own, so that the run's inner ones can change without breaking a program."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from desktop_agent.agent import replies
from desktop_agent.app.agent import Agent, Listener
from desktop_agent.app.client import connected, connected_for
from desktop_agent.app.views import args_view
from desktop_agent.app.wiring import Models
from desktop_agent.core import events
from desktop_agent.core.action import Lasting
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.plan import Call
from desktop_agent.core.result import StepStatus
from desktop_agent.core.run import Run, Status

Kind = Literal["plan", "step", "progress", "text", "result", "paused", "end"]
Folder = str | PathLike[str] | None


@dataclass(frozen=True)
class Event:
    """Something that has just happened in a run."""

    run_id: str
    kind: Kind
    text: str


@dataclass(frozen=True)
class Change:
    """One thing that a plan would do."""

    effect: str
    text: str
    source: Path | None
    target: Path | None
    app: str


@dataclass(frozen=True)
class Approval:
    """What a run is waiting to be allowed."""

    text: str
    changes: tuple[Change, ...]
    number: int
    """Which of the run's previews this is. An answer holds for this one alone."""


@dataclass(frozen=True)
class Step:
    """A step that was tried."""

    skill: str
    args: Mapping[str, object]
    status: StepStatus
    files: tuple[Path, ...]
    """What it made or found."""


@dataclass(frozen=True)
class Outcome:
    """Where a run stands when it has ended, or waits for an approval."""

    run_id: str
    status: Status
    answer: str
    steps: tuple[Step, ...]
    approval: Approval | None


@dataclass(frozen=True)
class _Program:
    """Implements `Attendant`."""

    confirm: Callable[[str], bool]

    def approves(self, question: str, deadline: Deadline) -> bool:
        return self.confirm(question) is True

    def lets_carry_on(self) -> bool:
        return False


class DesktopAgent:
    """The user's own agent: the same settings, permissions, history and service as the commands have.

    `on_event` hears each run as it goes. `confirm` answers the questions that come up in the middle of a step.
    """

    def __init__(
        self, *, on_event: Callable[[Event], object] | None = None, confirm: Callable[[str], bool] | None = None
    ) -> None:
        self._on_event = on_event
        self._attendant = _Program(confirm or (lambda question: False))
        self._models = Models()
        self._stops: dict[object, Callable[[], None]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *trouble: object) -> None:
        self.close()

    def run(
        self,
        request: str,
        *,
        folder: Folder = None,
        window: str = "",
        follows: bool = False,
        private: bool = False,
        yes: bool = False,
    ) -> Outcome:
        """Plans a chore and does it, as far as it can without an approval."""
        return self._submit(events.Request(request, _existing(folder), window, yes, follows, private=private))

    def run_skill(
        self,
        name: str,
        values: Mapping[str, str] | None = None,
        *,
        folder: Folder = None,
        window: str = "",
        private: bool = False,
        yes: bool = False,
    ) -> Outcome:
        """Runs a saved skill, with no model."""
        call = Call(name, {key: str(value) for key, value in (values or {}).items()})
        words = f"skills run {name}"
        return self._submit(events.Request(words, _existing(folder), window, yes, call=call, private=private))

    def approve(self, waiting: Outcome, *, always: bool = False) -> Outcome:
        """Lets the run go on. If the files have changed since the preview, it waits again."""
        return self._answer(waiting, "always" if always else "once")

    def deny(self, waiting: Outcome) -> Outcome:
        """Ends the run, leaving undone what it was waiting to do."""
        return self._answer(waiting, None)

    def stop(self) -> None:
        """Stops the runs that this object has under way. Safe from any thread, and from `on_event`."""
        for stop in list(self._stops.values()):
            stop()

    def close(self) -> None:
        """Stops them, and unloads the models."""
        self.stop()
        self._models.close()

    def _submit(self, request: events.Request) -> Outcome:
        opening = connected(request.private, models=self._models)
        return self._drive(opening, lambda agent, listen: agent.submit(request, listen))

    def _answer(self, waiting: Outcome, lasting: Lasting | None) -> Outcome:
        if not (approval := waiting.approval):
            raise BadUsage(f"The run {waiting.run_id} is not waiting for an approval.")
        return self._drive(
            connected_for(waiting.run_id, self._models),
            lambda agent, listen: agent.answer(
                waiting.run_id, bool(lasting), listen, lasting or "once", approval.number
            ),
        )

    def _drive(self, opening: AbstractContextManager[Agent], work: Callable[[Agent, Listener], Run]) -> Outcome:
        stopped = threading.Event()

        def listen(event: events.Event) -> None:
            if self._on_event and (told := _told(event)):
                self._on_event(Event(agent.run_id, *told))
            if stopped.is_set():  # An agent forgets a stop that came before its run began.
                agent.stop()

        with self._stoppable(stopped.set), opening as agent, self._stoppable(agent.stop):
            agent.attendant = self._attendant
            return _outcome(agent, work(agent, listen))

    @contextmanager
    def _stoppable(self, stop: Callable[[], None]) -> Iterator[None]:
        self._stops[key := object()] = stop
        try:
            yield
        finally:
            del self._stops[key]


def _existing(folder: Folder) -> Path:
    if not (path := Path(folder or ".").expanduser().resolve()).is_dir():
        raise BadUsage(f"There is no folder {path}.")
    return path


def _told(event: events.Event) -> tuple[Kind, str] | None:
    match event:
        case events.Previewed(text):
            return "plan", text
        case events.StepStarted(step=step):
            return "step", replies.described(step)
        case events.Progress(text):
            return "progress", text
        case events.Said(text):
            return "text", text
        case events.StepEnded(result=result):
            return "result", result.reply
        case events.Paused(text):
            return "paused", text
        case events.Ended(answer=answer):
            return "end", answer
    return None


def _outcome(agent: Agent, run: Run) -> Outcome:
    last_tries = {each.number: each for each in run.attempts}.values()
    steps = (Step(each.step.skill, args_view(each.step), each.result.status, each.result.files) for each in last_tries)
    approval = None
    if run.status == "waiting" and run.preview:
        actions = list(chain(*run.preview.actions[len(run.done) :]))
        lines = replies.actions(actions, agent.places(run.start.request.folder))
        changes = (
            Change(each.effect, line, each.source, each.target, each.app)
            for each, line in zip(actions, lines, strict=True)
        )
        approval = Approval(run.preview.text, tuple(changes), run.previews)
    return Outcome(run.id, run.status, run.answer, tuple(steps), approval)
