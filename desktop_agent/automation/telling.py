"""What the user is told about a job."""

from collections.abc import Mapping
from datetime import UTC, datetime

from desktop_agent.agent import replies
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.automation import slots
from desktop_agent.core.action import Grant
from desktop_agent.core.files import Places
from desktop_agent.core.job import ALWAYS, Job, Order
from desktop_agent.core.phrases import counted, listed, moment, visible
from desktop_agent.core.schedule import Schedule
from desktop_agent.desktop.wayland.session import NO_HOTKEYS, command_to_bind, is_wayland


def trigger(order: Order, places: Places, shown: int = 1) -> str:
    if schedule := order.schedule:
        times = [*map(moment, slots.upcoming(schedule, datetime.now(UTC), shown))]
        coming = f" Next:{listed(times, shown)}" * bool(times)
        return f'It runs "{visible(schedule.words)}", in the time zone {schedule.zone}.{coming}{caution(schedule)}'
    if order.watched:
        return f"It runs once for each new file in {visible(places.show(order.watched))}."
    return binding(order, order.display) or f"It runs when you press {'+'.join(order.hotkey)}."


def caution(schedule: Schedule) -> str:
    """As a further line, or nothing."""
    from desktop_agent.automation import when  # Its grammar is slow to load, and most of what is told needs none.

    if not (time := when.doubtful_time(schedule)):
        return ""
    afternoon = f"{time}pm" if schedule.words.isascii() else f"下午{time}"
    return f'\nI took that for {time} in the morning. If you mean the afternoon, say "{afternoon}".'


def binding(order: Order, env: Mapping[str, str]) -> str:
    """The way round, on a desktop where its hotkey cannot be held; else empty."""
    if not is_wayland(env):
        return ""
    keys, command = "+".join(order.hotkey), command_to_bind("jobs", "run", order.name)
    return f"{NO_HOTKEYS}, so {keys} does nothing until you bind it in your desktop's shortcut settings to: {command}"


def terms(job: Job, places: Places) -> str:
    """Its trigger, its grants and its rules."""
    order = job.order
    grants = [_grant(each, places) for each in job.grants]
    if order.confirm == ALWAYS:
        asking = "It asks before each run."
    elif order.confirm:
        asking = f"It asks before each run, until it has succeeded {counted(order.confirm, 'time')}."
    else:
        asking = "It runs without asking, unless it needs more than that."
    rules = [
        asking,
        "It passes over the files that an earlier run took." * job.only_new,
        "It works on a private desktop." * order.private,
        ("A missed time is made up for, once." if order.missed == "run" else "A missed time is skipped.")
        * bool(order.schedule),
    ]
    return "\n".join(
        [
            trigger(order, places, slots.SHOWN_TIMES),
            f"It may do this:{listed(grants, len(grants))}" if grants else "It may change nothing.",
            " ".join(filter(None, rules)),
        ]
    )


def proposal(job: Job, rehearsal: Rehearsal, places: Places) -> str:
    case = "for a new file" if job.order.watched else "if it ran now"
    return (
        f"A job called {job.name}. What it would do {case}:\n{replies.preview(rehearsal, places)}\n{terms(job, places)}"
    )


def missed(count: int, first: datetime, last: datetime) -> str:
    return (
        f"Missed {moment(first)}." if count == 1 else f"Missed {count:,} times, from {moment(first)} to {moment(last)}."
    )


def _grant(grant: Grant, places: Places) -> str:
    if grant.effect == "clipboard":
        return f"{grant.skill} may set the clipboard"
    return replies.grant(grant, places).replace(" anywhere", " whichever app is in front")
