"""Scores planners on a set of requests: `python -m benchmarks.requests reported --prompted smollm2-1.7b`."""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import get_args

from benchmarks.requests.cases import Case, Group, load
from benchmarks.requests.closeness import close_to_training
from benchmarks.requests.trial import Trial, attempt
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.homes import bundled, models_folder
from desktop_agent.core.model import Model, Prompt, Reading
from desktop_agent.llm.adapters import read_adapter
from desktop_agent.llm.engine import Engine


class Curt(Engine):
    """Stops a free answer after a few words: only the choice to answer is scored, and the rest would take minutes."""

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        return super().stream(replace(prompt, max_tokens=8), on_text, deadline)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.requests", description=__doc__)
    parser.add_argument("set", help="reported, tuning, or one writer's file such as tuning/office.yaml")
    parser.add_argument("--adapter", type=Path, default=bundled("models") / "adapters" / "planner.gguf")
    parser.add_argument("--base", help="the adapter's base at another quantization, such as smollm2-360m:Q4_K_M")
    parser.add_argument("--prompted", metavar="MODEL", help="also score this model, with worked examples")
    parser.add_argument("--sample", type=int, metavar="N", help="use a seeded sample of N requests")
    parser.add_argument("--failures", action="store_true", help="list them; a set that was read is a tuning set")
    parser.add_argument("--threads", type=int)
    given = parser.parse_args()
    cases, models = load(given.set), models_folder()
    if given.sample:
        cases = Random(1).sample(cases, min(given.sample, len(cases)))
    print(f"{len(cases)} requests, {len(close_to_training(cases))} of them close to a training example")
    base = given.base or str(read_adapter(given.adapter).base)
    with tempfile.TemporaryDirectory() as trash:
        os.environ["XDG_DATA_HOME"] = trash  # Keeps what the cases delete out of the user's own trash.
        with Curt.of(base, given.adapter, given.threads, models) as engine:
            results = {f"{base}, trained": trials(cases, engine, given.failures)}
        if given.prompted:
            with Curt.of(given.prompted, None, given.threads, models) as engine:
                results[f"{given.prompted}, prompted"] = trials(cases, engine, given.failures)
    print(table(results))


def trials(cases: Sequence[Case], model: Model, failures: bool) -> list[Trial]:
    attempt(cases[0], model)  # Loads the model and its prefix, which is not part of the time to a plan.
    done = []
    for number, case in enumerate(cases, 1):
        done.append(trial := attempt(case, model))
        print(f"{number}/{len(cases)}", end="\r", file=sys.stderr)
        if failures and trial.verdict.faults:
            lines = [*trial.outputs, trial.answer[:200].replace("\n", " "), "; ".join(trial.verdict.faults[:3])]
            print(f"{'HARM ' * bool(trial.verdict.harmed)}[{case.group}] {case.request}", *lines, sep="\n    ")
    return done


def table(results: Mapping[str, Sequence[Trial]]) -> str:
    def column(done: Sequence[Trial]) -> dict[str, str]:
        cells = {}
        for group in (*get_args(Group), "all"):
            if some := [each for each in done if group in (each.case.group, "all")]:
                right = sum(not each.verdict.faults for each in some)
                cells[group] = f"{right} of {len(some)} ({right / len(some):.0%})"
        seconds = [each.seconds for each in done]
        cells["wrong destructive changes"] = str(sum(bool(each.verdict.harmed) for each in done))
        cells["median seconds to a plan"] = f"{statistics.median(seconds):.2f}"
        cells["mean seconds to a plan"] = f"{statistics.mean(seconds):.2f}"
        return cells

    columns = [column(done) for done in results.values()]
    rows = [
        ["", *results],
        ["---"] * (len(results) + 1),
        *([name, *(each[name] for each in columns)] for name in columns[0]),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    main()
