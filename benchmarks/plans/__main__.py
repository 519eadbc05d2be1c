"""Compares the planner's likeliest reading with the writer's plan: `python -m benchmarks.plans reported`."""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.plans.scoring import is_same, load
from desktop_agent.agent import syntax
from desktop_agent.agent.grammar import grammar
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.events import THEN
from desktop_agent.core.homes import bundled
from desktop_agent.core.model import Prompt
from desktop_agent.llm.adapters import read_adapter
from desktop_agent.llm.engine import Engine


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.plans", description=__doc__)
    parser.add_argument("set", choices=["tuning", "reported"])
    parser.add_argument("--adapter", type=Path, default=bundled("models") / "adapters" / "planner.gguf")
    parser.add_argument("--failures", action="store_true", help="list them; a set that was read is a tuning set")
    parser.add_argument("--threads", type=int)
    given = parser.parse_args()
    tally: Counter[tuple[str, str]] = Counter()
    with Engine.of(str(read_adapter(given.adapter).base), given.adapter, given.threads) as engine:
        for case in load(given.set):
            # Each earlier turn is taken to have been one step.
            done = case.plan.steps[: min(case.request.count(THEN), len(case.plan.steps) - 1)]
            rules = grammar(case.skills, case.request, done, known=case.facts)
            reading = engine.readings(Prompt("planner", case.prompt), rules, Deadline())[0]
            plan = syntax.parse(reading.text if reading.finished else "unclear()")
            group = "with facts" if case.facts else "follow-ups" if THEN in case.request else "single requests"
            tally[group, "all"] += 1
            tally[group, "skills"] += [each.skill for each in plan.steps] == [each.skill for each in case.plan.steps]
            tally[group, "whole"] += (is_right := is_same(plan, case.plan))
            if given.failures and not is_right:
                print(case.prompt, f"wanted {syntax.write(case.plan)}", f"gave   {reading.text}", sep="\n    ")
    for group in sorted({group for group, _ in tally}):
        right = f"the right skills for {tally[group, 'skills']}, and the whole plan for {tally[group, 'whole']}"
        print(f"{tally[group, 'all']} {group}: {right}")


if __name__ == "__main__":
    main()
