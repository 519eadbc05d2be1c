"""The health report, as a command."""

from collections.abc import Sequence
from dataclasses import asdict
from textwrap import indent
from typing import Annotated

import typer

from desktop_agent.app import health
from desktop_agent.app.health import Health, Score
from desktop_agent.app.views import Json
from desktop_agent.app.wiring import open_history
from desktop_agent.cli.output import emit, table
from desktop_agent.core.phrases import counted, visible


def report(
    days: Annotated[int, typer.Option(metavar="N", help="How many days it covers, ending with today.")] = health.DAYS,
) -> None:
    with open_history() as history:
        found = health.report(history, days)
    emit(_view(found), _text(found))


def _view(found: Health) -> Json:
    def scores(some: Sequence[Score], key: str = "name") -> list[Json]:
        return [
            {key: each.name, "succeeded": each.succeeded, "failed": each.failed, "rate": each.rate} for each in some
        ]

    return {
        "days": len(found.days),
        "runs": found.runs,
        "succeeded": found.overall.succeeded,
        "failed": found.overall.failed,
        "rate": found.overall.rate,
        "statuses": found.statuses,
        "by_day": scores(found.days, "date"),
        "skills": scores(found.skills),
        "jobs": scores(found.jobs),
        "failures": [*map(asdict, found.failures)],
        "seconds": {part: asdict(spread) for part, spread in found.times.items()},
        "fallbacks": found.fallbacks,
        "replans": found.replans,
        "thumbs": {"up": found.thumbs_up, "down": found.thumbs_down},
    }


def _text(found: Health) -> str:
    span = f"in the last {len(found.days):,} days" if found.days[1:] else "today"
    if not found.runs:
        return f"No runs {span}."
    statuses = ", ".join(f"{count:,} {status}" for status, count in found.statuses.items())
    lines = [f"{counted(found.runs, 'run')} {span}: {statuses}."]
    lines += [f"{_told(found.overall)} that succeeded or failed went well."] * bool(found.overall.runs)
    lines += [
        f"{counted(found.fallbacks, 'fallback')}, {counted(found.replans, 'new plan')}.",
        f"Thumbs: {found.thumbs_up:,} up, {found.thumbs_down:,} down.",
    ]
    tables: dict[str, list[tuple[str, ...]]] = {
        "Top failures": [
            (f"{each.count:,}×", visible(each.skill or "-"), f"run {each.run_id}", visible(each.cause))
            for each in found.failures
        ],
        "Success by skill": [(visible(each.name), _told(each)) for each in found.skills],
        "Success by job": [(visible(each.name), _told(each)) for each in found.jobs],
        "Time for a run": [
            (part, f"p50 {each.p50:.2f} s", f"p95 {each.p95:.2f} s", f"in {counted(each.runs, 'run')}")
            for part, each in found.times.items()
            if each.runs
        ],
    }
    lines += [f"\n{title}\n" + indent(table(rows, ""), "  ") for title, rows in tables.items() if rows]
    return "\n".join(lines)


def _told(score: Score) -> str:
    return f"{score.percent}% of {counted(score.runs, 'run')}"
