"""Laying out headings, sentences and tables as Markdown or as plain text. A user's text never becomes markup."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.core.files import Table
from desktop_agent.core.phrases import visible, width

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~$]")


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


Part = Heading | Table | str
"""A table has its labels in the first column, and figures in the others."""


def laid_out(parts: Sequence[Part], markdown: bool) -> str:
    return "\n\n".join(_part(part, markdown) for part in parts) + "\n"


def _part(part: Part, markdown: bool) -> str:
    if isinstance(part, Table):
        return _table(part, markdown)
    if isinstance(part, str):
        return _literal(part, markdown)
    text = _literal(part.text, markdown)
    return f"{'#' * part.level} {text}" if markdown else f"{text}\n{('=' if part.level == 1 else '-') * width(text)}"


def _table(table: Table, markdown: bool) -> str:
    rows = [[_literal(cell, markdown) for cell in row] for row in (table.columns, *table.rows)]
    widths = [max(3, *map(width, column)) for column in zip(*rows, strict=True)]
    if markdown:
        rows.insert(1, ["-" * widths[0], *("-" * (size - 1) + ":" for size in widths[1:])])
    lines = []
    for row in rows:
        gaps = [" " * (size - width(cell)) for cell, size in zip(row, widths, strict=True)]
        cells = [row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))]
        lines.append(f"| {' | '.join(cells)} |" if markdown else "  ".join(cells))
    return "\n".join(lines)


def _literal(text: str, markdown: bool) -> str:
    line = visible(" ".join(text.split()))
    return _MARKUP.sub(r"\\\g<0>", line) if markdown else line
