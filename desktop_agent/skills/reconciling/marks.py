"""The forms in which two tables' keys are laid side by side."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property

from desktop_agent.core.cells import is_void
from desktop_agent.core.columns import gist
from desktop_agent.core.names import fold
from desktop_agent.core.sheet import Cell

_PIECE = re.compile(r"\d+|[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")
_FIGURE = re.compile(r"(?<![\w/-])(?:\d+(?:[.,:]\d+)+|\d\d?/\d\d?/\d+|\d{4}[-/]\d\d[-/]\d\d(?!\d))")
"""An amount or a date in a text, whose digits are no reference."""
_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_GAPS = re.compile(r"(?<!\d)[\W_]+|[\W_]+(?!\d)")
_MOST_PIECES = 8
_LEAST_DIGITS = 3
"""A shorter number in a text is as likely a day or a quantity."""
_IDENTIFIER = re.compile(
    r"(?i)(?:\b|_)(?:id|no|nr|num|number|ref|reference|code|key|sku|isbn|iban|e-?mail|invoice|order)(?:\b|_)"
    r"|(?-i:[a-z]I[dD]\b)|#|nummer|编号|号$"
)
_AMOUNT = re.compile(r"(?i)amount|total|sum|paid|gross|due|price|value|fee|cost|betrag|brutto|montant|importe|金额")
_CODE = re.compile(r"\S*\d\S*( \S*\d\S*)?|[A-Za-z]{1,4} \d+|\S+@\S+")


@dataclass(frozen=True)
class Marks:
    """One column's."""

    name: str
    cells: Sequence[Cell]

    @cached_property
    def keys(self) -> list[str]:
        """The same whatever the case, spacing, punctuation and leading zeros. Empty for a blank cell."""
        known = {cell: _key(cell) for cell in set(self.cells)}
        return [known[cell] for cell in self.cells]

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.keys) - {""}

    @cached_property
    def uniqueness(self) -> float:
        return len(self.distinct) / max(1, len(self.keys) - self.keys.count(""))

    @cached_property
    def sample(self) -> list[Cell]:
        return [cell for cell in self.cells[:: len(self.cells) // 300 + 1] if cell is not None]

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * sum(isinstance(cell, Decimal) for cell in self.sample) > len(self.sample)

    @property
    def is_amount(self) -> bool:
        return self.is_numeric and bool(_AMOUNT.search(self.name))

    @property
    def is_named_as_key(self) -> bool:
        return bool(_IDENTIFIER.search(self.name)) and not _AMOUNT.search(self.name)

    @cached_property
    def weight(self) -> float:
        """How much it looks like what identifies a row: a code most, then a name, and least a date or an amount."""
        if any(isinstance(cell, date) or (isinstance(cell, Decimal) and cell % 1) for cell in self.sample):
            return 0.3
        if self.is_named_as_key:
            return 1
        if self.is_numeric:
            is_long = all(len(str(cell)) > _LEAST_DIGITS for cell in self.sample) and not _AMOUNT.search(self.name)
            return 0.45 if is_long else 0.2
        return 0.9 if all(_CODE.fullmatch(str(cell)) for cell in self.sample) else 0.6

    @cached_property
    def prefix(self) -> str:
        """The letters before each number, if they are always the same."""
        starts = {key.rstrip("0123456789") for key in self.distinct}
        return starts.pop() if len(starts) == 1 and next(iter(starts)).isalpha() else ""


def mentioned(cell: Cell, keys: Container[str]) -> list[str]:
    """The keys that stand in a text. The longest wins, so INV-12-2 does not pass for INV-12."""
    if not isinstance(cell, str):
        return []
    if (whole := _key(cell)) in keys:
        return [whole]
    pieces, found, start = _PIECE.findall(fold(_FIGURE.sub(" x ", cell))), [], 0
    bare = [piece.lstrip("0") or "0" for piece in pieces]
    while start < len(pieces):
        key, length, best = "", 1, ""
        for count, piece in enumerate(bare[start : start + _MOST_PIECES], 1):
            key += "-" * (key[-1:].isdigit() and piece.isdigit()) + piece
            if key in keys and (count > 1 or len(pieces[start]) >= _LEAST_DIGITS):
                best, length = key, count
        found += [best] * bool(best)
        start += length
    return list(dict.fromkeys(found))


def _key(cell: Cell) -> str:
    if not isinstance(cell, str):
        return gist(cell)
    if is_void(cell):
        return ""
    if "@" in cell:  # In an address every dot counts.
        return fold(cell).strip()
    text = _GAPS.sub("", fold(cell).replace(" ", ""))
    return _ZEROS.sub("", re.sub(r"[\W_]+", "-", text)) or cell
