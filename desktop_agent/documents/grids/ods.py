"""OpenDocument spreadsheets, from their XML: calamine drops their errors, formats and merged cells."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from zipfile import ZipFile

from lxml import etree

from desktop_agent.core.amounts import reading
from desktop_agent.core.cells import UNCALCULATED
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.grids.sheet import Sheet, fill_down, require_few, require_within, shown, typed

_OFFICE, _TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{each}:1.0}}" for each in ("office", "table", "text", "style")
)
_DURATION = re.compile(r"(-?)PT(\d+)H(\d+)M([\d.]+)S")


def sheets(package: ZipFile, name: str, deadline: Deadline) -> Sequence[Sheet]:
    require_few(package.open("content.xml"), (b"office:value-type=",), name)
    found: list[Sheet] = []
    hidden: set[str] = set()
    rows: list[list[str]] = []
    merges: list[tuple[int, int, int]] = []
    number = size = 0
    tags = (f"{_STYLE}table-properties", f"{_TABLE}table-row", f"{_TABLE}table")
    for _, node in etree.iterparse(package.open("content.xml"), tag=tags, resolve_entities=False):
        deadline.check()
        if node.tag == tags[0] and node.get(f"{_TABLE}display") == "false":
            hidden.add(node.getparent().get(f"{_STYLE}name"))
        elif node.tag == tags[1]:
            row, heights = _row(node, name)
            times = int(node.get(f"{_TABLE}number-rows-repeated", 1))
            # Blank rows fill the sheet to its end, so they are made only when something follows them.
            if row:
                require_within(size := size + number - len(rows) + len(row) * times, name)
                rows += [[] for _ in range(number - len(rows))] + [row.copy() for _ in range(times)]
                merges += [(number, number + height - 1, column) for column, height in heights.items()]
            number += times
        elif node.tag == tags[2]:
            for merge in merges:
                fill_down(rows, *merge)
            is_hidden = node.get(f"{_TABLE}style-name") in hidden
            found.append(Sheet(node.get(f"{_TABLE}name", ""), partial(list, rows), bool(rows), is_hidden))
            rows, merges, number = [], [], 0
        node.clear()
    return found


def _row(node: etree._Element, name: str) -> tuple[list[str], dict[int, int]]:
    """Also gives the height of each merged cell, by column."""
    row: list[str] = []
    heights, column = {}, 0
    for cell in node:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if cell.tag == f"{_TABLE}table-cell" and (text := _text(cell)):
            require_within(column + times, name)
            row += [""] * (column - len(row)) + [text] * times
            if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                heights[column] = height
        column += times
    return row, heights


def _text(cell: etree._Element) -> str:
    paragraphs = cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_inside, paragraphs))
    match cell.get(f"{_OFFICE}value-type"):
        case "percentage":
            return shown(float(cell.get(f"{_OFFICE}value")), "0%")
        case "float" | "currency" if text not in ("TRUE", "FALSE"):
            is_padded = re.fullmatch(r"0\d[-\d ]*", text)
            code = re.sub(r"\d", "0", text) if is_padded else f'"{reading(text).unit}"'
            return shown(float(cell.get(f"{_OFFICE}value")), code)
        case "float" | "boolean":
            return typed(cell.get(f"{_OFFICE}boolean-value", text).lower() == "true")
        case "date":
            return typed(datetime.fromisoformat(cell.get(f"{_OFFICE}date-value")))
        case "time" if parts := _DURATION.fullmatch(cell.get(f"{_OFFICE}time-value")):
            length = timedelta(hours=int(parts[2]), minutes=int(parts[3]), seconds=float(parts[4]))
            return typed(-length if parts[1] else length)
        case None if not paragraphs and cell.get(f"{_TABLE}formula"):
            return UNCALCULATED
    return text or str(cell.get(f"{_OFFICE}string-value", ""))


def _inside(node: etree._Element) -> str:
    if node.tag == f"{_TEXT}s":
        return " " * min(int(node.get(f"{_TEXT}c", 1)), 100)
    own = {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(node.tag, node.text or "")
    return str(own + "".join(_inside(child) + (child.tail or "") for child in node))
