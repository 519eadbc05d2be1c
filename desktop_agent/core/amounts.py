"""Reading a column of numbers as people write them. What could be read in two ways is never guessed."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from desktop_agent.core.cells import Stored, is_void

Mark = Literal["point", "comma"]
"""What stands before the decimals."""

_LONGEST = 60
CURRENCIES = "USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|HUF|PLN|SEK|NOK|DKK|CZK|BRL"
UNIT = rf"[A-Z]{{0,2}}\$|[£¥€₹₽₩₺₪₫₴฿%元円]|{CURRENCIES}|kr\.?|Fr\.|zł|Kč|Ft"
_CELL = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{UNIT})? ?(?P<inner>-?)(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?)"
    rf"(?P<power>[eE][-+][0-9]{{1,2}})? ?(?P<after>{UNIT})?(?P<last>-?)"
)
_CODE = re.compile(r"0[0-9]+|[0-9]{16,}|[0-9]([.,][0-9]+)?[eE]\+0?(1[5-9]|[2-9][0-9])")
_PLAIN = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,2})?")
_BRACKETS = re.compile(r"([^()\d]*)\(([^()]+)\)([^()\d]*)")
_NO_CENTS = re.compile(r"(?<=\d)([.,])--?(?![-\d])")
"""Price lists write 5,- for 5,00."""
_SIGNS = str.maketrans("−–’", "--'")


def _digits(point: str, between: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?P<gap>[{between}' ])(?:\d{{3}}(?P=gap))*\d{{3}}"
    lakhs = rf"[1-9]\d?(?:{between}\d\d)+{between}\d{{3}}"
    return re.compile(rf"(?P<whole>\d*|{thousands}|{lakhs})(?:{point}(?P<part>\d+))?")


_DIGITS: dict[Mark, re.Pattern[str]] = {"point": _digits(r"\.", ","), "comma": _digits(",", r"\.")}


@dataclass(frozen=True)
class Amounts:
    values: tuple[Decimal | None, ...] = ()
    """One for each cell, and None where it holds no number. Empty if the column cannot be added up."""
    unit: str = ""
    remark: str = ""
    """Why it cannot, or what had to be assumed. It follows the column's name."""


class Reading(NamedTuple):
    """A cell's value with each decimal mark, or None where it cannot have that mark."""

    point: Decimal | None = None
    comma: Decimal | None = None
    unit: str = ""


_TEXT = Reading()


def reading(cell: str) -> Reading:
    if isinstance(cell, Stored):
        value = Decimal(cell.removesuffix("%"))
        return Reading(value, value, "%" if cell.endswith("%") else cell.unit)
    if plain := _PLAIN.fullmatch(cell):  # Most cells, at a fifth of the cost.
        value = Decimal(cell)
        return Reading(value, None if plain[1] else value)
    if not (parts := _parts(cell)):
        return _TEXT
    point, comma = _value(parts, "point"), _value(parts, "comma")
    return _TEXT if point is comma is None else Reading(point, comma, parts["before"] or parts["after"] or "")


def read_column(cells: Sequence[str], mark: Mark | None = None) -> Amounts | None:
    """None for a column of text. `mark` settles only what the cells themselves leave open."""
    read = [reading(cell) for cell in cells]
    points, commas = [each.point for each in read], [each.comma for each in read]
    numbers = [row for row in range(len(cells)) if points[row] is not None or commas[row] is not None]
    if not numbers or len(numbers) < sum(
        each is _TEXT and not is_void(cell) for cell, each in zip(cells, read, strict=True)
    ):
        return None
    if code := next(filter(_CODE.fullmatch, cells), None):
        return Amounts(remark=f'holds codes such as "{code}", so I did not add it up.')
    units = sorted({read[row].unit for row in numbers} - {""})
    if units == ["%"] and any(not each.unit and (each.point or each.comma) for each in read):
        units.append("plain numbers")
    if len(units) > 1:
        return Amounts(remark=f"mixes {' and '.join(units)}, so I did not add it up.")
    only_point = next((cells[row] for row in numbers if commas[row] is None), None)
    only_comma = next((cells[row] for row in numbers if points[row] is None), None)
    if points == commas or bool(only_point) != bool(only_comma):
        return Amounts(tuple(commas if only_comma else points), "".join(units))
    if only_point:
        doubt = f'it has both "{only_point}" and "{only_comma}"'
    else:
        row = next(row for row in numbers if points[row] != commas[row])
        doubt = f'"{cells[row]}" could be {points[row]} or {commas[row]}'
    if not mark:
        return Amounts(remark=f"is ambiguous: {doubt}. Set decimal to point or comma, and I will add it up.")
    remark = f"was read with a decimal {mark}; {doubt}."
    return Amounts(tuple(commas if mark == "comma" else points), "".join(units), remark)


def mixed_currencies(cells: Iterable[str]) -> list[str]:
    """Those of a column of currency codes, if it has more than one."""
    held = {cell.upper() for cell in cells} - {""}
    is_mixed = len(held) > 1 and {*map(len, held)} == {3} and not held.isdisjoint(CURRENCIES.split("|"))
    return sorted(held) if is_mixed else []


def _parts(cell: str) -> re.Match[str] | None:
    if len(cell) > _LONGEST or "²" in cell or "³" in cell:  # Normalising would make 102 of 10².
        return None
    text = unicodedata.normalize("NFKC", cell).translate(_SIGNS).strip()
    text = _NO_CENTS.sub(r"\g<1>00", text)
    # Accountants put a loss in brackets.
    loss = _BRACKETS.fullmatch(text)
    return _CELL.fullmatch("-" + "".join(map(str.strip, loss.groups())) if loss else text)


def _value(parts: re.Match[str], mark: Mark) -> Decimal | None:
    signs = parts["sign"] + parts["inner"] + parts["last"]
    if len(signs) > 1 or not (found := _DIGITS[mark].fullmatch(parts["digits"])):
        return None
    whole = re.sub(r"\D", "", found["whole"]) or "0"
    return Decimal(f"{signs}{whole}.{found['part'] or ''}{parts['power'] or ''}")
