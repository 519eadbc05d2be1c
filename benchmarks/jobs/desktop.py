"""Real hotkey presses, and timed jobs that come due while the user is typing, on a virtual desktop."""

import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from random import Random

from benchmarks.jobs.home import Home, awaited, home
from benchmarks.jobs.typist import Typist
from desktop_agent.core import events

_MOST_SECONDS = 0.15
_PAUSE = 3
"""How long the user must have been still."""


class Trials:
    def __init__(self, at: Home, user: Typist, random: Random) -> None:
        self._at, self._user, self._random = at, user, random

    def hotkeys(self, count: int) -> Iterator[str]:
        at, user = self._at, self._user
        user.press("Super_L", "j")
        if user.text() != "j":
            yield "Mousepad ignores the chord even when no job holds it, so this trial shows nothing."
        at.add("filing", "--hotkey", "super+k", "--skill", "log-line", "log=pressed")
        at.add("typing", "--hotkey", "super+j", "--skill", "type-here")
        for job, key in (("filing", "k"), ("typing", "j")):
            starts, keys = [], []
            for number in range(1, count + 1):
                time.sleep(self._random.uniform(1.5, 2.5))
                user.others.clear()
                released = user.press("Super_L", key)
                self._await(job, number)
                starts.append(self._moment(job, events.StepStarted) - released)
                keys += [each - released for each in user.others[:1]]
            first_key = f"; to the first key {_spread(keys)}" if keys else ""
            print(f"Hotkey, {job}: to the first step {_spread(starts)}{first_key}", flush=True)
            if wrong := sum(not 0 <= each <= _MOST_SECONDS for each in starts):
                yield f"{wrong} of {count} runs of {job} did not start within {_MOST_SECONDS} s of the release."
        if (text := user.text()) != "j" + "called" * count:
            yield f"Mousepad saw a hotkey, or not all that was typed: {text!r}"
        if (at.documents / "pressed.txt").read_text().split() != ["ran"] * count:
            yield "The file job did not run once for each press."

    def timed(self) -> Iterator[str]:
        at, user = self._at, self._user
        user.press("z")
        before = user.text()
        user.others.clear()
        at.add("timed", "--when", "in 5 seconds", "--skill", "type-there")
        ends = time.time() + 12
        typed, paused = self._type_until(lambda: time.time() > ends)
        self._await("timed", 1)
        due, first_key = self._moment("timed", events.Started) - paused, user.others[0] - paused
        print(f"Timed: due {-due:.1f} s before the user paused, and its first key came {first_key:.1f} s after")
        if due >= 0 or first_key < _PAUSE:
            yield "The timed job did not wait for the user's pause."
        if (text := user.text()) != f"{before}{typed}timed":
            yield f"After the timed job, Mousepad holds {text!r}."

    def private(self) -> Iterator[str]:
        at, user = self._at, self._user
        user.press("z")
        before, desktop = user.text(), user.desktop()
        user.others.clear()
        at.add("apart", "--when", "in 5 seconds", "--skill", "type-apart", "--private")
        ends, changes = time.time() + 120, []

        def is_over() -> bool:
            changes.append(user.desktop() != desktop)
            return bool(self._ended("apart")) or time.time() > ends

        typed, _ = self._type_until(is_over)
        print(
            f"Private: the user typed {len(typed)} keys meanwhile, and {len(user.others)} others reached their desktop"
        )
        if not (file := at.documents / "apart.txt").exists() or file.read_text().strip() != "apart":
            yield "The private job did not do its work while the user was typing."
        if user.others or any(changes) or user.text() != before + typed:
            yield "The private job touched the user's desktop."

    def _type_until(self, is_over: Callable[[], bool]) -> tuple[str, float]:
        typed, last = "", 0.0
        while not is_over():
            typed += (key := self._random.choice("qz"))
            last = self._user.press(key)
            time.sleep(self._random.uniform(0.05, 0.4))
        return typed, last

    def _ended(self, job: str) -> int:
        return self._at.count(f"job = '{job}' AND status NOT IN ('running', 'paused')")

    def _await(self, job: str, number: int) -> None:
        awaited(f"run {number} of {job}", lambda: self._ended(job) >= number, 60, every=0.2)

    def _moment(self, job: str, kind: type) -> float:
        """In the job's last run."""
        stream = self._at.runs.stream(self._at.runs.of_job(job, 1)[0].id)
        return next((at for at, event in stream if isinstance(event, kind)), float("inf"))


def _spread(seconds: list[float]) -> str:
    return f"{statistics.median(seconds) * 1000:.0f} ms (worst {max(seconds) * 1000:.0f})"


def measure(count: int, seed: int) -> list[str]:
    random = Random(seed)
    with home(has_desktop=True) as at:
        (document := at.documents / "notes.txt").touch()
        with subprocess.Popen(["mousepad", document], env=at.env, stderr=subprocess.DEVNULL) as editor:
            try:
                user = Typist(at, document, random)
                awaited("Mousepad", user.has_window)
                at.serve()
                trials = Trials(at, user, random)
                return [*trials.hotkeys(count), *trials.timed(), *trials.private(), *at.troubles()]
            finally:
                editor.kill()
