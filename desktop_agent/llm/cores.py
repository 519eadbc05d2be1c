"""How many threads llama.cpp should get. They wait for each other, so one too many slows them all."""

import contextlib
import os
from pathlib import Path

import psutil

_MOST = 8  # Beyond this, memory bandwidth is the limit, and the desktop needs cores too.


def usable_cores() -> int:
    limits = [_MOST, psutil.cpu_count(logical=False) or os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        limits.append(len(os.sched_getaffinity(0)))
    with contextlib.suppress(OSError, ValueError):  # No container, or a quota of "max".
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        limits.append(int(quota) // int(period))
    return max(1, min(limits))
