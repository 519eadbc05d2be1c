"""When each schedule is due, found by watching a wall clock tick. It shares no code with the product."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

_TICK = 900
"""Every time below, and every change of the clocks, falls on a quarter of an hour."""


@dataclass(frozen=True)
class Timetable:
    words: str
    fits: Callable[[datetime], bool] = lambda _: False
    follows_clock: bool = False
    """As cron's starred hour: twice in a repeated hour, and never in a gap. Else once, at the gap's end if need be."""
    every: int = 0

    def slots(self, zone: ZoneInfo, start: int, end: int) -> Iterator[int]:
        """In Unix seconds, after `start` and up to `end`."""
        if self.every:
            yield from range(start + self.every, end + 1, self.every)
            return
        reached = datetime.fromtimestamp(start, zone).replace(tzinfo=None)
        for moment in range(start + _TICK, end + 1, _TICK):
            shown, passed = datetime.fromtimestamp(moment, zone).replace(tzinfo=None), []
            while reached < shown:
                passed.append(reached := reached + timedelta(seconds=_TICK))
            if any(map(self.fits, [shown] if self.follows_clock else passed)):
                yield moment


def timetables(skipped: str, repeated: str) -> list[Timetable]:
    """Given a time that the zone skips once a year, and one that it repeats."""

    def at(wall: datetime, *times: str) -> bool:
        return f"{wall.hour:02}:{wall.minute:02}" in times

    def cron(time: str) -> str:
        return f"{int(time[3:])} {int(time[:2])} * * *"

    return [
        Timetable(cron(skipped), lambda wall: at(wall, skipped)),
        Timetable(cron(repeated), lambda wall: at(wall, repeated)),
        Timetable(f"every day at {skipped}", lambda wall: at(wall, skipped)),
        Timetable(f"every saturday and sunday at {repeated}", lambda wall: at(wall, repeated) and wall.weekday() > 4),
        Timetable("15 * * * *", lambda wall: wall.minute == 15, follows_clock=True),
        Timetable("every 7 hours", every=7 * 3600),
        Timetable(
            "on the last day of every month at 18:00", lambda wall: at(wall, "18:00") and (wall + timedelta(1)).day == 1
        ),
        Timetable("每个工作日上午9点半", lambda wall: at(wall, "09:30") and wall.weekday() < 5),
    ]


ZONES = {
    "Europe/Berlin": timetables("02:30", "02:45"),
    "America/New_York": timetables("02:30", "01:30"),
    "Australia/Lord_Howe": timetables("02:15", "01:45"),
    "America/Santiago": timetables("00:30", "23:30"),
}
