"""Decides what a ledger is to gain. lines.py and book.py then write it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from desktop_agent.core.cells import Stored, alike
from desktop_agent.core.columns import Column, habits, name_key
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Added, Table
from desktop_agent.core.phrases import visible
from desktop_agent.core.sheet import Cell, Sheet, unit_of
from desktop_agent.documents import formats, tables
from desktop_agent.documents.writing.ledger import fitting, matching
from desktop_agent.documents.writing.ledger.frame import Frame, frame_of
from desktop_agent.documents.writing.ledger.kept import Change, Kept
from desktop_agent.documents.writing.ledger.lines import Lines
from desktop_agent.documents.writing.ledger.references import addresses
from desktop_agent.documents.writing.ledger.spelling import Spelling

_SAMPLES = 100


def extended(
    content: bytes, name: str, sheet: str, new: Sheet, is_strict: bool, encodings: Sequence[str], deadline: Deadline
) -> tuple[bytes, Added]:
    """`is_strict`: what is unclear is refused. Otherwise it is told, since the user has no file to mend."""
    names = tables.sheet_names(content, name, encodings, deadline)
    sheet, table, notes = _chosen(content, name, [sheet] if sheet else names, new, is_strict, encodings, deadline)
    try:
        kept, sheet, sheets = _opened(content, name, sheet, encodings, deadline)
        rows = [row for row in new.rows if any(cell not in (None, "") for cell in row)]
        if not rows:
            return content, Added(Sheet(table.columns, ()))
        frame = frame_of(table, kept.formulas)
        given = _given(frame.table, new.columns, rows, 1 + is_strict, notes)
        formulas = _formula_columns(frame, given, notes)
        columns = matching.settled(frame.table, given)
        fitting.require_fit(frame.table, columns, given, is_strict, notes)
        found = matching.fresh([columns[index].cells for index in given], [*given.values()])
        values = [{index: cells[row] for index, cells in given.items()} for row in found]
        if values:
            change = _change(frame, values, formulas, columns, kept, (sheet, sheets), notes)
            content, remarks = kept.changed(change)
            notes += remarks
    except Failed as error:
        raise Failed(visible(f"I added nothing to {name}. {error}"), error.code) from error
    added = Sheet(tuple(table.columns[index] for index in given), [[*each.values()] for each in values], tuple(notes))
    return content, Added(added, len(rows) - len(values))


def _chosen(
    content: bytes,
    name: str,
    sheets: Sequence[str],
    new: Sheet,
    is_strict: bool,
    encodings: Sequence[str],
    deadline: Deadline,
) -> tuple[str, Table, list[str]]:
    """The sheet that has the most of the new columns."""
    found = {}
    for sheet in sheets if len(sheets) > 1 else ():
        with suppress(Failed):
            found[sheet] = tables.table(content, name, sheet, new.columns, encodings, deadline)
    if not found:
        sheet = next(iter(sheets), "")
        return sheet, tables.table(content, name, sheet, new.columns, encodings, deadline), []
    fits = {sheet: len(matching.matched(table.columns, new.columns)) for sheet, table in found.items()}
    best = [sheet for sheet, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1 and is_strict and fits[best[0]]:
        raise Question(f"The rows fit {len(best)} sheets of {visible(name)}.", "sheet", "ambiguous", best[:12])
    rivals = f", the first of {len(best)} that they fit" * (len(best) > 1)
    return best[0], found[best[0]], [f'The rows belong to the sheet "{best[0]}"{rivals}.']


def _opened(
    content: bytes, name: str, sheet: str, encodings: Sequence[str], deadline: Deadline
) -> tuple[Kept, str, list[str]]:
    """With the sheet's own name, and those of all sheets."""
    if content.startswith(formats.ZIP) and b"xl/workbook.xml" in content:
        from desktop_agent.documents.writing.ledger.book import Book
        from desktop_agent.documents.writing.ledger.package import Package

        package = Package(content)
        sheet = next(each for each in package.sheets if alike(each) == alike(sheet))
        return Book(package, sheet, deadline), sheet, [*package.sheets]
    if formats.format_of(content, name) != "text" or content.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        raise Failed("I can add rows to CSV and .xlsx only. Save it as one of those.", "unsupported")
    return Lines(content, name, encodings), "", []


def _given(
    table: Table, names: Sequence[str], rows: Sequence[Sequence[Cell]], least: int, notes: list[str]
) -> dict[int, Sequence[Cell]]:
    """The new cells, by the ledger's column. At `least` so many columns must match."""
    found = matching.matched(table.columns, names)
    is_unnamed = not any(table.columns) and len(names) != len(table.columns)
    if len(found) < min(least, len(names), len(table.columns)) or is_unnamed:
        ours, theirs = (_quoted(each) or "without names" for each in (table.columns, names))
        raise Failed(f"Its columns are {ours}, and the rows have {theirs}. Give them the same names.", "mismatch")
    for index, other in found.items():
        if name_key(table.columns[index]) != name_key(names[other]):
            notes.append(f'"{names[other]}" went into the column "{table.columns[index]}".')
    if lacking := [name or "(no name)" for index, name in enumerate(names) if index not in found.values()]:
        notes.append(f"Left out, since the ledger has no such column: {_quoted(lacking)}.")
    return {index: [None if row[other] == "" else row[other] for row in rows] for index, other in found.items()}


def _formula_columns(frame: Frame, given: dict[int, Sequence[Cell]], notes: list[str]) -> dict[int, str]:
    """A formula wins over a given value, which is taken out of `given`, unless it would have nothing to work on."""
    formulas, table = frame.filled_down(), frame.table
    for index in (each for each in formulas if each in {*given}):
        own = [each for each in addresses(formulas[index]) if not each.sheet and each.holds(frame.last)]
        inputs = {at for at, place in enumerate(table.layout.places) if any(place in each.columns for each in own)}
        inputs |= {at for at, name in enumerate(table.columns) if f"[{name}]" in formulas[index]}
        if inputs - {index, *given, *formulas} or len(given) == 1:
            notes.append(f'"{table.columns[index]}" got the given values, since its formula needs columns they lack.')
        else:
            notes.append(f'"{table.columns[index]}" is worked out by the ledger\'s formula, and was not copied.')
            del given[index]
    if blank := [name for index, name in enumerate(table.columns) if name and index not in {*given, *formulas}]:
        notes.append(f"Left blank, since the rows have no such column: {_quoted(blank)}.")
    return formulas


def _change(
    frame: Frame,
    values: Sequence[Mapping[int, Cell]],
    formulas: Mapping[int, str],
    columns: Sequence[Column],
    kept: Kept,
    sheets: tuple[str, Sequence[str]],
    notes: list[str],
) -> Change:
    table, places, growth = frame.table, frame.table.layout.places, frame.growth(len(values), *sheets)
    totals, stale = frame.retotalled(values)
    if rows := sorted({growth.row(row) for row, _ in totals}):
        notes.append(f"The totals that were typed into line {', '.join(map(str, rows))} now include the new rows.")
    if stale:
        lines = ", ".join(str(growth.row(row)) for row in stale)
        notes.append(f"Line {lines} has typed figures that are not the sum of the rows. They are now out of date.")
    if pinned := frame.pinned(growth):
        notes.append(f"{', '.join(pinned[:6])} still points at line {frame.last}, which is no longer the last record.")
    mark, order = habits(columns)
    mark = mark or ("comma" if kept.is_continental else "point")
    spellings, mixed = {}, set()
    for index, column in enumerate(columns):
        samples = [row[index] for row in table.rows[: -_SAMPLES - 1 : -1] if row[index]]
        samples = [each for each in samples if not isinstance(each, Stored)]
        spellings[places[index]] = Spelling(samples, column.mark or mark, column.order or order)
        if len(set(map(unit_of, column.cells)) - {""}) > 1 or not table.rows:
            mixed.add(places[index])
    return Change(
        growth,
        [{places[index]: cell for index, cell in row.items() if cell is not None} for row in values],
        {places[index]: text for index, text in formulas.items()},
        {(row, places[index]): value for (row, index), value in totals.items()},
        spellings,
        mixed,
    )


def _quoted(names: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in names[:12] if name)
