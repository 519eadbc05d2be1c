"""Teaches 20 skills, replays them unchanged and under drift, and enters rows: `python -m benchmarks.replay`."""

import argparse
import sys
import textwrap
import time
from collections.abc import Sequence
from contextlib import closing

from benchmarks.desk import desk
from benchmarks.desktop import apps
from benchmarks.replay import chores, report, rows
from benchmarks.replay.chores import DRIFTS, Chore, Drift
from benchmarks.replay.replaying import Replay, replay
from benchmarks.replay.stage import Stage
from benchmarks.replay.teaching import NotTaught, teach

_MARKS = {"right": ".", "halted": "h", "wrong": "W"}


def schedule(chore: Chore, place: int, count: int) -> list[Drift]:
    """With fewer replays than drifts, each chore starts at another drift, so that all are still met."""
    unchanged: list[Drift] = ["unchanged"]
    drifted = sorted((DRIFTS[(place + turn) % len(DRIFTS)] for turn in range(count)), key=DRIFTS.index)
    renamed: list[Drift] = ["renamed"] if chore.renamed else []
    return unchanged * count + drifted + renamed


def try_out(chore: Chore, drifts: Sequence[Drift], stage: Stage, tells_failures: bool) -> list[Replay]:
    began = time.monotonic()
    try:
        lesson = teach(chore, stage)
    except NotTaught as error:
        print(f"{chore.name:<20}NOT TAUGHT", flush=True)
        _tell(str(error) if tells_failures else str(error).partition("\n")[0])
        return [Replay(chore, drift, "halted", str(error)) for drift in drifts]
    replays = [replay(chore, lesson, stage, drift, turn) for turn, drift in enumerate(drifts)]
    marks = "".join(_MARKS[each.outcome] for each in replays)
    print(f"{chore.name:<20}{marks:<12}{time.monotonic() - began:5.1f} s", flush=True)
    misses = [each for each in replays if each.outcome != "right" or each.is_said_done == (each.drift == "renamed")]
    if tells_failures and misses:
        for each in misses:
            _tell(f"{each.drift}, {each.outcome}: {each.answer}", *each.faults)
        _tell(*(line[:300] for line in lesson.file.read_text("utf-8").splitlines()))  # A picture is a long line.
    return replays


def _tell(*texts: str) -> None:
    print(textwrap.indent("\n".join(texts), "    "), flush=True)


def main() -> None:
    every = chores.load()
    parser = argparse.ArgumentParser("python -m benchmarks.replay", description=__doc__)
    names = [each.name for each in every]
    parser.add_argument("--only", action="append", choices=names, metavar="NAME", help="this chore, and no rows")
    parser.add_argument("--replays", type=int, default=5, metavar="N", help="unchanged, and as many under drift")
    parser.add_argument("--rows", type=int, metavar="N", help="200 by default")
    parser.add_argument("--skip", choices=("rows", "replays"))
    parser.add_argument("--failures", action="store_true", help="print each miss, with the answer and the skill")
    given = parser.parse_args()
    chosen = [each for each in every if given.skip != "replays" and each.name in (given.only or names)]
    row_count = 0 if given.skip == "rows" else given.rows if given.rows is not None else 200 * (not given.only)
    if lack := apps.lacking(name for each in chosen for name in each.apps):
        sys.exit(lack)
    replays: list[Replay] = []
    with desk() as at, closing(Stage(at)) as stage:
        for chore in chosen:
            replays += try_out(chore, schedule(chore, every.index(chore), given.replays), stage, given.failures)
        if replays:
            print("", *report.of_replays(replays), sep="\n", flush=True)
        if batch := rows.enter(row_count, stage) if row_count else None:
            print(report.of_rows(batch))
            if given.failures and (not batch.tally.is_clean or batch.killed_after is None):
                _tell(batch.answer, str(batch.tally))
    if shortfalls := report.shortfalls(replays, batch):
        sys.exit(f"Not met: {'; '.join(shortfalls)}.")


if __name__ == "__main__":
    main()
