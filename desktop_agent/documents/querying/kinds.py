"""How cells are kept in the database, and what kind of column they make."""

import re
from collections.abc import Sequence

from desktop_agent.core import amounts, days
from desktop_agent.core.cells import Stored, is_void, stored, unguarded
from desktop_agent.core.tables import Column
from desktop_agent.documents.structure.lines import INVISIBLE

_STORED = "\x1e"
"""Follows a number that a workbook holds as one, and comes before its currency."""
_NAMES_CODE = re.compile(
    r"(?i)(.*[\W_])?(id|no|nr|number|num|code|ref|reference|sku|zip|postcode|plz|phone|mobile|isbn|ean)\W*|.*#|#.*"
    r"|order|invoice|ticket|account|room|.*(?-i:[a-z]I[Dd])|.*(nummer|号|编码|代码|电话)"
)
_MONTH = re.compile(r"(?P<year>(?:19|20)\d\d)[-/年](?P<month>\d\d?)月?|(?P<name>[^\W\d]{3,9}\.?[ -](?:19|20)\d\d)")
_PACKED = re.compile(r"((?:19|20)\d\d)([01]\d)([0-3]\d)")
_LATELY = range(40_000, 49_000)
"""The serial numbers of the years 2009 to 2034."""


def kept(cell: str) -> str:
    return f"{cell}{_STORED}{cell.unit}" if isinstance(cell, Stored) else cell.replace(_STORED, " ")


def restored(text: str | None) -> str:
    cell, is_stored, unit = (text or "").partition(_STORED)
    return stored(cell, unit) if is_stored else unguarded(cell).strip(INVISIBLE)


def as_day(cell: str) -> str:
    """A month stands for its first day, and a spreadsheet's serial number for the day that it counts up to."""
    if month := _MONTH.fullmatch(cell):
        return f"1 {month['name']}" if month["name"] else f"{month['year']}-{month['month']}-1"
    if moment := days.from_serial(cell):
        return str(moment)
    return "-".join(found.groups()) if (found := _PACKED.fullmatch(cell)) else cell


def may_be_days(cells: Sequence[str]) -> bool:
    """For a column whose name does not say that it holds dates."""
    filled = [each for each in cells if each]
    return len(filled) > 2 and all(each.isdecimal() and len(each) == 5 and int(each) in _LATELY for each in filled)


def column(name: str, sample: Sequence[str]) -> Column:
    filled = [each for each in sample if not is_void(each)]
    is_bare = all(days.from_serial(each) or _PACKED.fullmatch(each) for each in filled)
    if filled and is_bare and days.names_date(name) and days.read_days([as_day(each) for each in filled]):
        return Column(name, "date")
    if days.read_days([as_day(each) if _MONTH.fullmatch(each) else each for each in filled]):
        return Column(name, "date")
    if not (read := amounts.read_column(filled)):
        return Column(name, "text", has_repeats=2 * len(set(filled)) <= len(filled))
    is_whole = all(each.isdecimal() for each in filled)
    if read.remark.startswith("holds codes") or (is_whole and _NAMES_CODE.fullmatch(name)):
        return Column(name, "code")
    is_year = is_whole and all(1800 < int(each) < 2100 for each in filled)
    is_fraction = not (is_whole or read.unit) and all(0 <= each <= 1 for each in read.values if each is not None)
    return Column(name, "number", is_year=is_year, is_fraction=is_fraction and bool(read.values))
