"""How many threads llama.cpp should get. They wait for each other, so one too many slows them all."""

import contextlib
import os
import time
from pathlib import Path

import psutil

_MOST = 8  # Beyond this, memory bandwidth is the limit, and the desktop needs cores too.
_LOAD = Path("/proc/loadavg")
_LOOKS, _APART = 3, 0.0003
_SPINS = 10_000
"""About 0.2 ms. The threads meet a thousand times for each token, and waking one costs more than its work there."""


def usable_cores() -> int:
    limits = [_MOST, psutil.cpu_count(logical=False) or os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        limits.append(len(os.sched_getaffinity(0)))
    with contextlib.suppress(OSError, ValueError):  # No container, or a quota of "max".
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        limits.append(int(quota) // int(period))
    return max(1, min(limits))


def free_cores(most: int) -> int:
    """How many threads would each have a core just now. Two that spin on one core are twenty times as slow."""
    for _ in range(_LOOKS):
        if (free := (os.cpu_count() or 1) - _running() + 1) >= most:
            return most
        time.sleep(_APART)  # Most of what runs at any moment is about to stop.
    return max(1, free)


def way_of_waiting() -> dict[str, str]:
    """For OpenMP. The threads spin only where `free_cores` can keep them apart."""
    return {"OMP_WAIT_POLICY": "passive"} | ({"GOMP_SPINCOUNT": str(_SPINS)} if _running() else {})


def _running() -> int:
    """The threads that have or want a core, this one included; 0 where the system does not say."""
    try:
        return int(_LOAD.read_bytes().split()[3].split(b"/")[0])
    except OSError:
        return 0
