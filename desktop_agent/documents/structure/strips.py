"""Parts tables that stand side by side."""

from collections.abc import Sequence
from itertools import groupby

from desktop_agent.core.cells import bare
from desktop_agent.documents.grids.sheet import letters
from desktop_agent.documents.structure.lines import Line


def main_strip(lines: list[Line], wanted: frozenset[str]) -> tuple[list[Line], list[str]]:
    """The lines without what stands beside the table, and a note on that."""
    width = max(len(line.cells) for line in lines)
    runs = groupby(range(width), lambda column: any(line.at(column) for line in lines))
    spans = [list(columns) for is_used, columns in runs if is_used]
    if len(spans) == 1:
        return lines, []
    strips = {span[0]: _cut(lines, set(span)) for span in spans}
    tallest = max(map(len, strips.values()))

    def merit(span: list[int]) -> tuple[int, bool]:
        strip = strips[span[0]]
        names = max(len(wanted.intersection(map(bare, line.cells))) for line in strip[:50])
        return names, 2 * len(strip) > tallest or (len(strip) > 2 and len(span) > 1)

    main = max(spans, key=merit)
    columns, notes = set(main), []
    for span in (each for each in spans if each is not main):
        strip = strips[span[0]]
        where = f"column {letters(span[0])}"
        if _is_one_table(strips[main[0]], strip):
            columns.update(span)
            notes.append(f"The cells from {where} on stand apart, and were read as a part of the same table.")
        else:
            notes.append(f"Left out as beside the table: {where}, from line {strip[0].number}, {strip[0].quoted}.")
    return _cut(lines, columns), notes


def _is_one_table(main: Sequence[Line], other: Sequence[Line]) -> bool:
    """A spacer column has the same rows on both of its sides, and other names."""
    theirs = {line.number for line in other}
    ours = {line.number: line for line in main if line.number >= other[0].number}
    if len(other) < 2 or not theirs <= ours.keys():
        return False
    beside = ours[other[0].number]
    lacking = [line for number, line in ours.items() if number not in theirs]
    above = [line for line in main if line.number < beside.number]
    is_named_twice = set(map(bare, beside.cells)) & set(map(bare, other[0].cells)) - {""}
    return not is_named_twice and all(len(line.filled) < len(beside.filled) for line in (*above, *lacking))


def _cut(lines: Sequence[Line], columns: set[int]) -> list[Line]:
    cut: list[Line] = []
    end, is_apart = max(columns) + 1, False
    for line in lines:
        cells = tuple(cell if column in columns else "" for column, cell in enumerate(line.cells[:end]))
        if any(cells):
            cut.append(Line(line.number, cells, is_apart or line.is_apart))
        is_apart = not any(cells)
    return cut
