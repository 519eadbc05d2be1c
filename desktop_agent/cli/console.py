"""Shows a run's events as they come, and puts its questions to the person at the terminal."""

import signal
from dataclasses import dataclass
from itertools import chain

import typer

from desktop_agent.agent import replies
from desktop_agent.app.agent import Agent
from desktop_agent.app.link import is_served
from desktop_agent.app.views import job_view, run_view
from desktop_agent.cli import terminal
from desktop_agent.cli.output import EXIT_CODES, as_json, emit, harmless, progress
from desktop_agent.core import events
from desktop_agent.core.action import Lasting
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.phrases import listed
from desktop_agent.core.processes import interrupt
from desktop_agent.core.run import Run

_ANSWERS: dict[str, Lasting] = {"y": "once", "yes": "once", "run": "run", "always": "always"}


@dataclass
class Console:
    """Implements `Attendant` too."""

    agent: Agent
    rows: int = 0
    _streamed: bool = False
    _shown: str = ""

    def __post_init__(self) -> None:
        self.agent.attendant = self

    def __call__(self, event: events.Event) -> None:
        if isinstance(event, events.Said) and not as_json.get():
            self._streamed = True
            print(harmless(event.text), end="", flush=True)
        elif isinstance(event, events.Previewed):
            self._shown = f"{event.text}\n"
            progress(f"The plan:\n{event.text}")
        elif isinstance(event, events.RowEnded):
            progress(f"Row {event.number} of {self.rows}: {event.fate}. {event.reason}".strip())
        elif isinstance(event, events.StepStarted) and not self.rows:
            progress(f"… {replies.described(event.step)}")
        elif isinstance(event, events.Consulted) and event.warning:
            progress("\n" * self._streamed + event.warning)
        elif isinstance(event, events.Progress):
            progress(f"  {event.text}")
        elif isinstance(event, events.Paused):
            terminal.drop_typed_ahead()
            progress(f"Paused. {event.text}")

    def settled(self, run: Run) -> Run:
        """A job's run that nobody is there to answer goes on waiting, as does a client's."""
        while run.status == "waiting" and (terminal.is_attended() or not (run.occasion or run.client)):
            try:
                lasting = self._answer(run)
            except KeyboardInterrupt:
                return self.agent.withdraw(run.id, self)
            run = self.agent.answer(run.id, bool(lasting), self, lasting or "once", run.previews)
        return run

    def finish(self, run: Run) -> None:
        run = self.settled(run)
        if self._streamed:
            print()
        view = run_view(run)
        if run.status == "waiting":
            view |= {
                "status": "denied",
                "answer": f"{run.answer}\nIt waits: `desktop-agent approvals approve {run.id}`.",
            }
        if run.draft and run.status == "done":
            view |= job_view(self.agent.jobs.load(run.draft.name))
        answer = str(view["answer"]).removeprefix(self._shown)
        if self._shown:  # A plan that was turned down is still on the screen.
            answer = answer.replace(f"this:\n{self._shown.rstrip()}", "this.")
        emit(view, "" if self._streamed and run.status == "done" else answer)
        if "name" in view and not is_served():
            progress("Jobs run only while the service does: `desktop-agent serve`, or `serve --at-login`.")
        if run.status == "question" and run.answer not in replies.REFUSALS:
            progress(f"To answer: desktop-agent run --continue {'NUMBER' if run.readings else 'WORDS'}")
        raise typer.Exit(EXIT_CODES[str(view["status"])])

    def approves(self, question: str, deadline: Deadline) -> bool:
        if not terminal.is_in_front():
            return False
        terminal.drop_typed_ahead()
        progress(f"{question} [y/N] ", end="")
        while (line := terminal.line(0.05)) is None:
            deadline.check()
        return _ANSWERS.get(line) == "once"

    def lets_carry_on(self) -> bool:
        return terminal.is_in_front() and terminal.line(0) is not None

    def _answer(self, run: Run) -> Lasting | None:
        if not terminal.is_attended():
            progress("Nobody is at a terminal to approve this. Pass --yes to approve it in advance.")
            return None
        assert run.preview
        places = self.agent.places(run.start.request.folder)
        if grants := [replies.grant(each, places) for each in run.preview.grants]:
            progress(
                f'Answer "run" or "always" to allow this too, in this run or for good:{listed(grants, len(grants))}'
            )
        if any(len(step) > replies.MOST_PREVIEWED for step in run.preview.actions):
            progress('Answer "list" to see every change.')
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            with self.agent.asking(run.id, interrupt):
                while (line := _prompt("Go ahead? [y/N] ")) == "list":
                    every = replies.actions(chain(*run.preview.actions), places)
                    progress(listed(every, len(every)).lstrip("\n"))
        finally:
            signal.signal(signal.SIGINT, handler)
        return _ANSWERS.get(line)


def _prompt(text: str) -> str:
    progress(text, end="")
    return terminal.line() or ""
