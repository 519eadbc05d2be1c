"""Waiting for something that can be observed."""

import time
from collections.abc import Callable
from typing import TypeVar

from desktop_agent.core.deadline import Deadline

T = TypeVar("T")


def until(probe: Callable[[], T | None], seconds: float, deadline: Deadline, every: float = 0.03) -> T | None:
    """The probe's first true answer, or None if it gives none in time."""
    ends = time.monotonic() + seconds
    while True:
        deadline.check()
        # Read before probing, so that a slow probe on a busy machine cannot use up the last try.
        late = time.monotonic() >= ends
        if found := probe():
            return found
        if late:
            return None
        deadline.sleep(every)
