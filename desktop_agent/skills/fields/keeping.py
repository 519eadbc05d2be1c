"""Records into a new table, or into a ledger."""

from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core.columns import is_same_unit, name_key
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.sheet import spelled, unit_of
from desktop_agent.core.skill import Context
from desktop_agent.skills import sheets
from desktop_agent.skills.fields import tabulating, vocabulary
from desktop_agent.skills.fields.batch import MOST_FILES, Record
from desktop_agent.skills.fields.vocabulary import Field


def kept(ctx: Context, fields: Sequence[Field], records: Sequence[Record], path: Path) -> tuple[str, list[Record]]:
    """What to tell, and the records that the table could not take."""
    name = visible(ctx.files.places.show(path))
    if not ctx.files.entry(path):
        remarks = ctx.files.save(path, tabulating.sheet(fields, records))
        return " ".join([f"Saved {counted(len(records), 'row')} in {name}.", *remarks]), []
    ledger = ctx.files.table(path, expected=[each.name for each in fields])
    fields = _as_it_calls_them(ledger, fields)
    new, units = _unseen(ledger, fields, records), _units(ledger, fields)
    reasons = {each: reason for each in new if (reason := _clash(each, units))}
    fitting = [each for each in new if each not in reasons]
    added = sheets.append(ctx, tabulating.sheet(fields, fitting), path)
    lines = [added if fitting else f"Added nothing to {name}."]
    if len(new) < len(records):
        lines.append(f"It already has {counted(len(records) - len(new), 'document')} of these.")
    if reasons:
        lines.append("Not added, since the ledger is in another currency:" + listed([*reasons.values()], MOST_FILES))
    return "\n".join(lines), list(reasons)


def _as_it_calls_them(ledger: Table, fields: Sequence[Field]) -> list[Field]:
    theirs = {each.asked: each for each in map(vocabulary.field, filter(None, ledger.columns[::-1])) if each.labels}
    present = set(map(name_key, ledger.columns))
    return [each if name_key(each.name) in present else theirs.get(each.asked, each) for each in fields]


def _unseen(ledger: Table, fields: Sequence[Field], records: Sequence[Record]) -> list[Record]:
    """A row is known by its file and source lines, so that it does not come back once a value in it is corrected."""
    names = ["file", *(f"{each.name} source" for each in fields)]
    if not set(names) <= set(ledger.columns):
        return list(records)
    # A CSV file puts an apostrophe before text that looks like a formula.
    known = {tuple(row[ledger.columns.index(name)].lstrip("'") for name in names) for row in ledger.rows}
    return [each for each in records if (each.name, *(one.source for one in each.values)) not in known]


def _units(ledger: Table, fields: Sequence[Field]) -> list[set[str]]:
    """For each field, the currencies in its column."""
    typed = sheets.typed(ledger)
    units = {name_key(name): {unit_of(row[at]) for row in typed.rows} - {""} for at, name in enumerate(typed.columns)}
    return [units.get(name_key(each.name), set()) for each in fields]


def _clash(record: Record, units: Sequence[set[str]]) -> str:
    """A column in one currency may be summed by a formula, which a stranger in it would falsify."""
    for value, held in zip(record.values, units, strict=True):
        if len(held) == 1 and unit_of(value.cell) and not is_same_unit(held | {unit_of(value.cell)}):
            return f"{record.name}: {spelled(value.cell)}"
    return ""
