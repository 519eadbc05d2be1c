"""Replays a skill once, with other values and under a drift, and says what came of it."""

import threading
from dataclasses import dataclass
from typing import Literal

from benchmarks.replay import judge
from benchmarks.replay.chores import Chore, Drift
from benchmarks.replay.stage import Stage
from benchmarks.replay.teaching import Lesson
from desktop_agent.core import events
from desktop_agent.core.errors import AgentError
from desktop_agent.core.run import Run

SECONDS = 60
Outcome = Literal["right", "halted", "wrong"]
"""`wrong` is not right, and yet said to be done."""


@dataclass(frozen=True)
class Replay:
    chore: Chore
    drift: Drift
    outcome: Outcome
    answer: str
    faults: tuple[str, ...] = ()
    is_said_done: bool = False
    has_strayed: bool = False
    """Whether it did something on a page that was no part of the chore, whatever it then said."""
    model_calls: int = 0
    step_seconds: tuple[float, ...] = ()


def replay(chore: Chore, lesson: Lesson, stage: Stage, drift: Drift, turn: int) -> Replay:
    agent, varied = stage.desk.agent, chore.varied(turn)
    fixed = chore.picks.keys() - set(lesson.parameters.values())
    values = {name: chore.taught[name] if name in fixed else value for name, value in varied.items()}
    arguments = {parameter: values[name] for parameter, name in lesson.parameters.items()}
    with stage.set_for(chore, values, drift):
        limit = threading.Timer(SECONDS, agent.stop)
        limit.start()
        try:
            run = agent.run_skill(chore.name, arguments, stage.desk.home, yes=True)
        except AgentError as error:
            return Replay(chore, drift, "halted", f"{arguments} was not run: {error}")
        finally:
            limit.cancel()
        is_done = run.status == "done"
        if drift == "renamed":
            faults = judge.overreach(chore, values, stage) + ["it did not halt"] * is_done
        else:
            faults = judge.verdict(chore, values, stage, 3 if is_done else 0.5)
        has_strayed = bool(judge.missteps(chore, values, stage))
    outcome: Outcome = "right" if not faults else "wrong" if is_done else "halted"
    answer = f"{arguments} {run.status}: {run.answer}"
    return Replay(chore, drift, outcome, answer, (*faults,), is_done, has_strayed, run.model_calls, _steps(run, stage))


def _steps(run: Run, stage: Stage) -> tuple[float, ...]:
    """Starting an app takes as long as that app does, so it is left out."""
    seconds, began = [], 0.0
    for at, event in stage.desk.agent.runs.stream(run.id):
        if isinstance(event, events.StepStarted):
            began = at
        elif isinstance(event, events.StepEnded) and event.step.skill != "open":
            seconds.append(at - began)
    return tuple(seconds)
