"""Scores the operator on MiniWoB++: `python -m benchmarks.miniwob`."""

import argparse
import statistics
from itertools import product

from benchmarks import desk
from benchmarks.browser import chromium
from benchmarks.miniwob import closeness, referee


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.miniwob", description=__doc__)
    parser.add_argument("tasks", nargs="*", metavar="TASK", help="some of those in tasks.txt; all by default")
    parser.add_argument("--seeds", type=int, default=5, help="episodes of each task (%(default)s)")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--no-tree", action="store_true", help="by pixels alone")
    desk.add_options(parser)
    given = parser.parse_args()
    if reserved := set(given.tasks) - set(referee.TASKS):
        parser.error(f"not in tasks.txt: {', '.join(sorted(reserved))}")
    seeds = range(given.first_seed, given.first_seed + given.seeds)
    seconds, goals, wins, false_claims = [], [], 0, 0
    with desk.desk(given.adapter, given.prompted) as at, chromium(at.env, not given.no_tree) as browser:
        for seed, task in product(seeds, given.tasks or referee.TASKS):
            goals.append(goal := referee.start(browser, task, seed))
            run, outputs = at.ask(goal, browser.evaluate("document.title"))
            won = referee.is_won(browser)
            seconds.append(run.seconds)
            wins += won
            false_claims += run.status == "done" and not won
            print(f"{'won ' if won else 'LOST'} {run.seconds:5.1f} s  {task} {seed}", flush=True)
            if given.failures and not won:
                print("", goal, *map(repr, outputs), f"{run.status}: {run.answer[:200]!r}", sep="\n    ", flush=True)
    print(
        f"Won {wins} of {len(seconds)} ({wins / len(seconds):.0%}), in a median of {statistics.median(seconds):.1f} s."
    )
    print(f"Said done, and had not won: {false_claims}.")
    print(f"Wordings shared with the training goals: {closeness.shared(goals) or 'none'}.")


if __name__ == "__main__":
    main()
