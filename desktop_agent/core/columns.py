"""What the columns of one file hold. A file has one decimal mark and one order of dates, so they settle each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from functools import lru_cache

from desktop_agent.core import amounts, days
from desktop_agent.core.amounts import Mark
from desktop_agent.core.cells import Stored, alike, bare, is_void
from desktop_agent.core.days import Order
from desktop_agent.core.files import Table
from desktop_agent.core.sheet import Cell, measured, spelled, unit_of

_CODE = re.compile(r"0\d.*|\+[\d ]{7,}|[1-9]\d{0,2}( \d{3}){2,}|(\D*\d){16}.*|.*\d[eE]\+0?(9|[1-9]\d)")
"""Reads as a number, but would lose something as one: zeros, the plus or gaps of a phone number, or digits."""
_FLOAT = re.compile(r"-?\d+[.,]\d{8,}")
_VERSION = re.compile(r"\d\.\d\.\d\d")
_SAME_MONEY = ({"€", "EUR"}, {"$", "US$", "USD"}, {"£", "GBP"}, {"¥", "元", "CNY", "RMB"}, {"¥", "円", "JPY"})
WAYS: tuple[tuple[Mark, Order], ...] = (("point", "day"), ("comma", "month"))
"""Between them, the two readings of any ambiguous column."""
_SAMPLE = 200
_ROUNDING = Context(prec=15)


@dataclass(frozen=True)
class Column:
    cells: Sequence[Cell]
    mark: Mark | None = None
    """The decimal mark that its own cells show."""
    order: Order | None = None
    doubt: str = ""
    """Why it stays text though it holds numbers or dates. It follows the column's name."""


def columns_of(table: Table) -> list[Column]:
    texts = [[row[index] for row in table.rows] for index in range(len(table.columns))]
    found = [column_of(cells) for cells in texts]
    mark, order = habits(found)
    return [column_of(cells, mark, order) if each.doubt else each for cells, each in zip(texts, found, strict=True)]


def habits(columns: Sequence[Column]) -> tuple[Mark | None, Order | None]:
    """What all the columns that show one agree on."""
    marks, orders = {each.mark for each in columns if each.mark}, {each.order for each in columns if each.order}
    return marks.pop() if len(marks) == 1 else None, orders.pop() if len(orders) == 1 else None


def column_of(cells: Sequence[str], mark: Mark | None = None, order: Order | None = None) -> Column:
    kept: list[Cell] = [_stored(cell) if isinstance(cell, Stored) else cell or None for cell in cells]
    written = [cell for cell in kept if isinstance(cell, str)]
    sample = written[:: len(written) // _SAMPLE + 1]
    if any(days.reading(cell) != days.Reading() for cell in sample):
        found = _dates(cells, kept, order)
        if found:
            return found
    if any(amounts.reading(cell) != amounts.Reading() for cell in sample):
        return _numbers(cells, kept, mark) or Column(kept)
    return Column(kept)


def name_key(name: str) -> str:
    """The same for two names of one column."""
    return bare(name) + "%" * ("%" in name) or alike(name)


def name_keys(names: Sequence[str]) -> list[tuple[str, int]]:
    """A doubled or blank name is told apart by its turn."""
    keys = [name_key(name) for name in names]
    return [(key, keys[:index].count(key)) for index, key in enumerate(keys)]


def is_same_unit(units: set[str]) -> bool:
    """A number with no unit goes with any."""
    units = units - {""}
    return len(units) < 2 or any(units <= each for each in _SAME_MONEY)


def gist(cell: Cell) -> str:
    """The same for two cells that say the same, however each is spelled or stored."""
    if isinstance(cell, Decimal):
        # A workbook keeps 15 digits.
        return f"{_ROUNDING.normalize(cell):zf}" + "%" * (unit_of(cell) == "%")
    return _text_gist(cell) if isinstance(cell, str) else spelled(cell)


@lru_cache(maxsize=20_000)
def _text_gist(text: str) -> str:
    if any(map(str.isdigit, text[:12])):
        number, day = amounts.reading(text), days.reading(text)
        if len(values := {each for each in number[:2] if isinstance(each, Decimal)}) == 1 and not _is_code(text):
            return gist(measured(values.pop(), number.unit))
        if day.day and day.day == day.month and not day.clock:
            return spelled(day.day)
    return alike(text).removeprefix("'")  # The apostrophe guards a text that looks like a formula.


def _is_code(text: str) -> bool:
    """Programs export 0.1 + 0.2 as 0.30000000000000004, which is long but loses nothing as a number."""
    if _FLOAT.fullmatch(text):
        digits = text.replace(",", ".")
        if digits in (f"{float(digits):.16g}", f"{float(digits):.17g}"):
            return False
    return bool(_CODE.fullmatch(text))


def _stored(cell: Stored) -> Decimal:
    return measured(Decimal(cell.removesuffix("%")), "%" if cell.endswith("%") else cell.unit)


def _dates(cells: Sequence[str], kept: list[Cell], order: Order | None) -> Column | None:
    if not (found := days.read_days(cells, order)):
        return None
    readings = {cell: days.reading(cell) for cell in set(cells)}
    if any(each.has_zone for each in readings.values()) or all(map(_VERSION.fullmatch, filter(None, readings))):
        return Column(kept)
    is_mixed = any(each.day and not each.month for each in readings.values()) and any(
        each.month and not each.day for each in readings.values()
    )
    if not found.values or (is_mixed and found.remark):
        return Column(kept, doubt=(days.read_days(cells) or found).remark)
    is_dotted = any(each.is_dotted for each in readings.values())
    shown = found.order or ("day" if is_dotted and order != "month" else None)
    return Column([day or cell for day, cell in zip(found.moments, kept, strict=True)], order=shown)


def _numbers(cells: Sequence[str], kept: list[Cell], mark: Mark | None) -> Column | None:
    readings = {cell: amounts.reading(cell) for cell in {each for each in kept if isinstance(each, str)}}
    numbers = {cell: each for cell, each in readings.items() if each.point is not None or each.comma is not None}
    words = {cell for cell in readings if cell not in numbers and not is_void(cell)}
    if any(map(_is_code, numbers)) or 2 * sum(cell in words for cell in cells) > sum(map(bool, cells)):
        return None
    only_point = next((cell for cell in cells if cell in numbers and numbers[cell].comma is None), None)
    only_comma = next((cell for cell in cells if cell in numbers and numbers[cell].point is None), None)
    shown: Mark | None = None if bool(only_point) == bool(only_comma) else "point" if only_point else "comma"
    unsure = min(
        (cell for cell, each in numbers.items() if None not in each[:2] and each.point != each.comma), default=""
    )
    if unsure and not shown and (only_point or not mark):
        return Column(
            kept, doubt=f'is ambiguous: "{unsure}" could be {numbers[unsure].point} or {numbers[unsure].comma}.'
        )
    values = {}
    for cell, each in numbers.items():
        first, second = (each.comma, each.point) if (shown or mark) == "comma" else (each.point, each.comma)
        values[cell] = measured(first if first is not None else second or Decimal(0), each.unit)
    return Column([values.get(cell, cell) if isinstance(cell, str) else cell for cell in kept], mark=shown)
