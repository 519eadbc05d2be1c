"""The real service, killed at random points inside runs, and judged by what is then on the disk."""

import time
from collections import Counter
from random import Random

from benchmarks.jobs.filing import Filing
from benchmarks.jobs.home import Home, awaited, home
from desktop_agent.core import events

_STEPS = ("move", "copy", "zip", "append", "rename", "trash")
_MOST_IN_A_RUN = 4
"""A run that is cut off more than five times at one step is given up, on purpose."""


class Killer:
    def __init__(self, at: Home, random: Random) -> None:
        self._at, self._random = at, random
        self.landed: Counter[str] = Counter()
        self.asked: list[str] = []

    def harry(self, filing: Filing, most: int) -> None:
        """Feeds the job, kills the run that follows up to `most` times, and lets it end."""
        seen, files = self._last_event(), filing.feed()
        run = awaited("a run to change something", lambda: self._changing(filing.job, seen), every=0.001)
        aims = sorted(self._random.choices(_STEPS, k=most), key=_STEPS.index)
        for number, aim in enumerate(aims):
            if number and self._random.random() < 0.45:
                aim = self._random.choice(["Resumed", "Undone"])
            if not self._reach(run, seen, aim, 1 if aim in ("zip", "Resumed") else self._random.randint(1, files)):
                break
            time.sleep(self._random.uniform(0, 0.05 if aim == "zip" else 0.003))
            self._at.kill()
            if has_landed := self._at.runs.status(run) == "interrupted":
                self.landed[f"{filing.job} {self._place(run)}"] += 1
            seen = self._last_event()
            self._at.start()
            if not has_landed:  # The run ended just before the kill, so it has no further event to wait for.
                break
        awaited("the run to end", lambda: self._has_ended(run))

    def _last_event(self) -> int:
        return int(self._at.database.execute("SELECT max(number) FROM events").fetchone()[0])

    def _changing(self, job: str, seen: int) -> str | None:
        query = (
            "SELECT run FROM events JOIN runs ON run = id WHERE events.number > ? AND +kind = 'Changing' AND +job = ?"
        )
        return next((str(run) for (run,) in self._at.database.execute(query, (seen, job)).fetchall()), None)

    def _reach(self, run: str, seen: int, aim: str, count: int) -> bool:
        """Waits for so many events of that kind or changes by that skill, or else for the next change after them."""
        query = "SELECT number, kind, json_extract(body, '$.step.skill') FROM events WHERE run = ? AND number > ?"
        step, patience = "move", time.monotonic() + 120
        while time.monotonic() < patience:
            for number, kind, skill in self._at.database.execute(query, (run, seen)).fetchall():
                seen, step = number, skill or step
                if kind == "Ended" or (kind == "Previewed" and self._at.runs.status(run) == "waiting"):
                    return False
                is_change = kind == "Changing"
                count -= kind == aim or (is_change and step == aim)
                if not count or (is_change and (aim not in _STEPS or _STEPS.index(step) > _STEPS.index(aim))):
                    return True
            time.sleep(0.0005)
        raise TimeoutError(f"The run {run} is stuck, as {self._at.runs.status(run)}.")

    def _place(self, run: str) -> str:
        for _, event in reversed(self._at.runs.stream(run)):
            match event:
                case events.Undone():
                    return "taking back"
                case events.Resumed():
                    return "resuming"
                case events.StepStarted(step=step):
                    return step.skill
                case events.StepEnded():
                    break
        return "between steps"

    def _has_ended(self, run: str) -> bool:
        if (status := self._at.runs.status(run)) == "waiting":
            self.asked.append(self._at.runs.load(run).answer)
            self._at.command("approvals", "approve", run)
        return status not in ("running", "interrupted", "waiting")


def measure(count: int, seed: int) -> list[str]:
    random = Random(seed)
    with home(has_desktop=False) as at:
        batch, arrival = Filing(at, "batch", random, 30, 100_000), Filing(at, "arrival", random, 1, 4_000_000)
        at.add(batch.job, "--when", "every 2 seconds", "--skill", "file-batch")
        at.add(arrival.job, "--watch", str(arrival.inbox), "--skill", "file-arrival")
        at.serve()
        killer, runs = Killer(at, random), 0
        while (left := count - killer.landed.total()) and not at.troubles():
            killer.harry((batch, arrival, batch)[runs % 3], min(left, random.randint(2, _MOST_IN_A_RUN)))
            runs += 1
        at.command("serve", "--stop")
        print(f"{killer.landed.total()} kills inside {runs} runs, over {len(batch.fed) + len(arrival.fed)} files")
        for job in (batch.job, arrival.job):
            places = (f"{place.removeprefix(job)} {n}" for place, n in killer.landed.most_common() if job in place)
            print(f"{job}:{','.join(places)}")
        print(f"Put to the user, and approved: {len(killer.asked)}", *killer.asked[:3], sep="\n  ")
        return [*at.troubles(), *batch.violations(), *arrival.violations()]
