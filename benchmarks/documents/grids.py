"""Draws a table's clean rows from a seed, and saves them as people do."""

import csv
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from html import escape
from random import Random

import openpyxl

from benchmarks.documents.matching import Cell, Row
from benchmarks.documents.sets import Strict

Line = list[Cell | date]
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Habits(Strict):
    """How a file departs from a clean CSV."""

    delimiter: str = ","
    encoding: str = "utf-8"
    figures: str = "1234.56"
    """That number, as this file would write it."""
    brackets: bool = False
    """Around negatives."""
    dates: str = ""
    """A format. Without one a workbook holds real dates."""
    title: Sequence[str] = ()
    blanks: bool = False
    totals: Sequence[str] = ()
    """The label of a last row, then the columns that it adds up."""
    cases: Sequence[str] = ()
    """Columns that were typed in any letter case."""


@dataclass(frozen=True)
class Grid:
    header: Sequence[str]
    rows: Sequence[Row]


def column(recipe: str | Sequence[str], size: int, random: Random) -> Sequence[Cell]:
    """A list to choose from, `each A, B`, `id FORMAT FIRST`, `date FROM TO`, `whole LOW HIGH` or `real LOW HIGH`."""
    if not isinstance(recipe, str):
        return random.sample([*recipe, *random.choices(recipe, k=size - len(recipe))], size)
    if recipe.startswith("each "):
        return recipe.removeprefix("each ").split(", ")
    kind, low, high = recipe.split()
    if kind == "id":
        return [low.format(int(high) + number) for number in range(size)]
    if kind == "date":
        first, last = date.fromisoformat(low), date.fromisoformat(high)
        return sorted(str(first + timedelta(random.randint(0, (last - first).days))) for _ in range(size))
    if kind == "whole":
        return [random.randint(int(low), int(high)) for _ in range(size)]
    return [round(random.uniform(float(low), float(high)), 2) for _ in range(size)]


def spelled(number: float, like: str, brackets: bool = False) -> str:
    """`like` is 1234.56 in the wanted spelling, such as `1.234,56 €`."""
    parts = re.fullmatch(r"(.*)1(.?)234(.)56(.*)", like)
    assert parts, like
    before, group, point, after = parts.groups()
    text = before + f"{abs(number):,.2f}".translate({ord(","): group, ord("."): point}) + after
    return text if number >= 0 else f"({text})" if brackets else f"-{text}"


def laid_out(grid: Grid, habits: Habits, random: Random) -> list[Line]:
    def typed(name: str, cell: Cell) -> Cell | date:
        if isinstance(cell, str) and _DAY.fullmatch(cell):
            return date.fromisoformat(cell).strftime(habits.dates) if habits.dates else date.fromisoformat(cell)
        if isinstance(cell, str) and name in habits.cases:
            return random.choice([cell, cell, cell, cell.lower(), cell.upper()])
        return cell

    lines: list[Line] = [[each] if each else [] for each in habits.title]
    lines.append(list(grid.header))
    for number, row in enumerate(grid.rows, 1):
        lines.append([typed(name, cell) for name, cell in zip(grid.header, row, strict=True)])
        lines += [[]] * (habits.blanks and number % 13 == 0)
    if habits.totals:
        label, *added = habits.totals
        cells = dict(zip(grid.header, zip(*grid.rows, strict=True), strict=True))
        lines.append([label, *(round(sum(cells[name]), 2) if name in added else "" for name in grid.header[1:])])
    return lines


def as_csv(lines: Sequence[Line], habits: Habits) -> bytes:
    width = max(map(len, lines))
    writer = csv.writer(text := io.StringIO(), delimiter=habits.delimiter)
    for line in lines:
        cells = [spelled(each, habits.figures, habits.brackets) if isinstance(each, float) else each for each in line]
        writer.writerow([*cells, *[""] * (width - len(cells))])
    return text.getvalue().encode(habits.encoding)


def as_xlsx(sheets: Mapping[str, Sequence[Line]]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for name, lines in sheets.items():
        sheet = book.create_sheet(name)
        for row, line in enumerate(lines, 1):
            for place, value in enumerate(line, 1):
                cell = sheet.cell(row, place, None if value == "" else value)
                if isinstance(value, float):
                    cell.number_format = "#,##0.00;(#,##0.00)"
    book.save(content := io.BytesIO())
    return content.getvalue()


def as_ods(sheets: Mapping[str, Sequence[Line]]) -> bytes:
    def cell(value: Cell | date) -> str:
        if value == "":
            return "<table:table-cell/>"
        kind = f'"date" office:date-value="{value}"' if isinstance(value, date) else f'"float" office:value="{value}"'
        kind = '"string"' if isinstance(value, str) else kind
        return f"<table:table-cell office:value-type={kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    def table(name: str) -> str:
        rows = (f"<table:table-row>{''.join(map(cell, line or ['']))}</table:table-row>" for line in sheets[name])
        return f'<table:table table:name="{escape(name)}">{"".join(rows)}</table:table>'

    kind = "application/vnd.oasis.opendocument.spreadsheet"
    names = ("office", "table", "text", "manifest")
    spaces = " ".join(f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in names)
    entry = '<manifest:file-entry manifest:full-path="{}" manifest:media-type="{}"/>'
    entries = entry.format("/", kind) + entry.format("content.xml", "text/xml")
    body = f"<office:body><office:spreadsheet>{''.join(map(table, sheets))}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(content := io.BytesIO(), "w") as package:
        package.writestr("mimetype", kind)
        package.writestr("META-INF/manifest.xml", f"<manifest:manifest {spaces}>{entries}</manifest:manifest>")
        package.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    return content.getvalue()
