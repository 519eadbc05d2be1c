"""Many real runs in one service, whose memory, handles, threads and children must stay flat."""

import time
from random import Random

from benchmarks.jobs.footprint import footprint
from benchmarks.jobs.home import awaited, home

_TIMED = ("first", "second", "third", "fourth")
_MOST_GROWTH = 10
"""Megabytes. SQLite's page cache alone may take two for each connection."""


def measure(count: int, seed: int) -> list[str]:
    random, fed, readings = Random(seed), 0, []
    with home(has_desktop=True) as at:
        inbox, away = at.folder("Inbox"), at.folder("Away")
        at.add("arrival", "--watch", str(inbox), "--skill", "put-away")
        for job in _TIMED:
            at.add(job, "--when", "every second", "--skill", "log-line", f"log={job}")
            at.command("jobs", "pause", job)
        service = at.serve()
        for goal in (count // 10, count):
            for job in _TIMED:
                at.command("jobs", "resume", job)
            while at.count("status = 'done'") < goal and not at.count("status IN ('failed', 'waiting')"):
                (inbox / f"{(fed := fed + 1)}.dat").write_bytes(random.randbytes(1000))
                time.sleep(random.uniform(0.5, 1.5))
            # Read at rest, since a run that is under way has threads and children of its own.
            for job in _TIMED:
                at.command("jobs", "pause", job)
            awaited("the last runs", lambda: not (any(inbox.iterdir()) or at.count("status = 'running'")))
            time.sleep(2)
            readings.append(footprint(service))
            print(f"After {at.count('1')} runs: {readings[-1]}", flush=True)
        first, last = readings
        lines = sum(len((at.documents / f"{job}.txt").read_text().splitlines()) for job in _TIMED)
        checks = {
            "The memory grew.": last.megabytes - first.megabytes > _MOST_GROWTH,
            "The handles grew.": last.handles > first.handles,
            "The threads grew.": last.threads > first.threads,
            "The children grew.": last.children > first.children,
            "Not every run made one change.": lines + fed != at.count("1") or len(list(away.iterdir())) != fed,
        }
        return at.troubles() + [text for text, is_so in checks.items() if is_so]
