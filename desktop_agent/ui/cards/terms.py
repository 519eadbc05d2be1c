"""What approving a new job would agree to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTime

from desktop_agent.automation import slots
from desktop_agent.core.files import Places
from desktop_agent.core.job import ALWAYS, Job, Order
from desktop_agent.core.phrases import visible
from desktop_agent.desktop.wayland.session import command_to_bind, is_wayland
from desktop_agent.ui import phrases, sentences

translate = QCoreApplication.translate


@dataclass(frozen=True)
class Terms:
    trigger: str
    times: Sequence[str]
    grants: Sequence[str]
    rules: Sequence[str]


def terms_of(job: Job, places: Places) -> Terms:
    order = job.order
    coming = slots.upcoming(order.schedule, datetime.now(UTC), slots.SHOWN_TIMES) if order.schedule else []
    grants = [sentences.grant(each, places) for each in job.grants]
    return Terms(_trigger(order, places), [*map(_moment, coming)], grants, _rules(job))


def _trigger(order: Order, places: Places) -> str:
    if schedule := order.schedule:
        words = translate("Terms", "It runs “{when}”, in the time zone {zone}.")
        from desktop_agent.automation.when import doubtful_time

        if time := doubtful_time(schedule):
            words += "\n" + translate("Terms", "That is {time} in the morning, not in the afternoon.")
        return words.format(when=visible(schedule.words), zone=schedule.zone, time=time)
    if order.watched:
        words = translate("Terms", "It runs once for each new file in {folder}.")
        return words.format(folder=visible(places.show(order.watched)))
    if is_wayland(order.display):
        words = translate("Terms", "Wayland lets no app hold a hotkey. Bind {keys} yourself, to: {command}")
        return words.format(keys=phrases.keys(order.hotkey), command=command_to_bind("jobs", "run", order.name))
    return translate("Terms", "It runs when you press {keys}.").format(keys=phrases.keys(order.hotkey))


def _moment(slot: datetime) -> str:
    """By the job's own clock, which may not be this computer's."""
    day = QLocale().toString(QDate(slot.year, slot.month, slot.day), translate("Terms", "ddd d MMM yyyy"))
    clock = QTime(slot.hour, slot.minute, slot.second)
    time = clock.toString("HH:mm:ss") if slot.second else QLocale().toString(clock, QLocale.FormatType.ShortFormat)
    return translate("When", "{day}, {time}").format(day=day, time=time)


def _rules(job: Job) -> list[str]:
    order = job.order
    if order.confirm == ALWAYS:
        asking = translate("Terms", "It asks before each run.")
    elif order.confirm:
        asking = translate("Terms", "It asks before each run, until it has succeeded %n time(s).", "", order.confirm)
    else:
        asking = translate("Terms", "It runs without asking, unless it needs more than that.")
    rules = {
        translate("Terms", "It passes over the files that an earlier run took."): job.only_new,
        translate("Terms", "It works on a private desktop."): order.private,
        translate("Terms", "A missed time is made up for, once."): order.schedule and order.missed == "run",
        translate("Terms", "A missed time is skipped."): order.schedule and order.missed == "skip",
    }
    return [asking, *(rule for rule, holds in rules.items() if holds)]
