"""Finding files that hold the same bytes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal

from desktop_agent.core import exhibits
from desktop_agent.core.errors import Failed
from desktop_agent.core.exhibits import Grid, Words
from desktop_agent.core.files import Entry
from desktop_agent.core.phrases import counted, in_bytes, listed
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet, measured
from desktop_agent.core.skill import Context, skill
from desktop_agent.skills.selection import Selection, choose

MOST_GROUPS = 30
MOST_IN_A_GROUP = 10


@skill(
    "Find files with the same content",
    effects={"read"},
    gives="files",
    seconds=3600,
    repeatable=True,
    is_planned=False,
    examples={},
)
def duplicates(ctx: Context, files: Selection) -> Result:
    """Gives the spare copies: all but the oldest of each group."""
    chosen = choose(ctx, files, "look")
    # Links and empty files waste no space.
    entries = [each for each in chosen.entries if each.size and not (each.is_folder or each.is_link)]
    groups, unread = _groups(ctx, entries)
    among = f"among {counted(len(entries), 'file')}{chosen.where(ctx)}"
    trouble = f"\nI could not read {counted(len(unread), 'file')}:{listed(unread, 10)}" if unread else ""
    if not groups:
        return Result("empty", f"I found no duplicates {among}.{trouble}", note=chosen.note)
    lines = [
        f"{len(group)} copies of {in_bytes(group[0].size)}:"
        + listed([ctx.files.places.show(each.path) for each in group], MOST_IN_A_GROUP)
        for group in groups
    ]
    more = [f"… and {counted(len(groups) - MOST_GROUPS, 'smaller group')}"] * (len(groups) > MOST_GROUPS)
    wasted = in_bytes(sum(map(_wasted, groups)))
    heading = f"Found {counted(len(groups), 'group')} of duplicates {among}, wasting {wasted}. Nothing was changed."
    return Result(
        "ok",
        "\n".join([heading, *lines[:MOST_GROUPS], *more]) + trouble,
        files=tuple(each.path for group in groups for each in group[1:]),
        inputs=chosen.paths,
        text="\n".join(lines),
        origin="file",
        note=chosen.note,
        shown=(Words(heading), _grid(ctx, groups), *exhibits.words([trouble.strip()], "caution")),
    )


def _grid(ctx: Context, groups: Sequence[Sequence[Entry]]) -> Grid:
    members = [(number, each, each is group[0]) for number, group in enumerate(groups, 1) for each in group]
    rows = [
        (ctx.files.places.show(each.path), "Oldest" if is_first else "Spare", Decimal(number), _kilobytes(each))
        for number, each, is_first in members[: exhibits.MOST_ROWS]
    ]
    table = Sheet(("File", "Copy", "Group", "Size"), rows)
    return exhibits.grid(table, size=len(members), paths=[each.path for _, each, _ in members])


def _kilobytes(entry: Entry) -> Decimal:
    """One unit for all, so that the column can be sorted and added up."""
    return measured(Decimal(-(-entry.size // 1000)), "kB")


def _groups(ctx: Context, entries: Sequence[Entry]) -> tuple[list[list[Entry]], list[str]]:
    """The most wasteful group first, and the oldest file first in each; then the files that could not be read."""
    sizes = Counter(each.size for each in entries)
    alike: dict[tuple[int, str], list[Entry]] = defaultdict(list)
    unread = []
    for entry in sorted(entries, key=lambda each: each.modified):
        if sizes[entry.size] > 1:
            try:
                alike[entry.size, ctx.files.digest(entry.path)].append(entry)
            except Failed:
                unread.append(ctx.files.places.show(entry.path))
    return sorted((group for group in alike.values() if len(group) > 1), key=_wasted, reverse=True), unread


def _wasted(group: Sequence[Entry]) -> int:
    return sum(each.size for each in group[1:])
