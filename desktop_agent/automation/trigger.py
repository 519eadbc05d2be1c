"""A schedule as an APScheduler trigger. APScheduler's own shift the weekdays, and slip when the clocks change."""

from datetime import UTC, datetime, timedelta

from apscheduler.triggers.base import BaseTrigger

from desktop_agent.automation.slots import after
from desktop_agent.core.schedule import Schedule


class Trigger(BaseTrigger):  # type: ignore[misc]
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime | None:
        """In UTC, since APScheduler compares what it is given, and within a zone Python compares by the clock."""
        slot = after(self.schedule, previous_fire_time or now.astimezone(UTC) - timedelta(microseconds=1))
        return slot.astimezone(UTC) if slot else None

    def __str__(self) -> str:
        return f"{self.schedule.words} ({self.schedule.zone})"
