"""The stop switch and the time limit, which every slow operation polls."""

import math
import threading
import time
from dataclasses import dataclass, field

from desktop_agent.core.errors import Stopped, TimedOut


@dataclass(frozen=True)
class Deadline:
    stop: threading.Event = field(default_factory=threading.Event)
    ends: float = math.inf

    def within(self, seconds: float) -> "Deadline":
        """The same stop switch, with a limit that is never later than this one."""
        return Deadline(self.stop, min(self.ends, time.monotonic() + seconds))

    @property
    def remaining(self) -> float:
        return max(0.0, self.ends - time.monotonic())

    def check(self) -> None:
        if self.stop.is_set():
            raise Stopped("Stopped.")
        if not self.remaining:
            raise TimedOut("It took longer than its time limit.")

    def sleep(self, seconds: float) -> None:
        self.stop.wait(min(seconds, self.remaining))
        self.check()
