"""A new CSV file."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal

from desktop_agent.core.sheet import Cell, Sheet, measured, spelled, unit_of
from desktop_agent.documents.writing.text import guarded


def content(sheet: Sheet) -> bytes:
    unsure = [_is_unsure([row[index] for row in sheet.rows]) for index in range(len(sheet.columns))]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(guarded, sheet.columns))
    writer.writerows(map(_field, row, unsure) for row in sheet.rows)
    # Without the mark, Excel takes the file for the system's old encoding. Other programs may trip over it.
    return text.getvalue().encode("utf_8" if text.getvalue().isascii() else "utf_8_sig")


def _field(cell: Cell, is_unsure: bool) -> str:
    if is_unsure and isinstance(cell, Decimal) and cell.as_tuple().exponent == -3:
        return spelled(measured(Decimal(f"{cell:f}0"), unit_of(cell)))
    return guarded(cell) if isinstance(cell, str) else spelled(cell)


def _is_unsure(cells: Sequence[Cell]) -> bool:
    """Whether 1.234 could pass for a thousand, with no other cell to settle it. 1.2340 cannot."""
    return all(
        cell.as_tuple().exponent == 0 or (cell.as_tuple().exponent == -3 and 1 <= abs(cell) < 1000)
        for cell in cells
        if isinstance(cell, Decimal)
    )
