"""Whether one line could name columns, or give their units, judged by the lines under it."""

import re
from collections.abc import Sequence
from itertools import takewhile, zip_longest

from desktop_agent.core.cells import alike
from desktop_agent.documents.structure import words
from desktop_agent.documents.structure.lines import VALUES, Line, clashes, is_value, kind, profile, usual

NEAR = 20
_YEAR = re.compile(r"(19|20)\d\d")
_ADDRESS = re.compile(r"\w@\w|://")


def under(lines: Sequence[Line], at: int) -> Sequence[Line]:
    """As far as a blank row."""
    return [*lines[at + 1 : at + 2], *takewhile(lambda line: not line.is_apart, lines[at + 2 : at + NEAR])]


def is_names(lines: Sequence[Line], at: int) -> bool:
    """Years and dates are names too, over columns of other numbers."""
    line = lines[at]
    if is_pair(line) or any(map(_ADDRESS.search, line.cells)):
        return False
    if not (values := [column for column in line.filled if is_value(line.at(column))]):
        return True
    if 0 in values or not all(is_period(line.at(column)) for column in values):
        return False
    cells = [each.at(column) for each in under(lines, at) for column in values if kind(each.at(column)) != "void"]
    return 2 * sum(kind(cell) == "number" and not is_period(cell) for cell in cells) > len(cells)


def is_mostly_names(lines: Sequence[Line], at: int) -> bool:
    over = clashes(lines[at], profile(under(lines, at)))
    return not is_pair(lines[at]) and len(over) >= max(1, sum(map(is_value, lines[at].cells)))


def names_over_values(lines: Sequence[Line], at: int, head: Line) -> set[str]:
    """A remark in a record, such as "waived", shows by its small letter under a header of capitals."""
    line = lines[at]

    def is_remark(column: int) -> bool:
        return line.filled == head.filled and line.at(column)[0].islower() and head.at(column)[0].isupper()

    return {line.at(column) for column in clashes(line, profile(under(lines, at))) if not is_remark(column)}


def is_units(lines: Sequence[Line], at: int) -> bool:
    line, kinds = lines[at], profile(under(lines, at))
    over = [column for column in line.filled if kinds.get(column) in VALUES and kind(line.at(column)) != "void"]
    labels = [line.at(column) for column in line.filled if kinds.get(column) not in VALUES]
    return (
        bool(over or {"$", "€", "£", "¥"}.intersection(line.cells))
        and all(kind(each) == "void" or words.UNITS.fullmatch(each) for each in labels)
        and all(kinds[column] == "date" or words.UNIT.fullmatch(line.at(column)) for column in over)
        and not line.has_values
    )


def covers(line: Line, below: Sequence[Line]) -> bool:
    columns = usual(below)
    named = len(columns.intersection(line.filled))
    return 2 * named > len(columns) or (2 * named == len(columns) and len(line.filled) > 1) or not columns


def is_repeat(line: Line, earlier: Sequence[Line]) -> bool:
    pairings = (zip_longest(line.cells, each.cells, fillvalue="") for each in earlier)
    return any(all(alike(ours) == alike(theirs) for ours, theirs in pairs) for pairs in pairings)


def is_pair(line: Line) -> bool:
    """A key and its value."""
    return line.first.endswith((":", "：")) and not line.at(line.filled[-1]).endswith((":", "："))


def is_period(cell: str) -> bool:
    return kind(cell) == "date" or bool(_YEAR.fullmatch(cell))
