"""The names in a document that could be who bills, or who is billed."""

import re
from collections.abc import Iterator

from desktop_agent.skills.fields import spotting, vocabulary
from desktop_agent.skills.fields.candidates import PAIR, Candidate, shortened
from desktop_agent.skills.fields.page import Page, Row
from desktop_agent.skills.fields.vocabulary import Field

_LONGEST_NAME = 60
_LETTERHEAD = 12
"""Rows from the top."""
_BREAK = re.compile(r" ?[·•] ?| [-–—] |,(?! ?(?:Inc|LLC|Ltd|LLP|S\.?[AL])\b)|，")
_ADDRESSEE = re.compile(r"(?i)^(?:attn\.?|fao|t\.a\.v\.|z\. ?hd\.) | ?御中$")
_MAILBOX = re.compile(r" ?<[^<>]*@[^<>]*>")
_NUMBER_LAST = re.compile(r"(?i)(stra(ss|ß)e|straat|str\.|weg) ?\d")


def parties(page: Page, field: Field) -> Iterator[Candidate]:
    """Scored by a legal form, a label, a place in the letterhead, a matching domain, and an address that follows."""
    sites = vocabulary.squashed(" ".join(re.findall(r"(?:@|www\.)([\w-]+)", page.text)))
    for row, at, cell in page.cells():
        beside = row.cells[at + 1 : at + 2]
        if spotting.is_value(cell) or (vocabulary.is_label(cell) and any(map(spotting.is_value, beside))):
            continue
        label, rest = _labelled(page, row, at)
        pieces = [piece.strip(' "') for piece in _BREAK.split(_MAILBOX.sub(" · ", rest))]
        below = page.rows[row.number + 1].cells if row.number + 1 < len(page.rows) else ()
        is_addressed = any(map(_is_address, [*pieces[1:2], *beside, *below[at : at + 1]]))
        is_town = bool(row.number) and any(map(_is_address, page.rows[row.number - 1].cells[at : at + 1]))
        is_tabular = len(row.cells) > 2 or any(spot.kind == "amount" for spot in spotting.spots(row.line))
        for number, name in enumerate(pieces):
            is_company = 0 < vocabulary.longest(name, vocabulary.listed("companies")) < len(vocabulary.squashed(name))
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
                yield Candidate(name, "party", "" if number else shortened(label), row, score)


def _labelled(page: Page, row: Row, at: int) -> tuple[str, str]:
    """A cell's label and the rest of it. What only stands near a name, such as a title, is no label."""
    if _ADDRESSEE.search(row.cells[at]):
        return "Attn", _ADDRESSEE.sub("", row.cells[at])
    pair = PAIR.fullmatch(row.cells[at])
    near, rest = ([pair[1]], pair[2]) if pair else ([page.label(row, at), page.above(row, at)], row.cells[at])
    if vocabulary.squashed(near[0]) in vocabulary.listed("names"):
        return _section(page, row, at) or near[0], rest
    return next(filter(_is_role, near), near[0] if pair or near[0].endswith((":", "：")) else ""), rest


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
    is_street = vocabulary.longest(text, vocabulary.listed("streets")) and re.search(r"\d", text)
    is_street = is_street or re.search(r" (Road|Street|Lane|Avenue)$", text)
    return bool(is_street or re.match(r"\d{1,5},?( [A-Z]{2})? ?[A-Z][a-z]", text) or _NUMBER_LAST.search(text))


def _could_be_name(text: str, is_company: bool) -> bool:
    key = vocabulary.squashed(text)
    if len(key) < 2 or len(text) > 2 * _LONGEST_NAME or re.search(r"@|www\.|://|[:：]$", text):
        return False
    is_label = vocabulary.known(text) > 0.75 * len(key) or vocabulary.fit(vocabulary.field("total"), text) > 0.85
    if is_label or key in vocabulary.listed("titles") or spotting.is_value(text):
        return False
    has_figures = any(len(spot.text) > 3 for spot in spotting.spots(text))
    return is_company or not (len(text) > _LONGEST_NAME or has_figures or _is_address(text))
