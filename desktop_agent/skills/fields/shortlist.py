"""The few values of a document that could be a field."""

from dataclasses import replace

from desktop_agent.skills.fields import vocabulary
from desktop_agent.skills.fields.candidates import Candidate, figures, magnitude, phrases
from desktop_agent.skills.fields.page import Page
from desktop_agent.skills.fields.parties import parties
from desktop_agent.skills.fields.vocabulary import Field

_MOST = 5
_MOST_NAMES = 6
_MOST_UNFORESEEN = 9


def shortlist(page: Page, field: Field) -> list[Candidate]:
    """In the order of the page."""
    if field.kind == "party":
        found, most = list(parties(page, field)), _MOST_NAMES
    else:
        every = phrases(page, field) if field.kind == "text" else figures(page, field.kind, field)
        found, most = [replace(each, score=_score(page, field, each)) for each in every], _MOST
        found = [each for each in found if each.kind != "code" or len(each.text) > 3 or each.score > 0.6]
        if field.kind == "amount":
            found = _favouring_large(found)
        if not field.labels:
            most = _MOST - 1 if any(each.score > 0.8 for each in found) else _MOST_UNFORESEEN
    best: dict[tuple[str, str], Candidate] = {}
    for each in sorted(found, key=lambda each: -each.score):
        best.setdefault((each.label, each.text), each)
    kept = list(best.values())[:most]
    return [each for each in found if any(each is other for other in kept)]


def _favouring_large(found: list[Candidate]) -> list[Candidate]:
    """Whatever they are labelled, the largest amounts are seldom mere items."""
    largest = sorted({magnitude(each.text) for each in found})[-3:]
    return [replace(each, score=each.score + 0.35 * (magnitude(each.text) in largest)) for each in found]


def _score(page: Page, field: Field, each: Candidate) -> float:
    depth = each.row.number / len(page.rows)
    leader, slash, _ = each.label.partition(" / ")
    is_item = bool(slash) and not vocabulary.is_label(leader)
    score = vocabulary.fit(field, each.label) * (0.3 if is_item else 1)
    if field.kind == "text":
        within = 0.85 * vocabulary.fit(field, each.text) if each.kind == "text" else 0
        return max(score, within) + 0.1 * bool(each.label) + 0.05 * (each.kind == "text") - 0.05 * depth
    score += 0.15 * vocabulary.is_label(each.label) - 0.3 * is_item
    if field.kind == "code":
        prefixed = 0.6 * vocabulary.fit(field, each.text)
        return max(score, prefixed) + 0.1 * (not each.text.isdigit()) + 0.1 * (len(each.text) > 3) - 0.15 * depth
    return score + 0.1 * (depth if field.kind == "amount" else -depth)
