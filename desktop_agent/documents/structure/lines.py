"""The filled lines of a sheet, and the kinds of cells in them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from desktop_agent.core.amounts import Reading, reading
from desktop_agent.core.cells import Stored, is_void
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.grids.sheet import Rows, require_within

Kind = Literal["void", "number", "date", "text"]
VALUES = ("number", "date")
SAMPLE = 200
_DATE = re.compile(
    r"\d{1,4}[-./年]\d{1,2}(?:[-./月]\d{0,4}日?)?(?:[ T,]+\d.*)?|\d{1,3}:\d\d.{0,9}"
    r"|\d{1,2}[-. ]+[^\W\d]{3,9}[-., ]+\d{2,4}|[^\W\d]{3,9}\.? \d{1,2}, \d{4}"
)
_FENCE = re.compile(r"```\w*")
"""Comes along when a table is copied out of a chat or a Markdown file."""
INVISIBLE = " \t\r\n\xa0\u3000\u2009\u202f\u200b\u200e\u200f\ufeff"


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]
    is_apart: bool
    """A blank row is above it."""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @property
    def first(self) -> str:
        return next(filter(None, self.cells))

    @property
    def has_values(self) -> bool:
        return any(map(is_value, self.cells))

    @property
    def quoted(self) -> str:
        text = " ".join(", ".join(filter(None, self.cells)).split())
        return f'"{text[:60]}{"…" * (len(text) > 60)}"'

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def lines_of(rows: Rows, name: str, deadline: Deadline) -> list[Line]:
    lines: list[Line] = []
    size = last = 0
    for number, row in enumerate(rows, 1):
        require_within(size := size + len(row), name)
        if number % 1000 == 0:
            deadline.check()
        cells = tuple([cell if type(cell) is Stored else cell.strip(INVISIBLE) for cell in row])
        if any(cells) and not (len(cells) == 1 and _FENCE.fullmatch(cells[0])):
            lines.append(Line(number, cells, number > last + 1))
            last = number
    # In a double-spaced file a blank row sets nothing apart.
    if len(lines) > 3 and all(line.is_apart for line in lines[1:]):
        return [line._replace(is_apart=False) for line in lines]
    return lines


@lru_cache(maxsize=10_000)
def kind(cell: str) -> Kind:
    if is_void(cell):
        return "void"
    if reading(cell) != Reading():
        return "number"
    return "date" if _DATE.fullmatch(cell) else "text"


def is_value(cell: str) -> bool:
    return kind(cell) in VALUES


def profile(lines: Sequence[Line]) -> Mapping[int, Kind]:
    """The commonest kind in each column that holds anything. A value wins a tie."""
    counts = Counter((column, kind(cell)) for line in lines for column, cell in enumerate(line.cells))
    ranked = sorted(counts, key=lambda each: (counts[each], each[1] in VALUES))
    return {column: found for column, found in ranked if found != "void"}


def usual(lines: Sequence[Line]) -> set[int]:
    """The columns that most lines fill."""
    counts = Counter(column for line in lines for column in line.filled)
    return {column for column, count in counts.items() if 2 * count > len(lines)}


def clashes(line: Line, kinds: Mapping[int, Kind]) -> list[int]:
    """Where it has text in a column of numbers or dates."""
    return [column for column, each in kinds.items() if each in VALUES and kind(line.at(column)) == "text"]


class Shape(NamedTuple):
    """What a table's records look like."""

    kinds: Mapping[int, Kind]
    needed: set[int]
    """The columns that most of them fill."""

    def fits(self, line: Line) -> bool:
        return all(map(line.at, self.needed))


def shape_of(body: Sequence[Line]) -> Shape:
    """Headings and footnotes must not outvote a short table."""
    sample = body[:SAMPLE]
    wide = [line for line in sample if len(line.filled) > 1]
    records = wide if len(wide) > 1 and 3 * len(wide) > len(sample) else sample
    return Shape(profile(records), usual(records))
