"""Named fields out of documents: shown, put into a table, added up, or made into file names."""

from pathlib import Path

from desktop_agent.core import exhibits
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import FORMATS
from desktop_agent.core.skill import Context, Place, Text, skill
from desktop_agent.skills import locate
from desktop_agent.skills.fields import batch, keeping, naming, summing, tabulating
from desktop_agent.skills.selection import Selection

_SECONDS = 7200


@skill(
    "Pull named fields out of documents, perhaps into a table",
    effects={"read", "write"},
    gives="files",
    seconds=_SECONDS,
    asks={"field": 'Which fields? Say, for example, "date, vendor and total".'},
    examples={"put the due dates from Post in due.csv": 'extract(folder="Post", field="due dates", to="due.csv")'},
)
def extract(ctx: Context, *, text: Text = "", files: Selection, field: tuple[str, ...], to: Place = "") -> Result:
    fields, table = batch.wanted(field), _table(ctx, to) if to else None
    if text:
        found, note = batch.Batch(), ""
        records = [batch.of_text(ctx, text, fields)]
    else:
        chosen = batch.documents(ctx, files, but=table)
        if not chosen.entries:
            return chosen.nothing(ctx, "extracted")
        found, note = batch.of_files(ctx, chosen.entries, fields), chosen.note
        records = list(found.records.values())
    doubtful = sum(map(tabulating.is_doubtful, records))
    warnings = [f"{counted(doubtful, 'document')} to check"] * (doubtful > 0 and len(records) > 1)
    warnings += [f"{counted(len(found.unread), 'file')} not read"] * bool(found.unread)
    saved, refused = keeping.kept(ctx, fields, records, table) if table else ("", [])
    head = [saved, f"{', '.join(warnings)}." * bool(warnings)]
    reply = [*head, tabulating.review(fields, records, bool(table)), _section("Not read", found.unread)]
    read = tuple(path for path, each in found.records.items() if each not in refused)
    made = (table,) if table else read
    has_any = table or ctx.rehearsing or any(each.cell is not None for record in records for each in record.values)
    return Result(
        "ok" if has_any else "empty",
        "\n".join(filter(None, reply)),
        made,
        read,
        made[0].parent if made else None,
        tabulating.text(fields, records),
        "file",
        ", ".join(filter(None, [note, *warnings])),
        shown=(
            *exhibits.words([saved]),
            *exhibits.words(head[1:], "caution"),
            *[tabulating.grid(fields, records, [*found.records])] * bool(records),
            *exhibits.words([*map(visible, records[0].notes)] if len(records) == 1 else [], "remark"),
            *exhibits.saved(table),
            *exhibits.words([_section("Not read", found.unread)], "caution"),
        ),
    )


@skill(
    "Rename documents by fields that they hold",
    effects={"read", "write"},
    gives="files",
    seconds=_SECONDS,
    asks={"field": 'By which fields? Say, for example, "date and vendor".'},
    examples={"name the letters in Post after their sender": 'rename_by(folder="Post", field="sender")'},
)
def rename_by(ctx: Context, files: Selection, field: tuple[str, ...]) -> Result:
    fields, chosen = batch.wanted(field), batch.documents(ctx, files)
    if not chosen.entries:
        return chosen.nothing(ctx, "renamed")
    found = batch.of_files(ctx, chosen.entries, fields)
    renamed, left, paths = list[str](), list(found.unread), list[Path]()
    for path, record in found.records.items():
        is_sure = not any(each.doubts for each in record.values)
        target = naming.target(ctx, path, record.values) if is_sure else None
        flags = tabulating.flags(fields, record)
        if not target:
            left.append(f"{record.name}: {'Its fields make no name.' if is_sure else flags}")
        elif target != path:
            ctx.files.move(path, target)
            renamed.append(f"{record.name} → {target.name}" + f" [{flags}]" * bool(flags))
        paths.append(target or path)
    same = len(chosen.entries) - len(renamed) - len(left)
    reply = [
        _section(f"Renamed {counted(len(renamed), 'file')}{chosen.where(ctx)}", renamed) or "Nothing was renamed.",
        f"{counted(same, 'file')} had the right name already." * bool(same),
        _section("Left as they were", left),
    ]
    note = ", ".join(filter(None, [chosen.note, f"leaving {counted(len(left), 'file')} as named" * bool(left)]))
    done = tuple(paths)
    return Result("ok" if renamed else "empty", "\n".join(filter(None, reply)), done, done, done[0].parent, note=note)


@skill(
    "Add up the totals of invoices or receipts",
    effects={"read"},
    gives="text",
    seconds=_SECONDS,
    repeatable=True,
    examples={"what do the receipts in Trip come to": 'total(folder="Trip")'},
)
def total(ctx: Context, files: Selection) -> Result:
    chosen = batch.documents(ctx, files)
    if not chosen.entries:
        return chosen.nothing(ctx, "added up")
    if all(batch.is_table(ctx, each) for each in chosen.entries):
        name = visible(chosen.paths[0].name)
        message = f'{name} is a spreadsheet. Which column should I add up? Say, for example, "sum Amount in {name}".'
        raise Question(message, "name", "spreadsheet")
    found = batch.of_files(ctx, chosen.entries, batch.wanted(["total"]))
    reply, sums, shown = summing.summed(ctx, found, chosen.where(ctx))
    if not sums and not found.is_sketched:
        raise Failed(f"I found no total to add up.\n{reply}", "no total")
    read = tuple(found.records)
    return Result("ok", reply, read, read, read[0].parent, sums, "file", chosen.note, shown=shown)


def _table(ctx: Context, words: str) -> Path:
    """A ledger that lies elsewhere under that name is meant, rather than a second one here."""
    path = locate.new_file(ctx, words, "to", ".xlsx", default_name="fields.xlsx")
    if not ctx.files.entry(path) and "/" not in words and path.parent == ctx.files.places.current:
        same = [each for each in locate.everywhere(ctx) if each.path.name.casefold() == path.name.casefold()]
        path = locate.only(ctx, path.name, "to", same).path if same else path
    found = ctx.files.entry(path)
    if (found and found.is_folder) or (not found and path.suffix.lower() not in FORMATS):
        raise Question(f"I cannot save a table as {visible(path.name)}. Which .xlsx or .csv name?", "to", "invalid")
    return path


def _section(title: str, lines: list[str]) -> str:
    return f"{title}:{listed(lines, batch.MOST_FILES)}" if lines else ""
