"""A ledger in an Excel workbook. Its XML is edited in place, since a library would drop what it does not know."""

import re
from datetime import date, datetime, timedelta
from decimal import Decimal

from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.sheet import Cell, unit_of
from desktop_agent.documents.grids.sheet import letters, place
from desktop_agent.documents.writing.ledger import calculating, following
from desktop_agent.documents.writing.ledger.kept import Change
from desktop_agent.documents.writing.ledger.package import BOOK, Element, Package, child
from desktop_agent.documents.writing.ledger.references import LAST_ROW, filled
from desktop_agent.documents.writing.ledger.styles import Styles
from desktop_agent.documents.writing.workbook import escaped, require_short, storable

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_INHERITED = ("s", "customFormat", "ht", "customHeight", "outlineLevel")
_TEXTS = ("s", "inlineStr")
_ROUND = re.compile(r"-?(0|[1-9]\d{0,14})")


class Book:
    is_continental = False

    def __init__(self, package: Package, sheet: str, deadline: Deadline) -> None:
        self._package, self._part, self._deadline = package, package.sheets[sheet], deadline
        self._root = package.tree(self._part)
        self._rows: dict[int, Element] = {}
        number = 0
        for row in self._root.iterfind("{*}sheetData/{*}row"):
            self._rows[number := int(row.get("r", number + 1))] = row
            if not row.get("r") or not all(cell.get("r") for cell in row):
                _number(row, number)
        following.unshare(self._root)
        self.formulas: dict[int, dict[int, str]] = {}
        for formula in self._root.iterfind("{*}sheetData/{*}row/{*}c/{*}f"):
            cell = formula.getparent()
            self.formulas.setdefault(int(cell.getparent().get("r")), {})[_column(cell)] = formula.text or ""
        self._styles = Styles(package)
        is_mac = any(each.get("date1904") in ("1", "true") for each in package.tree(BOOK).iterfind("{*}workbookPr"))
        self._epoch = MAC_EPOCH if is_mac else WINDOWS_EPOCH

    def changed(self, change: Change) -> tuple[bytes, list[str]]:
        growth = change.growth
        filled_rows = (number for number, row in self._rows.items() if any(map(len, row)))
        if max(growth.end, max(filled_rows) + growth.inserted) > LAST_ROW:
            raise Failed(f"A sheet holds {LAST_ROW:,} rows, and these would not fit. Start a new one.", "too large")
        for (number, column), value in change.totals.items():
            self._put(_cells(self._rows[number])[column], value)
        notes = following.follow(self._package, growth)
        self._move_rows(change)
        self._add_rows(change)
        self._package.change(self._part)
        content, remarks = calculating.recalculated(self._package, growth, self._deadline)
        return content, notes + remarks

    def _move_rows(self, change: Change) -> None:
        growth, moved = change.growth, {}
        for number, row in self._rows.items():
            if number > growth.last + growth.blank and number + growth.inserted > LAST_ROW:
                row.getparent().remove(row)  # It has only a style.
                continue
            moved[growth.row(number)] = row
            if growth.row(number) != number:
                _number(row, growth.row(number))
        self._rows = moved

    def _add_rows(self, change: Change) -> None:
        growth, above = change.growth, self._rows[change.growth.last]
        recent = [
            self._rows[each]
            for each in range(max(growth.first, growth.last - 20), growth.last + 1)
            if each in self._rows
        ]
        models = _cells(above) if recent else {}
        # The latest filled cell of a column shows how it stores its values.
        latest = {column: cell for row in recent for column, cell in _cells(row).items() if len(cell)}
        formulas = {column: growth.followed(text, "record") for column, text in change.formulas.items()}
        defaults = {column: self._column_style(column) for column in growth.columns}
        inherited = {key: value for key, value in above.items() if key in _INHERITED and recent}
        for down, values in enumerate(change.rows, 1):
            self._deadline.check()
            require_short([*values.values()])
            if (row := self._rows.get(growth.last + down)) is None:
                above.addnext(row := child(above.getparent(), "row", r=str(growth.last + down), **inherited))
            for key in ("spans", "hidden"):
                row.attrib.pop(key, None)
            cells = _cells(row)
            for column in growth.columns:
                if (cell := cells.get(column)) is None:
                    cell = cells[column] = child(row, "c", r=f"{letters(column)}{growth.last + down}")
                like = latest.get(column, models.get(column))
                if cell.get("s", "0") == "0" or (like is not None and self._styles.code(cell.get("s")) == "General"):
                    cell.set("s", defaults[column] if like is None else like.get("s", "0"))
                if values.get(column) is not None:
                    self._enter(cell, values[column], like, change, column)
                elif column in formulas and cell.find("{*}f") is None:
                    _fill(cell, filled(formulas[column], down), like)
            row[:] = [cells[column] for column in sorted(cells)]
            above = row

    def _enter(self, cell: Element, value: Cell, like: Element, change: Change, column: int) -> None:
        spelling = change.spellings[column]
        is_text = like is not None and like.get("t") in _TEXTS
        if isinstance(value, date) and (not self._styles.is_usable or (is_text and spelling.has_dates)):
            value = spelling(value)
        elif isinstance(value, Decimal) and is_text and spelling.has_codes and _ROUND.fullmatch(f"{value:f}"):
            value = f"{value:f}"
        elif isinstance(value, str) and like is not None and not is_text and _ROUND.fullmatch(value):
            value = Decimal(value)
        value = storable(value)
        cell.set("s", self._styles.fitting(cell.get("s"), value, column in change.mixed))
        self._put(cell, value)

    def _put(self, cell: Element, value: Cell) -> None:
        _empty(cell)
        if isinstance(value, str):
            cell.set("t", "inlineStr")
            child(child(cell, "is"), "t", escaped(value)).set(_SPACE, "preserve")
        elif isinstance(value, date):
            moment = value if isinstance(value, datetime) else datetime(value.year, value.month, value.day)
            child(cell, "v", f"{(moment - self._epoch) / timedelta(days=1):.15g}")
        elif value is not None:
            child(cell, "v", f"{value / 100 if unit_of(value) == '%' else value:f}")

    def _column_style(self, column: int) -> str:
        spans = self._root.iterfind("{*}cols/{*}col")
        styles = (
            each.get("style", "0") for each in spans if int(each.get("min")) <= column + 1 <= int(each.get("max"))
        )
        return next(styles, "0")


def _fill(cell: Element, text: str, like: Element) -> None:
    _empty(cell)
    formula = child(cell, "f", text)
    if like is not None and like.find("{*}f[@t='array']") is not None:
        formula.attrib.update({"t": "array", "ref": cell.get("r")})
        cell.attrib.update({key: value for key, value in like.items() if key == "cm"})


def _empty(cell: Element) -> None:
    cell[:] = []
    for key in ("t", "cm", "vm"):
        cell.attrib.pop(key, None)


def _number(row: Element, number: int) -> None:
    row.set("r", str(number))
    column = -1
    for cell in row.iterfind("{*}c"):
        column = _column(cell) if cell.get("r") else column + 1
        cell.set("r", f"{letters(column)}{number}")


def _column(cell: Element) -> int:
    return place(cell.get("r").rstrip("0123456789"))


def _cells(row: Element) -> dict[int, Element]:
    return {_column(cell): cell for cell in row.iterfind("{*}c")}
