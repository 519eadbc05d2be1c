"""Skills that look at files and change nothing."""

from dataclasses import replace
from datetime import datetime

from desktop_agent.core import exhibits
from desktop_agent.core.exhibits import Figures, Words
from desktop_agent.core.files import Entry
from desktop_agent.core.phrases import in_bytes, listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill
from desktop_agent.skills.selection import Chosen, Selection, choose, size_of

MOST_LISTED = 100


@skill(
    "List or search for files",
    effects={"read"},
    gives="files",
    repeatable=True,
    seconds=120,
    examples={"what's in my music folder?": 'find(folder="music")'},
)
def find(ctx: Context, files: Selection) -> Result:
    chosen = choose(ctx, files, "look")
    shown = choose(ctx, replace(files, kind=("everything",)), "look") if files.takes_all else chosen
    if not shown.entries:
        return Result(
            "empty", f"I found no matching files{_place(ctx, chosen)}.{_deeper(ctx, files)}", note=chosen.note
        )
    lines = [_line(ctx, each) for each in shown.entries[:MOST_LISTED]] + [""] * (len(shown.entries) - MOST_LISTED)
    # Folders that are shown but not handed on must be among the entries that are kept.
    entries = sorted(shown.entries, key=lambda each: files.takes_all and not each.is_folder)
    first, found = shown.entries[0], f"Found {shown.counted}{_place(ctx, chosen)}"
    return Result(
        "ok",
        f"{found}:{listed(lines, MOST_LISTED)}",
        files=chosen.paths,
        inputs=chosen.paths,
        folder=first.path if first.is_folder and not files.takes_all else first.path.parent,
        text="\n".join(each.path.name for each in shown.entries),
        origin="file",
        note=chosen.note,
        shown=(Words(f"{found}."), exhibits.listing(entries)),
    )


@skill(
    "Count files and add up their size",
    effects={"read"},
    gives="files",
    repeatable=True,
    seconds=120,
    examples={
        "how many spreadsheets over 2 MB are in Budgets": 'count(folder="Budgets", kind="spreadsheets", larger="2 MB")'
    },
)
def count(ctx: Context, files: Selection) -> Result:
    chosen = choose(ctx, files, "look")
    paths = set(chosen.paths)
    size = sum(size_of(ctx, each) for each in chosen.entries if paths.isdisjoint(each.path.parents))
    total = f", {in_bytes(size)} in all" if chosen.entries else ""
    figures = Figures(((f"Found{chosen.where(ctx)}", chosen.counted), ("Size in all", in_bytes(size))))
    shown = (figures, *exhibits.words([chosen.note], "remark"), exhibits.listing(chosen.entries, True))
    return Result(
        "ok" if chosen.entries else "empty",
        f"{chosen.counted}{_place(ctx, chosen)}{total}.{'' if chosen.entries else _deeper(ctx, files)}",
        files=chosen.paths,
        inputs=chosen.paths,
        folder=chosen.folders[0] if chosen.folders else None,
        text=str(len(chosen.entries)),
        note=chosen.note,
        shown=shown if chosen.entries else (),
    )


def _line(ctx: Context, entry: Entry) -> str:
    facts = f"  ({in_bytes(entry.size)}, {datetime.fromtimestamp(entry.modified):%Y-%m-%d})"
    return ctx.files.places.show(entry.path) + ("/" if entry.is_folder else facts)


def _place(ctx: Context, chosen: Chosen) -> str:
    return chosen.where(ctx) + (f" ({chosen.note})" if chosen.note else "")


def _deeper(ctx: Context, files: Selection) -> str:
    if not files.folder or files.subfolders:
        return ""
    below = choose(ctx, replace(files, subfolders=True), "look")
    lines = [ctx.files.places.show(path) for path in below.paths]
    return f" Its subfolders hold {below.counted}:{listed(lines, 20)}" if lines else ""
