"""The few values of a document that could be a field, each with its label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from desktop_agent.core.names import HAN
from desktop_agent.skills.fields import spotting, vocabulary
from desktop_agent.skills.fields.page import Page, Row
from desktop_agent.skills.fields.vocabulary import Field, Kind

_MOST = 5
_MOST_NAMES = 6
_MOST_UNFORESEEN = 9
_LABEL_LENGTH = 36
_LONGEST_NAME = 60
_LONGEST_TEXT = 140
_LETTERHEAD = 12
_LOOKALIKES = (("amount", "code"), ("code", "phone"), ("phone", "code"))
_WEEKDAY = re.compile(r"\b(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,? ?$")
_PAIR = re.compile(r"([^:：]{1,40}?)\s*[:：](?!//|\d\d\b)\s*(.+)")
_BREAK = re.compile(r" ?[·•] ?| [-–—] |,(?! ?(?:Inc|LLC|Ltd|LLP|S\.?[AL])\b)|，")
_SENTENCE = re.compile(r"(?<=[a-z\d]{2}[.!?;]) (?=[A-Z])|[。；]")


@dataclass(frozen=True)
class Candidate:
    text: str
    """A piece of the row's line."""
    kind: Kind
    label: str
    row: Row
    score: float = 0


def shortlist(page: Page, field: Field) -> list[Candidate]:
    """In the order of the page."""
    if field.kind == "party":
        found, most = list(_parties(page, field)), _MOST_NAMES
    else:
        every = _texts(page, field) if field.kind == "text" else figures(page, field.kind)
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


def magnitude(text: str) -> int:
    """An amount in cents, near enough to rank it."""
    return int(re.sub(r"\D", "", text) + ("" if re.search(r"[.,]\d\d(?!\d)", text) else "00"))


def _favouring_large(found: list[Candidate]) -> list[Candidate]:
    """Whatever they are labelled, the largest amounts are seldom mere items."""
    largest = sorted({magnitude(each.text) for each in found})[-3:]
    return [replace(each, score=each.score + 0.35 * (magnitude(each.text) in largest)) for each in found]


def figures(page: Page, kind: Kind | None = None) -> Iterator[Candidate]:
    for row, at, cell in page.cells():
        start = 0
        for spot in spotting.spots(cell):
            is_postal = spot.text.isdigit() and re.match(r" ?[A-Z][a-z]", cell[spot.end :])
            if is_postal and not vocabulary.known(cell[: spot.start]):
                continue
            if kind in (None, spot.kind) or (kind, spot.kind) in _LOOKALIKES:
                label = cell[start : spot.start]
                if start and not vocabulary.words(label):
                    label = cell[: spot.start]
                elif not start and len(vocabulary.squashed(label)) < 4 and not vocabulary.known(label):
                    label = f"{page.label(row, at)} {label}"
                if kind in (None, spot.kind) or _passes_for(kind, spot.text, label, cell[spot.end :]):
                    yield Candidate(spot.text, kind or spot.kind, _shortened(label), row)
            if spot.kind != "code" or len(spot.text) > 3:
                start = spot.end


def _passes_for(kind: Kind | None, text: str, label: str, after: str) -> bool:
    """Bare digits are an amount or a phone number only where their label says so."""
    if kind == "amount":
        is_whole = bool(re.fullmatch(r"[1-9]\d{0,8}", text)) and not after.strip(" .")
        return is_whole and any(vocabulary.fit(vocabulary.field(each), label) > 0.8 for each in ("total", "net", "tax"))
    return kind == "code" or vocabulary.fit(vocabulary.field("phone"), label) > 0


def _shortened(label: str) -> str:
    label = re.split(r"(?<=[a-z]{5}[.!]) (?=[A-Z][a-z]* [a-z])", label)[-1]
    label = _WEEKDAY.sub("", label)
    label = " ".join(label.split()).strip(" :：,;.-–(=")
    most = _LABEL_LENGTH // 3 if re.search(f"[{HAN}]", label) else _LABEL_LENGTH
    return label if len(label) <= most else re.sub(r"^\S{0,12} ", "", label[-most:])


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


def _texts(page: Page, field: Field) -> Iterator[Candidate]:
    yield from (each for each in figures(page) if each.label and (each.kind != "code" or len(each.text) > 4))
    for row, at, cell in page.cells():
        if cell.endswith((":", "：")):
            continue
        for sentence in filter(None, _SENTENCE.split(cell)):
            text, labels = sentence, [""]
            if pair := _PAIR.fullmatch(sentence):
                text, labels = pair[2], [pair[1]]
            elif cell.startswith(sentence) and (at or len(sentence) <= _LABEL_LENGTH or not sentence.endswith(".")):
                # Where no label is a known one, nothing tells a row of headings from a row of values.
                above = page.above(row, at)
                labels = [page.label(row, at), *([above] if vocabulary.fit(field, above) > 0.7 else [])]
            if not any(spot.text == text for spot in spotting.spots(text) if len(text) > 4):
                yield from (Candidate(text[:_LONGEST_TEXT], "text", _shortened(each), row) for each in labels)


def _parties(page: Page, field: Field) -> Iterator[Candidate]:
    sites = vocabulary.squashed(" ".join(re.findall(r"(?:@|www\.)([\w-]+)", page.text)))
    for row, at, cell in page.cells():
        if spotting.is_value(cell) or (
            vocabulary.is_label(cell) and any(map(spotting.is_value, row.cells[at + 1 : at + 2]))
        ):
            continue
        pair = _PAIR.fullmatch(cell)
        label, rest = (pair[1], pair[2]) if pair else (_role_label(page, row, at), cell)
        if vocabulary.squashed(label) in vocabulary.listed("names") or (
            not label and vocabulary.squashed(page.label(row, at)) in vocabulary.listed("names")
        ):
            label = _section(page, row, at) or label
        pieces = [piece.strip(' "') for piece in _BREAK.split(re.sub(r" ?<[^<>]*@[^<>]*>", " · ", rest))]
        below = page.rows[row.number + 1].cells if row.number + 1 < len(page.rows) else ()
        is_addressed = any(map(_is_address, [*pieces[1:2], *row.cells[at + 1 : at + 2], *below[at : at + 1]]))
        is_town = bool(row.number) and any(map(_is_address, page.rows[row.number - 1].cells[at : at + 1]))
        is_tabular = len(row.cells) > 2 or any(spot.kind == "amount" for spot in spotting.spots(row.line))
        for number, name in enumerate(pieces):
            is_company = bool(vocabulary.longest(name, vocabulary.listed("companies")))
            if not _could_be_name(name, is_company):
                continue
            is_named = _is_role(label) and not number
            key = vocabulary.squashed(name)
            score = (
                0.6 * is_company
                + (0.6 + 0.5 * vocabulary.fit(field, label)) * is_named
                + 0.7 * max(0, 1 - row.number / _LETTERHEAD)
                + 0.5 * (len(key) > 3 and key[:6] in sites)
                + 0.4 * (is_addressed and not number)
                + 0.3 * max(vocabulary.fit(field, name) > 0.5, page.text.count(name) > 1 and not is_tabular)
                - 0.3 * (bool(number) + is_town + is_tabular + (bool(label) and not is_named))
                - 0.3 * (len(name) > _LONGEST_NAME)
            )
            if score > 0:
                yield Candidate(name, "party", "" if number else _shortened(label), row, score)


def _role_label(page: Page, row: Row, at: int) -> str:
    beside, above = page.label(row, at), page.above(row, at)
    return next(filter(_is_role, (beside, above)), beside if beside.endswith((":", "：")) else "")


def _section(page: Page, row: Row, at: int) -> str:
    """Whose name it is, where its own label says only "Name"."""
    earlier = [row.cells[:at], *(each.cells for each in reversed(page.rows[max(0, row.number - 2) : row.number]))]
    for cells in earlier:
        if roles := list(filter(_is_role, cells)):
            return roles[-1 if cells is earlier[0] else at * len(roles) // len(row.cells)]
    return ""


def _is_role(label: str) -> bool:
    return any(vocabulary.fit(vocabulary.field(each), label) > 0.75 for each in ("vendor", "customer"))


def _is_address(text: str) -> bool:
    is_street = vocabulary.longest(text, vocabulary.listed("streets")) or re.search(
        r"(?i)(stra(ss|ß)e|str\.|weg) ?\d", text
    )
    return bool(re.match(r"\d{1,5},? ?[A-Z][a-z]", text) or (is_street and re.search(r"\d", text)))


def _could_be_name(text: str, is_company: bool) -> bool:
    key = vocabulary.squashed(text)
    if (
        len(key) < 2
        or len(text) > 2 * _LONGEST_NAME
        or spotting.is_value(text)
        or re.search(r"@|www\.|://|[:：]$", text)
    ):
        return False
    if key in vocabulary.listed("titles") or vocabulary.known(text) > 0.75 * len(key):
        return False
    if vocabulary.fit(vocabulary.field("total"), text) > 0.85:
        return False
    has_figures = any(len(spot.text) > 3 for spot in spotting.spots(text))
    return is_company or not (len(text) > _LONGEST_NAME or has_figures or _is_address(text))
