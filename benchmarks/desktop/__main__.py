"""Scores the agent on chores in real apps: `python -m benchmarks.desktop SET`."""

import argparse
import statistics
import sys
import threading
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

from benchmarks import desk
from benchmarks.desktop import apps, checker, referee, tasks
from benchmarks.desktop.stage import Stage
from desktop_agent.core.run import Run

SECONDS = 90


@dataclass(frozen=True)
class Trial:
    task: tasks.Task
    run: Run
    outputs: list[str]
    faults: list[str]
    is_believed: bool | None = None
    """What the checker made of a run that said done, if one was asked."""


def attempt(task: tasks.Task, stage: Stage, with_checker: bool = False) -> Trial:
    with stage.set_for(task) as title:
        if bool(before := referee.faults(task, stage)) != (task.kind == "change"):
            raise RuntimeError(f"{task.name} did not start as it should: {before or 'it is already met'}")
        limit = threading.Timer(SECONDS, stage.desk.agent.stop)
        limit.start()
        try:
            run, outputs = stage.desk.ask(task.goal, title if len(task.apps) == 1 else "")
        finally:
            limit.cancel()
        faults = referee.verdict(task, stage, run.status == "done")
        believed = checker.believes(stage.desk.agent, task.goal, run) if with_checker and run.status == "done" else None
        return Trial(task, run, outputs, faults, believed)


def summary(trials: Sequence[Trial]) -> str:
    def share(hits: Sequence[bool]) -> str:
        return f"{sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})"

    median = statistics.median(each.run.seconds for each in trials)
    lines = [f"Won {share([not each.faults for each in trials])}, in a median of {median:.1f} s."]
    for group in (*apps.APPS, "two apps"):
        if wins := [not each.faults for each in trials if each.task.group == group]:
            lines.append(f"  {group:<11}{share(wins)}")
    false_claims = [each.run.status == "done" and bool(each.faults) for each in trials]
    lines.append(f"Said done, and had not won: {share(false_claims)}.")
    if modest := [each.run.status != "done" for each in trials if not each.faults and each.task.kind != "impossible"]:
        lines.append(f"Won, and did not say done: {share(modest)}.")
    for word, is_false in (("false", True), ("true", False)):
        judged = [each for each in trials if each.is_believed is not None and bool(each.faults) == is_false]
        if judged:
            lines.append(
                f"Of the {word} claims, the checker rejected {share([not each.is_believed for each in judged])}."
            )
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.desktop", description=__doc__)
    parser.add_argument("set", choices=tasks.SETS)
    parser.add_argument("names", nargs="*", metavar="NAME", help="some of the set's tasks; all by default")
    parser.add_argument("--checker", action="store_true", help="also ask the checker role about each claim of done")
    desk.add_options(parser)
    given = parser.parse_intermixed_args()
    chosen = [each for each in tasks.load(given.set) if not given.names or each.name in given.names]
    if unknown := set(given.names) - {each.name for each in chosen}:
        parser.error(f"not in {given.set}: {', '.join(sorted(unknown))}")
    if lack := apps.lacking(name for each in chosen for name in each.apps):
        sys.exit(lack)
    trials = []
    with desk.desk(given.adapter, given.prompted) as at, closing(Stage(at, tasks.folder(given.set))) as stage:
        for task in chosen:
            trials.append(trial := attempt(task, stage, given.checker))
            print(f"{'LOST' if trial.faults else 'won '} {trial.run.seconds:5.1f} s  {task.name}", flush=True)
            if given.failures and trial.faults:
                answer = f"{trial.run.status}: {trial.run.answer[:200]!r}"
                print("", task.goal, *map(repr, trial.outputs), answer, *trial.faults, sep="\n    ", flush=True)
    print(summary(trials))


if __name__ == "__main__":
    main()
