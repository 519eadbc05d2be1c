"""A table that has been worked out, with typed cells, ready to be shown or saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal

FORMATS = (".csv", ".xlsx", ".html", ".htm")
"""What a table can be saved as."""

Cell = str | Decimal | date | None
"""A `str` is always saved as text, even if it looks like a number or a formula."""


class Measured(Decimal):
    """A number with its currency, or with "%": fifteen percent is 15. Arithmetic gives a plain number."""

    unit = ""


def measured(value: Decimal, unit: str) -> Decimal:
    if not unit:
        return value
    number = Measured(value)
    number.unit = unit
    return number


def unit_of(cell: Cell) -> str:
    return cell.unit if isinstance(cell, Measured) else ""


def spelled(cell: Cell) -> str:
    """With a decimal point, no separator for thousands, and the year first, so that nobody can misread it."""
    if isinstance(cell, Decimal):
        unit = unit_of(cell)
        if unit.endswith(("$", "£", "¥", "€", "₹")):
            return f"{'-' * (cell < 0)}{unit}{cell.copy_abs():f}"
        return f"{cell:zf}{' ' * (unit not in ('', '%'))}{unit}"
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return "" if cell is None else str(cell)


@dataclass(frozen=True)
class Sheet:
    columns: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]
    notes: tuple[str, ...] = ()
    """How it came about, and what was left out. Whoever uses the rows must pass them on."""
