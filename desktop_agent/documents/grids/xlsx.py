"""Excel's workbooks. Calamine gives the values; it drops errors and formats, so those come from the XML."""

import io
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import partial
from zipfile import ZipFile

from lxml import etree
from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from desktop_agent.core.cells import UNCALCULATED
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.grids.sheet import (
    ASIAN_DATES,
    Rows,
    Sheet,
    dated,
    fill_down,
    place,
    require_few,
    require_within,
    shown,
)

_DATE = "yyyy-mm-dd"
_BUILT_IN = {"9": "0%", "10": "0%"} | dict.fromkeys(map(str, ASIAN_DATES), _DATE)
"""Calamine gives some dates as serial numbers: those in a Thai format, or in one that starts with a condition."""
_Place = tuple[int, int]


def sheets(content: bytes, package: ZipFile, name: str, deadline: Deadline) -> Sequence[Sheet]:
    book, codes = _tree(package, "xl/workbook.xml"), _format_codes(package)
    targets = {each.get("Id"): each.get("Target") for each in _tree(package, "xl/_rels/workbook.xml.rels")}
    asks_to_calculate = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iter("{*}calcPr"))
    is_1904 = any(each.get("date1904") in ("1", "true") for each in book.iter("{*}workbookPr"))

    def read(title: str, member: str) -> Rows:
        require_few(package.open(member), (b"</v>", b"</is>"), name)
        formats, faults = _marks(_cells(package, member, deadline), codes, asks_to_calculate, name)
        sheet = CalamineWorkbook.from_filelike(io.BytesIO(content)).get_sheet_by_name(title, load_merged_cells=True)
        return _rows(sheet, formats, faults, is_1904)

    found = []
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        target = targets.get(next(value for key, value in sheet.items() if key.endswith("}id")))
        if target:  # A macro sheet has none.
            title, member = sheet.get("name"), posixpath.normpath(posixpath.join("/xl", target))[1:]
            has_data = any(len(cell) for _, cell in _cells(package, member, deadline))
            found.append(Sheet(title, partial(read, title, member), has_data, "idden" in sheet.get("state", "")))
    return found


def binary_sheets(content: bytes, name: str) -> Sequence[Sheet]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))

    def read(title: str) -> Rows:
        sheet = book.get_sheet_by_name(title, load_merged_cells=True)
        require_within((sheet.total_height + 1) * (sheet.total_width + 1), name)
        return _rows(sheet, {}, {})

    return [
        Sheet(
            each.name,
            partial(read, each.name),
            book.get_sheet_by_name(each.name, load_merged_cells=False).height > 0,
            each.visible != SheetVisibleEnum.Visible,
        )
        for each in book.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet
    ]


def _rows(sheet: CalamineSheet, formats: dict[_Place, str], faults: dict[_Place, str], is_1904: bool = False) -> Rows:
    def text(value: object, code: str) -> str:
        if code == _DATE and isinstance(value, int | float) and not isinstance(value, bool):
            return dated(value, is_1904)
        return shown(value, code)

    rows = [
        [text(value, formats.get((row, column), "")) for column, value in enumerate(values)]
        for row, values in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    for (row, column), fault in faults.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = fault
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        fill_down(rows, top, bottom, left)
    return rows


def _marks(
    cells: Iterator[tuple[_Place, etree._Element]], codes: dict[str, str], asks_to_calculate: bool, name: str
) -> tuple[dict[_Place, str], dict[_Place, str]]:
    """Formats and faults by place. The span is checked here, before calamine makes room for all of it."""
    formats, faults, zeros = {}, {}, []
    width, is_calculated = 0, not asks_to_calculate
    for at, cell in cells:
        if not len(cell):
            continue
        width = max(width, at[1] + 1)
        require_within((at[0] + 1) * width, name)
        if code := codes.get(cell.get("s")):
            formats[at] = code
        if cell.get("t") == "e":
            faults[at] = cell.findtext("{*}v") or "#N/A"
        elif cell[0].tag.endswith("}f"):
            value = cell.findtext("{*}v")
            if value is None or (not value and cell.get("t") != "str"):
                faults[at] = UNCALCULATED
            elif value == "0":
                zeros.append(at)
            else:
                is_calculated = True
    # Programs that cannot calculate store 0 for every formula, and ask the app to do it.
    return formats, faults if is_calculated else faults | dict.fromkeys(zeros, UNCALCULATED)


def _cells(package: ZipFile, member: str, deadline: Deadline) -> Iterator[tuple[_Place, etree._Element]]:
    number = 0
    for _, row in etree.iterparse(package.open(member), tag="{*}row", resolve_entities=False):
        deadline.check()
        number, column = int(row.get("r", number + 1)), -1
        for cell in row:
            column = place(address.rstrip("0123456789")) if (address := cell.get("r")) else column + 1
            yield (number - 1, column), cell
        row.clear()


def _format_codes(package: ZipFile) -> dict[str, str]:
    """By the number of the style."""
    if "xl/styles.xml" not in package.namelist():
        return {}
    styles = _tree(package, "xl/styles.xml")
    own = {each.get("numFmtId"): each.get("formatCode") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    known = _BUILT_IN | {key: _telling(code) for key, code in own.items()}
    return {str(at): known.get(xf.get("numFmtId"), "") for at, xf in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))}


def _telling(code: str) -> str:
    """Empty for a format that adds nothing to calamine's value."""
    bare = re.sub(r'"[^"]*"|\\.|\[[^]]*]', "", code)
    if re.match(r"\[[<=>]", code) and re.search("[dyDY]", bare) and not re.search("[0#]", bare):
        return _DATE
    return code if re.search("[0#]", code) else ""


def _tree(package: ZipFile, member: str) -> etree._Element:
    return etree.parse(package.open(member), etree.XMLParser(resolve_entities=False)).getroot()
