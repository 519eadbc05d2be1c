"""The stop switch and the time limit, which every slow operation polls."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from desktop_agent.core.errors import Stopped, TimedOut


@dataclass
class Stopwatch:
    """Time that is spent waiting for the user does not count against a limit."""

    _idle: float = 0.0

    def now(self) -> float:
        return time.monotonic() - self._idle

    @contextmanager
    def halted(self) -> Iterator[None]:
        began = time.monotonic()
        try:
            yield
        finally:
            self._idle += time.monotonic() - began


@dataclass(frozen=True)
class Deadline:
    stop: threading.Event = field(default_factory=threading.Event)
    ends: float = math.inf
    stopwatch: Stopwatch = field(default_factory=Stopwatch)

    def within(self, seconds: float) -> "Deadline":
        """The same stop switch, with a limit that is never later than this one."""
        return Deadline(self.stop, min(self.ends, self.stopwatch.now() + seconds), self.stopwatch)

    @property
    def remaining(self) -> float:
        return max(0.0, self.ends - self.stopwatch.now())

    def check(self) -> None:
        if self.stop.is_set():
            raise Stopped("Stopped.")
        if not self.remaining:
            raise TimedOut("It took longer than its time limit.")

    def sleep(self, seconds: float) -> None:
        self.stop.wait(min(seconds, self.remaining))
        self.check()
