"""A job's trigger, in the window's language."""

import os
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, QTime

from desktop_agent.automation import slots
from desktop_agent.core.files import Places
from desktop_agent.core.job import Order
from desktop_agent.core.schedule import DAY, Cycle, Days, Rule, Schedule
from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.ui import phrases

translate = QCoreApplication.translate
_MOST_TIMES = 6
_SHORT = QLocale.FormatType.ShortFormat


def icon(order: Order) -> str:
    return "clock" if order.schedule else "folder" if order.watched else "keyboard"


def trigger(order: Order, places: Places) -> str:
    if schedule := order.schedule:
        return reading(schedule)
    if order.watched:
        return translate("Jobs", "For each new file in {folder}").format(folder=places.show(order.watched))
    if is_wayland(os.environ):
        return translate("Jobs", "When your desktop’s shortcut calls it")
    return translate("Jobs", "When you press {keys}").format(keys=phrases.keys(order.hotkey))


def moment(slot: datetime) -> str:
    """On this computer's clock."""
    if not slot.second:
        return phrases.moment(slot.timestamp())
    time = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(slot.timestamp())).time(), _with_seconds())
    return translate("When", "{day}, {time}").format(day=phrases.day(slot.timestamp()), time=time)


def reading(schedule: Schedule) -> str:
    """What the schedule's words or cron line were taken to mean."""
    start, end, rules = schedule.start, schedule.end, slots.rules(schedule)
    if schedule.is_once and start:
        return translate("Jobs", "Once: {moment}").format(moment=moment(start))
    now = datetime.now().astimezone()
    slot = slots.after(schedule, now)
    is_elsewhere = bool(rules and slot and slot.utcoffset() != slot.astimezone().utcoffset())
    parts = [
        _interval(schedule.interval) if schedule.interval else "",
        _cycle(schedule.cycle) if schedule.cycle else "",
        "; ".join(_rule(each, schedule) for each in rules),
        translate("Jobs", "Except: {days}").format(days=_listed(map(_days, schedule.skipped))) * bool(schedule.skipped),
        translate("Jobs", "From {day}").format(day=phrases.day(start.timestamp()))
        if start and start.astimezone().date() > now.date()
        else "",
        translate("Jobs", "Until {moment}").format(moment=phrases.moment(end.timestamp())) if end else "",
        translate("Jobs", "{zone} time").format(zone=schedule.zone) * is_elsewhere,
    ]
    return phrases.joined(*parts)


def _rule(rule: Rule, schedule: Schedule) -> str:
    times, is_daily = rule.times, Days() in rule.days
    days = _days(Days()) if is_daily else _listed(map(_days, rule.days))
    first, last = _clock(times[0]), _clock(rule.until or times[-1])
    span = translate("Jobs", "{days}, from {first} to {last}").format(days=days, first=first, last=last)
    if schedule.interval:
        is_all_day = not times[0] and rule.until >= DAY - 60
        return days if is_all_day else span
    if len(times) <= _MOST_TIMES:
        said = translate("Jobs", "{days} at {times}")
        if is_daily and schedule.cycle:
            said = translate("Jobs", "At {times}")
        elif not schedule.cycle and all(each.weekdays and each == Days(weekdays=each.weekdays) for each in rule.days):
            said = translate("Jobs", "Every {days} at {times}")
        return said.format(days=days, times=_listed(map(_clock, times)))
    gaps = {later - earlier for earlier, later in pairwise(times)}
    if len(gaps) > 1:
        return phrases.joined(translate("Jobs", "%n time(s) a day", "", len(times)), span)
    is_all_day = not times[0] and times[-1] + times[1] == DAY
    return phrases.joined(_interval(gaps.pop()), days * (not is_daily) if is_all_day else span)


def _days(days: Days) -> str:
    months = _listed(QLocale().standaloneMonthName(each) for each in days.months)
    month = months or translate("Jobs", "each month")
    weekdays = _weekdays(days.weekdays)
    if days.working:
        template = translate("Jobs", "The {nth} working day of {month}")
        return template.format(nth=_listed(map(_nth, days.working)), month=month)
    if days.dates:
        template = translate("Jobs", "The {nth} day of {month}")
        dates = template.format(nth=_listed(map(_nth, days.dates)), month=month)
        return translate("Jobs", "{dates}, if a {weekday}").format(dates=dates, weekday=weekdays) if weekdays else dates
    if days.nth:
        template = translate("Jobs", "The {nth} {weekday} of {month}")
        return template.format(nth=_listed(map(_nth, days.nth)), weekday=weekdays, month=month)
    each = weekdays or translate("Jobs", "Every day")
    return translate("Jobs", "{days} in {month}").format(days=each, month=months) if months else each


def _weekdays(days: Sequence[int]) -> str:
    days = sorted(days)
    names = [QLocale().standaloneDayName(each + 1) for each in days]
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return translate("Jobs", "{first} to {last}").format(first=names[0], last=names[-1])
    return _listed(names)


def _nth(number: int) -> str:
    if number < 0:
        before = translate("Jobs", "{nth} last").format(nth=_nth(-number))
        return translate("Jobs", "last") if number == -1 else before
    odd = {1: translate("Jobs", "{0}st"), 2: translate("Jobs", "{0}nd"), 3: translate("Jobs", "{0}rd")}
    return (odd.get(number % 10 * (number // 10 != 1)) or translate("Jobs", "{0}th")).format(number)


def _interval(seconds: int) -> str:
    if not seconds % DAY:
        return _cycle(Cycle(seconds // DAY, "day", date.min))
    if not seconds % 3600:
        hours = seconds // 3600
        return translate("Jobs", "Every hour") if hours == 1 else translate("Jobs", "Every {0} hours").format(hours)
    if not seconds % 60:
        count = seconds // 60
        return translate("Jobs", "Every minute") if count == 1 else translate("Jobs", "Every {0} minutes").format(count)
    return translate("Jobs", "Every %n second(s)", "", seconds)


def _cycle(cycle: Cycle) -> str:
    every = {
        "day": translate("Jobs", "Every %n day(s)", "", cycle.length),
        "week": translate("Jobs", "Every %n week(s)", "", cycle.length),
        "month": translate("Jobs", "Every %n month(s)", "", cycle.length),
        "year": translate("Jobs", "Every %n year(s)", "", cycle.length),
    }
    return every[cycle.unit]


def _clock(seconds: int) -> str:
    time = QTime.fromMSecsSinceStartOfDay(1000 * (seconds % DAY))
    shown = QLocale().toString(time, _with_seconds() if 0 < time.second() < 59 else QLocale().timeFormat(_SHORT))
    return translate("Jobs", "{time} that night").format(time=shown) if seconds >= DAY else shown


def _with_seconds() -> str:
    pattern = QLocale().timeFormat(_SHORT)
    return pattern if "ss" in pattern else pattern.replace("mm", "mm:ss")


def _listed(parts: Iterable[str]) -> str:
    return QLocale().createSeparatedList([*parts])
