"""Questions about a table. The model fills in a typed query, and DuckDB does the arithmetic."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from desktop_agent.core import exhibits
from desktop_agent.core.errors import Question
from desktop_agent.core.exhibits import Exhibit, Figures, Grid, Words
from desktop_agent.core.paper import DELIMITED, is_table
from desktop_agent.core.phrases import counted, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import FORMATS, Sheet, spelled
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.core.tables import Column, Group, Measure, Query, Sort, Source
from desktop_agent.skills import locate, sheets
from desktop_agent.skills.queries import asking, choosing, wording
from desktop_agent.skills.queries.filters import Filters
from desktop_agent.skills.queries.syntax import Draft
from desktop_agent.skills.queries.usage import columns_in, cues
from desktop_agent.skills.selection import Selection, choose

_MOST_SHOWN = 40
_MOST_TEXT = 1000
"""The rows that a later step gets as text. A file gets them all."""
_MOST_BARS = 30
_LONGEST_FIGURE = 30
_SHEET = "(?:(?:work)?sheet|tab|工作表)"


@skill(
    "Filter, group, sort, count or calculate in a spreadsheet",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"ask": "What do you want to know from it?"},
    examples={"average weight per breed in flock.csv": 'query(name="flock.csv", ask="average weight per breed")'},
)
def query(
    ctx: Context, files: Selection, *, sheet: str = "", ask: tuple[str, ...], chart: bool = False, to: Place = ""
) -> Result:
    chosen = choose(ctx, files)
    paths = [each.path for each in chosen.entries if not each.is_folder]
    paths += [
        each.path
        for one in chosen.entries
        if one.is_folder
        for each in ctx.files.entries(one.path)
        if is_table(each.path)
    ]
    if not (files.name or ctx.imagine or len(paths) == 1):
        paths = list(filter(is_table, paths))
    if not paths:
        return replace(chosen, entries=[]).nothing(ctx, "worked out")
    if sum(map(len, ask)) > asking.MOST_CHARACTERS:
        raise Question(
            f"A question may have {asking.MOST_CHARACTERS} characters. Put it more briefly.", "ask", "unclear"
        )
    target = _target(ctx, to, chart, paths[0])
    if ctx.rehearsing and (ctx.imagine or ctx.made.intersection(paths)):
        return _foreseen(ctx, paths, target)
    if not sheet:
        sheet, ask = _sheet_in(ctx, paths[0], ask)
    source = ctx.tables.open(paths[0], sheet) if len(paths) == 1 else ctx.tables.of(sheets.merged(ctx, paths, sheet))
    if not source.size:
        return Result("empty", visible(" ".join([f"{paths[0].name} has a header and no rows.", *source.notes])))
    found, size, told, is_grouped = _answer(ctx, source, paths, sheet, ask, chart, None if target else _MOST_TEXT)
    told = f"From {', '.join(each.name for each in paths[:3])}{' and more' * (len(paths) > 3)}.", *told
    working = "\n".join(map(visible, (" ".join(told[:2]), *told[2:])))
    steps = Words(working, "working")
    if not size:
        none = f"No rows match{', so nothing was saved' * bool(target)}."
        reply = f"{none}\n\n{working}"
        return Result("empty", reply, inputs=tuple(paths), note=chosen.note, shown=(Words(none), steps))
    text = _text(found, size, _MOST_TEXT)
    is_lone = size == len(found.columns) == 1
    reply = f"{visible(found.columns[0])}: {text}" if is_lone else _text(found, size, 10 if target else _MOST_SHOWN)
    shown = [_exhibit(found, size, chart, is_grouped)]
    if target:
        remarks = ctx.files.save(target, replace(found, notes=told), chart)
        drawn = shown[0].chart if isinstance(shown[0], Grid) else None
        untold = [each for each in remarks if not drawn or each != drawn.remark]
        shown += [*exhibits.saved(target), *exhibits.words(untold, "remark")]
        working += "".join(
            f"\n{each}" for each in (f"Saved {counted(size, 'row')} as {ctx.files.places.show(target)}.", *remarks)
        )
    elif size > _MOST_SHOWN:
        working += "\nTo get all the rows, name a file to save them as."
    made = (target,) if target else ()
    folder, reply = target and target.parent, f"{reply}\n\n{working}"
    return Result("ok", reply, made, tuple(paths), folder, text, "file", chosen.note, shown=(*shown, steps))


def _exhibit(found: Sheet, size: int, chart: bool, is_grouped: bool) -> Exhibit:
    if size == len(found.columns) == 1 and 0 < len(value := spelled(found.rows[0][0])) <= _LONGEST_FIGURE:
        return Figures(((found.columns[0], value),))
    can_be_drawn = chart or (is_grouped and 1 < size == len(found.rows) <= _MOST_TEXT)
    return replace(exhibits.grid(found, size=size), chart=exhibits.chart(found, chart) if can_be_drawn else None)


def _answer(
    ctx: Context, source: Source, paths: Sequence[Path], sheet: str, ask: Sequence[str], chart: bool, most: int | None
) -> tuple[Sheet, int, tuple[str, ...], bool]:
    """The outcome, how many rows it has in all, its working, and whether its rows are groups."""
    linked, habits = asking.understood(ask, paths, sheet, source)
    filters = Filters(linked, source, habits, ctx.now.date())
    draft = choosing.drafted(ctx, filters) if linked.text else Draft(Query())
    where = filters.of(draft.conditions)
    asked = _with_keys(draft.query)
    if chart and asked == Query():
        asked = _overview(linked.columns)
    asked = replace(asked, test=where.test if where else None)
    outcome = source.run(asked, habits, most)
    # The name of a new column is spelled as the user spelled it.
    name = re.search(re.escape(draft.name.strip("\"' ")), linked.original, re.IGNORECASE)
    titles = wording.titles(asked, linked.columns, name[0] if name else draft.name)
    working = wording.working(asked, linked.columns, where.told if where else "", outcome, source.size)
    is_void = outcome.size == 1 and all(cell is None for cell in outcome.rows[0]) and not outcome.used
    told = (*working, *outcome.notes, *source.notes)
    return Sheet(titles, outcome.rows), 0 if is_void else outcome.size, told, bool(asked.groups)


def _sheet_in(ctx: Context, path: Path, ask: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """A sheet that the question names, and the rest of it. "The June tab" must not pass for a filter on dates."""
    if path.suffix.lower() not in DELIMITED and re.search(_SHEET, " ".join(ask), re.IGNORECASE):
        for name in sorted(ctx.files.sheets(path), key=len, reverse=True):
            quoted = f"[\"'“]?{re.escape(name)}[\"'”]?"
            either = f"(?:{_SHEET} ?{quoted}|{quoted} ?{_SHEET})"
            named = re.compile(rf"(?i)(?:\b(?:on|in|from) )?(?:\bthe )?(?<![a-z0-9]){either}(?![a-z0-9]):?")
            if any(map(named.search, ask)):
                return name, tuple(named.sub(" ", each).strip() for each in ask)
    return "", ask


def _target(ctx: Context, to: str, chart: bool, source: Path) -> Path | None:
    if not (to or chart):
        return None
    suffix, word = (".html", "report") if chart else (".xlsx", "result")
    path = locate.new_file(ctx, to, "to", suffix, source.parent, f"{source.stem} {word}{suffix}")
    if path.suffix.lower() not in FORMATS:
        raise Question(
            f"I save a table as .csv, .xlsx or .html, so it cannot be {visible(path.name)}.", "to", "invalid"
        )
    return locate.free(ctx, path)


def _foreseen(ctx: Context, paths: Sequence[Path], target: Path | None) -> Result:
    """For a table that is not there yet, only what will be read and written can be known."""
    for path in paths:
        ctx.files.read_bytes(path, 0)
    if target:
        ctx.files.save(target, Sheet(("",), []))
    made = (target,) if target else ()
    return Result("ok", "The answer is not known yet.", made, tuple(paths), target and target.parent, "…", "file")


def _with_keys(asked: Query) -> Query:
    """The answer to "who earns the most?" shows how much that is."""
    keys = [at for each in asked.order for at in sorted(columns_in(each.term))]
    return replace(asked, columns=tuple(dict.fromkeys([*asked.columns, *keys]))) if asked.columns else asked


def _overview(columns: Sequence[Column]) -> Query:
    """For a report on nothing in particular: the last column of amounts, by the first category or else by month."""
    amounts = [at for at, each in enumerate(columns) if each.kind == "number" and not each.is_year]
    sums = [at for at in amounts if not re.search(cues()["rate"], columns[at].name)]
    measures = (Measure("count"), *(Measure("sum" if sums else "average", at) for at in (sums or amounts)[-1:]))
    for at, each in enumerate(columns):
        if each.kind == "text" and 1 < len(each.values) <= _MOST_BARS:
            return Query(measures=measures[-1:], groups=(Group(at),), order=(Sort(None, is_down=True),))
    groups = [Group(at, "month") for at, each in enumerate(columns) if each.kind == "date"]
    return Query(measures=measures[-1:], groups=(groups[0],)) if groups else Query()


def _text(found: Sheet, size: int, most: int) -> str:
    if size == len(found.columns) == 1:
        return visible(spelled(found.rows[0][0]))
    rows = found.rows[:most]
    more = f"\n… and {counted(size - len(rows), 'more row')}" * (size > len(rows))
    return sheets.shown(replace(found, rows=rows), most) + more
