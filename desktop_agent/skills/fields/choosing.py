"""The model's choice among a shortlist, weighed with what code can tell."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass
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


def chosen(ctx: Context, page: Page, field: Field) -> Choice | None:
    if not (candidates := shortlist(page, field)):
        return None
    ballot = Ballot.of(field, candidates)
    system, examples = ("", ()) if ctx.model.is_trained("clerk") else _teaching()
    prompt = Prompt("clerk", ballot.text, system, examples, _MOST_TOKENS)
    weights: dict[tuple[Candidate, str] | None, float] = defaultdict(float)
    absence = 0.2 if field.asked in _USUAL else 1
    for reading in ctx.model.fill(prompt, ballot.grammar, ctx.deadline, _RIVALS):
        meant = ballot.meant(reading.text)
        if reading.finished and (meant or reading.text == NONE):
            weights[meant] += reading.probability * (_support(page, field, meant[0]) if meant else absence)
    ranked = sorted(weights, key=lambda each: -weights[each])
    if not ranked or not (best := ranked[0]):
        return None
    close = (each[1] for each in ranked[1:] if each and weights[each] >= _CLOSE * weights[best])
    return Choice(*best, next((each for each in close if not _overlap(each, best[1])), ""))


def _support(page: Page, field: Field, candidate: Candidate) -> float:
    """A factor on the model's probability. It settles a close call, and cannot bring in what the model ruled out."""
    if vocabulary.is_opposed(field, candidate.label):
        return 0.02
    words = f"{candidate.label} {candidate.text}" if candidate.kind == "text" else candidate.label
    by_label = 6 if vocabulary.fit(field, words) > 0.7 else 0.3 if vocabulary.names_another(field, words) else 1
    return by_label * (4 if field.asked == "total" and money.adds_up(page, candidate) else 1)


def _overlap(one: str, other: str) -> bool:
    one, other = ("".join(filter(str.isalnum, each.casefold())) for each in (one, other))
    return one in other or other in one


@cache
def _teaching() -> tuple[str, tuple[tuple[str, str], ...]]:
    data = tomllib.loads(files(__package__).joinpath("prompt.toml").read_text(encoding="utf-8"))
    return data["system"], tuple((given, wanted) for given, wanted in data["examples"])
