"""Turns a draft into a schedule. Raises Unclear with the reason when the parts do not add up to exactly one."""

import calendar
import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from desktop_agent.automation.slots import after, fits, on_the_clock
from desktop_agent.automation.when.draft import Clock, Draft, Group
from desktop_agent.core.schedule import DAY, Cycle, Days, Rule, Schedule

_HOUR = 3600
# The hours that each part of the day can mean. Those from 24 on fall on the next date.
_PARTS = {
    "small hours": [*range(7), 23], "morning": range(12), "midday": range(11, 15), "afternoon": range(12, 20),
    "evening": range(16, 25), "night": range(18, 30),
}  # fmt: skip


class Unclear(Exception):
    """The reason for a refusal, as a clause."""


def meaning(draft: Draft, blank: Schedule, now: datetime) -> Schedule:
    """`blank` has the words and the zone, and `now` is in that zone."""
    if draft.unknown:
        raise Unclear("I do not understand " + ", ".join(f'"{word}"' for word in draft.unknown))
    if draft.problems:
        raise Unclear(draft.problems[0])
    if draft.dangling:
        raise Unclear(f'nothing follows "{draft.dangling}"')
    if empty := [word for word, group in draft.asides.items() if not (group.has_days or group.times)]:
        raise Unclear(f'no day follows "{empty[0]}"')
    if draft.parts:
        raise Unclear(f'"{draft.parts[0]}" does not say at what time')
    if draft.minutes and (not draft.intervals or any(each % _HOUR for each in draft.intervals)):
        raise Unclear('minutes past the hour need an hour, or "every hour"')
    if draft.window and not draft.intervals:
        raise Unclear('a range of hours needs an interval, such as "every 30 minutes"')
    if not draft.repeats:
        return replace(blank, start=_once(draft, now))
    if draft.delay is not None or any(group.ahead or group.year or group.not_today for group in draft.groups):
        raise Unclear('it both repeats and names one moment; a first or last day goes after "starting" or "until"')
    _check_count(draft)
    schedule = replace(blank, start=_bound(draft, "starting", now), end=_bound(draft, "until", now))
    if draft.lasting is not None:
        end = (schedule.start or now).astimezone(UTC) + timedelta(seconds=draft.lasting - bool(schedule.start))
        schedule = replace(schedule, end=min(end, schedule.end or end).replace(microsecond=0))
    if skipped := draft.asides.get("except"):
        if skipped.ahead or skipped.year or skipped.not_today:
            raise Unclear('"except" takes days that come again, such as Sundays, the 1st or August')
        schedule = replace(schedule, skipped=_days(skipped))
    return _by_interval(draft, schedule, now) if draft.intervals else _by_clock(draft, schedule, now)


def _seconds(clock: Clock) -> int:
    text = clock.text.replace("midnight", "12am")
    hour, minute, second = (*map(int, re.findall(r"\d+", text)), 0, 0)[:3]
    half = text[-2:] if text.endswith("m") else ""
    if max(minute, second) > 59 or (hour, minute, second) > (24, 0, 0) or (half and hour > 12 and half == "am"):
        raise Unclear(f'"{clock.text}" is not a time of day')
    if half == "pm" and not 0 < hour <= 12:
        raise Unclear(f'"{clock.text}" is not a time of day')
    if half:
        hour = hour % 12 + 12 * (half == "pm")
    if clock.part:
        step = 24 if half or hour > 12 or hour == 0 else 12
        fitting = [each for each in _PARTS[clock.part] if each % step == hour % step]
        if not fitting:
            raise Unclear(f'"{clock.text}" is not in the {clock.part}')
        hour = fitting[0]
    seconds = hour * _HOUR + minute * 60 + second + clock.shift
    return seconds + DAY * (seconds < 0)


def _is_bare(clock: Clock) -> bool:
    return not clock.part and bool(re.fullmatch(r"(?:[1-9]|1[01])(?::\d\d)?", clock.text))


def bare_early_time(draft: Draft) -> str:
    clocks = (clock for group in draft.groups for clock in group.times)
    return next((each.text for each in clocks if _is_bare(each) and _seconds(each) < 7 * _HOUR), "")


def _times(group: Group) -> tuple[int, ...]:
    if not group.times:
        raise Unclear("it does not say at what time")
    last = group.times[-1]
    for clock in group.times[:-1]:
        if _is_bare(clock) and last.text.endswith("pm") and _seconds(clock) + 12 * _HOUR < _seconds(last):
            raise Unclear(f'"{clock.text}" could be am or pm')
    if _is_bare(last) and _seconds(last) < _seconds(group.times[0]):  # As in "at 9 and 5".
        raise Unclear(f'"{last.text}" could be am or pm')
    return tuple(sorted({_seconds(clock) for clock in group.times}))


def _days(group: Group, within: str = "") -> tuple[Days, ...]:
    weekdays, months = tuple(sorted(set(group.weekdays))), tuple(sorted(set(group.months)))
    chosen = [Days(months=months, weekdays=weekdays)] if group.either or not group.dates else []
    for days in group.dates:
        _check_exists(days)
        days = replace(days, months=tuple(sorted({*days.months, *months})))
        if within in ("quarter", "year") and not days.months:
            ranks, step = days.dates + days.nth + days.working, 3 if within == "quarter" else 12
            if min(ranks) < 0 < max(ranks):
                raise Unclear(f"the start and the end of a {within} need a job each")
            days = replace(days, months=tuple(range(step if ranks[0] < 0 else 1, 13, step)))
        if weekdays and not group.either:
            if days.weekdays:
                raise Unclear('two sets of weekdays have no "and" between them')
            days = replace(days, weekdays=weekdays)
        chosen.append(days)
    return tuple(chosen)


def _check_exists(days: Days) -> None:
    if any(not 1 <= month <= 12 for month in days.months):
        raise Unclear(f"there is no month {days.months[0]}")
    longest = max(calendar.monthrange(2000, month)[1] for month in days.months or [1])
    name = calendar.month_name[days.months[0]] if days.months else "a month"
    for ranks, most, what in ((days.dates, longest, "day"), (days.nth, 5, "week"), (days.working, 23, "working day")):
        if wrong := [rank for rank in ranks if not 1 <= abs(rank) <= most]:
            raise Unclear(f"{name} has no {what} {abs(wrong[0])}, so it can never run")


def _count_dates(group: Group) -> int:
    dates = sum(len(days.dates + days.nth + days.working) * len(days.months or [0]) for days in group.dates)
    return dates * len(group.months or [0])


def _check_count(draft: Draft) -> None:
    """Words such as "twice a week" are clear only beside the two days."""
    if not draft.count:
        return
    count, unit = draft.count
    given = 0
    for group in draft.groups:
        dates = _count_dates(group)
        days = 1 if unit == DAY else len(group.weekdays) if unit < 30 * DAY else dates
        given += days * max(len(group.times), unit != DAY)
    if count != (len(draft.minutes) or 1 if unit < DAY else given) or not count:
        raise Unclear(f"it says how often, but does not name exactly those {'days' if unit > DAY else 'times'}")


def _once(draft: Draft, now: datetime) -> datetime:
    group = draft.groups[0]
    if draft.asides or draft.lasting is not None:
        raise Unclear("it does not say how often to run")
    if draft.delay is not None:
        if group.has_days or group.times:
            raise Unclear("it gives both a delay and a day or time")
        if draft.delay < 1:
            raise Unclear("the delay is less than a second")
        return (now.astimezone(UTC) + timedelta(seconds=draft.delay)).replace(microsecond=0)
    if len(draft.groups) > 1 or len(group.times) > 1 or _count_dates(group) > 1 or group.either:
        raise Unclear('it names several moments; say "every" if it repeats, or make a job for each')
    if not group.times and set(group.ahead) & {"whole days", "whole months"}:
        return _moment(group, now.hour * _HOUR + now.minute * 60 + now.second, now)
    return _moment(group, _times(group)[0], now)


def _moment(group: Group, seconds: int, now: datetime, begun: bool = False) -> datetime:
    """The next time that fits the group. With `begun`, a time earlier today will do."""
    zone, today = ZoneInfo(str(now.tzinfo)), now.date()
    first, last = _range(group, today)
    if first != last and group.has_days and not (group.weekdays or group.dates):
        raise Unclear("it does not say on which day")
    # The weekday of "Friday 3 March" is a check on the date, and no reason to wait for a year in which it fits.
    checked = bool(group.dates and group.weekdays)
    chosen = _days(replace(group, weekdays=[]) if checked else group)
    if group.ahead == {"day": 0} and seconds >= DAY:
        first -= timedelta(days=1)  # Just after midnight, "tonight at 2" is still the night that began yesterday.
    fitted = False
    for day in (first + timedelta(days=n) for n in range((last - first).days + 1)):
        if not any(fits(days, day) for days in chosen):
            continue
        fitted, slot = True, on_the_clock(day, seconds, zone)
        if slot > now.timestamp() or (begun and day == today):
            if checked and day.weekday() not in group.weekdays:
                raise Unclear(f"{day.day} {day:%B %Y} is a {day:%A}")
            return datetime.fromtimestamp(slot, UTC)
        if day == today and any(days.months and days.dates for days in chosen):
            break
    raise Unclear("that moment has already passed" if fitted else "there is no such day, so it can never run")


def _range(group: Group, today: date) -> tuple[date, date]:
    """The first and the last day on which a single moment may fall."""
    first, last = date.min, date.max
    for unit, count in [*group.ahead.items(), *[("year", group.year - today.year)] * bool(group.year)]:
        if unit == "week":
            start, length = today + timedelta(days=7 * count - today.weekday()), relativedelta(weeks=1)
        elif unit == "month":
            start, length = today + relativedelta(months=count, day=1), relativedelta(months=1)
        elif unit == "year":
            start, length = date(min(max(today.year + count, 1900), 9000), 1, 1), relativedelta(years=1)
        else:
            start = today + (relativedelta(months=count) if unit == "whole months" else relativedelta(days=count))
            length = relativedelta(days=1)
        first, last = max(first, start), min(last, start + length - timedelta(days=1))
    if first == date.min:
        return today + timedelta(days=group.not_today), today + timedelta(days=9 * 366)
    return first, last


def _bound(draft: Draft, word: str, now: datetime) -> datetime | None:
    if not (group := draft.asides.get(word)):
        return None
    if group.times:
        return _moment(group, _times(group)[0], now)
    if word == "starting" and not (group.weekdays or group.dates) and not set(group.ahead) & {"day", "whole days"}:
        week = "week" in group.ahead
        group = replace(group, weekdays=[0]) if week else replace(group, dates=[Days(dates=(1,))])
    return _moment(group, 0 if word == "starting" else DAY - 1, now, begun=True)


def _by_clock(draft: Draft, schedule: Schedule, now: datetime) -> Schedule:
    # "Every day" adds nothing to another period, as in "every day in March every year".
    periods = draft.periods - {(1, "day")} or draft.periods
    if len(periods) > 1 and (any(length > 1 for length, _ in periods) or len(draft.groups) == 1):
        raise Unclear("it gives two different periods")
    length, unit = min(periods, default=(1, "day"))
    yearly, daily = unit == "month" and length % 12 == 0, (1, "day") in draft.periods
    for group in draft.groups if len(periods) < 2 else ():
        if unit == "week" and (not group.weekdays or group.dates):
            raise Unclear("it does not say on which day of the week")
        if (unit == "month" or draft.within) and not (group.dates or daily or (group.weekdays and group.months)):
            raise Unclear("it does not say on which day of the month")
        if yearly and not (group.months or draft.within == "year" or any(days.months for days in group.dates)):
            raise Unclear("it does not say in which month")
        if unit == "day" and length > 1 and group.has_days:
            raise Unclear(f'"every {length} days" does not go with named days, as "every 2 weeks" does')
        if group.months and not (group.dates or group.weekdays or daily):
            raise Unclear("it does not say on which day of the month")
    rules = tuple(Rule(_days(group, draft.within), _times(group)) for group in draft.groups)
    schedule = replace(schedule, rules=rules)
    if length == 1 or (length, unit) == (12, "month") or draft.within == "quarter":
        return schedule
    if not (first := after(schedule, now)):
        return schedule
    late = all(seconds >= DAY for rule in rules for seconds in rule.times)
    origin = first.date() - timedelta(days=late)
    cycle = Cycle(length // 12, "year", origin) if yearly else Cycle(length, unit, origin)
    return replace(schedule, cycle=cycle, start=first.astimezone(UTC))


def _by_interval(draft: Draft, schedule: Schedule, now: datetime) -> Schedule:
    group = draft.groups[0]
    if len(draft.intervals) > 1 or len(draft.groups) > 1 or any(length > 1 for length, _ in draft.periods):
        raise Unclear("it gives two different periods")
    (length,) = draft.intervals
    if length < 1 or length % 1:
        raise Unclear("runs must be a whole number of seconds apart, and at least 1")
    if group.times:
        raise Unclear('it gives both an interval and a time; say "starting at 9:00", or "between 9:00 and 17:00"')
    if draft.periods - {(1, "day")} and not group.has_days:
        raise Unclear("it does not say on which days")
    interval, minutes = int(length), sorted(set(draft.minutes))
    if len(minutes) > 1:
        step = _HOUR // len(minutes)
        if interval != _HOUR or 60 % len(minutes) or minutes != list(range(minutes[0], 60, step // 60)):
            raise Unclear('uneven minutes past the hour need a cron line, such as "5,20 * * * *"')
        interval = step
    schedule, offset = replace(schedule, interval=interval), 60 * min(minutes, default=0)
    if draft.window or group.has_days or schedule.skipped:
        if interval >= DAY:
            raise Unclear("an interval of a day or more does not go with named days or hours")
        first, last = _window(*draft.window) if draft.window else (0, DAY - 1)
        first += (offset - first) % min(interval, _HOUR) if minutes else 0
        return replace(schedule, rules=(Rule(_days(group, draft.within), (first,), last),))
    if schedule.start:
        late = (offset - 60 * schedule.start.astimezone(now.tzinfo).minute) % _HOUR if minutes else 0
        return replace(schedule, start=schedule.start + timedelta(seconds=late))
    # Counting back from the clock as it is now keeps a change of the clocks earlier today out of it.
    elapsed = now.hour * _HOUR + now.minute * 60 + now.second - offset
    aligned = _HOUR % interval == 0 or (interval < DAY and interval % _HOUR == DAY % interval == 0)
    wait = interval - elapsed % interval if aligned else _HOUR - elapsed % _HOUR if minutes else interval
    return replace(schedule, start=now.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=wait))


def _window(opens: Clock, closes: Clock) -> tuple[int, int]:
    if closes.part and closes.part == opens.part and not _is_bare(replace(closes, part="")):
        closes = replace(closes, part="")
    first, last = _seconds(opens) % DAY, _seconds(closes) % DAY
    if _is_bare(opens) and (closes.text.endswith("pm") or closes.part) and first + 12 * _HOUR < last:
        first += 12 * _HOUR  # "From 1 to 5pm".
    if last < first < 13 * _HOUR and _is_bare(closes):
        raise Unclear(f'"{closes.text}" could be am or pm')
    if first == last:
        if first:
            raise Unclear("the range of hours ends when it starts")
        return 0, DAY - 1
    return first, last + DAY * (last < first)
