"""A workbook's cell styles, for a new cell whose neighbour's style would show it wrongly."""

from copy import deepcopy
from datetime import date
from decimal import Decimal

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

from desktop_agent.core.sheet import Cell, unit_of
from desktop_agent.documents.grids.sheet import ASIAN_DATES
from desktop_agent.documents.writing.ledger.package import BOOK, Element, Package, child
from desktop_agent.documents.writing.workbook import format_of, places_of

_FIRST_OWN = 164


class Styles:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._part = next(iter(package.related(BOOK, "styles")), "")
        self._root: Element = package.tree(self._part) if self._part else None
        self._styles = [] if self._root is None else self._root.findall("{*}cellXfs/{*}xf")
        formats = () if self._root is None else self._root.iterfind("{*}numFmts/{*}numFmt")
        self._codes = BUILTIN_FORMATS | dict.fromkeys(ASIAN_DATES, "yyyy-mm-dd")
        self._codes |= {int(each.get("numFmtId")): each.get("formatCode", "") for each in formats}
        self._made: dict[tuple[str, str], str] = {}

    @property
    def is_usable(self) -> bool:
        return bool(self._styles)

    def code(self, style: str) -> str:
        number = int(self._styles[int(style)].get("numFmtId", 0)) if int(style) < len(self._styles) else 0
        return self._codes.get(number, "General")

    def fitting(self, style: str, cell: Cell, shows_unit: bool) -> str:
        """The style itself, or one like it with another number format."""
        if not (isinstance(cell, Decimal | date) and self.is_usable):
            return style
        code = self.code(style)
        is_unfit = is_date_format(code) != isinstance(cell, date) or code == "@"
        if is_unfit or (unit_of(cell) not in code and (shows_unit or unit_of(cell) == "%")):
            return self._with(style, format_of(cell, places_of([cell])))
        return style

    def _with(self, style: str, code: str) -> str:
        if (style, code) not in self._made:
            if (formats := self._root.find("{*}numFmts")) is None:
                self._root.insert(0, formats := child(self._root, "numFmts"))
            taken = [int(each.get("numFmtId", 0)) for each in self._root.iter("{*}numFmt")]
            number = max([_FIRST_OWN - 1, *taken]) + 1
            child(formats, "numFmt", numFmtId=str(number), formatCode=code)
            made, styles = deepcopy(self._styles[min(int(style), len(self._styles) - 1)]), self._styles[0].getparent()
            made.attrib.update({"numFmtId": str(number), "applyNumberFormat": "1"})
            styles.append(made)
            for each in (formats, styles):
                each.set("count", str(len(each)))
            self._codes[number], self._made[style, code] = code, str(len(self._styles))
            self._styles.append(made)
            self._package.change(self._part)
        return self._made[style, code]
