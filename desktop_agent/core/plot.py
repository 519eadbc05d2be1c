"""Chooses what a table's chart shows: bars for categories, a line over time."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from desktop_agent.core.sheet import Cell, Sheet, spelled, unit_of

MOST_BARS = 30
MOST_POINTS = 1000
_MOST_SERIES = 4
_SCALE = 20
"""A series that is this many times smaller than the first would be a flat line beside it."""
_PERIOD = re.compile(r"(?P<year>(?:19|20)\d\d)(?:-(?P<month>0[1-9]|1[0-2])|[- ]?Q(?P<quarter>[1-4]))?")


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[Decimal | None]
    column: int


@dataclass(frozen=True)
class Plot:
    axis: str
    labels: Sequence[str]
    series: Sequence[Series]
    days: Sequence[date] = ()
    """Where each label lies in time, in order. Empty for bars."""
    remark: str = ""
    column: int | None = None
    """The table's column of labels, if the chart shows its first rows just as they stand."""

    @property
    def title(self) -> str:
        return ", ".join(each.name for each in self.series) + f" by {self.axis}" * bool(self.axis)


def plot_of(sheet: Sheet) -> Plot | None:
    """None if no column holds numbers."""
    columns = [[row[index] for row in sheet.rows] for index in range(len(sheet.columns))]
    numeric = [index for index, cells in enumerate(columns) if _is_numeric(cells)]
    if len(numeric) == len(columns) > 1 or (len(numeric) > 1 and numeric[0] == 0 and _days(columns[0])):
        numeric = numeric[1:]
    if not numeric:
        return None
    names = [index for index in range(len(columns)) if index not in numeric][:2]
    if names and len({*columns[names[0]]}) == len(sheet.rows):
        names = names[:1]
    drawn = [index for index in numeric if _is_like(columns[index], columns[numeric[-1]])][-_MOST_SERIES:]
    days = _days(columns[names[0]]) if len(names) == 1 else {}
    is_line = len(set(days.values())) == len(days) > 2
    rows = sorted(days, key=days.__getitem__) if is_line else list(range(len(sheet.rows)))
    rows = rows[-MOST_POINTS:] if is_line else rows[:MOST_BARS]
    remarks = []
    if len(rows) < len(sheet.rows):
        remarks.append(
            f"The chart shows the {'latest' if is_line else 'first'} {len(rows):,} of {len(sheet.rows):,} rows."
        )
    if left := [f'"{sheet.columns[index]}"' for index in numeric if index not in drawn]:
        remarks.append(f"The chart leaves out {', '.join(left)}, which would not fit its scale.")
    return Plot(
        " and ".join(sheet.columns[index] for index in names),
        [", ".join(spelled(columns[at][row]) or "(blank)" for at in names) or str(row + 1) for row in rows],
        [Series(sheet.columns[index], [_number(columns[index][row]) for row in rows], index) for index in drawn],
        [days[row] for row in rows] if is_line else (),
        " ".join(remarks),
        names[0] if len(names) == 1 and rows == list(range(len(rows))) else None,
    )


def ticks(values: Iterable[float]) -> list[float]:
    """Round marks that include zero and every value."""
    numbers = [0.0, *values]
    rough = (max(numbers) - min(numbers) or 1) / 6
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    low = math.floor(min(numbers) / step)
    high = max(math.ceil(max(numbers) / step), low + 1)
    return [step * each for each in range(low, high + 1)]


def _number(cell: Cell) -> Decimal | None:
    return cell if isinstance(cell, Decimal) and cell.is_finite() else None


def _is_numeric(cells: Sequence[Cell]) -> bool:
    return sum(_number(cell) is not None for cell in cells) > sum(isinstance(cell, str | date) for cell in cells)


def _is_like(cells: Sequence[Cell], first: Sequence[Cell]) -> bool:
    small, large = sorted(max(abs(_number(cell) or Decimal(0)) for cell in each) for each in (cells, first))
    return large <= small * _SCALE and set(map(unit_of, cells)) - {""} == set(map(unit_of, first)) - {""}


def _days(cells: Sequence[Cell]) -> dict[int, date]:
    """By row. Empty unless every filled cell is a date, a month, a quarter or a year."""
    found = {}
    for row, cell in enumerate(cells):
        if isinstance(cell, date):
            found[row] = date(cell.year, cell.month, cell.day)
        elif period := _PERIOD.fullmatch(spelled(cell)):
            found[row] = date(int(period["year"]), int(period["month"] or 3 * int(period["quarter"] or 1) - 2), 1)
        elif cell:
            return {}
    return found
