"""What the skills that work out a table share: typing, merging and showing it, or adding it to a ledger."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from desktop_agent.core.cells import stored
from desktop_agent.core.columns import columns_of, name_keys
from desktop_agent.core.days import serial_remark
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Added, Table
from desktop_agent.core.phrases import counted, listed, visible, width
from desktop_agent.core.sheet import Cell, Sheet, spelled, unit_of
from desktop_agent.core.skill import Context

LEFT_OUT = "Left out: "
"""Opens the note on a file that could not be merged."""
_WIDEST = 40


def shown(sheet: Sheet, most: int = 20) -> str:
    """Aligned text: the header, the first rows and how many more. The notes are left to the caller."""
    rows = sheet.rows[:most]
    texts = [[_short(cell) for cell in row] for row in (sheet.columns, *rows)]
    for index in range(len(sheet.columns)):
        widest = max(width(line[index]) for line in texts)
        is_numeric = any(isinstance(row[index], Decimal) for row in rows)
        for line in texts:
            gap = " " * (widest - width(line[index]))
            line[index] = gap + line[index] if is_numeric else line[index] + gap
    more = [f"… and {counted(len(sheet.rows) - most, 'more row')}"] if len(sheet.rows) > most else []
    return "\n".join([*("  ".join(line).rstrip() for line in texts), *more])


def typed(table: Table) -> Sheet:
    """Numbers and dates where a column is clearly so. Every other cell stays the text that it was."""
    columns = columns_of(table)
    doubts = [
        f'"{name}" {each.doubt} I kept it as text.'
        for name, each in zip(table.columns, columns, strict=True)
        if each.doubt
    ]
    return Sheet(table.columns, list(zip(*(each.cells for each in columns), strict=True)), (*table.notes, *doubts))


def serial_notes(table: Table) -> list[str]:
    """With no format, nothing proves such numbers to be dates, so a copy of the table keeps them."""
    columns = ((name, [row[at] for row in table.rows]) for at, name in enumerate(table.columns))
    advice = "I kept the numbers. To get dates, format the column as dates in a spreadsheet app first."
    return [f'"{name}" {remark} {advice}' for name, cells in columns if (remark := serial_remark(name, cells))]


def merged(ctx: Context, paths: Sequence[Path], sheet: str = "") -> Table:
    """Each file's numbers and dates are read in its own way, and spelled so that they sway no other file's."""
    if len(paths) == 1:
        return ctx.files.table(paths[0], sheet)
    tables, notes = _readable(ctx, paths, sheet)
    names: dict[tuple[str, int], str] = {}
    for _, table in tables:
        keys = name_keys(table.columns)
        if names and names.keys().isdisjoint(keys):
            listing = "; ".join(f"{name} has {', '.join(each.columns[:6])}" for name, each in tables[:4])
            raise Failed(visible(f"These tables share no column, so I cannot merge them: {listing}."), "mismatch")
        names |= {key: name for key, name in zip(keys, table.columns, strict=True) if key not in names}
    rows: list[tuple[str, ...]] = []
    for name, table in tables:
        ctx.deadline.check()
        columns = dict(zip(name_keys(table.columns), columns_of(table), strict=True))
        blank = [""] * len(table.rows)
        rows += zip(*(map(_neutral, columns[key].cells) if key in columns else blank for key in names), strict=True)
        notes += [f"{name}: {note}" for note in table.notes]
        notes += [f'{name}: "{names[key]}" {each.doubt}' for key, each in columns.items() if each.doubt]
        if lacking := [f'"{title}"' for key, title in names.items() if key not in columns]:
            notes.append(f"{name} has no column {', '.join(lacking)}, so its rows are blank there.")
    sizes = ", ".join(f"{name} ({len(table.rows):,})" for name, table in tables[:12]) + ", …" * (len(tables) > 12)
    return Table(
        tuple(names.values()),
        tuple(rows),
        tuple(line for _, table in tables for line in table.lines),
        (f"Merged {counted(len(rows), 'row')} from {counted(len(tables), 'file')}: {sizes}.", *notes),
        next((f"{name}: {table.doubt}" for name, table in tables if table.doubt), ""),
    )


def append(ctx: Context, sheet: Sheet, path: Path) -> str:
    """Adds the rows that a ledger does not have yet, and gives the reply. The sheet's notes are left to the caller.

    A rehearsal must call it too, with an empty sheet if the rows are not known yet.
    """
    added = ctx.files.add_rows(path, Sheet((), ()) if ctx.imagine else sheet)
    return told(ctx, added, path) + listed(added.rows.notes, 20)


def told(ctx: Context, added: Added, path: Path, source: str = "") -> str:
    name, count, whence = ctx.files.places.show(path), len(added.rows.rows), f" from {source}" * bool(source)
    if count:
        skipped = f", and skipped {counted(added.skipped, 'row')} that it had already" * bool(added.skipped)
        return visible(f"Added {counted(count, 'row')}{whence} to {name}{skipped}.")
    cause = f"it already has the {counted(added.skipped, 'row')}" if added.skipped else "there were no rows"
    return visible(f"Added nothing to {name}: {cause}{whence}.")


def _readable(ctx: Context, paths: Sequence[Path], sheet: str) -> tuple[list[tuple[str, Table]], list[str]]:
    tables: list[tuple[str, Table]] = []
    failures = []
    for path in paths:
        try:
            tables.append((path.name, ctx.files.table(path, sheet, tables[0][1].columns if tables else ())))
        except Failed as error:
            failures.append(error)
    if failures and not tables:
        raise failures[0]
    return tables, [f"{LEFT_OUT}{error}" for error in failures]


def _neutral(cell: Cell) -> str:
    return stored(f"{cell:zf}", unit_of(cell)) if isinstance(cell, Decimal) else spelled(cell)


def _short(cell: Cell) -> str:
    text = visible(" ".join(spelled(cell).split()))
    return text if len(text) <= _WIDEST or isinstance(cell, Decimal) else text[: _WIDEST - 1] + "…"
