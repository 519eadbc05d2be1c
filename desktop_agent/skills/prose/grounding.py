"""Holds each sentence of a model's summary against the text that the model read."""

import re
from dataclasses import dataclass

from desktop_agent.core.model import Reading
from desktop_agent.skills.prose import details, structure
from desktop_agent.skills.prose.terms import share, terms

_LEAST_SHARED = 0.4
_LONGEST = 0.9
_SAME_CLAIM = 0.75
_DENIAL = re.compile(r"(?i)\b(?:not|no|never|nor|none|nobody|cannot|without|unable|against)\b|n['’]t\b|[不没未]")
_PREAMBLE = re.compile(r"(?i)\A[^\n:.]{0,60}summary[^\n:.]{0,40}:\s*")


@dataclass(frozen=True)
class Checked:
    text: str
    """The sentences that passed. Empty if too few did."""
    fault: str = ""
    """Why the first of the others did not, to follow "The model's summary"."""


STRAYED = "strayed from the text, or from its language"


def checked(reading: Reading, source: str) -> Checked:
    said = [each for each in _sentences(_PREAMBLE.sub("", reading.text)) if not each.endswith(":")]
    if len(set(said)) < len(said):
        return Checked("", "repeated itself")
    if not reading.finished and said and not structure.is_closed(said[-1]):
        said.pop()
    if not said:
        return Checked("", "was empty" if reading.finished else "was cut short")
    faults = [_fault(each, source) for each in said]
    kept = [each for each, fault in zip(said, faults, strict=True) if not fault]
    fault = next(filter(None, faults), "")
    # The first sentence has the main point, and the later ones lean on it.
    if faults[0] or 2 * len(kept) < len(said):
        return Checked("", fault)
    while len(" ".join(kept)) > _LONGEST * len(source):
        kept.pop()
    return Checked(" ".join(kept), fault if kept else "was no shorter than the text")


def _sentences(text: str) -> list[str]:
    spans = (each for block in structure.blocks(text) for each in structure.sentences(text, block))
    return [structure.unwrapped(structure.bare(each.of(text))) for each in spans]


def _fault(sentence: str, source: str) -> str:
    ours = terms(sentence)
    # A small model turns other languages into English, and gets the sense wrong on the way.
    if not ours & terms(source) or share(_marks(sentence), _marks(source)) < _LEAST_SHARED:
        return STRAYED
    if invented := [each.text for each in details.unfounded(sentence, source)] + details.strangers(sentence, source):
        return f'had "{invented[0]}", which the text does not'
    twins = [
        each for each in _sentences(source) if min(share(ours, terms(each)), share(terms(each), ours)) >= _SAME_CLAIM
    ]
    if twins and all(bool(_DENIAL.search(each)) != bool(_DENIAL.search(sentence)) for each in twins):
        return 'added or dropped a "not"'
    return ""


def _marks(text: str) -> frozenset[str]:
    return terms(text).union(re.findall(r"\d+", text))
