"""The health report: how the last days' runs went, why some failed, and where their time went."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Literal, get_args

from desktop_agent.core.errors import BadUsage
from desktop_agent.core.run import Status
from desktop_agent.store.history import History, Mark, Outline

Part = Literal["total", "model", "seeing", "acting"]
DAYS, MOST_DAYS = 7, 3660
FAILED: tuple[Status, ...] = ("failed", "interrupted")
"""A run that was declined, was stopped or ended in a question has neither failed nor succeeded."""
INTERRUPTED = "interrupted"
_TOP = 3
_HALTS = ("Previewed", "EditRefused", "Paused", "Ended")
_GOES_ON = ("Answered", "Edited", "CarriedOn", "Resumed")
_LONGEST_CAUSE = 300
_PARTICULARS = re.compile(r'"[^"]*"|\S*(?:[/\d]|\.\w)\S*')


@dataclass(frozen=True)
class Score:
    name: str
    succeeded: int
    failed: int

    @property
    def runs(self) -> int:
        return self.succeeded + self.failed

    @property
    def rate(self) -> float | None:
        return self.succeeded / self.runs if self.runs else None

    @property
    def percent(self) -> int:
        """Rounded down, so that it is 100 only with no failure."""
        return 100 * self.succeeded // max(1, self.runs)


@dataclass(frozen=True)
class Failure:
    skill: str
    """Empty where no one skill is to blame."""
    code: str
    cause: str
    """In the words of `run_id`, the latest run that failed so."""
    run_id: str
    count: int


@dataclass(frozen=True)
class Spread:
    """Seconds, among the runs that spent any on this."""

    runs: int
    p50: float
    p95: float


@dataclass(frozen=True)
class Health:
    statuses: Mapping[Status, int]
    overall: Score
    days: tuple[Score, ...]
    """Named by their ISO dates; today comes last."""
    skills: tuple[Score, ...]
    jobs: tuple[Score, ...]
    failures: tuple[Failure, ...]
    times: Mapping[Part, Spread]
    fallbacks: int
    replans: int
    thumbs_up: int
    thumbs_down: int

    @property
    def runs(self) -> int:
        return sum(self.statuses.values())


def start_of(days: int) -> float:
    """The midnight with which those days begin, if today is the last."""
    if not 1 <= days <= MOST_DAYS:
        raise BadUsage(f"A report or an export covers 1 to {MOST_DAYS} days.")
    return datetime.combine(date.today() - timedelta(days - 1), time()).timestamp()


def report(history: History, days: int = DAYS) -> Health:
    """For today and the days before it."""
    runs = sorted(map(Course, history.outlines(start_of(days))), key=lambda each: each.began)
    dates = [date.today() - timedelta(back) for back in reversed(range(days))]
    judged = [each for each in runs if each.status in ("done", *FAILED)]
    by_day = {each.name: each for each in _scores((str(date.fromtimestamp(r.began)), r.is_done) for r in judged)}
    done, thumbs = sum(each.is_done for each in judged), Counter(each.thumb for each in runs)
    timed = [each.seconds for each in judged if each.status != INTERRUPTED]
    return Health(
        statuses=dict(Counter(each.status for each in runs).most_common()),
        overall=Score("", done, len(judged) - done),
        days=tuple(by_day.get(str(each)) or Score(str(each), 0, 0) for each in dates),
        skills=_scores(verdict for each in judged for verdict in each.skills.items()),
        jobs=_scores((each.job, each.is_done) for each in judged if each.job),
        failures=_commonest([each for each in judged if not each.is_done]),
        times={part: _spread([each[part] for each in timed]) for part in get_args(Part)},
        fallbacks=sum(each.plans.count("fallback") for each in runs),
        replans=sum(each.plans.count("replan") for each in runs),
        thumbs_up=thumbs["up"],
        thumbs_down=thumbs["down"],
    )


@dataclass(frozen=True)
class _Trouble:
    skill: str = ""
    code: str = ""
    cause: str = ""


class Course:
    """What one run adds to the report."""

    def __init__(self, outline: Outline) -> None:
        self.id, self.status, self.job, self.thumb, marks = outline
        self.began, self.is_done = marks[0].at, self.status == "done"
        self.skills: dict[str, bool] = {}
        """Whether each one's last try succeeded. The steps of a saved skill count as that skill."""
        self.trouble = _Trouble()
        self.plans: list[str] = []
        self.seconds: dict[Part, float] = {"total": _working(marks), "model": 0.0, "seeing": 0.0}
        self._subject, self._bad_row, self._answer, self._code = "", _Trouble(), "", ""
        for mark in marks:
            self._take(mark)
        self.seconds["acting"] = max(0.0, self.seconds["total"] - self.seconds["model"] - self.seconds["seeing"])
        if self.status == INTERRUPTED:
            self.trouble = _Trouble(code=INTERRUPTED, cause="Its process ended before the run did.")
        elif not self.is_done:
            self._blame()

    def _take(self, mark: Mark) -> None:
        match mark.kind, mark.fields:
            case "Started", [called, _]:
                self._subject = called or ""
            case "Consulted", [seconds, *_]:
                self.seconds["model"] += seconds
            case "Asked", [waited, _]:
                self.seconds["total"] -= waited or 0
            case "Planned", [why, first_within, first, last_within, last]:
                self.plans.append(why)
                self._subject = first_within or first if (first_within or first) == (last_within or last) else ""
            case "StepEnded", [within, skill, status, code, seeing, reply]:
                self.seconds["seeing"] += seeing or 0
                if code not in ("stopped", "denied"):
                    self.skills[within or skill] = is_good = status in ("ok", "empty")
                    self.trouble = _Trouble() if is_good else _Trouble(within or skill, code, reply)
            case "RowEnded", [fate, reason] if fate != "done":
                self._bad_row = _Trouble(self._subject, self.trouble.code, reason)
            case "Ended", [code, answer]:
                self._answer, self._code = answer, code or ""

    def _blame(self) -> None:
        """A run may fail outside any step: in its planning or its rehearsal, or for one of its earlier rows."""
        if not self.trouble.cause:
            lines = [each for each in self._answer.partition("\nNot done:")[0].split("\n") if each[:1].strip()]
            own = _Trouble(self._subject, self._code, "".join(lines[-1:]))
            self.trouble = self._bad_row if self._bad_row.cause else own
        if self.trouble.skill:
            self.skills[self.trouble.skill] = False


def _working(marks: Sequence[Mark]) -> float:
    """Less the waits for an approval, the pauses, and the time before a run was resumed."""
    seconds, is_going = 0.0, True
    for before, mark in pairwise(marks):
        seconds += mark.at - before.at if is_going and mark.kind != "Resumed" else 0
        if mark.kind in (*_HALTS, *_GOES_ON):
            is_going = mark.kind in _GOES_ON
    return seconds


def _scores(verdicts: Iterable[tuple[str, bool]]) -> tuple[Score, ...]:
    """The busiest first."""
    counts = Counter(verdicts)
    scores = (Score(name, counts[name, True], counts[name, False]) for name in {name for name, _ in counts})
    return tuple(sorted(scores, key=lambda each: (-each.runs, each.name)))


def _commonest(runs: Sequence[Course]) -> tuple[Failure, ...]:
    """Two are alike if they have one code or, lacking that, the same words around other names and numbers."""
    alike: dict[tuple[str, str], list[Course]] = defaultdict(list)
    for run in runs:
        code = run.trouble.code if run.trouble.code != "failed" else ""
        alike[run.trouble.skill, code or _PARTICULARS.sub("", _first_line(run.trouble.cause))].append(run)
    groups = sorted(alike.values(), key=lambda group: (-len(group), -group[-1].began))[:_TOP]
    latest = ((group[-1], len(group)) for group in groups)
    return tuple(
        Failure(run.trouble.skill, run.trouble.code or "failed", _first_line(run.trouble.cause), run.id, count)
        for run, count in latest
    )


def _first_line(text: str) -> str:
    return text[:_LONGEST_CAUSE].partition("\n")[0]


def _spread(seconds: Iterable[float]) -> Spread:
    ranked = sorted(each for each in seconds if each > 0)
    p50, p95 = (round(ranked[math.ceil(share * len(ranked)) - 1], 3) if ranked else 0.0 for share in (0.5, 0.95))
    return Spread(len(ranked), p50, p95)
