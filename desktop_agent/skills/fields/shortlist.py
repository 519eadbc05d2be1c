"""The few values of a document that could be a field."""

from collections.abc import Sequence
from dataclasses import replace

from desktop_agent.skills.fields import vocabulary
from desktop_agent.skills.fields.candidates import Candidate, figures, magnitude, phrases
from desktop_agent.skills.fields.page import Page
from desktop_agent.skills.fields.parties import parties
from desktop_agent.skills.fields.vocabulary import Field

_MOST = 5
_MOST_UNFORESEEN = 8
_FEWEST = 3
"""Beyond these, one that lies far behind the best is only a cost."""
_FAR = 0.8


def shortlist(page: Page, field: Field) -> list[Candidate]:
    """The likeliest first, since a small model leans to the first line when in doubt."""
    best: dict[tuple[str, str], Candidate] = {}
    for each in sorted(_scored(page, field), key=lambda each: -each.score):
        best.setdefault((each.label, each.text), each)
    ranked = list(best.values())[: _MOST if field.labels else _MOST_UNFORESEEN]
    return ranked[:_FEWEST] + [each for each in ranked[_FEWEST:] if each.score > ranked[0].score - _FAR]


def _scored(page: Page, field: Field) -> list[Candidate]:
    if field.kind == "party":
        found = list(parties(page, field))
        others = {each.text.casefold() for each in found if vocabulary.is_opposed(field, each.label)}
        return [replace(each, score=each.score - (each.text.casefold() in others)) for each in found]
    every = phrases(page, field) if field.kind == "text" else figures(page, field.kind, field)
    found = [replace(each, score=_score(page, field, each)) for each in every]
    if field.asked in ("total", "subtotal"):
        return _favouring_large(found)
    return [each for each in found if each.kind != "code" or len(each.text) > 3 or each.score > 0.6]


def _favouring_large(found: Sequence[Candidate]) -> list[Candidate]:
    """Whatever they are labelled, the largest amounts are seldom mere items."""
    largest = sorted({magnitude(each.text) for each in found}, reverse=True)
    bonus = dict(zip(largest, (0.4, 0.25, 0.2), strict=False))
    return [replace(each, score=each.score + bonus.get(magnitude(each.text), 0)) for each in found]


def _score(page: Page, field: Field, each: Candidate) -> float:
    """By its label first: one that fits, then one that says nothing, then one that names something else."""
    depth = each.row.number / len(page.rows)
    fit = vocabulary.fit(field, each.label)
    if field.kind == "text":
        within = 0.85 * vocabulary.fit(field, each.text) if each.kind == "text" else 0
        return max(fit, within) + 0.1 * bool(each.label) + 0.05 * (each.kind == "text") - 0.05 * depth
    score = 0.3 * fit if vocabulary.names_another(field, each.label) else max(fit, 0.25)
    if field.kind == "amount":
        leader, slash, _ = each.label.partition(" / ")
        return 0.1 * depth + (-0.2 if slash and not vocabulary.is_label(leader) else score)
    if field.kind == "code":
        prefixed = 0.6 * vocabulary.fit(field, each.text)
        return max(score, prefixed) + 0.1 * (not each.text.isdigit()) + 0.1 * (len(each.text) > 3) - 0.2 * depth
    return score + 0.15 * (field.asked == "date" and not each.label) - 0.1 * depth
