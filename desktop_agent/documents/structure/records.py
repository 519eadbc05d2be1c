"""Sorts the lines of a sheet into records and the rest, and says what it left out."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from desktop_agent.core.cells import alike
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Layout, Table
from desktop_agent.documents.structure import bounds, header, naming, remarks, strips, totals
from desktop_agent.documents.structure.lines import SAMPLE, VALUES, Line, Shape, kind, shape_of

_MOST_RANGES = 12
_Sorted = dict[str, list[Line]]
"""Lines, by what they are."""


def table(lines: list[Line], name: str, wanted: frozenset[str], is_delimited: bool, deadline: Deadline) -> Table:
    lines, notes = strips.main_strip(lines, wanted)
    left: _Sorted = defaultdict(list)
    names, body = _framed(lines, wanted, left, deadline)
    shape = shape_of(body)
    left["a heading or a note"] = remarks.find(body, shape)
    body = _without(body, left)
    summed = totals.find(body, shape, deadline)
    for line in body:
        if line.number in summed.found:
            left[summed.found[line.number]].append(line)
    body = _without(body, left)
    if not names:
        notes.append("I found no header, so the columns have no names and the first line of the table is a record.")
    width = len(names) or max(len(line.cells) for line in (body or lines)[:1])
    if is_delimited and (long := _too_long(body, width, shape)):
        advice = "If a cell there holds the separator, such as a comma, put that cell in quotes."
        raise Failed(f"Line {long.number} of {name} has more cells than the header. {advice}", "unreadable")
    kept = {"it looks like a total": summed.unsure, **_oddities(body, shape)}
    notes += [
        f"Left out as {what}: {_told(left[what])}." for what in sorted(filter(left.get, left), key=left.__getitem__)
    ]
    notes += [f"Read as a record, though {why}: {_told(found)}." for why, found in kept.items() if found]
    doubt = f"Line {summed.doubt.number}, {summed.doubt.quoted}, may be a total or a record." if summed.doubt else ""
    places, columns, rows = _evened(names, body)
    layout = _layout(lines, left, places, bool(names), frozenset(summed.found))
    return Table(columns, rows, tuple(line.number for line in body), tuple(notes), doubt, layout)


def _layout(lines: list[Line], left: _Sorted, places: list[int], is_headed: bool, summed: frozenset[int]) -> Layout:
    kinds = ("above the header", "above the table", "units or a second header", "a rule under the header")
    above = sum(len(left[each]) for each in kinds)
    above += max(is_headed, len(left["the two rows of the header"]))
    top = lines[above - 1].number if above else 0
    others = {line.number: tuple(map(line.at, places)) for each in left.values() for line in each if line.number > top}
    return Layout(top, tuple(places), others, summed)


def _framed(
    lines: list[Line], wanted: frozenset[str], left: _Sorted, deadline: Deadline
) -> tuple[list[str], list[Line]]:
    """The names, if there are any, and the lines between them and the next table."""
    if (at := header.find(lines, wanted)) is None:
        shape = shape_of(lines)
        start = next((place for place, line in enumerate(lines[:SAMPLE]) if len(line.filled) >= len(shape.needed)), 0)
        left["above the table"] = lines[:start]
        return [], lines[start:]
    names, has_two_rows = header.names(lines, at)
    left["above the header"], start = lines[: at - has_two_rows], at + 1
    left["the two rows of the header"] = lines[at - has_two_rows : start] * has_two_rows
    if start < len(lines) and header.is_rule(lines[start]):
        left["a rule under the header"], start = [lines[start]], start + 1
    elif header.is_annotation(lines, start):
        left["units or a second header"], start = [lines[start]], start + 1
    end, top = bounds.end_of_table(lines, at, start, deadline), lines[:start]
    left["another table, or notes"] = lines[end:]
    firsts = {alike(line.first) for line in top}
    left["a repeated header"] = [
        line for line in lines[start:end] if alike(line.first) in firsts and naming.is_repeat(line, top)
    ]
    return names, _without(lines[start:end], left)


def _too_long(body: Sequence[Line], width: int, shape: Shape) -> Line | None:
    """A number that a bare comma splits may push only a blank cell past the end."""
    is_even = 2 * sum(len(line.cells) == width for line in body) > len(body)
    sparse = set(range(width)) - shape.needed if is_even else set()
    for line in (each for each in body if len(each.cells) > width):
        if any(line.cells[width:]) or any(kind(line.at(each)) == "number" for each in sparse):
            return line
    return None


def _without(lines: Sequence[Line], left: _Sorted) -> list[Line]:
    numbers = {line.number for found in left.values() for line in found}
    return [line for line in lines if line.number not in numbers]


def _evened(names: list[str], body: Sequence[Line]) -> tuple[list[int], tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """Every row as wide as the header, and no column that has neither a name nor a cell."""
    names = names + [""] * (max((len(line.cells) for line in body), default=1) - len(names))
    columns = [column for column, each in enumerate(names) if each or any(line.at(column) for line in body)] or [0]
    rows = (
        line.cells if len(line.cells) == len(columns) == len(names) else tuple(map(line.at, columns)) for line in body
    )
    return columns, tuple(names[column] for column in columns), tuple(rows)


def _oddities(body: Sequence[Line], shape: Shape) -> _Sorted:
    values = [column for column, each in shape.kinds.items() if each in VALUES and column in shape.needed]

    def is_text(cell: str) -> bool:
        return cell[:1].isalpha() and kind(cell) == "text"

    return {
        "it has only one cell": [
            line for line in body if len(line.cells) - line.cells.count("") == 1 < len(shape.needed)
        ],
        "it has text where others have numbers or dates": [
            line for line in body if values and all(map(is_text, map(line.at, values)))
        ],
        "it follows a blank row and could head another table": [
            line for line in body[1:-1] if line.is_apart and not values
        ],
    }


def _told(lines: Sequence[Line]) -> str:
    if len(lines) == 1:
        return f"line {lines[0].number}, {lines[0].quoted}"
    runs = (
        [line.number for _, line in run] for _, run in groupby(enumerate(lines), lambda each: each[1].number - each[0])
    )
    spans = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    more = f" and more ({len(lines):,} in all)" * (len(spans) > _MOST_RANGES)
    return f"lines {', '.join(spans[:_MOST_RANGES])}{more}, from {lines[0].quoted}"
