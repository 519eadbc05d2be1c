"""The commands that take a request: run and plan."""

import signal
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from desktop_agent.agent import replies
from desktop_agent.agent.planner import Chat, Unsure
from desktop_agent.app.agent import Agent
from desktop_agent.app.views import step_view
from desktop_agent.app.wiring import open_agent
from desktop_agent.cli.console import Console
from desktop_agent.cli.output import EXIT_CODES, emit
from desktop_agent.core import events
from desktop_agent.core.errors import Question

Words = Annotated[list[str], typer.Argument(metavar="REQUEST", help="The chore, in plain words.")]
Window = Annotated[str, typer.Option(metavar="TITLE", help="The window whose title contains this.")]
Private = Annotated[bool, typer.Option("--private", help="Work on a virtual desktop of its own.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Approve the plan as previewed.")]


def run(
    request: Words,
    window: Window = "",
    follows: Annotated[bool, typer.Option("--continue", help="Carry on the last run's conversation.")] = False,
    private: Private = False,
    yes: Yes = False,
) -> None:
    """Plan a chore and do it."""
    with working(private) as agent:
        console = Console(agent)
        console.finish(agent.submit(events.Request(" ".join(request), Path.cwd(), window, yes, follows), console))


def plan(request: Words, window: Window = "") -> None:
    """Show the plan for a chore, and change nothing."""
    with working() as agent:
        show_plan(agent, events.Request(" ".join(request), Path.cwd(), window))


def show_plan(agent: Agent, request: events.Request) -> NoReturn:
    started, heard, steps = time.monotonic(), list[events.Event](), []
    try:
        rehearsal = agent.plan(request, heard.append)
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
