"""Every figure and every phrase of a document, each with its label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from desktop_agent.core.names import HAN
from desktop_agent.skills.fields import spotting, vocabulary
from desktop_agent.skills.fields.page import Page, Row
from desktop_agent.skills.fields.vocabulary import Field, Kind

LONGEST_TEXT = 200
PAIR = re.compile(r"([^:：]{1,40}?)\s*[:：](?!//|\d\d\b)\s*(.+)")
_LABEL_LENGTH = 36
_LOOKALIKES = (("amount", "code"), ("code", "phone"), ("phone", "code"))
_WEEKDAY = re.compile(r"\b(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,? ?$")
_SENTENCE = re.compile(r"(?<=[a-z\d]{2}[.!?;]) (?=[A-Z])|[。；]")


@dataclass(frozen=True)
class Candidate:
    text: str
    """A piece of the row's line."""
    kind: Kind
    label: str
    row: Row
    score: float = 0


def magnitude(text: str) -> int:
    """An amount in cents, near enough to rank it."""
    return int(re.sub(r"\D", "", text) + ("" if re.search(r"[.,]\d\d(?!\d)", text) else "00"))


@lru_cache(8)
def figures(page: Page, kind: Kind | None = None, wanted: Field | None = None) -> tuple[Candidate, ...]:
    """Those of one kind, or all."""
    return tuple(_figures(page, kind, wanted))


def _figures(page: Page, kind: Kind | None, wanted: Field | None) -> Iterator[Candidate]:
    for row, at, cell in page.cells():
        start = 0
        for spot in spotting.spots(cell):
            is_postal = spot.text.isdigit() and re.match(r"( [A-Z]{2})? ?[A-Z][a-z]", cell[spot.end :])
            if is_postal and not vocabulary.known(cell[: spot.start]):
                continue
            if kind in (None, spot.kind) or (kind, spot.kind) in _LOOKALIKES:
                label = cell[start : spot.start]
                if start and len(vocabulary.squashed(label)) < 4 and not vocabulary.known(label):
                    label = cell[: spot.start]
                elif not start and len(vocabulary.squashed(label)) < 4 and not vocabulary.known(label):
                    label = f"{page.label(row, at)} {label}"
                if kind in (None, spot.kind) or _passes_for(kind, wanted, spot.text, label, cell[spot.end :]):
                    yield Candidate(spot.text, kind or spot.kind, shortened(label), row)
            if spot.kind != "code" or len(spot.text) > 3:
                start = spot.end


def _passes_for(kind: Kind | None, wanted: Field | None, text: str, label: str, after: str) -> bool:
    """Bare digits are an amount or a phone number only where their label says so."""
    if kind == "amount":
        is_whole = bool(re.fullmatch(r"[1-9]\d{0,8}", text)) and not after.strip(" .")
        fields = [*map(vocabulary.field, ("total", "subtotal", "tax")), *filter(None, [wanted])]
        return is_whole and any(vocabulary.fit(each, label) > 0.8 for each in fields)
    return kind == "code" or vocabulary.fit(vocabulary.field("phone"), label) > 0


def shortened(label: str) -> str:
    label = re.split(r"(?<=[a-z]{5}[.!]) (?=[A-Z][a-z]* [a-z])", label)[-1]
    label = _WEEKDAY.sub("", label)
    label = " ".join(label.split()).strip(" :：,;.-–(=")
    most = _LABEL_LENGTH // 3 if re.search(f"[{HAN}]", label) else _LABEL_LENGTH
    return label if len(label) <= most else re.sub(r"^\S{0,12} ", "", label[-most:])


def phrases(page: Page, field: Field) -> Iterator[Candidate]:
    yield from (each for each in figures(page) if each.label and (each.kind != "code" or len(each.text) > 4))
    for row, at, cell in page.cells():
        if cell.endswith((":", "：")):
            continue
        for sentence in filter(None, _SENTENCE.split(cell)):
            text, labels = sentence, [""]
            if pair := PAIR.fullmatch(sentence):
                text, labels = pair[2], [pair[1]]
            elif cell.startswith(sentence) and (at or len(sentence) <= _LABEL_LENGTH or not sentence.endswith(".")):
                # Where no label is a known one, nothing tells a row of headings from a row of values.
                above = page.above(row, at)
                labels = [page.label(row, at)] * (at > 0 or len(row.cells) != 2)
                labels += [above] * (vocabulary.fit(field, above) > 0.5)
            if not any(spot.text == text for spot in spotting.spots(text) if len(text) > 4):
                yield from (Candidate(text[:LONGEST_TEXT], "text", shortened(each), row) for each in labels)
