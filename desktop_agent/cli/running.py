"""The commands that take a request: run and plan."""

import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from desktop_agent.app.agent import Agent
from desktop_agent.app.link import Link
from desktop_agent.app.views import plan_view
from desktop_agent.app.wiring import desktop_of, open_agent, open_runs, private_desktop
from desktop_agent.cli.console import Console
from desktop_agent.cli.output import EXIT_CODES, emit
from desktop_agent.core import events
from desktop_agent.core.job import Job
from desktop_agent.safety.overseer import Nobody
from desktop_agent.store import encoding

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
    """Plan a chore and do it. One that says when, such as "every day at 9, ...", becomes a job."""
    with working(private) as agent:
        console = Console(agent)
        console.finish(agent.submit(events.Request(" ".join(request), Path.cwd(), window, yes, follows), console))


def plan(request: Words, window: Window = "") -> None:
    """Show the plan for a chore, and change nothing."""
    with working() as agent:
        show_plan(agent, events.Request(" ".join(request), Path.cwd(), window))


def show_plan(agent: Agent, request: events.Request) -> NoReturn:
    if isinstance(agent.service, Link):
        view = agent.service.work("plan", lambda _: None, Nobody(), agent.deadline(), request=encoding.written(request))
    else:
        view = plan_view(agent, request)
    emit(view, str(view["answer"]))
    raise typer.Exit(EXIT_CODES[str(view["status"])])


@contextmanager
def working(private: bool = False, home: Path | None = None, job: Job | None = None) -> Iterator[Agent]:
    """An agent that Ctrl+C stops in good order, and whose runs go through the service if there is one.

    `home` is what apps on a private desktop take as the home folder. A `job` chooses the desktop itself.
    """
    with ExitStack() as stack:
        users = desktop_of(job, os.environ) if job else os.environ
        display = stack.enter_context(private_desktop(job.needs_private_desktop if job else private, home))
        agent = stack.enter_context(open_agent(display, users))
        link = Link(agent.data, users, display)
        if (found := link.ask("hello")) and found.get("fits"):
            agent.service = link
        elif found:  # It has another version or home folder, but it fires the jobs all the same.
            stack.callback(link.ask, "refresh")
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.signal(number, lambda *_: agent.stop()))
        yield agent


@contextmanager
def working_on(run_id: str) -> Iterator[Agent]:
    """For going on with a run, which may be a job's."""
    with open_runs() as history:
        occasion = history.load(run_id).occasion
    with working(job=occasion.job if occasion else None) as agent:
        yield agent
