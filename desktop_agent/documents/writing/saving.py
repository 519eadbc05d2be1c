"""Picks the writer for a new file by its name."""

import re
from pathlib import PurePath

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import visible
from desktop_agent.core.plot import plot_of
from desktop_agent.core.sheet import FORMATS, Sheet
from desktop_agent.documents.writing import delimited, page

_CODE = re.compile(r"0\d+|\d{16,}")


def content(sheet: Sheet, name: str, chart: bool, deadline: Deadline) -> tuple[bytes, list[str]]:
    """With remarks on what the file could not hold."""
    title, suffix = PurePath(name).stem, PurePath(name).suffix.lower()
    if suffix not in FORMATS:
        raise Question(f"I save a table as .csv, .xlsx or .html, so it cannot be {visible(name)}.", "to", "invalid")
    plot = plot_of(sheet) if suffix != ".csv" and (chart or suffix != ".xlsx") else None
    remarks = [plot.remark] if plot and plot.remark else []
    if chart and not plot:
        cause = "a CSV file cannot hold one. Use .xlsx or .html" if suffix == ".csv" else "no column holds numbers"
        remarks.append(f"There is no chart: {cause}.")
    if suffix == ".csv":
        texts = (cell for row in sheet.rows for cell in row if isinstance(cell, str))
        if code := next(filter(_CODE.fullmatch, texts), None):
            remarks.append(f'Codes such as "{code}" are whole in the file, but Excel shows them so only in an .xlsx.')
        return delimited.content(sheet), remarks
    if suffix == ".xlsx":
        from desktop_agent.documents.writing import workbook

        return workbook.content(sheet, title, plot, deadline), remarks
    if len(sheet.rows) > page.MOST_ROWS:
        remarks.append(f"The page shows the first {page.MOST_ROWS:,} rows. For all of them, use .xlsx or .csv.")
    return page.content(sheet, title, plot, remarks), remarks
