"""The Python API. Its types are its own, so that the run's inner ones can change without breaking a program."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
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
from desktop_agent.core.errors import BadUsage, Stopped
from desktop_agent.core.plan import Call
from desktop_agent.core.result import StepStatus
from desktop_agent.core.run import Run, Status
from desktop_agent.skills.saved.library import by_parameter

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


@dataclass
class _Program:
    """The caller's functions, for one run. Implements `Attendant`.

    What they raise stops the run and is kept, since on its way out it could be taken for a failure of the agent's own.
    """

    on_event: Callable[[Event], object] | None
    confirm: Callable[[str], bool] | None
    stop: threading.Event = field(default_factory=threading.Event)
    error: Exception | None = None

    def hear(self, run_id: str, event: events.Event) -> None:
        if self.on_event and not self.error and (told := _told(event)):
            with self._keeping_error():
                self.on_event(Event(run_id, *told))

    def approves(self, question: str, deadline: Deadline) -> bool:
        is_yes = False
        with self._keeping_error():
            is_yes = bool(self.confirm and self.confirm(question) is True)
        if self.stop.is_set():
            raise Stopped("Stopped.")
        return is_yes

    def lets_carry_on(self) -> bool:
        return False

    @contextmanager
    def _keeping_error(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001 (it is raised again once the run has ended)
            self.error = error
            self.stop.set()


class DesktopAgent:
    """The user's own agent: the same settings, permissions, history and service as the commands have.

    `on_event` hears each run as it goes. `confirm` answers the questions that come up in the middle of a step.
    """

    def __init__(
        self, *, on_event: Callable[[Event], object] | None = None, confirm: Callable[[str], bool] | None = None
    ) -> None:
        self._on_event, self._confirm = on_event, confirm
        self._models = Models()
        self._stops: set[threading.Event] = set()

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
        asked = events.Request(request, _existing(folder), window, yes, follows, private=private)
        return self._drive(connected(private, models=self._models), lambda agent, listen: agent.submit(asked, listen))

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
        """Runs a saved skill or a server's tool, with no model."""
        place, given = _existing(folder), {key: str(value) for key, value in (values or {}).items()}

        def submit(agent: Agent, listen: Listener) -> Run:
            call = Call((saved := agent.library.load(name)).name, by_parameter(saved, given))
            asked = events.Request(f"skills run {saved.name}", place, window, yes, call=call, private=private)
            return agent.submit(asked, listen)

        return self._drive(connected(private, models=self._models), submit)

    def approve(self, waiting: Outcome, *, always: bool = False) -> Outcome:
        """Lets the run go on. If the files have changed since the preview, it waits again."""
        return self._answer(waiting, "always" if always else "once")

    def deny(self, waiting: Outcome) -> Outcome:
        """Ends the run, leaving undone what it was waiting to do."""
        return self._answer(waiting, None)

    def stop(self) -> None:
        """Stops the runs that this object has under way. Safe from any thread, and from `on_event`."""
        for stop in self._stops.copy():
            stop.set()

    def close(self) -> None:
        """Stops them, and unloads the models."""
        self.stop()
        self._models.close()

    def _answer(self, waiting: Outcome, lasting: Lasting | None) -> Outcome:
        if not (approval := waiting.approval):
            raise BadUsage(f"The run {waiting.run_id} is not waiting for an approval.")
        return self._drive(
            connected_for(waiting.run_id, self._models) if lasting else connected(models=self._models),
            lambda agent, listen: agent.answer(
                waiting.run_id, bool(lasting), listen, lasting or "once", approval.number
            ),
        )

    def _drive(self, opening: AbstractContextManager[Agent], work: Callable[[Agent, Listener], Run]) -> Outcome:
        program = _Program(self._on_event, self._confirm)
        self._stops.add(program.stop)
        try:
            with opening as agent:
                outcome = _seen_through(agent, program, work)
        finally:
            self._stops.discard(program.stop)
        if program.error:
            raise program.error
        return outcome


def _seen_through(agent: Agent, program: _Program, work: Callable[[Agent, Listener], Run]) -> Outcome:
    def listen(event: events.Event) -> None:
        program.hear(agent.run_id, event)

    agent.attendant = program
    agent.heed(program.stop)
    try:
        run = work(agent, listen)
    except (
        KeyboardInterrupt,
        SystemExit,
    ):  # The program may live on, as a notebook does, and the run must not seem to.
        agent.runs.abandon(agent.run_id)
        raise
    return _outcome(agent, agent.withdraw(run.id, listen) if program.stop.is_set() else run)


def _existing(folder: Folder) -> Path:
    with suppress(OSError, RuntimeError, ValueError):  # The last two are for ~nobody and a null.
        if (path := Path(folder or ".").expanduser().resolve()).is_dir():
            return path
    raise BadUsage(f"There is no folder {folder or '.'}.")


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
