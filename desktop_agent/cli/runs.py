"""The commands about past runs."""

import json
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.app import exporting
from desktop_agent.app.exporting import Format
from desktop_agent.app.health import start_of
from desktop_agent.app.views import run_view, summary_view, whole_view
from desktop_agent.cli.output import EXIT_CODES, as_json, emit, table
from desktop_agent.cli.running import Yes, working, working_on
from desktop_agent.core.homes import data_folder
from desktop_agent.core.phrases import counted
from desktop_agent.store.database import connect
from desktop_agent.store.runs import Runs
from desktop_agent.store.signals import LIVE

app = typer.Typer()
RunId = Annotated[str, typer.Argument(metavar="RUN", help="A run's id, from `runs list`.")]


@app.command("list")
def list_(limit: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the newest N.")] = None) -> None:
    """List the runs, newest first."""
    with closing(connect(data_folder())) as database:
        runs = Runs(database).newest(min(limit or -1, sys.maxsize))
    told = (f"{run.job}: {run.cause}" if run.job else " ".join(run.request.split())[:100] for run in runs)
    lines = [
        (run.id, run.status, f"[{run.client}] " * bool(run.client) + words)
        for run, words in zip(runs, told, strict=True)
    ]
    emit([*map(summary_view, runs)], table(lines, "No runs yet."))


@app.command()
def show(run_id: RunId) -> None:
    """Show one run in full. That is what the model read and wrote, what was approved, and each step."""
    from desktop_agent.app.wiring import open_runs, places
    from desktop_agent.cli.trail import replay

    with open_runs() as history:
        run = history.load(run_id)
        heading = f"Run {run.id}  {run.start.now:%Y-%m-%d %H:%M}  {run.status}"
        lines = replay(history.stream(run_id), places(run.start.request.folder))
        emit(whole_view(run, history), "\n".join([heading, *lines, run.answer]))


@app.command()
def resume(run_id: RunId, yes: Yes = False) -> None:
    """Go on with a run that was paused or cut off. It starts at the first unfinished step."""
    from desktop_agent.app.wiring import open_runs
    from desktop_agent.cli.console import Console

    with open_runs() as history:
        if history.status(run_id) == "paused":
            history.carry_on(run_id)
            while history.status(run_id) in LIVE:
                time.sleep(0.1)
            emit(run_view(run := history.load(run_id)), run.answer)
            raise typer.Exit(EXIT_CODES.get(run.status, 1))
    with working_on(run_id) as agent:
        console = Console(agent, len(agent.runs.load(run_id).rows))
        console.finish(agent.resume(run_id, yes, console))


@app.command()
def export(
    form: Annotated[Format | None, typer.Option("--format", help="Redacted traces, metrics or examples.")] = None,
    days: Annotated[int | None, typer.Option(metavar="N", help="Only the last N days, ending with today.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a file that only you can read.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace that file if it exists.")] = False,
) -> None:
    """Print every run with all of its events, as JSON. With --format, it is redacted for other tools."""
    from desktop_agent.app.wiring import open_history

    with open_history() as history:
        if out:
            with exporting.private_file(out.expanduser(), force) as file:
                count = exporting.export(history, file, form, days)
            told = f"Wrote {counted(count, 'example' if form == 'chat' else 'run')} to {out}."
            emit({"format": form or "json", "file": out.expanduser().absolute(), "count": count}, told)
        elif form:
            # An error midway must not follow half of a JSON value.
            with tempfile.TemporaryFile("w+", encoding="utf-8") as whole:
                exporting.export(history, whole, form, days, as_json=as_json.get())
                whole.seek(0)
                shutil.copyfileobj(whole, sys.stdout)
        else:
            ids = history.ids(0 if days is None else start_of(days))
            exported = [whole_view(history.runs.load(each), history.runs) for each in ids]
            emit(exported, json.dumps(exported, indent=2))


def undo(
    run_id: Annotated[str | None, typer.Argument(metavar="[RUN]", help="A run's id, from `runs list`.")] = None,
) -> None:
    from desktop_agent.agent import replies

    started = time.monotonic()
    with working() as agent:
        run, reversals = agent.undo(run_id)
        answer = replies.undone(run, reversals, agent.places(run.start.request.folder))
    status = "failed" if any(each.obstacle for each in reversals) or (run.handled and not run.journal) else "done"
    steps = [
        {
            "skill": "undo",
            "args": {"change": each.action.verb, "source": each.action.source, "target": each.action.target},
            "status": "failed" if each.obstacle else "ok" if each.was_needed else "empty",
        }
        for each in reversals
    ]
    seconds = round(time.monotonic() - started, 3)
    outcome = {"status": status, "answer": answer, "steps": steps, "model_calls": 0, "seconds": seconds}
    emit({"run_id": run.id, **outcome}, answer)
    raise typer.Exit(EXIT_CODES[status])
