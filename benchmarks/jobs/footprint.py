"""What the service and all its children hold."""

from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Footprint:
    megabytes: float
    handles: int
    threads: int
    children: int
    cpu_seconds: float
    """With those of the children that have ended."""

    def __str__(self) -> str:
        return f"{self.megabytes:.1f} MB, {self.handles} handles, {self.threads} threads, {self.children} children"


def footprint(service: psutil.Process) -> Footprint:
    rows = []
    for each in (service, *service.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            rows.append((each.memory_info().rss, each.num_fds(), each.num_threads(), sum(each.cpu_times()[:4])))
    memory, handles, threads, seconds = map(sum, zip(*rows, strict=True))
    return Footprint(memory / 1e6, handles, threads, len(rows) - 1, seconds)
