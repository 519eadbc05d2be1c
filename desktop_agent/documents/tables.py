"""Turns a user's CSV file or workbook into a table."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import datetime, time

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Table

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def from_text(text: str, name: str) -> Table:
    """The header tells the delimiter: the rows may well hold decimal commas."""
    text = re.sub(r"\A\s*sep=.\r?\n", "", re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))
    lines = re.sub('"[^"]*"', "", text[:20_000]).strip().split("\n")
    has_title = "" in lines[1:6] and not re.search(r"[,;\t|]", lines[0])
    header = lines[lines.index("") + 1] if has_title else lines[0]
    delimiter = max(",;\t|", key=header.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return _table(reader, name)
    except csv.Error as error:
        raise Failed(f"{name}, line {reader.line_num}, is not valid CSV: {error}.", "unreadable") from error


def from_workbook(content: bytes, name: str) -> Table:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        rows = CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_index(0).to_python()
    except CalamineError as error:
        raise Failed(f"{name} is not a workbook that I can read: {error}.", "unreadable") from error
    return _table((map(typed, row) for row in rows), name)


def typed(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime):
        return str(cell.date() if cell.time() == time() else cell)
    return str(cell)


def _table(lines: Iterable[Iterable[str]], name: str) -> Table:
    stripped = (tuple(cell.strip() for cell in line) for line in lines)
    if not (filled := [line for line in stripped if any(line)]):
        raise Failed(f"{name} is empty.", "unreadable")
    # A title, alone on its line above a wider table, is no header.
    widths = [sum(map(bool, line)) for line in filled[:6]]
    titles = next((number for number, width in enumerate(widths) if width > 1), 0) if max(widths) > 2 else 0
    columns, *rows = filled[titles:]
    for number, row in enumerate(rows, 1):
        if any(row[len(columns) :]):
            message = f"Row {number} of {name} has more cells than the header. Is a comma in it not in quotes?"
            raise Failed(message, "unreadable")
    return Table(columns, tuple((row + ("",) * len(columns))[: len(columns)] for row in rows))
