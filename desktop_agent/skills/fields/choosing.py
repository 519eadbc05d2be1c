"""The model's choice among a shortlist, weighed with what code can tell."""

import tomllib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

from desktop_agent.core.model import Prompt
from desktop_agent.core.skill import Context
from desktop_agent.skills.fields import money, vocabulary
from desktop_agent.skills.fields.candidates import Candidate
from desktop_agent.skills.fields.page import Page
from desktop_agent.skills.fields.prompting import NONE, Ballot
from desktop_agent.skills.fields.shortlist import shortlist
from desktop_agent.skills.fields.vocabulary import Field

_RIVALS = 3
_MOST_TOKENS = 64
_CLOSE = 0.5
"""A rival with this share of the winner's weight makes it doubtful."""
_USUAL = ("date", "vendor", "total")
"""Few documents lack these, so the model must be surer to say that one does."""


@dataclass(frozen=True)
class Choice:
    candidate: Candidate
    text: str
    """The candidate's text, or a piece of it."""
    rival: str = ""
    """Another value that is nearly as likely."""
    is_forced: bool = False


def chosen(ctx: Context, page: Page, field: Field) -> Choice | None:
    """Where the model finds none although a line looks right, it is asked for its second best."""
    ballot = Ballot.of(field, shortlist(page, field))
    allowed = [each for each in ballot.candidates if not vocabulary.is_opposed(field, each.label)]
    if choice := _asked(ctx, page, ballot, allowed, may_lack=True):
        return choice
    second = _asked(ctx, page, ballot, [each for each in allowed if _looks_right(field, each)], may_lack=False)
    is_only_date = field.asked == "date" and len(set(ballot.shown)) == 1
    return second and replace(second, is_forced=not is_only_date)


def _asked(ctx: Context, page: Page, ballot: Ballot, allowed: Sequence[Candidate], may_lack: bool) -> Choice | None:
    if not allowed:
        return None
    system, examples = ("", ()) if ctx.model.is_trained("clerk") else _teaching()
    prompt = Prompt("clerk", ballot.text, system, examples, _MOST_TOKENS)
    weights: dict[tuple[Candidate, str] | None, float] = defaultdict(float)
    for reading in ctx.model.fill(prompt, ballot.grammar(allowed, may_lack), ctx.deadline, _RIVALS):
        if reading.text == NONE:
            weights[None] += reading.probability * (0.2 if ballot.field.asked in _USUAL else 1)
        elif reading.finished and (meant := ballot.meant(reading.text)):
            weights[meant] += reading.probability * _support(page, ballot.field, meant[0])
    ranked = sorted(weights, key=lambda each: -weights[each])
    if not ranked or not (best := ranked[0]):
        return None
    close = (each[1] for each in ranked[1:] if each and weights[each] >= _CLOSE * weights[best])
    return Choice(*best, next((each for each in close if not _overlap(each, best[1])), ""))


def _looks_right(field: Field, candidate: Candidate) -> bool:
    """A document's own date often has no label."""
    if field.asked == "date":
        return not vocabulary.names_another(field, candidate.label)
    return vocabulary.fit(field, candidate.label) > 0.85


def _support(page: Page, field: Field, candidate: Candidate) -> float:
    """A factor on the model's probability. It settles a close call, and cannot bring in what the model ruled out."""
    words = f"{candidate.label} {candidate.text}" if candidate.kind == "text" else candidate.label
    factor = 6 if vocabulary.fit(field, words) > 0.7 else 0.3 if vocabulary.names_another(field, words) else 1
    if field.asked == "total":
        return factor * (4 if money.adds_up(page, candidate) else 0.05 if money.is_net(page, candidate) else 1)
    is_letterhead = field.asked == "vendor" and not (candidate.row.number or candidate.label)
    is_dateline = field.asked == "date" and not candidate.label
    return factor * (4 if is_letterhead or is_dateline else 1)


def _overlap(one: str, other: str) -> bool:
    one, other = ("".join(filter(str.isalnum, each.casefold())) for each in (one, other))
    return one in other or other in one


@cache
def _teaching() -> tuple[str, tuple[tuple[str, str], ...]]:
    data = tomllib.loads(files(__package__).joinpath("prompt.toml").read_text(encoding="utf-8"))
    return data["system"], tuple((given, wanted) for given, wanted in data["examples"])
