"""What the readers of all formats have in common."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import lru_cache
from typing import IO

from desktop_agent.core.amounts import UNIT
from desktop_agent.core.cells import Stored, stored
from desktop_agent.documents import limits

MOST_CELLS = 5_000_000
ASIAN_DATES = (*range(27, 37), *range(50, 59), *range(71, 82))
"""The built-in formats of dates and times in Chinese, Japanese, Korean and Thai. A workbook gives only their number."""
Rows = Iterable[Sequence[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    read: Callable[[], Rows]
    """From the first row and column on, blank ones too, so that a row's place is its number."""
    has_data: bool = True
    is_hidden: bool = False
    is_delimited: bool = False


def require_within(cells: int, name: str) -> None:
    if cells > MOST_CELLS:
        raise limits.too_large(name, f"spans over {MOST_CELLS:,} cells", "Split it, or delete stray cells far out.")


def require_few(member: IO[bytes], marks: Sequence[bytes], name: str) -> None:
    """Counts the marks of filled cells, which is far quicker than to parse them."""
    cells = 0
    while chunk := member.read(1_000_000):
        require_within(cells := cells + sum(map(chunk.count, marks)), name)


@lru_cache(maxsize=20_000)
def place(column: str) -> int:
    """Of a column's letters, from 0."""
    return sum((ord(each) - 64) * 26**power for power, each in enumerate(reversed(column.lstrip("$").upper()))) - 1


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column > 25 else "") + chr(65 + column % 26)


def typed(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime):
        return str(cell.date() if cell.time() == time() else cell)
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(abs(round(cell.total_seconds())), 60)
        return f"{'-' * (cell < timedelta())}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(cell)


def shown(value: object, code: str = "") -> str:
    """A number keeps all its digits. Its format `code` adds only what changes its meaning."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return typed(value)
    unit, mask = _format(code)
    if unit == "%":
        return stored(f"{value * 100:.15g}", unit)
    if mask and 0 <= value < 1e15 and value % 1 == 0 and len(digits := f"{value:.0f}") <= mask.count("0"):
        padded = iter(digits.zfill(mask.count("0")))
        return re.sub("0", lambda _: next(padded), mask)
    return stored(f"{value:.15g}", unit)


def dated(serial: float, is_1904: bool, is_duration: bool = False) -> str:
    """For a number that its format makes a date, a time of day or a duration."""
    from xlrd import xldate_as_datetime

    if abs(serial) > 2_900_000:  # Past the year 9999.
        return shown(serial)
    return typed(timedelta(days=serial) if serial < 1 or is_duration else xldate_as_datetime(serial, int(is_1904)))


@lru_cache(maxsize=1000)
def _format(code: str) -> tuple[str, str]:
    """The unit, and the mask of a code such as 00000 or 000-0000."""
    code = re.sub(r"[_*].|\[\$([^]-]*)[^]]*]|\[[^]]*]", lambda found: found[1] or "", code).partition(";")[0]
    if "%" in re.sub(r'"[^"]*"|\\.', "", code):
        return "%", ""
    code = re.sub(r'["\\]', "", code).replace("￥", "¥")
    unit = re.search(UNIT, code.replace("%", ""))
    return unit[0] if unit else "", code if re.fullmatch(r"0[-0 ]*0", code) else ""


def fill_down(rows: Sequence[list[str]], top: int, bottom: int, column: int) -> None:
    """A merged label holds for each of its rows. A merged number does not, or it would be counted again."""
    if top < len(rows) and column < len(rows[top]) and not isinstance(label := rows[top][column], Stored):
        for row in rows[top + 1 : bottom + 1]:
            if any(row):
                row += [""] * (column + 1 - len(row))
                row[column] = label
