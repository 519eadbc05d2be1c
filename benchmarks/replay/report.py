"""The figures, and how they stand against the requirement."""

import statistics
from collections.abc import Iterator, Sequence

from benchmarks.replay.chores import DRIFTS
from benchmarks.replay.replaying import Replay
from benchmarks.replay.rows import Batch

RIGHT_UNCHANGED, RIGHT_UNDER_DRIFT, STEP_SECONDS = 0.99, 0.9, 0.25
_MISSES = ("halted", "wrong")


def of_replays(replays: Sequence[Replay]) -> Iterator[str]:
    unchanged, drifted, renamed = _sorted_out(replays)
    yield from _counts("Unchanged", unchanged)
    yield from _counts("Under drift", drifted)
    for drift in DRIFTS:
        yield from _counts(f"  {drift}", [each for each in drifted if each.drift == drift])
    counted = [*unchanged, *drifted]
    yield from _counts("Recorded", [each for each in counted if each.chore.shown])
    yield from _counts("Saved from a run", [each for each in counted if not each.chore.shown])
    if renamed:
        yield f"With a label renamed, {_right(renamed)} of {len(renamed)} halted with nothing else done."
    halted = [each for each in counted if each.outcome == "halted"]
    yield f"Halted only after a wrong act on a page: {sum(each.has_strayed for each in halted)}."
    yield f"Right, and did not say done: {sum(each.outcome == 'right' and not each.is_said_done for each in counted)}."
    yield f"Model calls: {sum(each.model_calls for each in counted)}."
    yield from _times("A step", unchanged)
    for group in sorted({each.chore.group for each in unchanged}):
        yield from _times(f"  {group}", [each for each in unchanged if each.chore.group == group])


def of_rows(batch: Batch) -> str:
    tally = batch.tally
    kill = "not killed" if batch.killed_after is None else f"killed after {batch.killed_after}"
    return (
        f"{batch.rows} rows in {batch.seconds:.0f} s, {kill}: {tally.entered} entered, {len(tally.wrong)} wrong, "
        f"{len(tally.doubled)} doubled, {len(tally.flagged)} flagged, {len(tally.lost)} lost, "
        f"{len(tally.misreported)} misreported."
    )


def shortfalls(replays: Sequence[Replay], batch: Batch | None) -> list[str]:
    unchanged, drifted, renamed = _sorted_out(replays)
    steps = _steps(unchanged)
    checks = {
        f"{RIGHT_UNCHANGED:.0%} right unchanged": _right(unchanged) >= RIGHT_UNCHANGED * len(unchanged),
        f"{RIGHT_UNDER_DRIFT:.0%} right under drift": _right(drifted) >= RIGHT_UNDER_DRIFT * len(drifted),
        "nothing wrong said to be done": all(each.outcome != "wrong" for each in replays),
        "a halt at each renamed label": _right(renamed) == len(renamed),
        "no model call": not any(each.model_calls for each in (*unchanged, *drifted)),
        f"a step in under {STEP_SECONDS} s": not steps or statistics.median(steps) < STEP_SECONDS,
        "every row once, through a kill": not batch or (batch.tally.is_clean and batch.killed_after is not None),
    }
    return [name for name, is_met in checks.items() if not is_met]


def _sorted_out(replays: Sequence[Replay]) -> list[list[Replay]]:
    return [[each for each in replays if each.drift in kinds] for kinds in (("unchanged",), DRIFTS, ("renamed",))]


def _right(replays: Sequence[Replay]) -> int:
    return sum(each.outcome == "right" for each in replays)


def _steps(replays: Sequence[Replay]) -> list[float]:
    return sorted(seconds for each in replays for seconds in each.step_seconds)


def _counts(heading: str, replays: Sequence[Replay]) -> Iterator[str]:
    if replays:
        right, (halted, wrong) = _right(replays), (sum(each.outcome == kind for each in replays) for kind in _MISSES)
        share = f"{right} of {len(replays)} right ({right / len(replays):.0%})"
        yield f"{heading:<21}{share}, {halted} halted, {wrong} wrong but said done"


def _times(heading: str, replays: Sequence[Replay]) -> Iterator[str]:
    if steps := _steps(replays):
        slow = steps[int(0.9 * len(steps))]
        yield f"{heading:<21}median {statistics.median(steps):.2f} s, 90th percentile {slow:.2f} s, of {len(steps)}"
