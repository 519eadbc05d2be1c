"""Each slot comes once, whatever the clocks do and wherever the count starts."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from desktop_agent.automation.slots import after, between, upcoming
from desktop_agent.automation.trigger import Trigger
from desktop_agent.automation.when import parse

ZONES = ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "America/Santiago", "Asia/Shanghai"]
MINUTE = timedelta(minutes=1)
NEW_YEAR = datetime(2027, 1, 1, tzinfo=UTC)
FIXED = {
    "every day at midnight": lambda wall: (wall.hour, wall.minute) == (0, 0),
    "every night at 2:15": lambda wall: (wall.hour, wall.minute) == (2, 15),
    "daily at 0:30, 1:45, 2:00, 2:30 and 23:30": lambda wall: (
        100 * wall.hour + wall.minute in (30, 145, 200, 230, 2330)
    ),
    "15,45 0-3,23 * * *": lambda wall: wall.minute in (15, 45) and wall.hour in (0, 1, 2, 3, 23),
    "30 2 * * 0": lambda wall: (wall.weekday(), wall.hour, wall.minute) == (6, 2, 30),
}
STARRED = {
    "*/20 * * * *": lambda wall: wall.minute % 20 == 0,
    "0 */2 * * *": lambda wall: wall.minute == 0 and wall.hour % 2 == 0,
}


@cache
def stretches(zone):
    """Every minute, with what the clock shows, of the four days around each change. Shanghai had its last in 1991."""
    place = ZoneInfo(zone)
    days = [datetime(1991 if zone == "Asia/Shanghai" else 2027, 1, 1, tzinfo=UTC) + timedelta(n) for n in range(365)]
    changes = [b for a, b in pairwise(days) if a.astimezone(place).utcoffset() != b.astimezone(place).utcoffset()]
    assert len(changes) == 2
    spans = [[change + n * MINUTE for n in range(-3600, 2160)] for change in changes]
    return [[(each, each.astimezone(place).replace(tzinfo=None)) for each in span] for span in spans]


def watched(minutes, words):
    """The runs of someone who looks at the clock every minute, and notes how far it has ever got."""
    if words in STARRED:
        return [instant for instant, wall in minutes[1:] if STARRED[words](wall)]
    runs, reached = [], minutes[0][1]
    for instant, wall in minutes[1:]:
        if any(FIXED[words](reached + n * MINUTE) for n in range(1, (wall - reached) // MINUTE + 1)):
            runs.append(instant)
        reached = max(reached, wall)
    return runs


def in_utc(slots):
    return [slot.astimezone(UTC) for slot in slots]


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize("words", [*FIXED, *STARRED])
def test_slots_agree_with_watching_the_clock_from_any_start(zone, words):
    chance = random.Random(zone + words)
    for minutes in stretches(zone):
        start, end = minutes[0][0], minutes[-1][0]
        schedule, runs = parse(words, start, zone), watched(minutes, words)
        assert in_utc(upcoming(schedule, start, len(runs))) == runs
        span = between(schedule, start, end)
        assert (span.count, *in_utc([span.first, span.last])) == (len(runs), runs[0], runs[-1])
        change = next(b[0] for a, b in pairwise(minutes) if b[1] - a[1] != MINUTE)
        for cursor in [change, *(change + timedelta(seconds=chance.uniform(-5400, 5400)) for _ in range(12))]:
            if later := [run for run in runs if run > cursor]:
                assert after(schedule, cursor.astimezone(ZoneInfo(zone))).astimezone(UTC) == later[0]


@pytest.mark.parametrize("zone", ZONES)
@pytest.mark.parametrize(
    ("words", "gap"), [("every 2 hours", 120), ("every 90 minutes", 90), ("every 15 minutes except in january", 15)]
)
def test_intervals_go_by_elapsed_time(zone, words, gap):
    for minutes in stretches(zone):
        runs = in_utc(upcoming(parse(words, minutes[0][0], zone), minutes[0][0], len(minutes) // gap))
        assert {b - a for a, b in pairwise(runs)} == {gap * MINUTE}


@pytest.mark.parametrize("zone", ZONES)
def test_every_other_day_does_not_drift(zone):
    runs = upcoming(parse("every other day at 9", NEW_YEAR, zone), NEW_YEAR, 200)
    assert {(run.hour, run.minute) for run in runs} == {(9, 0)}
    assert {(b.date() - a.date()).days for a, b in pairwise(runs)} == {2}


@pytest.mark.parametrize(("words", "gap"), [("every 5 seconds", 5), ("* * * * *", 60)])
def test_a_year_of_slots_is_counted(words, gap):
    end, step = NEW_YEAR + timedelta(days=365), timedelta(seconds=gap)
    span = between(parse(words, NEW_YEAR, "Europe/Berlin"), NEW_YEAR, end)
    assert (span.count, span.first, span.before_last, span.last) == (31536000 // gap, NEW_YEAR + step, end - step, end)


def test_one_moment_has_one_slot():
    schedule, due = parse("in 20 minutes", NEW_YEAR, "UTC"), NEW_YEAR + 20 * MINUTE
    span = between(schedule, NEW_YEAR, due)
    assert (span.count, span.last, span.before_last) == (1, due, None)
    assert after(schedule, due) is between(schedule, due, due + MINUTE) is between(schedule, NEW_YEAR, NEW_YEAR) is None


def test_the_trigger_goes_on_from_the_last_slot():
    trigger = Trigger(parse("every day at 2:30", NEW_YEAR, "Europe/Berlin"))
    first = trigger.get_next_fire_time(None, datetime(2027, 10, 31, tzinfo=UTC))
    assert first == datetime(2027, 10, 31, 0, 30, tzinfo=UTC)
    assert trigger.get_next_fire_time(first, first) == datetime(2027, 11, 1, 1, 30, tzinfo=UTC)
