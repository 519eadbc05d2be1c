"""Excel's older workbooks, by xlrd, which unlike calamine keeps their errors and formats."""

import io
from collections.abc import Sequence
from functools import partial

import xlrd

from desktop_agent.core.cells import UNCALCULATED
from desktop_agent.documents import formats, refusals
from desktop_agent.documents.grids.sheet import Rows, Sheet, dated, fill_down, require_within, shown, typed


def sheets(content: bytes, name: str) -> Sequence[Sheet]:
    formats.require_unlocked(content, name)
    try:
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    except xlrd.XLRDError as error:
        raise (refusals.locked if "encrypted" in str(error) else refusals.damaged)(name) from error
    return [
        Sheet(
            each.name,
            partial(_rows, each, name),
            any(cell.value != "" for row in each for cell in row),
            bool(each.visibility),
        )
        for each in book.sheets()
    ]


def _rows(sheet: xlrd.sheet.Sheet, name: str) -> Rows:
    require_within(sum(map(sheet.row_len, range(sheet.nrows))), name)
    rows = [[_text(cell, sheet.book) for cell in row] for row in sheet]
    for top, below, left, _ in sheet.merged_cells:
        fill_down(rows, top, below - 1, left)
    return rows


def _text(cell: xlrd.sheet.Cell, book: xlrd.Book) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, UNCALCULATED))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return typed(bool(cell.value))
    if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return str(cell.value)
    found = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    code = (found and found.format_str) or ""
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return shown(cell.value, code)
    return dated(cell.value, bool(book.datemode), is_duration="[h" in code.lower())
