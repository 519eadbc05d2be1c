"""What is measured of each contender, and how that stands against the targets."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import mean, median
from typing import Self

from benchmarks.requests.cases import Case
from benchmarks.requests.trial import Trial

FIRST_REQUEST = "move the PDFs in Downloads to Documents"
"""Every cold start plans this. It is not among the timed requests, which would then be found already computed."""
HEADER = """\
| Contender | Right | Wrong destructive changes | Warm, median | Warm, mean | Process start to plan |
|---|---|---|---|---|---|"""


@dataclass(frozen=True)
class Figures:
    seconds: Sequence[float]
    """From each request to its plan, warm."""
    note: str = ""
    cold: float | None = None
    right: int | None = None
    harmful: int = 0

    @classmethod
    def of(cls, trials: Sequence[Trial], cold: float, note: str) -> Self:
        right = sum(not each.verdict.faults for each in trials)
        return cls([each.seconds for each in trials], note, cold, right, sum(bool(t.verdict.harmed) for t in trials))

    def row(self, name: str) -> str:
        score = ["", ""] if self.right is None else [f"{self.right} of {len(self.seconds)}", str(self.harmful)]
        times = [
            "" if each is None else f"{each:.2f} s" for each in (median(self.seconds), mean(self.seconds), self.cold)
        ]
        return f"| {' | '.join([name, *score, *times])} |"


def ratios(results: Mapping[str, Figures]) -> Iterator[str]:
    """For the contenders that ran. A warm target is met only if both the median and the mean meet it."""

    def line(title: str, values: Sequence[float], target: float, is_ceiling: bool = False) -> str:
        is_met = max(values) <= target if is_ceiling else min(values) >= target
        wanted = f"{'at most' if is_ceiling else 'at least'} {target:g}x"
        return f"| {title} | {', '.join(f'{each:.2f}x' for each in values)} | {wanted} | {'yes' if is_met else 'NO'} |"

    def warm(over: str, under: str) -> list[float]:
        return [average(results[over].seconds) / average(results[under].seconds) for average in (median, mean)]

    yield "| Ratio | Measured (warm: median, mean) | Target | Met |\n|---|---|---|---|"
    for usual in ("baseline", "llama-server"):
        for own, target in (("ours", 4), ("prompted", 2.5)):
            if {usual, own} <= results.keys():
                yield line(f"{usual} / {own}, warm", warm(usual, own), target)
                if (slow := results[usual].cold) and (quick := results[own].cold) and own == "ours":
                    yield line(f"{usual} / {own}, from process start", [slow / quick], 10)
    for own in ("ours", "prompted"):
        if (floor := f"floor of {own}") in results:
            yield line(f"{own} / its floor, warm", warm(own, floor), 1.2, is_ceiling=True)


def counted_off(cases: Sequence[Case]) -> Iterator[Case]:
    for number, case in enumerate(cases, 1):
        if sys.stderr.isatty():
            print(f"{number}/{len(cases)}", end="\r", file=sys.stderr)
        yield case
