"""The arithmetic that shows a line to be the sum of some records."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate
from typing import Literal

from desktop_agent.core.amounts import reading
from desktop_agent.documents.structure.lines import Line

EXACT = Decimal("1e-12")
"""A workbook's sums are binary, and so a little off."""
_Way = tuple[int, Literal["point", "comma", "count"]]
"""A column, and the decimal mark that it is read with. To count, each number is read as 1."""


@dataclass
class Sums:
    lines: Sequence[Line]
    columns: Sequence[int]
    totals: list[int] = field(default_factory=list)
    """The places, in order, of the lines that are known not to be records."""
    _running: dict[_Way, list[Decimal]] = field(default_factory=dict)
    _taken: dict[_Way, list[Decimal]] = field(default_factory=dict)

    def matches(self, at: int, stretch: range, slack: Decimal = EXACT) -> dict[int, Decimal]:
        """Those of the line's numbers that are the sum of the records in the stretch, by column."""
        found = {}
        for column in self.columns:
            for way in list[_Way](((column, "point"), (column, "comma"))):
                if not (value := _value(self.lines[at], way)):
                    continue
                error = abs(self._before(stretch.stop, way) - self._before(stretch.start, way) - value)
                if error <= abs(value) * slack and not self._counts_on(at, way):
                    found[column] = value
                    break
        return found

    def count(self, stretch: range, column: int) -> int:
        return int(self._before(stretch.stop, (column, "count")) - self._before(stretch.start, (column, "count")))

    def is_exceeded(self, at: int) -> bool:
        """Some other line is larger, so that this one is hardly a total."""

        def size(line: Line, column: int) -> Decimal:
            return abs(_value(line, (column, "point")) or _value(line, (column, "comma")))

        return any(size(line, each) > size(self.lines[at], each) > 0 for each in self.columns for line in self.lines)

    def _counts_on(self, at: int, way: _Way) -> bool:
        """A serial number 3 follows 1 and 2 without being their sum."""
        could_be_serial = len(self.columns) > 1 or not any(self.lines[at].cells[: way[0]])
        return at == 2 and could_be_serial and [_value(line, way) for line in self.lines[:3]] == [1, 2, 3]

    def _before(self, end: int, way: _Way) -> Decimal:
        if way not in self._running:
            self._running[way] = list(accumulate((_value(line, way) for line in self.lines), initial=Decimal(0)))
        taken = self._taken.setdefault(way, [Decimal(0)])
        for at in self.totals[len(taken) - 1 :]:
            taken.append(taken[-1] + _value(self.lines[at], way))
        return self._running[way][end] - taken[bisect_left(self.totals, end)]


def _value(line: Line, way: _Way) -> Decimal:
    read = reading(line.at(way[0]))
    if way[1] == "count":
        return Decimal(read.point is not None or read.comma is not None)
    return (read.comma if way[1] == "comma" else read.point) or Decimal(0)
