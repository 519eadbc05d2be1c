"""Adding rows to a table that the user keeps."""

from pathlib import Path

from desktop_agent.core.cells import alike
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Added
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet
from desktop_agent.core.skill import Context, Target, skill
from desktop_agent.skills import locate, sheets
from desktop_agent.skills.selection import Selection, choose

_LOCKS = ("~$", ".~lock.")


@skill(
    "Add a table's new rows to a ledger",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"to": "Which ledger should I add them to?"},
    examples={"add the rows of may.csv to books.xlsx": 'add_rows(name="may.csv", to="books.xlsx")'},
)
def add_rows(ctx: Context, files: Selection, *, sheet: str = "", to: Target) -> Result:
    ledger = locate.existing(ctx, to, "to")
    if ledger.is_folder:
        raise Question(f"{ctx.files.places.show(ledger.path)} is a folder. Which ledger in it?", "to", "not a file")
    chosen, path = choose(ctx, files), ledger.path
    sources = tuple(
        each.path for each in chosen.entries if not each.is_folder and not each.path.name.startswith(_LOCKS)
    )
    if sources == (path,) and not (sheet and ctx.files.sheets(path)):
        raise Question(f"{visible(path.name)} is the ledger itself. Which table's rows go into it?", "name", "invalid")
    if not (sources := tuple(each for each in sources if each != path) or sources):
        return chosen.nothing(ctx, "added")
    if ctx.imagine:
        return Result("ok", sheets.append(ctx, Sheet((), ()), path), (path,), sources, path.parent)
    replies, failures, notes = [], dict[Path, Failed](), [chosen.note]
    # One file at a time, so that a row which two overlapping exports share is added once.
    for source in sources:
        try:
            added, remarks = _add(ctx, source, sheet, path)
            replies.append(sheets.told(ctx, added, path, source.name) + listed([*added.rows.notes, *remarks], 20))
            notes += added.rows.notes
        except Failed as error:
            if error.code == "open elsewhere":
                raise
            failures[source] = error
    if not replies:
        raise failures[sources[0]]
    replies += [visible(f"Left out {source.name}: {error}") for source, error in failures.items()]
    notes += [f"It leaves out {counted(len(failures), 'file')}."] * bool(failures)
    # Only these go on, so that a later step never moves or trashes a file whose rows were left out.
    entered = tuple(each for each in sources if each not in failures)
    note = visible(" ".join(dict.fromkeys(filter(None, notes))))
    return Result("ok", "\n".join(replies), (path,), entered, path.parent, note=note)


def _add(ctx: Context, source: Path, sheet: str, ledger: Path) -> tuple[Added, tuple[str, ...]]:
    """A named sheet is the source's if the source has one of that name, and the ledger's if the ledger has."""
    ours, theirs = (_has_sheet(ctx, each, sheet) for each in (source, ledger))
    table = ctx.files.table(source, sheet if ours or not theirs else "")
    if table.doubt:
        raise Failed(f"{source.name}: {table.doubt} Delete that line or rename it, and ask again.", "ambiguous")
    rows = sheets.typed(table)
    if source == ledger:
        others = [name for name in ctx.files.sheets(ledger) if alike(name) != alike(sheet)]
        if len(others) != 1:
            raise Question("I cannot tell which sheet the rows go to. Save them as a file first.", "to", "ambiguous")
        sheet = others[0]
    return ctx.files.add_rows(ledger, rows, sheet if theirs else "", source.name), table.notes


def _has_sheet(ctx: Context, path: Path, sheet: str) -> bool:
    return bool(sheet) and alike(sheet) in map(alike, ctx.files.sheets(path))
