"""An amount's number and currency, with the help of the rest of its document."""

import re
from decimal import Decimal
from itertools import combinations, product

from desktop_agent.core import amounts
from desktop_agent.core.amounts import Mark
from desktop_agent.skills.fields import spotting, vocabulary
from desktop_agent.skills.fields.candidates import Candidate, figures, magnitude
from desktop_agent.skills.fields.page import Page, Row

_SIGN = re.compile(rf"(?<![A-Z])(?:{spotting.CURRENCY})(?![A-Z]{{2}})|(?<=[A-Z])[$£€¥]")
_ALIKE = {
    "$": "USD US$", "€": "EUR Eur Euro", "£": "GBP", "¥": "CNY RMB 元 ￥", "JPY": "円", "₹": "INR Rs Rs.",
    "CAD": "C$ CA$", "AUD": "A$ AU$", "NZD": "NZ$", "HKD": "HK$", "SGD": "S$", "BRL": "R$", "CHF": "Fr.",
    "PLN": "zł", "CZK": "Kč", "HUF": "Ft", "kr": "kr.",
}  # fmt: skip
_UNITS = {written: unit for unit, others in _ALIKE.items() for written in others.split()}
_SHARED = {"$": {"CAD", "AUD", "NZD", "HKD", "SGD", "MXN"}, "¥": {"JPY"}, "kr": {"SEK", "NOK", "DKK"}}
"""Signs that stand for another currency, in a document that names it."""
_TITLE_ROWS = 20
_MOST_TERMS = 10
_ROUNDING = 2


def readings(text: str) -> amounts.Reading:
    bare = _SIGN.sub("", text).strip()
    is_credit = bare.endswith(("CR", ")")) and "(" not in bare
    return amounts.reading("-" + bare.removesuffix("CR").strip(" )") if is_credit else bare)


def number(page: Page, text: str) -> tuple[Decimal | None, str]:
    """With how it was settled, where that is only likely; or else why it was not."""
    point, comma, _ = readings(text)
    if point is None or comma is None or point == comma:
        found = comma if point is None else point
        return found, "not a number that I can read" * (found is None)
    if shown := mark(page):
        return point if shown == "point" else comma, ""
    if _SIGN.search(text):
        return max(point, comma, key=abs), "read as thousands, as its currency has at most two decimals"
    return None, f'"{text}" could be {point} or {comma}'


def mark(page: Page) -> Mark | None:
    read = [readings(each.text) for each in figures(page, "amount")]
    has_point = any(each.comma is None and each.point is not None for each in read)
    has_comma = any(each.point is None and each.comma is not None for each in read)
    return None if has_point == has_comma else "point" if has_point else "comma"


def sign(page: Page, amount: Candidate) -> tuple[str, Row]:
    """The currency as it is written, and where: beside the amount, or else the document's only one."""
    for text in (amount.text, amount.label, amount.row.line):
        if found := _SIGN.search(text):
            earlier = reversed(page.rows[: amount.row.number + 1])
            return found[0], next(row for row in earlier if found[0] in row.line)
    signs = [(found, row) for row in page.rows for found in _SIGN.findall(row.line)]
    return signs[0] if len({_unit(page, found) for found, _ in signs}) == 1 else ("", amount.row)


def unit(page: Page, amount: Candidate) -> str:
    """The same for every spelling of one currency."""
    return _unit(page, sign(page, amount)[0])


def _unit(page: Page, written: str) -> str:
    if written not in _SHARED and written not in ("￥", "kr."):
        return _UNITS.get(written, written)
    plain = _UNITS.get(written, written)
    named = {_UNITS.get(each, each) for each in _SIGN.findall(page.text)} & _SHARED[plain]
    if plain == "¥" and re.search("[\u3040-\u30ff]", page.text):  # Kana.
        return "JPY"
    return named.pop() if len(named) == 1 else plain


def is_credit_note(page: Page) -> bool:
    """By its title or the label of its number. An invoice that only deducts a credit note is none."""
    for row, _, cell in page.cells():
        has_amount = any(spot.kind == "amount" for each in row.cells for spot in spotting.spots(each))
        title = vocabulary.squashed(cell).removeprefix("tax").removeprefix("subject")
        says_so = any(title.startswith(each) and len(title) < len(each) + 12 for each in vocabulary.listed("credits"))
        if says_so and row.number < _TITLE_ROWS and not has_amount:
            return True
    return False


def is_net(page: Page, amount: Candidate) -> bool:
    """Whether the document goes on to add tax to it, whatever it is labelled."""
    every = figures(page, "amount")
    taxes = {magnitude(each.text) for each in every if vocabulary.fit(vocabulary.field("tax"), each.label) > 0.7}
    return any(magnitude(each.text) - magnitude(amount.text) in taxes - {0, magnitude(amount.text)} for each in every)


def adds_up(page: Page, total: Candidate) -> bool | None:
    """Whether a subtotal and tax give it, with at most two more amounts. None if the document lacks either."""
    every = [each for each in figures(page, "amount") if not each.text.isdigit()]  # Those may be rates.
    nets, taxes = (
        [each for each in every if vocabulary.fit(vocabulary.field(name), each.label) > 0.7][-3:]
        for name in ("subtotal", "tax")
    )
    if not (nets and taxes):
        return None
    wanted = magnitude(total.text)
    for net, tax in product(nets, taxes):
        rest = wanted - magnitude(net.text) - magnitude(tax.text)
        later = [each for each in every if each.row.number >= net.row.number and each not in (net, tax)]
        others = [magnitude(each.text) for each in later if magnitude(each.text) != wanted][:_MOST_TERMS]
        terms = [0, 0, *others, *(-each for each in others)]
        if net != tax and any(abs(rest - one - two) <= _ROUNDING for one, two in combinations(terms, 2)):
            return True
    # A till's subtotal often includes the tax already.
    return None if any(magnitude(net.text) == wanted for net in nets) else False
