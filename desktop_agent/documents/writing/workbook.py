"""A new Excel workbook."""

import io
import re
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.chart import BarChart, LineChart, Reference
from openpyxl.chart.axis import DateAxis
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.phrases import width
from desktop_agent.core.plot import Plot
from desktop_agent.core.sheet import Cell, Sheet, spelled, unit_of
from desktop_agent.documents.writing.drawing import COLOURS
from desktop_agent.documents.writing.text import printable

MOST_ROWS = 1_048_576
MOST_COLUMNS = 16_384
MOST_CHARACTERS = 32_767
_DIGITS = 15
_FIRST_DAY = date(1900, 3, 1)
_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def content(sheet: Sheet, title: str, plot: Plot | None, deadline: Deadline) -> bytes:
    if len(sheet.rows) >= MOST_ROWS or len(sheet.columns) > MOST_COLUMNS:
        limit = f"{MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns"
        raise Failed(f"A sheet holds {limit}, and this table is larger. Save it as .csv.", "too large")
    # Checked first, since a workbook that is given up half-way leaves its temporary file open.
    for row in (sheet.columns, *sheet.rows):
        require_short(row)
    book = Workbook(write_only=True)
    book.properties.creator = None
    name = re.sub(r"[\\/*?:\[\]']", " ", printable(title))[:31].strip()
    page = book.create_sheet(name if name.casefold() not in ("", "chart", "history") else "Table")
    _fill(page, sheet, deadline)
    if plot and plot.column is not None:
        chart = _chart(page, plot, plot.column, [each.column for each in plot.series])
        page.add_chart(chart, f"{get_column_letter(len(sheet.columns) + 2)}2")
    elif plot:
        # The chart's rows are in another order, or have two labels, so they get a sheet of their own.
        page = book.create_sheet("Chart")
        labels: Sequence[Cell] = plot.days if _is_dated(plot) else plot.labels
        rows = list(zip(labels, *(each.values for each in plot.series), strict=True))
        _fill(page, Sheet((plot.axis or "Row", *(each.name for each in plot.series)), rows), deadline)
        chart = _chart(page, plot, 0, range(1, len(plot.series) + 1))
        page.add_chart(chart, f"{get_column_letter(len(plot.series) + 3)}2")
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def require_short(row: Sequence[Cell]) -> None:
    for cell in row:
        if isinstance(cell, str) and len(cell) > MOST_CHARACTERS:
            message = f'A cell holds {MOST_CHARACTERS:,} characters, and "{cell[:30]}…" is longer. Use a .csv file.'
            raise Failed(message, "too large")


def storable(cell: Cell) -> Cell:
    """As text, if Excel would round it or has no such date."""
    if isinstance(cell, Decimal) and not (cell.is_finite() and cell.adjusted() < _DIGITS):
        return spelled(cell)
    if isinstance(cell, date) and date(cell.year, cell.month, cell.day) < _FIRST_DAY:
        return spelled(cell)
    return cell.replace(tzinfo=None) if isinstance(cell, datetime) else cell


def escaped(text: str) -> str:
    """Excel reads _x0041_ as A."""
    return _ESCAPE.sub("_x005F_", printable(text))


def format_of(cell: Cell, places: int) -> str:
    if isinstance(cell, date):
        return "yyyy-mm-dd hh:mm:ss" if isinstance(cell, datetime) and cell.time() != time() else "yyyy-mm-dd"
    unit, decimals = unit_of(cell), ("." + "0" * places) * bool(places)
    if unit == "%":
        return f"0{decimals}%"
    if unit:
        return f'#,##0{decimals} "{unit}"' if spelled(cell).endswith(unit) else f'"{unit}"#,##0{decimals}'
    return f"#,##0{decimals}" if places else "0"


def places_of(cells: Sequence[Cell]) -> int:
    exponents = {cell.as_tuple().exponent for cell in cells if isinstance(cell, Decimal)}
    return min(6, max([0, *(-each for each in exponents if isinstance(each, int))]))


def _fill(page: Any, sheet: Sheet, deadline: Deadline) -> None:
    places, header = [], []
    for index, name in enumerate(sheet.columns):
        cells = [row[index] for row in sheet.rows]
        places.append(places_of(cells))
        widest = max(width(spelled(cell)) for cell in (name, *cells[:: len(cells) // 2000 + 1]))
        is_numeric = any(isinstance(cell, Decimal | date) for cell in cells[:50])
        page.column_dimensions[get_column_letter(index + 1)].width = min(60, widest + 4 + 2 * is_numeric)
        header.append(cell := _cell(page, name, 0) or WriteOnlyCell(page))
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="E8EDF3")
        cell.alignment = Alignment(horizontal="right" if is_numeric else "left")
    page.freeze_panes = "A2"
    page.sheet_properties.pageSetUpPr.fitToPage, page.page_setup.fitToHeight = True, 0
    page.append(header)
    try:
        for row in sheet.rows:
            deadline.check()
            page.append([_cell(page, cell, each) for cell, each in zip(row, places, strict=True)])
    except AgentError:
        page.close()  # Or its temporary file stays open.
        raise


def _cell(page: Any, value: Cell, places: int) -> Any:
    if (value := storable(value)) is None or value == "":
        return None
    if isinstance(value, str):
        cell = WriteOnlyCell(page, escaped(value))
        cell.data_type = "s"
        if not value[0].isalpha():  # So that it stays text when the user edits it.
            cell.number_format = "@"
        return cell
    stored: Any = value / 100 if isinstance(value, Decimal) and unit_of(value) == "%" else value
    cell = WriteOnlyCell(page, stored)
    cell.number_format = format_of(value, places)
    return cell


def _is_dated(plot: Plot) -> bool:
    return bool(plot.days) and plot.labels[0] == str(plot.days[0])


def _chart(page: Any, plot: Plot, labels: int, columns: Sequence[int]) -> Any:
    chart: Any = LineChart() if plot.days else BarChart()
    last = len(plot.labels) + 1
    for column in columns:
        chart.add_data(Reference(page, column + 1, 1, column + 1, last), titles_from_data=True)
    chart.set_categories(Reference(page, labels + 1, 2, labels + 1, last))
    if _is_dated(plot):
        chart.x_axis = DateAxis(axId=10, crossAx=100, baseTimeUnit="days")
        chart.x_axis.number_format = "yyyy-mm-dd"
    chart.title, chart.width, chart.height, chart.varyColors = printable(plot.title), 22, 11, False
    chart.title.overlay = chart.x_axis.delete = chart.y_axis.delete = False
    chart.x_axis.tickLblPos = "low"
    for series, colour in zip(chart.series, COLOURS, strict=False):
        series.graphicalProperties.line.solidFill = colour[1:]
        if plot.days:
            series.smooth = False
        else:
            series.graphicalProperties.solidFill, series.invertIfNegative = colour[1:], False
    if len(plot.series) == 1:
        chart.legend = None
    return chart
