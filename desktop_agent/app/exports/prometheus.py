"""Counters and histograms in Prometheus's text format, counted as the health report counts."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate

from desktop_agent.app.exports.timeline import Timeline
from desktop_agent.app.health import FAILED

_BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600)
# Prometheus itself sets the label `job`.
_FAMILIES = {
    "runs_total": ("status", "Runs, by how they stand."),
    "skill_runs_total": ("skill outcome", "Runs that succeeded or failed, for each skill that they used."),
    "job_runs_total": ("job_name outcome", "Runs of jobs that succeeded or failed."),
    "steps_total": ("skill status", "Tries of a step."),
    "failures_total": ("skill code", "Runs that failed or were interrupted."),
    "fallbacks_total": ("", "Fallbacks that were tried."),
    "replans_total": ("", "New plans after a failure."),
    "recalls_total": ("", "Plans that were recalled, with no model."),
    "thumbs_total": ("thumb", "Runs that the user rated."),
    "run_seconds": ("part", "Time for a run that was done or failed, without its waits."),
    "step_seconds": ("skill", "Time for one try of a step."),
    "model_seconds": ("role", "Time for one call to a model."),
    "wait_seconds": ("reason", "Time for one wait for the user."),
}
_PLANS = {"fallback": "fallbacks_total", "replan": "replans_total", "memory": "recalls_total"}
Labels = tuple[str, ...]


class Metrics:
    def __init__(self, runs: Iterable[Timeline]) -> None:
        self._sums: dict[str, dict[Labels, float]] = defaultdict(lambda: defaultdict(int))
        self._buckets: dict[tuple[str, Labels], Counter[int]] = defaultdict(Counter)
        for name in _PLANS.values():
            self._sums[name][()] = 0
        self._sums["thumbs_total"] |= {("up",): 0, ("down",): 0}
        self.runs = 0
        for run in runs:
            self._take(run)

    def lines(self) -> Iterator[str]:
        for name, (labels, meaning) in _FAMILIES.items():
            full, is_counter = f"desktop_agent_{name}", name.endswith("_total")
            yield f"# HELP {full} {meaning}"
            yield f"# TYPE {full} {'counter' if is_counter else 'histogram'}"
            for values, total in sorted(self._sums[name].items()):
                # No value needs escaping: each is a word of ours, or a pseudonym.
                told = ",".join(f'{label}="{value}"' for label, value in zip(labels.split(), values, strict=True))
                if is_counter:
                    yield f"{full}{f'{{{told}}}' if told else ''} {total}"
                    continue
                counts = list(accumulate(self._buckets[name, values][each] for each in range(len(_BOUNDS) + 1)))
                for bound, count in zip((*_BOUNDS, "+Inf"), counts, strict=True):
                    yield f'{full}_bucket{{{told},le="{bound}"}} {count}'
                yield f"{full}_sum{{{told}}} {round(total, 6)}"
                yield f"{full}_count{{{told}}} {counts[-1]}"

    def _take(self, run: Timeline) -> None:
        self.runs += 1
        self._count("runs_total", run.status)
        if run.thumb:
            self._count("thumbs_total", run.thumb)
        for name in filter(None, map(_PLANS.get, run.plans)):
            self._count(name)
        for span in run.spans:
            self._observe(f"{span.kind}_seconds", span.name, max(0.0, span.end - span.start))
            if span.kind == "step":
                self._count("steps_total", span.name, span.status)
        if run.status in ("done", *FAILED):
            for skill, is_good in run.skills:
                self._count("skill_runs_total", skill, "succeeded" if is_good else "failed")
            if run.job:
                self._count("job_runs_total", run.job, "failed" if run.error else "succeeded")
        if run.error:
            self._count("failures_total", run.blamed, run.error)
        for part, seconds in run.seconds.items():
            if seconds > 0 and run.status in ("done", "failed"):
                self._observe("run_seconds", part, seconds)

    def _count(self, name: str, *labels: str) -> None:
        self._sums[name][labels] += 1

    def _observe(self, name: str, label: str, seconds: float) -> None:
        self._sums[name][label,] += seconds
        self._buckets[name, (label,)][bisect_left(_BOUNDS, seconds)] += 1
