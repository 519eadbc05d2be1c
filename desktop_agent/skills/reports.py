"""A report on the numbers of a table. Code does all the arithmetic, in decimals."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal, localcontext
from itertools import pairwise
from pathlib import Path
from typing import Literal

from desktop_agent.core import exhibits
from desktop_agent.core.amounts import Amounts, mixed_currencies, read_column
from desktop_agent.core.cells import alike, fault, is_void, titles
from desktop_agent.core.days import serial_remark
from desktop_agent.core.errors import Question
from desktop_agent.core.exhibits import Grid, Words
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet
from desktop_agent.core.skill import Context, Place, Target, skill
from desktop_agent.skills import locate
from desktop_agent.skills.layout import Heading, Part, laid_out

_FIGURES = ("Numbers", "Skipped", "Total", "Mean", "Least", "Most")
_MOST_SHOWN = 3
_PRECISION = 400
"""More digits than any sum of cells can have, so that none is rounded."""
_QUANTITY = re.compile(r"[-$€£¥]? ?\d+([.,]\d{3})*([.,]\d+)? ?[^\W\d]{0,5}\.?")


@skill(
    "Write a report on the numbers in a spreadsheet",
    effects={"write"},
    gives="files",
    seconds=300,
    is_planned=False,
    examples={},
)
def report_table(
    ctx: Context,
    file: Target,
    by: str = "",
    to: Place = "",
    decimal: Literal["auto", "point", "comma"] = "auto",
    sheet: str = "",
) -> Result:
    show = ctx.files.places.show
    entry = locate.existing(ctx, file, "file")
    if entry.is_folder:
        raise Question(f"{show(entry.path)} is a folder. Which spreadsheet in it?", "file", "not a file")
    source, path = entry.path, _report_path(ctx, to, entry.path)
    table = ctx.files.table(source, sheet, [by])
    key, remarks = _column(table, by) if by else None, [*table.notes]
    numeric: list[tuple[str, Amounts]] = []
    for index, name in enumerate(titles(table.columns)):
        ctx.deadline.check()
        cells = [row[index] for row in table.rows]
        amounts = read_column(cells, None if decimal == "auto" else decimal) if index != key else None
        if amounts:
            remarks += [f'"{name}" {each}' for each in (amounts.remark, serial_remark(name, cells)) if each]
            numeric += [(f"{name} ({amounts.unit})" if amounts.unit else name, amounts)] * bool(amounts.values)
        elif index != key:
            remarks += _passed_over(name, cells)
        remarks += _unread(name, cells, amounts, table.lines)
    remarks += _currencies(table, key) if numeric else []
    size = f"{counted(len(table.rows), 'row')}, {counted(len(numeric), 'numeric column')}"
    if skipped := sum(amounts.values.count(None) for _, amounts in numeric):
        size += f", {counted(skipped, 'cell')} skipped as blank or not a number"
    parts: list[Part] = [Heading(f"Report on {source.name}"), f"{size}.", *remarks]
    if numeric:
        parts.append(Table(("Column", *_FIGURES), tuple((name, *_figures(each.values)) for name, each in numeric)))
    if key is not None:
        parts += _grouped(table, key, numeric)
    report = laid_out(parts, markdown=path.suffix.lower() == ".md")
    ctx.files.write(path, report.encode(), f"a report on {source.name}")
    wrote = f"Wrote {show(path)}: {size}."
    shown = (Words(wrote), *_grids(parts), *exhibits.saved(path), *exhibits.words([*map(visible, remarks)], "caution"))
    return Result("ok", wrote + listed(remarks, 20), (path,), (source,), path.parent, report, "file", shown=shown)


def _grids(parts: Sequence[Part]) -> list[Grid]:
    """The first of the report's tables, each under its heading."""
    grids = []
    for before, part in pairwise(parts):
        if isinstance(part, Table):
            rows = [(label, *(None if each == "-" else Decimal(each) for each in rest)) for label, *rest in part.rows]
            grids.append(exhibits.grid(Sheet(part.columns, rows), before.text if isinstance(before, Heading) else ""))
    return grids[:_MOST_SHOWN]


def _report_path(ctx: Context, to: str, source: Path) -> Path:
    path = locate.new_file(ctx, to, "to", ".md", source.parent, f"{source.stem} report.md")
    if path.suffix.lower() not in (".md", ".txt"):
        raise Question(
            f"The report is Markdown or plain text, so {path.name} must end in .md or .txt.", "to", "invalid"
        )
    return locate.free(ctx, path)


def _unread(name: str, cells: Sequence[str], amounts: Amounts | None, lines: Sequence[int]) -> list[str]:
    """A figure that lacks some cells must not pass for the whole."""
    if amounts and amounts.values:
        rows = [
            row
            for row, value in enumerate(amounts.values)
            if value is None and (fault(cells[row]) or not is_void(cells[row]))
        ]
    else:
        rows = [row for row, cell in enumerate(cells) if fault(cell)]
    if not rows:
        return []
    held = fault(cells[rows[0]]) or f'"{cells[rows[0]][:40]}"'
    return [f'"{name}" has {counted(len(rows), "cell")} that I could not read. Line {lines[rows[0]]} holds {held}.']


def _passed_over(name: str, cells: Sequence[str]) -> list[str]:
    """For a column of text that a person would take for one of numbers."""
    filled = [cell for cell in cells if not is_void(cell)]
    if not filled or 3 * sum(bool(_QUANTITY.fullmatch(cell)) for cell in filled) < len(filled):
        return []
    text = next(cell for cell in filled if read_column([cell]) is None)
    return [f'"{name}" is mostly not plain numbers, such as "{text[:40]}", so I did not add it up.']


def _currencies(table: Table, key: int | None) -> list[str]:
    remarks = []
    for index, name in enumerate(titles(table.columns)):
        if held := mixed_currencies(row[index] for row in table.rows):
            advice = "Only the figures for each are sound." if index == key else f'Set by to "{name}" to part them.'
            remarks.append(f'"{name}" has {", ".join(held[:6])}, so the totals may mix currencies. {advice}')
    return remarks


def _column(table: Table, words: str) -> int:
    found = [index for index, name in enumerate(table.columns) if alike(name) == alike(words)]
    if len(found) > 1:
        raise Question(f'{len(found)} columns are called "{words}". Rename one of them first.', "by", "ambiguous")
    if not found:
        raise Question(f'No column is called "{words}".', "by", "not found", [*filter(None, table.columns)][:12])
    return found[0]


def _grouped(table: Table, key: int, numeric: Sequence[tuple[str, Amounts]]) -> list[Part]:
    groups = _groups(table, key)
    title = table.columns[key]
    counts = tuple((label, str(len(rows))) for label, rows in groups.items())
    parts: list[Part] = [Heading(f"Rows by {title}", 2), Table((title, "Rows"), counts)]
    for name, amounts in numeric:
        lines = tuple((label, *_figures([amounts.values[row] for row in rows])) for label, rows in groups.items())
        parts += [Heading(f"{name} by {title}", 2), Table((title, *_FIGURES), lines)]
    return parts


def _groups(table: Table, key: int) -> Mapping[str, Sequence[int]]:
    """In the sheet's own order, which for months is better than the alphabet's. The commonest spelling names each."""
    groups = defaultdict(list)
    for number, row in enumerate(table.rows):
        groups[alike(row[key])].append(number)

    def label(rows: Sequence[int]) -> str:
        return Counter(table.rows[row][key] for row in rows).most_common(1)[0][0] or "(blank)"

    return {label(rows): rows for rows in groups.values()}


def _figures(values: Sequence[Decimal | None]) -> tuple[str, ...]:
    numbers = [each for each in values if each is not None]
    counts = (str(len(numbers)), str(len(values) - len(numbers)))
    if not numbers:
        return (*counts, "-", "-", "-", "-")
    with localcontext(prec=_PRECISION, rounding=ROUND_HALF_UP):
        total = sum(numbers, Decimal(0))
        places = len(f"{total:f}".partition(".")[2])
        # With no separator for thousands, no reader can take a figure for another.
        mean = f"{total / len(numbers):z.{max(places, 2)}f}"
        return (*counts, f"{total:zf}", mean, f"{min(numbers):z.{places}f}", f"{max(numbers):z.{places}f}")
