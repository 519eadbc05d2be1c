"""From loose words to two tables: files, or sheets of workbooks."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from desktop_agent.core import days, names
from desktop_agent.core.cells import alike
from desktop_agent.core.columns import WAYS, Column, column_of, columns_of, gist, name_keys
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Entry, Table
from desktop_agent.core.paper import DELIMITED, WORKBOOKS, is_table
from desktop_agent.core.phrases import visible
from desktop_agent.core.sheet import Cell, spelled
from desktop_agent.core.skill import Context
from desktop_agent.skills import locate

_MOST_BOOKS = 30
"""How many of the newest workbooks are opened in search of a sheet."""
_PADDING = re.compile(r"(?i)^(?:(?:my|the|sheet|tab) )+|(?: (?:sheet|tab|table|list|file|spreadsheet)|工作表)+$")
_SUFFIX = "|".join(map(re.escape, WORKBOOKS))
_SHEET_OF = (
    re.compile(rf"(?i)(?P<file>.+(?:{_SUFFIX}))(?:['’]s|的|[/!:, ])+(?P<sheet>.+)"),
    re.compile(rf"(?i)(?P<sheet>.+?) (?:in|of|from) (?P<file>.+(?:{_SUFFIX}))"),
)


class Source(NamedTuple):
    path: Path
    sheet: str = ""


@dataclass(frozen=True)
class Side:
    path: Path
    name: str
    """As the reply calls it."""
    subject: str
    """What its rows are, going by the name of its sheet or file."""
    table: Table
    columns: Sequence[Column]
    remarks: Sequence[str] = ()

    @cached_property
    def rows(self) -> list[tuple[Cell, ...]]:
        return list(zip(*(each.cells for each in self.columns), strict=True))

    @cached_property
    def serials(self) -> list[dict[Cell, Cell]]:
        return [_serials(each) for each in self.columns]

    @property
    def notes(self) -> list[str]:
        doubts = (
            f'"{name}" {each.doubt}' for name, each in zip(self.table.columns, self.columns, strict=True) if each.doubt
        )
        return [f"{self.name}: {note}" for note in (*self.table.notes, *doubts, *self.remarks)]


def both(ctx: Context, file: str, other: str) -> tuple[Side, Side]:
    try:
        first = _source(ctx, file, "file", None)
    except Question:
        # The second may be named in full, and show where to look.
        with suppress(Question):
            second = _source(ctx, other, "other", None)
            return _sides(ctx, _source(ctx, file, "file", second.path), second)
        raise
    return _sides(ctx, first, _source(ctx, other, "other", first.path))


def _sides(ctx: Context, first: Source, second: Source) -> tuple[Side, Side]:
    if first.path == second.path and not (first.sheet and second.sheet):
        free = [each for each in ctx.files.sheets(first.path) if each not in (first.sheet, second.sheet)]
        if len(free) != 2 - bool(first.sheet or second.sheet):
            field = "other" if first.sheet else "file"
            raise Question(
                f"Both name {visible(first.path.name)}. Which two tables or sheets?", field, "ambiguous", free[:6]
            )
        first, second = (each._replace(sheet=each.sheet or free.pop(0)) for each in (first, second))
    if first == second:
        raise Question("Both name the same sheet. Which is the other table?", "other", "ambiguous")
    is_twin = first.path.name == second.path.name and first.path != second.path
    ours, theirs = (_side(ctx, each, is_twin) for each in (first, second))
    theirs = _dated(theirs, _dated(ours, theirs))  # The dates found in either may show up those of the other.
    ours = _dated(ours, theirs)
    return _settled(ours, theirs), _settled(theirs, ours)


def _side(ctx: Context, source: Source, is_twin: bool) -> Side:
    name = ctx.files.places.show(source.path) if is_twin else source.path.name
    table = ctx.files.table(*source)
    return Side(
        source.path,
        name + f" ({source.sheet})" * bool(source.sheet),
        source.sheet or source.path.stem,
        table,
        columns_of(table),
    )


def _dated(side: Side, other: Side) -> Side:
    """Numbers are dates that lost their format, if as such they are the other table's dates."""
    columns, remarks = list(side.columns), []
    named = zip(side.table.columns, name_keys(side.table.columns), side.serials, strict=True)
    for index, (name, key, moments) in enumerate(named):
        if not moments:
            continue
        if _are_dates_of(other, name, key, moments):
            columns[index] = Column([moments.get(cell, cell) for cell in columns[index].cells])
            remarks.append(f'"{name}" holds dates that were saved as serial numbers, and is read as dates.')
        elif remark := days.serial_remark(name, [row[index] for row in side.table.rows]):
            remarks.append(f'"{name}" {remark}')
    return replace(side, columns=columns, remarks=remarks)


def _serials(column: Column) -> dict[Cell, Cell]:
    """What each number would be as a date, if all could be one. Among dates, a column holds its numbers as text."""
    moments: dict[Cell, Cell] = {}
    for cell in dict.fromkeys(column.cells):
        if day := days.from_serial(spelled(cell)):
            moments[cell] = day
        elif isinstance(cell, Decimal):
            return {}
    return moments


def _are_dates_of(other: Side, name: str, key: tuple[str, int], moments: dict[Cell, Cell]) -> bool:
    """Under another name most must match, and none as a number: an amount "Due" may hit a date by chance."""
    read, keys = set(map(gist, moments.values())), name_keys(other.table.columns)
    if key in keys:
        return not read.isdisjoint(_gists(other, keys.index(key)))
    if not days.names_date(name) or any(not moments.keys().isdisjoint(each.cells) for each in other.columns):
        return False
    theirs = (_gists(other, index) for index in range(len(keys)))
    return any(2 * len(read & each) > min(len(read), len(each)) for each in theirs)


def _gists(side: Side, index: int) -> set[str]:
    """In either reading, where the order of day and month is in doubt."""
    ways = _ways(side, index) if side.columns[index].doubt else [side.columns[index]]
    return {gist(cell) for each in ways for cell in each.cells}


def _ways(side: Side, index: int) -> list[Column]:
    return [column_of([row[index] for row in side.table.rows], *way) for way in WAYS]


def _settled(side: Side, other: Side) -> Side:
    """A column that could be read in two ways is read in the one that gives it the other table's values."""
    theirs, columns = dict(zip(name_keys(other.table.columns), other.columns, strict=True)), list(side.columns)
    for index, key in enumerate(name_keys(side.table.columns)):
        if columns[index].doubt and key in theirs and not theirs[key].doubt:
            known = set(map(gist, theirs[key].cells))
            ways = _ways(side, index)
            shared = [len(known.intersection(map(gist, each.cells))) for each in ways]
            if shared[0] != shared[1]:
                columns[index] = ways[shared[1] > shared[0]]
    return replace(side, columns=columns)


def _source(ctx: Context, words: str, field: str, near: Path | None) -> Source:
    text = names.written(words)
    for pattern in _SHEET_OF if not text.lower().endswith(DELIMITED) else ():
        if (found := pattern.fullmatch(text)) and not ctx.files.entry(ctx.files.places.current / text):
            with suppress(Question):
                path = locate.existing(ctx, found["file"], field).path
                return Source(path, _sheet(ctx, path, found["sheet"]) or found["sheet"])
    if names.has_extension(text) or "/" in text:
        entry = locate.existing(ctx, words, field)
        if entry.is_folder:
            raise Question(f"{ctx.files.places.show(entry.path)} is a folder. Which table in it?", field, "not a file")
        return Source(entry.path)
    if near and (sheet := _sheet(ctx, near, text)):
        return Source(near, sheet)
    tables = [
        each for each in locate.everywhere(ctx) if is_table(each.path) and not each.is_folder and each.path != near
    ]
    if files := _called(text, tables):
        for folder in (near.parent if near else None, ctx.files.places.current):
            files = [each for each in files if each.path.parent == folder] or files
        return Source(locate.only(ctx, text, field, files).path)
    books = sorted((each for each in tables if each.path.suffix.lower() in WORKBOOKS), key=lambda each: -each.modified)
    if sheets := {each: sheet for each in books[:_MOST_BOOKS] if (sheet := _sheet(ctx, each.path, text))}:
        book = locate.only(ctx, text, field, [*sheets])
        return Source(book.path, sheets[book])
    similar = locate.similar(ctx, text, tables)
    raise Question(f'I found no table or sheet called "{visible(text)}".', field, "not found", similar)


def _called(words: str, among: Sequence[Entry]) -> list[Entry]:
    bare = _PADDING.sub("", words) or words
    forms = dict.fromkeys((words, bare, bare.removesuffix("s") or bare, f"{bare}s"))
    tries = (locate.best(form, among, mend) for mend in (False, True) for form in forms)
    return next(filter(None, tries), [])


def _sheet(ctx: Context, path: Path, words: str) -> str:
    try:
        sheets = ctx.files.sheets(path) if path.suffix.lower() in WORKBOOKS else []
    except Failed:
        return ""
    found = [each for each in sheets if alike(each) == alike(words)]
    found = found or [each.path.stem for each in _called(words, [Entry(Path(f"{each}.csv")) for each in sheets])]
    return found[0] if len(found) == 1 else ""
