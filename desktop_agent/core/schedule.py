"""When a job runs, as plain data."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

DAY = 86400


@dataclass(frozen=True)
class Days:
    """The days that fit every field that is not empty. A negative number counts from the end of the month."""

    months: tuple[int, ...] = ()
    dates: tuple[int, ...] = ()
    weekdays: tuple[int, ...] = ()  # Monday is 0.
    nth: tuple[int, ...] = ()  # Which of the month's Mondays, say.
    working: tuple[int, ...] = ()  # Which of the month's days from Monday to Friday.


@dataclass(frozen=True)
class Rule:
    """Times on the clock on some days, in seconds from midnight. Friday night at 1 is 25 hours into Friday."""

    days: tuple[Days, ...]
    times: tuple[int, ...]
    until: int = 0  # In a schedule with an interval, the runs go on from the one time until this one.


@dataclass(frozen=True)
class Cycle:
    """Every so many days, weeks, months or years, counted from the one that holds `origin`."""

    length: int
    unit: Literal["day", "week", "month", "year"]
    origin: date


@dataclass(frozen=True)
class Schedule:
    """A cron line, rules on the clock, an interval counted from `start`, or with none of those the moment `start`."""

    words: str
    zone: str
    cron: str = ""
    rules: tuple[Rule, ...] = ()
    skipped: tuple[Days, ...] = ()
    cycle: Cycle | None = None
    interval: int = 0  # Elapsed seconds.
    start: datetime | None = None  # This and `end` are in UTC, and a slot may fall on either.
    end: datetime | None = None

    @property
    def is_once(self) -> bool:
        return not (self.cron or self.rules or self.interval)
