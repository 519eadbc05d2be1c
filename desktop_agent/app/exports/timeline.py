"""All that traces and metrics may know of a run: times, and words that are the product's own."""

import hmac
import re
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

from desktop_agent.app.health import FAILED, INTERRUPTED, Course, Part
from desktop_agent.core.homes import bundled
from desktop_agent.core.model import Role
from desktop_agent.core.run import Status, Thumb
from desktop_agent.llm.catalog import catalog
from desktop_agent.skills import with_blocks
from desktop_agent.skills.saved.library import key
from desktop_agent.store.history import History, Mark
from desktop_agent.store.signals import LIVE

_CODE = re.compile("[a-z_ ]{1,24}")
_WAITS = {"Previewed": "approval", "EditRefused": "approval", "Paused": "pause"}


@dataclass
class Span:
    kind: Literal["model", "step", "wait"]
    name: str
    """The model's role, the skill, or what was waited for."""
    start: float
    end: float
    parent: int | None = None
    """The place among the run's spans of the step that it lies in."""
    status: str = ""
    error: str = ""
    within: str = ""
    """The saved skill that a step comes from."""
    seeing: float = 0.0
    model: str = ""
    is_remote: bool = False


@dataclass(frozen=True)
class Timeline:
    id: str
    trace: str
    start: float
    end: float
    status: Status
    job: str
    thumb: Thumb
    plans: Sequence[str]
    """Why each was made."""
    seconds: dict[Part, float]
    skills: Sequence[tuple[str, bool]]
    blamed: str
    error: str
    spans: Sequence[Span]


class Pseudonyms:
    """Keyed with a secret of this history, so that a name cannot be found by trying likely ones."""

    def __init__(self, data: Path) -> None:
        (file := data / "pseudonyms.key").touch(mode=0o600)
        if not file.stat().st_size:
            with file.open("ab") as opened:  # Of two that come at once, both then read the first one's.
                opened.write(secrets.token_bytes(32))
        self._key = file.read_bytes()[:32]
        self._skills = {"", *with_blocks(), *(key(each.stem) for each in bundled("skills").glob("*.yaml"))}
        self.skill = lru_cache(1024)(self._skill)

    def digest(self, kind: str, name: str) -> str:
        return hmac.digest(self._key, f"{kind} {name}".encode(errors="surrogatepass"), "sha256").hex()

    def job(self, name: str) -> str:
        return name and self._of("job", name.casefold())

    def model(self, identity: str) -> str:
        family = identity.partition("@")[0]
        return family if family in catalog().models else identity and self._of("model", identity.split(" + ")[0])

    def _skill(self, name: str) -> str:
        name = name and key(name)
        return name if name in self._skills else self._of("skill", name)

    def _of(self, kind: str, name: str) -> str:
        return f"{kind}-{self.digest(kind, name)[:10]}"


def timelines(history: History, names: Pseudonyms, since: float, run_id: str) -> Iterator[Timeline]:
    for outline in history.outlines(since, run_id, with_starts=True):
        course, has_failed = Course(outline), outline.status in FAILED
        yield Timeline(
            course.id,
            names.digest("trace", course.id)[:32],
            course.began,
            max(each.at for each in outline.marks),
            course.status,
            names.job(course.job),
            course.thumb,
            course.plans,
            course.seconds,
            [(names.skill(name), is_good) for name, is_good in course.skills.items()],
            names.skill(course.trouble.skill) * has_failed,
            _code(course.trouble.code) * has_failed,
            _spans(outline.marks, names, course.status in LIVE),
        )


def _spans(marks: Sequence[Mark], names: Pseudonyms, is_live: bool) -> list[Span]:
    spans: list[Span] = []
    step: int | None = None
    wait: Span | None = None
    for at, kind, fields in marks:
        if wait:
            wait.end = at
        if kind in ("StepStarted", "Resumed"):
            step = None
        if kind in ("Answered", "Edited", "CarriedOn", "Resumed", "StepEnded", "Ended"):
            wait = None
        earliest = marks[0].at if step is None else spans[step].start
        if step is not None:
            spans[step].end = at
        match kind, fields:
            case "Consulted", [seconds, role, identity]:
                spans.append(call := Span("model", role if role in get_args(Role) else "other", at, at, step))
                call.start, call.model = max(earliest, at - seconds), names.model(identity or "")
                call.is_remote = bool(identity) and " sha256:" not in identity
            case "Asked", [seconds, _]:
                spans.append(Span("wait", "answer", max(earliest, at - (seconds or 0)), at, step))
            case "StepStarted" | "StepEnded", [within, skill, *ending]:
                if step is None:
                    step = len(spans)
                    spans.append(Span("step", names.skill(skill), at, at, None, INTERRUPTED, INTERRUPTED))
                    spans[step].within = names.skill(within or "")
                if ending:
                    status, code, seeing, _ = ending
                    ended, step = spans[step], None
                    ended.status, ended.seeing = status, seeing or 0.0
                    ended.error = "" if status in ("ok", "empty") else _code(code)
            case _ if kind in _WAITS and not wait:
                spans.append(wait := Span("wait", _WAITS[kind], at, at, step))
    if is_live and step is not None:
        spans[step].status, spans[step].error = "running", ""
    return spans


def _code(code: str) -> str:
    """Each is written in the product's code, and none is made from what a run has read."""
    return code.replace(" ", "_") if _CODE.fullmatch(code) else "failed"
