"""Reconciling two tables."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from desktop_agent.core import exhibits
from desktop_agent.core.exhibits import Words
from desktop_agent.core.phrases import listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet
from desktop_agent.core.skill import Context, Place, Target, skill
from desktop_agent.skills import locate, sheets
from desktop_agent.skills.reconciling import findings, keys, sides
from desktop_agent.skills.reconciling.findings import Findings

_MOST_TEXT = 1000
"""Rows, of what a later step gets as text."""


@skill(
    "Find the rows that one table lacks, or what changed between two",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"file": "Which is the first table?", "other": "Which table should I compare it with?"},
    examples={"who in members.csv is not in paid.csv": 'compare(file="members.csv", other="paid.csv", show="missing")'},
)
def compare(
    ctx: Context,
    file: Target,
    other: Target,
    show: Literal["missing", "matched", "changes"],
    by: str = "",
    to: Place = "",
) -> Result:
    ours, theirs = sides.both(ctx, file, other)
    inputs = (ours.path, theirs.path)
    if ctx.imagine:  # A job's scope is being worked out, over a table that may not be the real one.
        found = Findings("", (), Sheet((), ()))
    else:
        link = keys.link(ours, theirs, by, show == "changes", ctx.deadline)
        found = findings.changes(link) if show == "changes" else findings.presence(link, show == "missing")
    notes = [*found.sheet.notes]
    saved: tuple[Path, ...] = ()
    reply = "\n\n".join([visible(found.headline), *(f"{title}{sheets.shown(part)}" for title, part in found.parts)])
    if to:
        path = locate.free(ctx, locate.new_file(ctx, to, "to", ".xlsx", ours.path.parent, f"{show}.xlsx"))
        notes += ctx.files.save(path, replace(found.sheet, notes=(found.headline, *notes)))
        reply, saved = f"{reply}\n\nSaved as {visible(ctx.files.places.show(path))}.", (path,)
    text, folder = sheets.shown(found.sheet, _MOST_TEXT), saved[0].parent if saved else None
    shown = (
        Words(visible(found.headline)),
        *(exhibits.grid(part, title.rstrip(":\n")) for title, part in found.parts),
        *exhibits.saved(saved[0] if saved else None),
        *exhibits.words([*map(visible, notes)], "working"),
    )
    return Result("ok", f"{reply}\n\nWorking:{listed(notes, 30)}", saved, inputs, folder, text, "file", shown=shown)
