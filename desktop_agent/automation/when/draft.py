"""What the words of a schedule have said so far."""

from dataclasses import dataclass, field
from typing import Literal

from desktop_agent.core.schedule import Days


@dataclass
class Clock:
    """A time as it was written, and the part of the day that goes with it."""

    text: str
    part: str = ""
    shift: int = 0  # Seconds past or to it.


@dataclass
class Group:
    """Days with their times. "Weekdays at 9 and Sundays at 11" has two groups."""

    weekdays: list[int] = field(default_factory=list)
    dates: list[Days] = field(default_factory=list)
    either: bool = False  # "Fridays and the 13th", as against "Friday the 13th".
    months: list[int] = field(default_factory=list)
    year: int = 0
    ahead: dict[str, int] = field(default_factory=dict)  # Tomorrow is one day ahead, next week one week.
    not_today: bool = False
    times: list[Clock] = field(default_factory=list)
    order: list[str] = field(default_factory=list)

    @property
    def has_days(self) -> bool:
        return bool(self.weekdays or self.dates or self.months or self.ahead)


@dataclass
class Draft:
    groups: list[Group] = field(default_factory=lambda: [Group()])
    asides: dict[str, Group] = field(default_factory=dict)  # What follows "except", "starting" and "until".
    repeats: bool = False
    periods: set[tuple[int, Literal["day", "week", "month"]]] = field(default_factory=set)
    intervals: set[float] = field(default_factory=set)  # In elapsed seconds, as are the next two.
    delay: float | None = None
    lasting: float | None = None
    within: str = ""  # "Of the quarter".
    count: tuple[int, float] | None = None  # "Twice a day".
    minutes: list[int] = field(default_factory=list)  # Past the hour.
    window: tuple[Clock, Clock] | None = None
    parts: list[str] = field(default_factory=list)  # Parts of the day that still lack a time.
    problems: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    aside: str = ""
    joined: bool = False  # "And" or a comma came last.
    dangling: str = ""  # The last word, if it leads on to something.

    @property
    def has_time(self) -> bool:
        return any(group.times for group in self.groups) or bool(self.minutes)

    def group(self, kind: str) -> Group:
        """The group that takes the next "days" or "time"."""
        if self.aside and kind == "time" and (self.aside == "except" or not self.intervals):
            if self.aside == "except" and self.has_time:
                self.problems.append('"except" can leave out days, but not times')
            if not self.has_time or self.aside == "except":
                self.aside = ""
        if self.aside:
            return self.asides[self.aside]
        order = self.groups[-1].order
        if self.joined and order and order[0] == kind != order[-1]:
            self.groups.append(Group())
        self.groups[-1].order.append(kind)
        return self.groups[-1]
