"""The audit trail's commands."""

import json
from datetime import datetime
from typing import Annotated

import typer

from desktop_agent.agent import replies, syntax
from desktop_agent.app.views import run_view
from desktop_agent.app.wiring import open_runs
from desktop_agent.cli.output import emit, table
from desktop_agent.cli.running import Console, Yes, working
from desktop_agent.core.plan import Plan

app = typer.Typer(help="What was asked, and what was done.")
RunId = Annotated[str, typer.Argument(metavar="RUN")]


@app.command("list")
def list_() -> None:
    """List the runs, newest first."""
    with open_runs() as history:
        runs = history.newest()
    emit(
        [{"run_id": run.id, "request": run.request, "status": run.status, "job": None} for run in runs],
        table([(run.id, run.status, " ".join(run.request.split())[:100]) for run in runs], "No runs yet."),
    )


@app.command()
def show(run_id: RunId) -> None:
    """Show one run."""
    with open_runs() as history:
        run = history.load(run_id)
    steps = [f"  {each.result.status:8}{replies.described(each.step)}" for each in run.attempts]
    heading = f"{run.start.now:%Y-%m-%d %H:%M}  {run.status}  {run.start.request.text}"
    emit(run_view(run), "\n".join([heading, *steps, run.answer]))


@app.command()
def resume(run_id: RunId, yes: Yes = False) -> None:
    """Go on with a run from its first unfinished step."""
    with working() as agent:
        console = Console(agent)
        console.finish(agent.resume(run_id, yes, console))


@app.command()
def export() -> None:
    """Print every run with all of its events, as JSON."""
    with open_runs() as history:
        exported = []
        for run in (history.load(each.id) for each in history.newest()):
            trail = [
                {"at": datetime.fromtimestamp(at).astimezone().isoformat(), "event": kind, **body}
                for at, kind, body in history.trail(run.id)
            ]
            plan = syntax.write(Plan(run.done)) if run.status == "done" else ""
            exported.append({**run_view(run), "request": run.start.conversation, "plan": plan, "events": trail})
    emit(exported, json.dumps(exported, indent=2))
