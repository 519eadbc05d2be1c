"""A simulated year of schedules in four time zones, with sleeps, restarts and a clock that is set back."""

import math
import re
from bisect import bisect_right
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from benchmarks.jobs.oracle import ZONES
from desktop_agent.automation import when
from desktop_agent.automation.firing import Firing
from desktop_agent.core import events
from desktop_agent.core.job import Job, Missed, Order
from desktop_agent.core.plan import Plan
from desktop_agent.skills.saved.library import Library
from desktop_agent.store.database import connect
from desktop_agent.store.jobs import Jobs, Standing
from desktop_agent.store.runs import Runs

_START = int(datetime(2027, 3, 26, tzinfo=UTC).timestamp())
"""Two days before Berlin's clocks go forward."""
_POLICIES: tuple[Missed, ...] = ("run", "skip")
_HOUR, _DAY = 3600, 86400
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d(?::\d\d)? [-+\w]+")


@dataclass(frozen=True)
class Outcome:
    figures: Counter[str]
    violations: list[str]


class Year:
    def __init__(self, folder: Path, zone: str, days: int, seed: int) -> None:
        self._folder, self._zone, self._end = folder, ZoneInfo(zone), _START + days * _DAY
        self._random = Random(f"{seed} {zone}")
        self._figures: Counter[str] = Counter()
        self._slots: dict[str, list[int]] = {}
        self._begun: dict[str, float] = {}
        self._witnessed: set[int] = set()
        """The slots that first came while the service was up, so that nothing excuses a miss."""
        self._threads = ThreadPoolExecutor(2)
        self._connect(_START)
        for table in ZONES[zone]:
            schedule = when.parse(table.words, datetime.fromtimestamp(_START, UTC), zone)
            for policy in _POLICIES:
                order = Order(f"{table.words} ({policy})", schedule, missed=policy)
                self._rivals[0].jobs.put(Standing(Job(order, "", folder, "", Plan(()), None, (), {}), _START))
                self._slots[order.name] = list(table.slots(self._zone, _START, self._end))

    def live(self) -> Outcome:
        due: dict[int, list[str]] = {}
        for name, slots in self._slots.items():
            for slot in slots:
                due.setdefault(slot, []).append(name)
        moments = sorted(due)
        now = latest = float(_START)
        while (index := bisect_right(moments, now)) < len(moments):
            slot, latest = moments[index], max(latest, now)
            if self._random.random() < 0.03:
                now = min(self._upset(self._random.uniform(now, slot)), self._end)
                self._tick(list(self._slots), now)
            else:
                self._witnessed.update([slot] * (slot > latest))
                self._tick(due[slot], now := min(slot + self._random.uniform(0, 10), self._end))
        self._tick(list(self._slots), self._end)
        return Outcome(
            self._figures, [f"{self._zone}, {name}: {each}" for name in self._slots for each in self._judge(name)]
        )

    def close(self) -> None:
        self._threads.shutdown()
        self._disconnect()

    def _upset(self, now: float) -> float:
        """Gives what the clock shows afterwards."""
        self._figures[kind := self._random.choice(["sleeps", "sleeps", "restarts", "clock set back"])] += 1
        if kind == "clock set back":
            return now - self._random.uniform(1, 5 * _HOUR)
        now += 60 * math.pow(4 * _DAY / 60, self._random.random())  # From a minute to four days, evenly by magnitude.
        if kind == "restarts":
            self._disconnect()
            self._connect(now)
        return now

    def _connect(self, now: float) -> None:
        self._databases, self._awake_since = [connect(self._folder) for _ in range(2)], now
        library = Library(self._folder, self._folder)
        self._rivals = [Firing(Jobs(each), Runs(each), library) for each in self._databases]

    def _disconnect(self) -> None:
        for each in self._databases:
            each.close()

    def _tick(self, names: list[str], now: float) -> None:
        def tend(firing: Firing) -> None:
            for name in names:
                if run := firing.on_schedule(name, datetime.fromtimestamp(now, UTC), self._awake_since):
                    self._begun[run.id] = now
                    firing.runs.record(run, events.Ended("done", ""))
                firing.settle(name)

        list(self._threads.map(tend, self._rivals))

    def _judge(self, name: str) -> list[str]:
        """By what the history tells the user."""
        runs, slots, found = self._rivals[0].runs, self._slots[name], []
        labels = [f"{datetime.fromtimestamp(each, self._zone):%Y-%m-%d %H:%M %Z}" for each in slots]
        places = {label: number for number, label in enumerate(labels)}
        accounted: Counter[int] = Counter()
        for run in (runs.load(each.id) for each in runs.of_job(name, -1)):
            assert run.occasion
            told = f"{run.occasion.cause} {run.occasion.missed}"
            if not places.keys() >= set(named := _MOMENT.findall(told)):
                found.append(f"no such slot: {told}")
                continue
            due, *ends = (places[each] for each in named)
            missed = range(ends[0], ends[-1] + 1) if ends else range(0)
            count = re.search(r"Missed ([\d,]+) times", told)
            if len(missed) != (int(count[1].replace(",", "")) if count else len(ends)):
                found.append(f"{len(missed)} were missed, but it says: {told}")
            if self._witnessed.intersection(slots[each] for each in missed):
                found.append(f"missed while awake: {told}")
            if missed and (run.status == "missed") != (run.occasion.job.order.missed == "skip"):
                found.append(f"{run.status}, against its policy: {told}")
            accounted.update(missed)
            self._figures.update({"missed": len(missed), "records of those": bool(missed)})
            if run.status != "missed" and due not in missed:
                accounted[due] += 1
                self._figures["on time"] += 1
                if not 0 <= (lag := self._begun[run.id] - slots[due]) <= 60:
                    found.append(f"{lag:.0f} seconds late: {told}")
        self._figures["slots"] += len(slots)
        wrong = (number for number in range(len(slots)) if accounted[number] != 1)
        return found + [f"{labels[each]} is accounted for {accounted[each]} times" for each in wrong]


def simulate(zone: str, days: int, seed: int) -> Outcome:
    with TemporaryDirectory() as folder, closing(Year(Path(folder), zone, days, seed)) as year:
        return year.live()


def measure(days: int, seed: int) -> list[str]:
    violations = []
    with ProcessPoolExecutor(len(ZONES), get_context("spawn")) as pool:
        for zone, outcome in zip(ZONES, pool.map(partial(simulate, days=days, seed=seed), ZONES), strict=True):
            names = ("slots", "on time", "missed", "records of those", "sleeps", "restarts", "clock set back")
            print(f"{zone:21}{', '.join(f'{name} {outcome.figures[name]}' for name in names)}", flush=True)
            violations += outcome.violations
    return violations
