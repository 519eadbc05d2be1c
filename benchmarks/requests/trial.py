"""Puts one case to the real agent, with --yes, in a home folder of its own."""

import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.requests.cases import NOW, Case, plant
from benchmarks.requests.scoring import Call, Verdict, judge, snapshot
from desktop_agent.agent.described import described
from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config
from desktop_agent.core import events
from desktop_agent.core.files import Places
from desktop_agent.core.homes import models_folder
from desktop_agent.core.model import Model
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.llm.embedding import Embedder
from desktop_agent.skills import built_in

_EMBEDDER = Embedder(models_folder())


@dataclass(frozen=True)
class Trial:
    case: Case
    verdict: Verdict
    seconds: float
    """From the request to the checked plan, the question, or the decision to answer in words."""
    inputs: list[str]
    outputs: list[str]
    answer: str


def attempt(case: Case, model: Model) -> Trial:
    calls: list[Call] = []
    heard: list[tuple[float, events.Event]] = []

    def called(name: str, ctx: Context, /, **args: str) -> Result:
        calls.extend([] if ctx.rehearsing else [{name: args}])
        return Result("ok", f"Called {name}.")

    extra = [described(line, partial(called, line.partition("(")[0])) for line in case.skills]
    skills = {**built_in(), **{skill.name: skill for skill in extra}}
    with tempfile.TemporaryDirectory() as folder:
        home, data = Path(folder).resolve() / "home", Path(folder) / "data"
        plant(case.tree, home)
        data.mkdir()
        before, places = snapshot(home), Places(home, home, {name: home / name for name in FOLDER_WORDS})
        # With no display in its environment, a plan that strays onto the desktop can reach nothing.
        agent = Agent(
            data,
            model,
            DesktopClient({}),
            skills,
            lambda _: places,
            Config.encodings,
            clock=lambda: NOW,
            embedder=_EMBEDDER,
        )
        with closing(agent):
            agent.world(agent.understood(events.Request("hello", home)))  # A new home indexes the shipped skills once.
            started = time.monotonic()
            run = agent.submit(
                events.Request(case.request, home, yes=True), lambda e: heard.append((time.monotonic(), e))
            )
        verdict = judge(case, run, calls, before, home)
    consulted = [event for _, event in heard if isinstance(event, events.Consulted)]
    decided = next(at for at, event in heard if isinstance(event, events.Planned | events.Ended))
    seconds = decided - started - sum(each.seconds for each in consulted if each.role != "planner")
    asked = [each for each in consulted if each.role == "planner"]
    return Trial(case, verdict, seconds, [each.input for each in asked], [each.output for each in asked], run.answer)
