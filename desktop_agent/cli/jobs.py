"""The commands that make and manage jobs."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from desktop_agent.app.link import is_served
from desktop_agent.app.views import Json, job_view, next_slot, step_view, summary_view
from desktop_agent.automation import slots
from desktop_agent.cli.output import emit, progress, table
from desktop_agent.cli.running import Private, Window, working
from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder
from desktop_agent.core.job import ALWAYS, Missed, Order
from desktop_agent.core.phrases import listed, moment
from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.store.database import connect
from desktop_agent.store.jobs import Jobs, Standing
from desktop_agent.store.runs import Runs

app = typer.Typer()
Zone = Annotated[
    str | None, typer.Option("--tz", metavar="ZONE", help="Such as Europe/Berlin. This machine's by default.")
]
Name = Annotated[str, typer.Argument(metavar="NAME", help="The job's name.")]
_SHOWN_RUNS = 10


@app.command()
def add(
    name: Name,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="REQUEST", help="The chore or, with --skill, its values as KEY=VALUE.")
    ] = None,
    schedule: Annotated[
        str | None, typer.Option("--when", metavar="TEXT", help='Such as "every day at 9", or a cron line.')
    ] = None,
    hotkey: Annotated[str | None, typer.Option(metavar="KEYS", help="Such as ctrl+alt+j.")] = None,
    watch: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Run for each new file in it.")] = None,
    skill: Annotated[str, typer.Option(metavar="NAME", help="A saved skill, in place of a request.")] = "",
    confirm: Annotated[str, typer.Option(metavar="always|never|N", help="Ask until it has succeeded N times.")] = "",
    missed: Annotated[Missed, typer.Option(help="What to do about a time that was missed.")] = "run",
    zone: Zone = None,
    window: Window = "",
    private: Private = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Approve the job, and let it run alone.")] = False,
) -> None:
    """Plan a chore, and have it done again and again."""
    from desktop_agent.app import jobs
    from desktop_agent.app.permissions import named_folder
    from desktop_agent.automation import orders, when
    from desktop_agent.cli.console import Console
    from desktop_agent.cli.skills import given_values
    from desktop_agent.desktop import keys

    if sum(each is not None for each in (schedule, hotkey, watch)) != 1:
        raise BadUsage("Give one of --when, --hotkey and --watch.")
    if zone and schedule is None:
        raise BadUsage("--tz goes with --when.")
    with working(private) as agent:
        order = Order(
            name,
            None if schedule is None else when.parse(schedule, datetime.now(UTC), zone),
            () if hotkey is None else keys.hotkey(hotkey),
            None if watch is None else named_folder(watch),
            _confirmations(confirm),
            missed,
            private,
            agent.display,
        )
        orders.require_free(order, agent.jobs, agent.hotkeys)
        _require_untaken(order)
        request = events.Request(" ".join(words or []), Path.cwd(), window, yes, order=order, private=private)
        if skill:
            saved = agent.library.load(skill)
            request = jobs.calling(request, order, saved, given_values(saved, words or []))
        console = Console(agent)
        console.finish(agent.submit(request, console))


@app.command("list")
def list_() -> None:
    """List the jobs."""
    with closing(connect(data_folder())) as database:
        standings = Jobs(database).all()
        lasts = [Runs(database).status(each.last_run) if each.last_run else None for each in standings]
    views = [job_view(each) | {"last_status": last} for each, last in zip(standings, lasts, strict=True)]
    rows = [*map(_row, standings, views)]
    emit(views, table(rows, "No jobs yet. See `desktop-agent jobs add --help`."))
    if views and not is_served():
        progress("The service is not running, so no job fires. `desktop-agent serve` starts it.")


@app.command()
def show(name: Name) -> None:
    """Show a job's plan, what it may do, and its last runs."""
    from desktop_agent.agent import replies
    from desktop_agent.app.wiring import open_jobs, places
    from desktop_agent.automation import telling

    with open_jobs() as firing:
        job = (standing := firing.jobs.load(name)).job
        runs = firing.runs.of_job(job.name, _SHOWN_RUNS)
    view, steps = job_view(standing), [*map(replies.described, job.plan.steps)]
    lines = [
        f"{job.name}, {view['state']}: {job.words}{listed(steps, len(steps))}",
        standing.reason,
        telling.terms(job, places(job.folder)),
        table([(each.id, each.status, each.cause) for each in runs], "It has not run yet."),
    ]
    grants = [
        {"skill": each.skill, "effect": each.effect, "folder": each.folder, "app": each.app or None}
        for each in job.grants
    ]
    view |= {"steps": [*map(step_view, job.plan.steps)], "grants": grants, "runs": [*map(summary_view, runs)]}
    emit(view, "\n".join(filter(None, lines)))


@app.command()
def run(name: Name) -> None:
    """Run a job now, with its own plan and grants."""
    from desktop_agent.app.wiring import open_jobs
    from desktop_agent.cli.console import Console

    with open_jobs() as firing:
        job = firing.jobs.load(name).job
    with working(job=job) as agent:
        console = Console(agent)
        console.finish(agent.run_job(job.name, console))


@app.command()
def pause(name: Name) -> None:
    """Keep a job from firing. A run that is under way goes on."""
    _switch(name, False)


@app.command()
def resume(name: Name) -> None:
    """Let a paused job fire again."""
    _switch(name, True)


@app.command()
def remove(name: Name) -> None:
    """Remove a job, and end its run if it has one. Its history stays."""
    from desktop_agent.app import jobs

    job = jobs.remove(name)
    emit({"status": "done", "name": job.name}, f"Removed the job {job.name}.")


@app.command()
def preview(
    words: Annotated[list[str], typer.Argument(metavar="TEXT", help="Such as: every Monday at 8")],
    zone: Zone = None,
    start: Annotated[str | None, typer.Option("--from", metavar="TIME", help="In ISO 8601. Now by default.")] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=100_000, help="How many.")] = slots.SHOWN_TIMES,
) -> None:
    """Show the next times of a schedule."""
    from desktop_agent.automation import telling, when

    now = when.moment(start, zone) if start else datetime.now(UTC)
    times = slots.upcoming(schedule := when.parse(" ".join(words), now, zone), now, count)
    text = "\n".join(map(moment, times)) + telling.caution(schedule)
    emit({"times": [each.isoformat() for each in times]}, text)


def _row(standing: Standing, view: Json) -> tuple[str, ...]:
    order, slot = standing.job.order, next_slot(standing) if view["next_run"] else None
    trigger = f"for each new file in {order.watched}" if order.watched else f"when you press {view['hotkey']}"
    return (
        order.name,
        f"{view['state']}",
        order.schedule.words if order.schedule else trigger,
        f"{'next:' if slot > datetime.now(UTC) else 'due since'} {moment(slot)}" if slot else "",
        f"last run: {view['last_status'] or 'none'}",
        standing.reason.partition("\n")[0],
    )


def _confirmations(text: str) -> int | None:
    named = {"": None, "always": ALWAYS, "never": 0}
    if (text := text.casefold()) not in named and not (text.isdecimal() and len(text) < 9):
        raise BadUsage("--confirm takes always, never or a number of runs.")
    return named[text] if text in named else int(text)


def _require_untaken(order: Order) -> None:
    from desktop_agent.app import jobs

    if is_wayland(order.display):  # The preview says what to bind.
        return
    if order.hotkey[:-1] == ("ctrl",):
        progress(f"Many apps use {'+'.join(order.hotkey)}, and none will get it while this job holds it.")
    if order.hotkey and not jobs.try_hotkey(order.hotkey):
        progress(f"Hotkeys need X11. Elsewhere, bind `desktop-agent jobs run {order.name}` in your desktop's settings.")


def _switch(name: str, is_active: bool) -> None:
    from desktop_agent.app import jobs

    view = job_view(jobs.switch(name, is_active))
    emit(view, f"The job {view['name']} is {view['state']}.")
