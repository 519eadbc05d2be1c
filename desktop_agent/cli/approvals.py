"""The commands that answer a run which is waiting."""

from contextlib import closing
from typing import Annotated

import typer

from desktop_agent.app.views import run_view
from desktop_agent.cli.output import emit
from desktop_agent.cli.running import working, working_on
from desktop_agent.core.action import Lasting
from desktop_agent.core.homes import data_folder
from desktop_agent.store.database import connect
from desktop_agent.store.runs import Runs, Summary
from desktop_agent.store.signals import Questions

app = typer.Typer()
Id = Annotated[str, typer.Argument(metavar="ID", help="From `approvals list`.")]


@app.command("list")
def list_() -> None:
    """List the runs that wait, each with what it would do."""
    with closing(connect(data_folder())) as database:
        runs, questions = Runs(database), Questions(database)
        waiting = [(each, questions.open(each.id) or runs.load(each.id).answer) for each in runs.waiting()]
    emit(
        [
            {"id": run.id, "run_id": run.id, "job": run.job or None, "request": run.request, "text": text}
            | ({"client": run.client} if run.client else {})
            for run, text in waiting
        ],
        "\n\n".join(f"{run.id}  {_heading(run)}\n{text}" for run, text in waiting) or "Nothing is waiting.",
    )


def _heading(run: Summary) -> str:
    return f"The client {run.client} asks: {run.request}" if run.client else f"{run.job or run.request}  {run.cause}"


@app.command()
def approve(
    run_id: Id,
    always: Annotated[bool, typer.Option("--always", help="Let the job or client do the like again.")] = False,
    skip: Annotated[bool, typer.Option("--skip", help="The step that was cut off did happen: go on after it.")] = False,
) -> None:
    """Let a run go on, as it was shown."""
    from desktop_agent.cli.console import Console

    if not _answered_within(run_id, True):
        with working_on(run_id) as agent:
            console = Console(agent, len(agent.runs.load(run_id).rows))
            lasting: Lasting = "always" if always else "once"
            console.finish(agent.skip(run_id, console) if skip else agent.answer(run_id, True, console, lasting))


@app.command()
def deny(run_id: Id) -> None:
    """End a run without doing what it asked. Its job goes on."""
    if not _answered_within(run_id, False):
        with working() as agent:
            run = agent.answer(run_id, False)
        emit(run_view(run), run.answer)


def _answered_within(run_id: str, approved: bool) -> bool:
    """A run that asks in the middle of a step is alive, and goes on by itself."""
    with closing(connect(data_folder())) as database:
        questions = Questions(database)
        if not (question := questions.open(run_id)):
            return False
        questions.answer(run_id, question, approved)
    emit(
        {"run_id": run_id, "status": "done", "answer": question}, f"{'Approved' if approved else 'Denied'}: {question}"
    )
    return True
