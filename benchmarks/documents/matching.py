"""Whether a text holds what was expected. It shares no code with the product's own reading of numbers."""

import calendar
import re
from collections.abc import Collection, Sequence

Cell = str | int | float
Row = tuple[Cell, ...]

_FIGURE = re.compile(r"(?<![A-Za-z\d.])(?<!\w-)(-?)[$€£¥]?(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?(?!\d|-\d)")
_MONTH = re.compile(r"\d{4}-(0[1-9]|1[0-2])")
_BETWEEN_CELLS = re.compile(r"\t|\||│| {2,}")
_HALF_A_CENT = 0.005 + 1e-6


def figures(text: str) -> list[float]:
    """Without the digits of dates and codes."""
    return [float("".join(parts).replace(",", "")) for parts in _FIGURE.findall(text.replace("−", "-"))]


def holds(text: str, cell: Cell) -> bool:
    """A name as a whole and in any letter case; a figure to two decimals; a month by number or name."""
    if not isinstance(cell, str):
        return any(abs(each - cell) <= _HALF_A_CENT for each in figures(text))
    spellings = [cell]
    if month := _MONTH.fullmatch(cell):
        spellings += [calendar.month_name[int(month[1])], calendar.month_abbr[int(month[1])]]
    wanted = "|".join(r"\s+".join(map(re.escape, each.split())) for each in spellings)
    return bool(re.search(rf"(?<![a-z\d])(?:{wanted})(?![a-z\d])", text, re.IGNORECASE))


def records(text: str, values: Collection[str]) -> list[str]:
    """A text table's lines, less its rules and its header: a first line with no figure and none of `values`."""
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    if len(lines) < 2:
        return lines
    cells = [cell.strip().casefold() for cell in _BETWEEN_CELLS.split(lines[0])]
    is_record = any(cell in values or re.fullmatch(r"\W*\d[\d\W]*", cell) for cell in cells)
    return lines if is_record else lines[1:]


def are_rows(lines: Sequence[str], rows: Sequence[Row], is_ordered: bool) -> bool:
    """One line for each row and no more. A line may show further columns."""
    if len(lines) != len(rows):
        return False
    if is_ordered:
        return all(holds(line, cell) for line, row in zip(lines, rows, strict=True) for cell in row)
    left = list(lines)
    for row in rows:
        if (found := next((line for line in left if all(holds(line, cell) for cell in row)), None)) is None:
            return False
        left.remove(found)
    return True
