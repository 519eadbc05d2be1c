"""The commands that take a request: run and plan."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from desktop_agent.cli.output import EXIT_CODES, emit, progress
from desktop_agent.core import events
from desktop_agent.core.job import Job

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent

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
    with working(private, will_plan=True) as agent:
        from desktop_agent.cli.console import Console

        console = Console(agent)
        asked = events.Request(" ".join(request), Path.cwd(), window, yes, follows, private=private)
        console.finish(agent.submit(asked, console))


def plan(request: Words, window: Window = "") -> None:
    with working(will_plan=True) as agent:
        show_plan(agent, events.Request(" ".join(request), Path.cwd(), window))


def show_plan(agent: "Agent", request: events.Request) -> NoReturn:
    from desktop_agent.app.link import Link
    from desktop_agent.app.views import plan_view
    from desktop_agent.safety.overseer import Nobody
    from desktop_agent.store import encoding

    if isinstance(agent.service, Link):
        view = agent.service.work("plan", lambda _: None, Nobody(), agent.deadline(), request=encoding.written(request))
    else:
        view = plan_view(agent, request)
    emit(view, str(view["answer"]))
    raise typer.Exit(EXIT_CODES[str(view["status"])])


def working(
    private: bool = False, home: Path | None = None, job: Job | None = None, will_plan: bool = False
) -> AbstractContextManager["Agent"]:
    from desktop_agent.app.client import connected

    return _interruptible(connected(private, home, job, will_plan=will_plan))


def working_on(run_id: str) -> AbstractContextManager["Agent"]:
    from desktop_agent.app.client import connected_for

    return _interruptible(connected_for(run_id))


@contextmanager
def stopping_on_signals(stop: Callable[[], object]) -> Iterator[None]:
    """So that Ctrl+C ends the work in good order."""
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):
            stack.callback(signal.signal, number, signal.signal(number, lambda *_: stop()))
        yield


@contextmanager
def _interruptible(opening: AbstractContextManager["Agent"]) -> Iterator["Agent"]:
    with opening as agent, stopping_on_signals(agent.stop):
        from desktop_agent.llm.server import ServerModel

        if isinstance(agent.model, ServerModel):
            progress(agent.model.address.notice)
        yield agent
