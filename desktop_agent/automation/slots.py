"""The moments at which a schedule fires.

A day's slots depend on that day alone, so the answer is the same from any starting moment. They are compared as Unix
seconds, because Python compares two times of one zone by the clock, and so confuses the copies of a repeated hour.
"""

import calendar
import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from desktop_agent.core.schedule import DAY, Cycle, Days, Rule, Schedule

if TYPE_CHECKING:
    from cronsim import CronSim

SHOWN_TIMES = 5
# The rarest day, a fifth Monday in February, can be 40 years off.
_HORIZON = 41 * 366 * DAY
_LATEST = calendar.timegm((9999, 12, 1, 0, 0, 0))


@dataclass(frozen=True)
class Span:
    count: int
    first: datetime
    last: datetime
    before_last: datetime | None


def after(schedule: Schedule, moment: datetime) -> datetime | None:
    """The first slot strictly after the moment, in the schedule's zone."""
    return next(iter(upcoming(schedule, moment, 1)), None)


def upcoming(schedule: Schedule, moment: datetime, count: int) -> list[datetime]:
    found: list[int] = []
    for batch in _batches(schedule, _unix(moment), _LATEST):
        found += batch[: max(count - len(found), 0)]
        if len(found) >= count:
            break
    return [datetime.fromtimestamp(slot, ZoneInfo(schedule.zone)) for slot in found]


def between(schedule: Schedule, start: datetime, end: datetime) -> Span | None:
    """The slots after `start`, up to and including `end`."""
    count = first = 0
    tail: list[int] = []
    for batch in _batches(schedule, _unix(start), _unix(end)):
        first = first if count else batch[0]
        count += len(batch)
        tail = [*tail, *batch[-2:]][-2:]
    if not count:
        return None
    earliest, *rest = (datetime.fromtimestamp(slot, ZoneInfo(schedule.zone)) for slot in (first, *tail))
    return Span(count, earliest, rest[-1], rest[0] if count > 1 else None)


def on_the_clock(day: date, seconds: int, zone: ZoneInfo) -> int:
    """When the clock first shows this time or jumps over it, in Unix seconds."""
    wall = datetime.combine(day, time()) + timedelta(seconds=seconds)
    first, second = _readings(wall, zone)
    if first <= second:
        return first
    return second + bisect_left(range(second, first), wall, key=lambda each: _wall(each, zone))


def fits(days: Days, day: date) -> bool:
    if (days.months and day.month not in days.months) or (days.weekdays and day.weekday() not in days.weekdays):
        return False
    length = calendar.monthrange(day.year, day.month)[1]
    if days.dates and not {day.day, day.day - length - 1}.intersection(days.dates):
        return False
    if days.nth and not {(day.day + 6) // 7, (day.day - length - 1) // 7}.intersection(days.nth):
        return False
    if not days.working:
        return True
    working = [each for each in range(1, length + 1) if day.replace(day=each).weekday() < 5]
    return any(working[n - (n > 0)] == day.day for n in days.working if 0 < abs(n) <= len(working))


def rules(schedule: Schedule) -> tuple[Rule, ...]:
    """Its own, or what its cron line amounts to, so that either can be told in words."""
    if not schedule.cron:
        return schedule.rules
    cron, times = _cron(schedule.cron)
    months = tuple(sorted(cron.months)) * (len(cron.months) < 12)
    dates = tuple(sorted(each for each in cron.days if each > 0))
    by_date = [Days(months, dates * (len(dates) < 31))] * bool(dates)
    by_date += [Days(months, (-1,))] * (cron.LAST in cron.days)
    by_date += [Days(months, working=(-1,))] * (cron.LAST_WEEKDAY in cron.days)
    plain = tuple(sorted({(each - 1) % 7 for each in cron.weekdays if isinstance(each, int)}))
    numbered = sorted(each for each in cron.weekdays if isinstance(each, tuple))
    by_weekday = [Days(months, weekdays=plain * (len(plain) < 7))] * bool(plain)
    by_weekday += [Days(months, weekdays=((day - 1) % 7,), nth=(max(nth, -1),)) for day, nth in numbered]
    both = [replace(one, weekdays=other.weekdays, nth=other.nth) for one in by_date for other in by_weekday]
    return (Rule(tuple(both if cron.day_and else by_date + by_weekday), tuple(times)),)


def _unix(moment: datetime) -> int:
    if moment.utcoffset() is None:
        raise ValueError(f"{moment} has no time zone")
    return math.floor(moment.timestamp())


def _wall(slot: int, zone: ZoneInfo) -> datetime:
    return datetime.fromtimestamp(slot, zone).replace(tzinfo=None)


def _readings(wall: datetime, zone: ZoneInfo) -> tuple[int, int]:
    """Equal for an ordinary time, rising for a repeated one, and falling for one that is skipped."""
    return _unix(wall.replace(tzinfo=zone)), _unix(wall.replace(tzinfo=zone, fold=1))


def _batches(schedule: Schedule, low: int, high: int) -> Iterator[Sequence[int]]:
    """The slots in (low, high], in order. No batch is empty."""
    low = max(low, _unix(schedule.start) - 1) if schedule.start else low
    high = min(high, _unix(schedule.end) if schedule.end else _LATEST)
    if schedule.cron or schedule.rules:
        yield from _by_day(schedule, low, high)
    elif schedule.start:
        start = _unix(schedule.start)
        if batch := _cut(range(start, high + 1, schedule.interval) if schedule.interval else [start], low, high):
            yield batch


def _cut(slots: Sequence[int], low: int, high: int) -> Sequence[int]:
    return slots[bisect_right(slots, low) : bisect_right(slots, high)]


def _by_day(schedule: Schedule, low: int, high: int) -> Iterator[Sequence[int]]:
    zone = ZoneInfo(schedule.zone)
    day = _wall(low, zone).date() - timedelta(days=1)  # Yesterday's night may not be over.
    while calendar.timegm(day.timetuple()) - DAY <= min(high, low + _HORIZON):
        slots = _by_cron(schedule.cron, day, zone) if schedule.cron else _by_rules(schedule, day, zone)
        if slots and (batch := _cut(slots, low, high)):
            yield batch
            low = batch[-1]
        day += timedelta(days=1)


def _by_rules(schedule: Schedule, day: date, zone: ZoneInfo) -> Sequence[int]:
    if schedule.interval:
        (rule,) = schedule.rules
        if not _is_on(schedule, rule.days, day):
            return ()
        first, last = (on_the_clock(day, each, zone) for each in (rule.times[0], rule.until))
        # Where the window's end comes twice, as 23:59:59 does in Santiago, the window lasts until the later one.
        wall = datetime.combine(day, time()) + timedelta(seconds=rule.until)
        return range(first, max(last, _readings(wall, zone)[1]) + 1, schedule.interval)
    # Slots past midnight are counted with the day they fall on, so that they sort among that day's own.
    times = [
        seconds
        for rule in schedule.rules
        for seconds in rule.times
        if _is_on(schedule, rule.days, day - timedelta(days=seconds // DAY))
    ]
    return _fixed((seconds % DAY for seconds in times), day, zone)


def _is_on(schedule: Schedule, chosen: Sequence[Days], day: date) -> bool:
    return (
        (schedule.cycle is None or _in_cycle(schedule.cycle, day))
        and any(fits(days, day) for days in chosen)
        and not any(fits(days, day) for days in schedule.skipped)
    )


def _in_cycle(cycle: Cycle, day: date) -> bool:
    days, years = (day - cycle.origin).days, day.year - cycle.origin.year
    months = 12 * years + day.month - cycle.origin.month
    passed = {"day": days, "week": (days + cycle.origin.weekday()) // 7, "month": months, "year": years}
    return passed[cycle.unit] % cycle.length == 0


def _fixed(times: Iterable[int], day: date, zone: ZoneInfo) -> list[int]:
    return sorted({on_the_clock(day, seconds, zone) for seconds in times})


@lru_cache(maxsize=256)
def _cron(line: str) -> tuple["CronSim", list[int]]:
    """cronsim reads the fields and picks the days. Its own stepping repeats a slot when begun in a repeated hour."""
    from cronsim import CronSim

    cron = CronSim(line, datetime(2000, 1, 1))
    return cron, sorted(3600 * hour + 60 * minute for hour in cron.hours for minute in cron.minutes)


def _by_cron(line: str, day: date, zone: ZoneInfo) -> Sequence[int]:
    cron, times = _cron(line)
    if day.month not in cron.months or not cron.match_day(day):
        return ()
    midnight = datetime.combine(day, time())
    edges = {*_readings(midnight, zone), *(each - DAY for each in _readings(midnight + timedelta(days=1), zone))}
    if len(edges) == 1:  # The clocks do not change today.
        start = edges.pop()
        return [start + seconds for seconds in times]
    if not any(part.startswith("*") for part in line.split()[:2]):
        return _fixed(times, day, zone)
    # As in cron, a line with a star for its minute or hour fires whenever the clock shows a time that fits.
    pairs = (_readings(midnight + timedelta(seconds=seconds), zone) for seconds in times)
    return sorted({slot for first, second in pairs if first <= second for slot in (first, second)})
