"""Brings the stored values of a workbook's formulas up to date, for all that read a file and do not calculate it."""

import re
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait

from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.writing.ledger.package import BOOK, Element, Package, child
from desktop_agent.documents.writing.ledger.references import Growth, addresses
from desktop_agent.llm import child as processes

_ENGINE = "desktop_agent.documents.writing.ledger.engine"
_BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")
_FAR = re.compile(r"(?i)[a-z_][\w.]*+(?!\()|OFFSET|INDIRECT")
"""In what is left of a formula without its addresses: a name, or a way to reach any cell."""
_NEAR = re.compile(r'(?i)"[^"]*"|\w*\[\[#This Row\],(\[[^]]*\]:?)+\]|\b(TRUE|FALSE)\b')


def recalculated(package: Package, growth: Growth, deadline: Deadline) -> tuple[bytes, list[str]]:
    parts = [part for part in package.sheets.values() if part and _has_formulas(package, part, growth)]
    if not parts:
        return package.content(), []
    # It lists cells by their old addresses, and Excel makes it anew.
    for part in package.related(BOOK, "calcChain"):
        package.remove(part)
    _ask_to_calculate(package)
    if content := _from_engine(package.original, package.content(), deadline):
        return content, []
    for part in parts:
        _forget(package.tree(part), growth if part == package.sheets[growth.sheet] else None)
        package.change(part)
    note = (
        "I could not work out all of its formulas, so its totals have no value until you open and save it in its app."
    )
    return package.content(), [note]


def _ask_to_calculate(package: Package) -> None:
    """So that Excel has the last word."""
    book = package.tree(BOOK)
    if (settings := book.find("{*}calcPr")) is None:
        *_, last = (each for each in book.iterfind("{*}*") if each.tag.rpartition("}")[2] in _BEFORE_CALCULATION)
        last.addnext(settings := child(book, "calcPr"))
    settings.set("fullCalcOnLoad", "1")
    package.change(BOOK)


def _has_formulas(package: Package, part: str, growth: Growth) -> bool:
    if part == package.sheets[growth.sheet]:
        return package.tree(part).find("{*}sheetData/{*}row/{*}c/{*}f") is not None
    return bool(re.search(rb"<(\w+:)?f[ >]", package.read(part)))


def _from_engine(old: bytes, new: bytes, deadline: Deadline) -> bytes:
    """Empty if it could not. It runs as a child, since native code hears no stop key."""
    with tempfile.TemporaryFile() as errors, ThreadPoolExecutor(1) as pool:
        process = processes.start(_ENGINE, str(len(old)), errors=errors)
        try:
            exchange = pool.submit(process.communicate, old + new)
            while not wait([exchange], 0.05).done:
                deadline.check()
        finally:
            process.kill()
    return b"" if process.returncode else exchange.result()[0]


def _forget(sheet: Element, growth: Growth | None) -> None:
    """No value is better than a stale one. The old records keep theirs, if they depend on nothing that changed."""
    formulas = sheet.findall("{*}sheetData/{*}row/{*}c/{*}f")
    kept: set[Element] = set()
    if growth:
        old = {each for each in formulas if growth.first <= _row(each) <= growth.last}
        changing = {_row(each) for each in formulas if _row(each) < growth.first}
        kept = old if all(_is_settled(each.text or "", growth, changing) for each in old) else kept
    spilled = [
        area for each in formulas if each not in kept for area in addresses(each.get("ref", "")) if area.is_range
    ]
    cells = [each.getparent() for each in formulas if each not in kept]
    for cell in sheet.iterfind("{*}sheetData/{*}row/{*}c") if spilled else ():
        (at,) = addresses(cell.get("r", "A1"))
        cells += [cell] * any(area.holds(at.top) and at.columns.start in area.columns for area in spilled)
    for cell in cells:
        cell.attrib.pop("t", None)
        cell[:] = cell.findall("{*}f")


def _is_settled(formula: str, growth: Growth, changing: set[int]) -> bool:
    if any(each.sheet or each.bottom > growth.last or any(map(each.holds, changing)) for each in addresses(formula)):
        return False
    return not _FAR.search(re.sub(r"\$?[A-Z]{1,3}\$?\d+", "", _NEAR.sub("", formula)))


def _row(formula: Element) -> int:
    return int(formula.getparent().getparent().get("r"))
