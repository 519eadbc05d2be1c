"""Records as a table to keep, and as lines to review."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from desktop_agent.core import exhibits
from desktop_agent.core.exhibits import Grid
from desktop_agent.core.phrases import listed, visible
from desktop_agent.core.sheet import Sheet, spelled
from desktop_agent.skills.fields.batch import MOST_FILES, Record
from desktop_agent.skills.fields.values import Value
from desktop_agent.skills.fields.vocabulary import Field

MOST_SHOWN = 20


def sheet(fields: Sequence[Field], records: Sequence[Record]) -> Sheet:
    names = [each.name for each in fields]
    rows = [
        (each.name, *(one.cell for one in each.values), *(one.source for one in each.values), flags(fields, each))
        for each in records
    ]
    return Sheet(("file", *names, *(f"{name} source" for name in names), "flags"), rows)


def grid(fields: Sequence[Field], records: Sequence[Record], paths: Sequence[Path]) -> Grid:
    """A row for each document or, of a lone one, for each field. What needs checking comes before the sources."""
    names = [each.name[:1].upper() + each.name[1:] for each in fields]
    if len(records) == 1:
        values = records[0].values
        rows = [(name, each.cell, each.flags, each.source) for name, each in zip(names, values, strict=True)]
        doubtful = [at for at, each in enumerate(values) if each.doubts]
        table = Sheet(("Field", "Value", "Check", "Source"), rows)
        return exhibits.grid(_less_blank(table, 2), records[0].name, paths=[*paths] * len(rows), doubtful=doubtful)
    lines = [
        (each.name, *(one.cell for one in each.values), flags(fields, each), *(one.source for one in each.values))
        for each in records
    ]
    table = Sheet(("File", *names, "Check", *(f"{name} source" for name in names)), lines)
    doubtful = [at for at, each in enumerate(records) if is_doubtful(each)]
    return exhibits.grid(_less_blank(table, 1 + len(names)), paths=paths, doubtful=doubtful)


def _less_blank(table: Sheet, at: int) -> Sheet:
    if any(row[at] for row in table.rows):
        return table
    return Sheet(table.columns[:at] + table.columns[at + 1 :], [(*row[:at], *row[at + 1 :]) for row in table.rows])


def flags(fields: Sequence[Field], record: Record) -> str:
    own = (f"{field.name}: {each.flags}." for field, each in zip(fields, record.values, strict=True) if each.flags)
    return " ".join([*own, *record.notes])


def review(fields: Sequence[Field], records: Sequence[Record], is_saved: bool) -> str:
    """Each value with its line. Where a table holds them all, only some are shown, the doubtful ones first."""
    most = MOST_SHOWN if is_saved else MOST_FILES
    if len(records) > most:
        records = sorted(records, key=lambda each: not is_doubtful(each))
    blocks = []
    for record in records[:most]:
        lines = [line(field.name, each) for field, each in zip(fields, record.values, strict=True)]
        blocks.append(visible(f"{record.name}:") + listed([*lines, *record.notes], len(lines) + len(record.notes)))
    return "\n".join([*blocks, *[f"… and {len(records) - most:,} more, in the table"] * (len(records) > most)])


def line(name: str, value: Value) -> str:
    if value.cell is None:
        return f"{name}: {value.flags}"
    flag = f" [{'check: ' * bool(value.doubts)}{value.flags}]" * bool(value.flags)
    return f"{name}: {spelled(value.cell)}{flag}  ← {replace(value, line=f'“{value.line}”').source}"


def is_doubtful(record: Record) -> bool:
    return record.is_partial or any(each.doubts for each in record.values)


def text(fields: Sequence[Field], records: Sequence[Record]) -> str:
    """For a later step: a lone value as it is, or else a row for each document with tabs between its cells."""
    if len(fields) == len(records) == 1:
        return spelled(records[0].values[0].cell)
    rows = [[each.name, *(spelled(one.cell) for one in each.values)] for each in records]
    return "\n".join(map("\t".join, [["file", *(each.name for each in fields)], *rows]))
