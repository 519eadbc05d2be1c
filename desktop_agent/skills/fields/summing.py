"""The sum of documents' totals, told so that a part of it can never pass for the whole."""

from collections import defaultdict
from decimal import Decimal
from pathlib import Path

from desktop_agent.core import exhibits
from desktop_agent.core.exhibits import Exhibit, Figures
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.sheet import measured, spelled, unit_of
from desktop_agent.core.skill import Context
from desktop_agent.skills.fields import tabulating
from desktop_agent.skills.fields.batch import MOST_FILES, Batch, Record, wanted


def summed(ctx: Context, batch: Batch, where: str) -> tuple[str, str, tuple[Exhibit, ...]]:
    """The reply; its first sentences, which stand by themselves and are empty if no total was found; its exhibits."""
    sums: dict[str, Decimal] = defaultdict(Decimal)
    seen: dict[str, str] = {}
    lines, left, copies, doubtful = list[str](), list(batch.unread), list[str](), 0
    added: dict[Path, Record] = {}
    for path, record in batch.records.items():
        (value,) = record.values
        if (first := seen.setdefault(ctx.files.digest(path), record.name)) != record.name:
            copies.append(f"{record.name} is a copy of {first}.")
        elif isinstance(value.cell, Decimal):
            sums[unit_of(value.cell)] += value.cell
            lines.append(" ".join([tabulating.line(record.name, value), *record.notes]))
            added[path] = record
            doubtful += tabulating.is_doubtful(record)
        else:
            left.append(tabulating.line(record.name, value) if value.cell else f"{record.name}: I found no total.")
    head = ""
    if sums:
        amounts = " and ".join(
            spelled(measured(amount, unit)) + " in no stated currency" * (not unit and len(sums) > 1)
            for unit, amount in sums.items()
        )
        head = f"Total of {counted(len(lines), 'document')}{where}: {amounts}."
        if left:
            head = f"Partial total, of only {len(lines)} of {len(lines) + len(left)} files{where}: {amounts}."
        head += f" Please check {counted(doubtful, 'amount')} in it." * bool(doubtful)
    sections = [(head, lines), ("Not counted:", left), ("Counted once:", copies)]
    told = [title + listed(some, MOST_FILES) if some else "" for title, some in sections]
    label = f"{'Partial total' if left else 'Total'} of {counted(len(lines), 'document')}{where}"
    shown = (
        Figures(tuple((label, spelled(measured(amount, unit))) for unit, amount in sums.items())),
        *exhibits.words([head] * bool(left or doubtful or len(sums) > 1), "caution"),
        tabulating.grid(wanted(["total"]), [*added.values()], [*added]),
        *exhibits.words([visible(note) for each in added.values() for note in each.notes if len(added) == 1], "remark"),
        *exhibits.words(told[1:2], "caution"),
        *exhibits.words(told[2:], "remark"),
    )
    return "\n".join(filter(None, told)), head, shown if sums else ()
