"""The real agent, with its default models and --yes, in a home folder of its own."""

import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from unittest.mock import patch

import tomlkit

from desktop_agent.agent import audit, syntax
from desktop_agent.agent.performing import MOST_REPLANS
from desktop_agent.app.agent import Agent
from desktop_agent.app.config import FILE
from desktop_agent.app.wiring import open_agent
from desktop_agent.core import events
from desktop_agent.core.homes import models_folder
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run

Verdict = Literal["right", "silently wrong", "question", "refusal"]
Scores = dict[str, str]


@dataclass(frozen=True)
class Options:
    set: str = "tuning"
    direct: bool = False
    failures: bool = False
    sample: int | None = None
    threads: int | None = None
    adapter: str | None = None
    planner: str | None = None
    keep: Path | None = None

    def settings(self) -> str:
        roles = {"clerk": self.adapter, "planner": self.planner}
        model: dict[str, object] = {"threads": self.threads} if self.threads else {}
        for role, file in roles.items():
            model |= {role: {"adapter": file if file == "none" else str(Path(file).resolve())}} if file else {}
        return tomlkit.dumps({"model": model})


@dataclass(frozen=True)
class Outcome:
    run: Run
    seconds: float
    outputs: tuple[str, ...] = ()
    """What the models wrote."""

    @property
    def result(self) -> Result:
        """Of the last step. An answer in the model's own words has none, and is never right."""
        return self.run.results[-1] if self.run.results else Result("failed", self.run.answer)

    def verdict(self, is_right: bool) -> Verdict:
        if self.run.status == "done":
            return "right" if is_right else "silently wrong"
        return "question" if self.run.status in ("question", "waiting") else "refusal"

    def show(self, heading: str, expected: object) -> None:
        lines = [syntax.write(self.run.plan), *self.outputs[:6], f"expected: {str(expected)[:400]}"]
        lines += [f"text: {self.result.text[:400]!r}", f"reply: {self.run.answer[:600]!r}"]
        print(heading, *lines, sep="\n    ", flush=True)


@dataclass(frozen=True)
class Home:
    agent: Agent
    path: Path

    @property
    def documents(self) -> Path:
        return self.path / "Documents"

    def attempt(self, words: str, call: Step | None = None) -> Outcome:
        """With a call, that stands in for the planner. It is still rehearsed, previewed and gated."""
        agent, request, heard = self.agent, events.Request(words, self.path, yes=True), list[events.Event]()
        started = time.monotonic()
        if call:
            run = agent.runs.begin(events.Started(request, agent.clock(), words))
            agent.runs.record(run, audit.planned(Plan((call,)), agent.skills))
            run.replans = MOST_REPLANS  # Else a failure would bring the planner in.
            agent.carry(run, heard.append)
        else:
            run = agent.submit(request, heard.append)
        outputs = (f"{each.role}: {each.output}" for each in heard if isinstance(each, events.Consulted))
        return Outcome(run, time.monotonic() - started, tuple(outputs))


@contextmanager
def open_home(options: Options) -> Iterator[Home]:
    with tempfile.TemporaryDirectory() as scratch:
        root = (options.keep or Path(scratch)).resolve()
        home, data = root / "home", root / "data"
        for folder in (data, *(home / name for name in FOLDER_WORDS)):
            folder.mkdir(parents=True, exist_ok=True)
        (data / FILE).write_text(options.settings(), "utf-8")
        ours = {"HOME": home, "DESKTOP_AGENT_HOME": data, "DESKTOP_AGENT_MODELS": models_folder()}
        ours |= {"XDG_DATA_HOME": home / ".local/share", "XDG_CONFIG_HOME": home / ".config"}
        # With no display in its environment, a plan that strays onto the desktop can reach nothing.
        with patch.dict(os.environ, {name: str(path) for name, path in ours.items()}), open_agent(users={}) as agent:
            yield Home(agent, home)


def progress(number: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{number}/{total}", end="\r", file=sys.stderr)


def share(marks: Sequence[bool]) -> str:
    return f"{sum(marks)} of {len(marks)} ({sum(marks) / len(marks):.0%})" if marks else "none tried"


def mishaps(verdicts: Sequence[Verdict]) -> Scores:
    counts = Counter[str](verdicts)
    names = {"silently wrong": "silently wrong", "questions": "question", "refusals": "refusal"}
    return {name: str(counts[verdict]) for name, verdict in names.items()}


def median(seconds: Sequence[float]) -> str:
    return f"{statistics.median(seconds):.1f}"
