"""The addresses in formulas: reading them, filling them down, and following the rows as a table grows."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from desktop_agent.core.errors import Failed
from desktop_agent.documents.grids.sheet import place

LAST_ROW = 1_048_576
_TOKEN = re.compile(
    r"""
    "(?:[^"]|"")*"
    | (?<![\w.$])(?P<sheet>(?:'(?:[^']|'')+'|(?:\[\d+\])?[\w.]+(?::[\w.]+)?)!)?
      (?: (?P<left>\$?[A-Za-z]{1,3})(?P<top>\$?\d+)(?::(?P=sheet)?(?P<right>\$?[A-Za-z]{1,3})(?P<bottom>\$?\d+))?
        | (?P<first>\$?\d+):(?P<last>\$?\d+) )(?![\w.(\[!])
    | '(?:[^']|'')*'
    | \[(?:'.|[^\[\]']|\[(?:'.|[^\]'])*\])*\]
    """,
    re.VERBOSE,
)
"""A text, an address, a sheet's name, or a column of an Excel table. Only the address has groups."""

Mode = Literal["grow", "record", "area", "move"]
"""Which ranges take in the new rows: those that hold the last record; of those, only the ones with a fixed end, since
a record's running sum must not; also a lone cell, for a rule that is set on it; or none."""


@dataclass(frozen=True)
class Address:
    sheet: str
    """As it is written, with the "!". Empty for the formula's own sheet."""
    left: str
    right: str
    top: int
    bottom: int
    is_top_fixed: bool
    is_bottom_fixed: bool
    is_range: bool

    @property
    def sheet_name(self) -> str:
        name = self.sheet.removesuffix("!")
        return (name[1:-1].replace("''", "'") if name.startswith("'") else name).casefold()

    @property
    def columns(self) -> range:
        return range(place(self.left), place(self.right) + 1) if self.left else range(16_384)

    def holds(self, row: int) -> bool:
        return self.top <= row <= self.bottom

    def __str__(self) -> str:
        start = f"{self.sheet}{self.left}{'$' * self.is_top_fixed}{self.top}"
        return f"{start}:{self.right}{'$' * self.is_bottom_fixed}{self.bottom}" if self.is_range else start


@dataclass(frozen=True)
class Growth:
    """New rows follow the last record. They first use up blank ones, and the rest are inserted."""

    first: int
    last: int
    """The first and last record. With none, `last` is the header and `first` the row below it."""
    count: int
    blank: int
    columns: range
    sheet: str = ""
    sheets: Sequence[str] = ()
    """All of the workbook's, in order."""

    @property
    def end(self) -> int:
        return self.last + self.count

    @property
    def inserted(self) -> int:
        return self.count - self.blank

    def row(self, old: int) -> int:
        return old if old <= self.last + self.blank else min(old + self.inserted, LAST_ROW)

    def mode(self, row: int, column: int) -> Mode:
        return "record" if self.first <= row <= self.last + self.blank and column in self.columns else "grow"

    def followed(self, formula: str, mode: Mode = "grow", is_here: bool = True) -> str:
        """`is_here`: the formula is on the sheet that grows."""

        def follow(old: Address) -> Address:
            if old.sheet_name == self.sheet.casefold() if old.sheet else is_here:
                return self._followed(old, mode)
            if self._spans(old.sheet_name) and self._followed(old, mode) != old:
                raise Failed(f"The formula ={formula} takes the same cells of several sheets, and would miss rows.")
            return old

        if self.first == self.last and mode == "grow":
            # An app writes the sum of one record without a range.
            formula = re.sub(rf"(?i)(?<=SUM\()([^(),:]*!)?(\$?[A-Z]+\$?{self.last})\)", r"\1\2:\2)", formula)
        return rewritten(formula, follow)

    def _followed(self, old: Address, mode: Mode) -> Address:
        new = replace(old, top=self.row(old.top), bottom=self.row(old.bottom))
        is_beside = old.columns.stop <= self.columns.start or self.columns.stop <= old.columns.start
        if mode == "move" or is_beside or new.bottom >= self.end or old.bottom < self.last:
            return new
        if mode == "area":
            grows = old.top <= max(self.first, self.last) and old.bottom >= self.first
        else:
            is_column = old.top < self.last or (old.top <= self.first and old.is_range)
            grows = is_column and (old.bottom >= self.first or len(old.columns) == 1)
            grows &= mode == "grow" or old.is_bottom_fixed
        return replace(new, bottom=self.end, is_range=True) if grows else new

    def _spans(self, name: str) -> bool:
        names, (start, _, stop) = [each.casefold() for each in self.sheets], name.partition(":")
        if start not in names or stop not in names:
            return False
        return names.index(start) <= self.sheets.index(self.sheet) <= names.index(stop)


def addresses(formula: str) -> Iterator[Address]:
    return filter(None, map(_address, _TOKEN.finditer(formula)))


def rewritten(formula: str, change: Callable[[Address], Address]) -> str:
    def one(found: re.Match[str]) -> str:
        old = _address(found)
        return found[0] if not old or (new := change(old)) == old else str(new)

    return _TOKEN.sub(one, formula)


def filled(formula: str, down: int) -> str:
    """As it would be if it were copied so many rows down."""

    def move(old: Address) -> Address:
        top, bottom = old.top + down * (not old.is_top_fixed), old.bottom + down * (not old.is_bottom_fixed)
        return replace(old, top=top, bottom=bottom)

    return rewritten(formula, move)


def _address(found: re.Match[str]) -> Address | None:
    if not (top := found["top"] or found["first"]):
        return None
    bottom, left = found["bottom"] or found["last"], found["left"] or ""
    rows = int(top.lstrip("$")), int((bottom or top).lstrip("$"))
    fixed = top[0] == "$", (bottom or top)[0] == "$"
    address = Address(found["sheet"] or "", left, found["right"] or left, *rows, *fixed, bool(bottom))
    return address if max(rows) <= LAST_ROW and address.columns.stop <= 16_384 else None  # Or it is a name: TAX2026.
