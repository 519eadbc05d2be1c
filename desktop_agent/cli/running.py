"""The commands that take a request: run, plan and stop."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.agent import replies
from desktop_agent.agent.planner import Chat, Unsure
from desktop_agent.app.agent import Agent
from desktop_agent.app.views import run_view, step_view
from desktop_agent.app.wiring import open_agent, open_runs
from desktop_agent.cli.output import as_json, emit, harmless, progress
from desktop_agent.core import events
from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import counted
from desktop_agent.core.run import Run

EXIT_CODES = {"done": 0, "failed": 1, "usage": 2, "denied": 3, "question": 4, "stopped": 130}
Words = Annotated[list[str], typer.Argument(metavar="REQUEST", help="The chore, in plain words.")]
Window = Annotated[str, typer.Option(metavar="TITLE", help="The window whose title contains this.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Approve the plan as previewed.")]


def run(
    request: Words,
    window: Window = "",
    follows: Annotated[bool, typer.Option("--continue", help="Carry on the last run's conversation.")] = False,
    private: Annotated[bool, typer.Option("--private", help="Work on a virtual desktop of its own.")] = False,
    yes: Yes = False,
) -> None:
    """Plan a chore and do it."""
    with working(private) as agent:
        console = Console(agent)
        console.finish(agent.submit(events.Request(" ".join(request), Path.cwd(), window, yes, follows), console))


def plan(request: Words, window: Window = "") -> None:
    """Show the plan for a chore, and change nothing."""
    started, heard, steps = time.monotonic(), list[events.Event](), []
    with working() as agent:
        try:
            rehearsal = agent.plan(events.Request(" ".join(request), Path.cwd(), window), heard.append)
            status, answer = "done", replies.preview(rehearsal, agent.places(Path.cwd()))
            steps = [step_view(step) for step in rehearsal.plan.steps]
            if obstacle := rehearsal.obstacle:
                status, answer = "denied" if obstacle.status == "denied" else "failed", f"{answer}\n{obstacle.reply}"
        except Chat as chat:
            status, answer = "done", str(chat)
        except Question as doubt:
            status, answer = "question", replies.choice(str(doubt), doubt.readings if isinstance(doubt, Unsure) else ())
    seconds = round(time.monotonic() - started, 3)
    emit({"status": status, "answer": answer, "steps": steps, "model_calls": len(heard), "seconds": seconds}, answer)
    raise typer.Exit(EXIT_CODES[status])


def stop() -> None:
    """Stop whatever is running."""
    with open_runs() as runs:
        asked = runs.ask_to_stop()
    emit(
        {"status": "done", "stopped": asked},
        f"Stopping {counted(len(asked), 'run')}." if asked else "Nothing is running.",
    )


@contextmanager
def working(private: bool = False, home: Path | None = None) -> Iterator[Agent]:
    """An agent that Ctrl+C stops in good order. `home` is what apps on a private desktop take as the home folder."""
    with ExitStack() as stack:
        display = None
        if private:
            from desktop_agent.desktop.virtual import VirtualDesktop

            display = stack.enter_context(VirtualDesktop(home)).env
        agent = stack.enter_context(open_agent(display))
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.signal(number, lambda *_: agent.stop()))
        yield agent


@dataclass
class Console:
    """Shows a run's events as they come, and puts its approvals to the person at the terminal."""

    agent: Agent
    _streamed: bool = False

    def __call__(self, event: events.Event) -> None:
        if isinstance(event, events.Said) and not as_json.get():
            self._streamed = True
            print(harmless(event.text), end="", flush=True)
        elif isinstance(event, events.Previewed):
            progress(f"The plan:\n{event.text}")
        elif isinstance(event, events.StepStarted):
            progress(f"… {replies.described(event.step)}")

    def settled(self, run: Run) -> Run:
        while run.status == "waiting":
            try:
                run = self.agent.answer(run.id, self._approves(), self)
            except KeyboardInterrupt:
                run = self.agent.withdraw(run.id, self)
        return run

    def finish(self, run: Run) -> None:
        run = self.settled(run)
        if self._streamed:
            print()
        emit(run_view(run), "" if self._streamed and run.status == "done" else run.answer)
        if run.status == "question":
            progress(f"To answer: desktop-agent run --continue {'NUMBER' if run.readings else 'WORDS'}")
        raise typer.Exit(EXIT_CODES[run.status])

    def _approves(self) -> bool:
        if not sys.stdin or not sys.stdin.isatty():
            progress("Nobody is at a terminal to approve this. Pass --yes to approve it in advance.")
            return False
        progress("Go ahead? [y/N] ", end="")
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            return sys.stdin.readline().strip().casefold() in ("y", "yes")
        finally:
            signal.signal(signal.SIGINT, handler)
