"""A document's fields: typed, checked, and each with the line that it came from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from desktop_agent.core.files import Document
from desktop_agent.core.sheet import Cell, measured
from desktop_agent.core.skill import Context
from desktop_agent.skills.fields import dating, money, spotting, vocabulary
from desktop_agent.skills.fields.candidates import LONGEST_TEXT, Candidate, figures
from desktop_agent.skills.fields.choosing import Choice, chosen
from desktop_agent.skills.fields.page import Page
from desktop_agent.skills.fields.prompting import key
from desktop_agent.skills.fields.vocabulary import Field

_AROUND = 60
_SIGNED = ("total", "subtotal", "tax")


@dataclass(frozen=True)
class Value:
    cell: Cell = None
    """Text where a date or an amount could not be settled, and None where nothing was found."""
    line: str = ""
    place: str = ""
    doubts: tuple[str, ...] = ()
    """Why somebody should look at it. Nothing is named after a doubtful value."""
    remarks: tuple[str, ...] = ()
    """How it was understood."""

    @property
    def source(self) -> str:
        return f"{self.place}: {self.line}" if self.place else self.line

    @property
    def flags(self) -> str:
        return "; ".join((*self.doubts, *self.remarks))

    def doubted(self, *doubts: str) -> "Value":
        return replace(self, doubts=(*self.doubts, *doubts))


MISSING = Value(doubts=("not found",))


def values(ctx: Context, document: Document, fields: Sequence[Field]) -> tuple[Value, ...]:
    """A mail's attachments come before the mail, whose sender and date may be those of whoever passed it on."""
    attached = tuple(part for part in document.parts if part.place.startswith("attachment "))
    page = Page(Document(attached) if attached else document)
    cover = Page(Document(tuple(part for part in document.parts if part not in attached) if attached else ()))
    found = []
    for field in fields:
        ctx.deadline.check()
        value = _value(ctx, page, field)
        if value is MISSING and (second := _value(ctx, cover, field)) is not MISSING:
            value = second.doubted("taken from the mail, as its attachment has none")
        found.append(value)
    by_name = {field.asked: each.cell for field, each in zip(fields, found, strict=True)}
    issued, due = by_name.get("date"), by_name.get("due date")
    is_early = isinstance(issued, date) and isinstance(due, date) and due < issued
    return tuple(
        each.doubted("it is before the date of issue") if is_early and field.asked == "due date" else each
        for field, each in zip(fields, found, strict=True)
    )


def _value(ctx: Context, page: Page, field: Field) -> Value:
    if field.kind == "currency":
        return _currency(ctx, page)
    choice = chosen(ctx, page, field)
    if not (choice or field.labels or field.kind == "text"):  # Its name may mislead, as "dress code" does.
        choice = chosen(ctx, page, replace(field, kind="text"))
    if not choice or choice.text not in choice.candidate.row.line:
        return MISSING
    row = choice.candidate.row
    value = _typed(page, field, choice).doubted(*_doubts(page, field, choice))
    return replace(value, line=_excerpt(row.line, choice.text), place=row.place)


def _currency(ctx: Context, page: Page) -> Value:
    if not (total := chosen(ctx, page, vocabulary.field("total"))):
        return MISSING
    written, row = money.sign(page, total.candidate)
    return Value(written, _excerpt(row.line, written), row.place) if written else MISSING


def _typed(page: Page, field: Field, choice: Choice) -> Value:
    text, kind = choice.text, choice.candidate.kind
    if kind == "text" and (whole := next((each for each in spotting.spots(text) if each.text == text), None)):
        kind = whole.kind
    if kind == "date":
        day, remark = dating.day(page, text)
        return Value(day, remarks=(remark,) * bool(remark)) if day else Value(text, doubts=(remark,))
    if kind != "amount":
        return Value(_respaced(page, text.strip(" ,;:!")) if kind == "party" else text.strip(" ,;:"))
    number, remark = money.number(page, text)
    if number is None:
        return Value(text, doubts=(remark,))
    is_turned = field.asked in _SIGNED and number > 0 and money.is_credit_note(page)
    amount = measured(-number if is_turned else number, money.unit(page, choice.candidate))
    return Value(amount, remarks=tuple(filter(None, [remark, "a credit note, so negative" * is_turned])))


def _doubts(page: Page, field: Field, choice: Choice) -> Iterator[str]:
    candidate = choice.candidate
    if choice.rival:
        yield f'it could also be "{choice.rival}"'
    if len(candidate.text) == LONGEST_TEXT and candidate.text.endswith(choice.text):
        yield f"it was cut at {LONGEST_TEXT} characters"
    if candidate.kind == "iban" and not _is_iban(choice.text):
        yield "its check digits are wrong"
    if not field.labels and not vocabulary.fit(field, f"{candidate.label} {candidate.row.line}"):
        yield "the document does not call it that"
    if choice.is_forced:
        yield "a best guess"
    if _is_called_otherwise(field, candidate):
        yield f'the document calls it "{candidate.label}"'
    if field.asked == "total" and money.adds_up(page, candidate) is False:
        yield "the subtotal and tax do not add up to it"
    if field.asked in ("total", "invoice number") and candidate.label:
        twins = (each for each in figures(page, field.kind) if each.label == candidate.label)
        if twin := next(
            (each for each in twins if each.row.place != candidate.row.place and key(each) != key(candidate)), None
        ):
            yield f'{twin.row.place} has another, "{twin.text}", so this may be several documents'


def _is_called_otherwise(field: Field, candidate: Candidate) -> bool:
    """A total or a date goes by too many labels for an unknown one to be a warning."""
    if field.asked == "date":
        return vocabulary.names_another(field, candidate.label)
    is_labelled = field.labels and field.asked != "total" and field.kind in ("date", "amount", "code")
    return bool(is_labelled and candidate.label) and vocabulary.fit(field, candidate.label) < 0.7


def _is_iban(text: str) -> bool:
    bare = text.replace(" ", "")
    return int("".join(str(int(char, 36)) for char in bare[4:] + bare[:4])) % 97 == 1


def _respaced(page: Page, name: str) -> str:
    """OCR may lose a name's spaces in one place and keep them in another."""
    spellings = re.findall(" ?".join(map(re.escape, name.replace(" ", ""))), page.text, re.IGNORECASE)
    return max([name, *spellings], key=len)


def _excerpt(line: str, text: str) -> str:
    """A paragraph is one line, of which only the value's surroundings are of use."""
    start = line.index(text)
    first, last = max(0, start - _AROUND), start + len(text) + _AROUND
    return "…" * (first > 0) + " ".join(line[first:last].split()) + "…" * (last < len(line))
