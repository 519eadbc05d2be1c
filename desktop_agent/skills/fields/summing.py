"""The sum of documents' totals, told so that a part of it can never pass for the whole."""

from collections import defaultdict
from decimal import Decimal

from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.sheet import measured, spelled, unit_of
from desktop_agent.core.skill import Context
from desktop_agent.skills.fields import tabulating
from desktop_agent.skills.fields.batch import MOST_FILES, Batch


def summed(ctx: Context, batch: Batch, where: str) -> tuple[str, str]:
    """The reply, and its first sentences, which stand by themselves. These are empty if no total was found."""
    sums: dict[str, Decimal] = defaultdict(Decimal)
    seen: dict[str, str] = {}
    lines, left, copies, doubtful = list[str](), list(batch.unread), list[str](), 0
    for path, record in batch.records.items():
        (value,) = record.values
        if (first := seen.setdefault(ctx.files.digest(path), record.name)) != record.name:
            copies.append(f"{record.name} is a copy of {first}.")
        elif isinstance(value.cell, Decimal):
            sums[unit_of(value.cell)] += value.cell
            lines.append(" ".join([tabulating.line(record.name, value), *record.notes]))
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
    return "\n".join(title + listed(some, MOST_FILES) for title, some in sections if some), head
