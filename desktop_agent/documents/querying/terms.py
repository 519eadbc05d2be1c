"""Writes the parts of a query as SQL. Columns go by their place, and text only ever as a bound value."""

import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from desktop_agent.core.errors import AgentError
from desktop_agent.core.tables import (
    Among,
    Blank,
    Calculation,
    Column,
    Compare,
    Group,
    Logic,
    Mean,
    Percent,
    Stamp,
    Term,
    Test,
)
from desktop_agent.documents.querying.database import LIST, packed
from desktop_agent.documents.querying.meanings import MOST_PLACES, Meaning

_QUOTIENT_PLACES = 10
_NARROW = string.digits + string.ascii_letters
_WIDE = "".join(chr(ord(each) + 0xFEE0) for each in _NARROW)
_STAMPS = {
    "date": "(year({0}) * 10000 + month({0}) * 100 + day({0}))",
    "yearly": "(month({0}) * 100 + day({0}))",
    "weekly": "isodow({0})",
}
_PERIODS = {
    "day": "{0}::DATE",
    "weekday": "dayname({0})",
    "week": "strftime({0}, '%G-W%V')",
    "month": "strftime({0}, '%Y-%m')",
    "quarter": "(year({0}) || '-Q' || quarter({0}))",
    "year": "year({0})::VARCHAR",
}


class Piece(NamedTuple):
    sql: str
    places: int = 0
    unit: str = ""
    is_rounded: bool = False
    """It comes of a division, so that its last places mean nothing to a reader."""


def folded(at: int) -> str:
    """The same for two cells that differ only in case and spacing, and null for a blank one."""
    cell = f"split_part(c{at}, chr(30), 1)"
    narrow = (
        f"CASE WHEN regexp_matches(c{at}, '[０-ｚ]') THEN translate({cell}, '{_WIDE}', '{_NARROW}') ELSE {cell} END"
    )
    spaced = rf"regexp_replace({narrow}, '[\s\p{{Z}}\p{{Cf}}]+', ' ', 'g')"
    return f"nullif(nfc_normalize(lower(trim({spaced}))), '')"


@dataclass
class Terms:
    """What it writes reads from a table with each cell as c0, c1 and so on, and its number or date as v0, v1."""

    columns: Sequence[Column]
    meaning: Callable[[int], Meaning]
    spellings: Callable[[Among], Sequence[str]]
    """The cells as the database holds them."""
    read: dict[int, Meaning] = field(default_factory=dict)
    needed: set[int] = field(default_factory=set)
    """The columns without whose number or date a row cannot count."""
    values: list[str] = field(default_factory=list)

    def is_typed(self, at: int) -> bool:
        return self.columns[at].kind in ("number", "date")

    def value(self, at: int) -> Piece:
        self.read[at] = meaning = self.meaning(at)
        self.needed.add(at)
        return Piece(f"v{at}", meaning.places, meaning.unit)

    def if_clear(self, at: int) -> Piece | None:
        """For a column that is only shown or matched, which can stay text if it is in doubt."""
        if not self.is_typed(at):
            return None
        try:
            self.read[at] = meaning = self.meaning(at)
        except AgentError as error:
            if getattr(error, "reason", "") != "ambiguous" and getattr(error, "code", "") != "unreadable":
                raise
            return None
        return Piece(f"v{at}", meaning.places, meaning.unit)

    def same(self, at: int) -> str:
        """Equal for two cells that mean the same."""
        return f"coalesce({piece.sql}::VARCHAR, {folded(at)})" if (piece := self.if_clear(at)) else folded(at)

    def key(self, term: Term) -> Piece:
        """What to sort by."""
        if not isinstance(term, int) or self.is_typed(term):
            return self.term(term)
        # As a person sorts: 9 before 10, and é with e.
        padded = rf"regexp_replace(strip_accents({folded(term)}), '(\d+)', '{'0' * 20}\1', 'g')"
        return Piece(rf"regexp_replace({padded}, '0*(\d{{20}})', '\1', 'g')")

    def group(self, group: Group) -> str:
        if group.period:
            return _PERIODS[group.period].format(self.value(group.column).sql)
        return self.value(group.column).sql if self.is_typed(group.column) else folded(group.column)

    def term(self, term: Term) -> Piece:
        match term:
            case int():
                return self.value(term)
            case Decimal():
                places = min(MOST_PLACES, len(f"{term:f}".partition(".")[2]))
                return Piece(f"'{term:f}'::DECIMAL(38, {places})", places)
            case Percent(value):
                return self.term(value)._replace(unit="%")
            case Mean(inner):
                return Piece(f"(SELECT avg({self.term(inner).sql}) FROM cells)")
            case Stamp(column, form):
                return Piece(_STAMPS[form].format(self.value(column).sql))
            case Calculation():
                return self._calculation(term)

    def test(self, test: Test) -> str:
        match test:
            case Compare(left, sign, right):
                return f"({self.term(left).sql} {sign} {self.term(right).sql})"
            case Among(column, cells):
                self.values.append(packed(self.spellings(test)))
                return f"coalesce(c{column} IN (SELECT {LIST}), false)" if cells else "(? IS NULL)"
            case Blank(column):
                return f"({folded(column)} IS NULL)"
            case Logic("not", tests):
                return f"(NOT {self.test(tests[0])})"
            case Logic(word, tests):
                return f"({f' {word} '.join(map(self.test, tests))})"

    def _calculation(self, term: Calculation) -> Piece:
        left, right = self.term(term.left), self.term(term.right)
        if isinstance(term.left, int) and self.columns[term.left].kind == "date":
            return Piece(f"date_diff('day', {right.sql}, {left.sql})::DECIMAL(38, 0)")
        if term.sign == "/":
            quotient = f"({left.sql} / nullif({_plain(right).sql}, 0))::DECIMAL(38, {_QUOTIENT_PLACES})"
            return Piece(quotient, _QUOTIENT_PLACES, left.unit if not right.unit else "", is_rounded=True)
        if term.sign == "*":
            return _product(_plain(left), _plain(right))
        if right.unit == "%" and left.unit != "%":
            right = _product(left, _plain(right))
        places = max(left.places, right.places)
        sql = f"({left.sql}::DECIMAL(38, {places}) {term.sign} {right.sql}::DECIMAL(38, {places}))"
        return Piece(sql, places, left.unit or right.unit, left.is_rounded or right.is_rounded)


def _plain(piece: Piece) -> Piece:
    """15% as 0.15."""
    return _product(piece._replace(unit=""), Piece("0.01", 2)) if piece.unit == "%" else piece


def _product(left: Piece, right: Piece) -> Piece:
    places = min(MOST_PLACES, left.places + right.places)
    unit = "" if left.unit and right.unit else left.unit or right.unit
    return Piece(
        f"({left.sql} * {right.sql})::DECIMAL(38, {places})", places, unit, left.is_rounded or right.is_rounded
    )
