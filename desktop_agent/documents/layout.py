"""Puts the words of a page into the lines that the eye sees, whatever order they were drawn in."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

# Distances are in heights of a line.
_SPACE = 0.12
_GUTTER = 0.6
_CELL_GAP = 1.0
_INDENT = 2.5
_SHORTEST_PROSE = 20
_CHINESE = re.compile("[\u2e80-\u9fff\uff00-\uffef]")


@dataclass(frozen=True)
class Piece:
    """A word or more, on an upright page whose y runs down. Its text ends in a space if one is known to follow."""

    text: str
    left: float
    right: float
    middle: float
    height: float


_Row = list[Piece]


def upright(text: str, corners: Iterable[tuple[float, float]], angle: float) -> Piece:
    """For text that runs at `angle`, in radians from the x axis towards the y axis."""
    cos, sin = math.cos(angle), math.sin(angle)
    xs, ys = zip(*((x * cos + y * sin, y * cos - x * sin) for x, y in corners), strict=True)
    return Piece(text, min(xs), max(xs), (min(ys) + max(ys)) / 2, max(max(ys) - min(ys), 1))


def text(pieces: Sequence[Piece]) -> str:
    """A table's row is one line, with tabs between its cells. Columns of prose come one after another."""
    rows = _rows(pieces)
    if split := _columns(rows):
        return "\n\n".join(filter(None, map(text, split)))
    lines = []
    for number, (row, cells) in enumerate(zip(rows, _aligned(map(_cells, rows)), strict=True)):
        above = _tallest(rows[number - 1]) if number else None
        if above and _tallest(row).middle - above.middle > 2 * max(above.height, _tallest(row).height):
            lines.append("")
        lines.append("\t".join(cells).rstrip())
    return "\n".join(lines)


def _aligned(rows: Iterable[_Row]) -> Iterator[list[str]]:
    """Each cell under its heading, with the empty ones kept: only its column tells a debit from a credit."""
    columns: _Row = []
    for cells in rows:
        places = [min(range(len(columns)), key=lambda at: _gap(cell, columns[at]), default=0) for cell in cells]
        spans = any(sum(_gap(cell, column) < 0 for column in columns) > 1 for cell in cells)
        if len(columns) > 2 and len(set(places)) == len(cells) > 1 and not spans:
            texts = [""] * len(columns)
            for at, cell in zip(places, cells, strict=True):
                texts[at] = cell.text.strip()
                left, right = min(cell.left, columns[at].left), max(cell.right, columns[at].right)
                columns[at] = replace(cell, left=left, right=right)
            yield texts
        else:
            # A lone cell is most often the second line of one above it, and does not end the table.
            columns = list(cells) if len(cells) > 1 else columns
            yield [cell.text.strip() for cell in cells]


def _gap(one: Piece, other: Piece) -> float:
    """Below zero by as much as they overlap."""
    return max(one.left, other.left) - min(one.right, other.right)


def _tallest(row: _Row) -> Piece:
    return max(row, key=lambda piece: piece.height)


def _rows(pieces: Iterable[Piece]) -> list[_Row]:
    rows: list[_Row] = []
    for piece in sorted(pieces, key=lambda each: each.middle):
        if rows and _belongs(piece, rows[-1]):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda each: each.left) for row in rows]


def _belongs(piece: Piece, row: _Row) -> bool:
    # Measured from the row's median, so that neither a raised figure nor a chain of near misses leads it astray.
    anchor = row[len(row) // 2]
    return piece.middle - anchor.middle < 0.5 * min(piece.height, 1.5 * anchor.height) and not any(
        _gap(piece, each) < -piece.height and piece.middle - each.middle > 0.5 * piece.height for each in row
    )


def _cells(row: _Row, widest_gap: float = _CELL_GAP) -> _Row:
    cells = row[:1]
    for piece in row[1:]:
        last = cells[-1]
        gap = (piece.left - last.right) / min(piece.height, last.height)
        if gap > widest_gap:
            cells.append(piece)
        else:
            space = " " * (abs(gap) > _SPACE and not last.text.endswith(" "))
            # Or a footnote's mark would turn 950 into 9501.
            is_raised = last.middle - piece.middle > 0.15 * last.height and piece.height < 0.9 * last.height
            if is_raised and not space and piece.text[0].isdecimal():
                space = "^"
            cells[-1] = replace(last, text=last.text + space + piece.text, right=max(last.right, piece.right))
    return cells


def _columns(rows: Sequence[_Row]) -> list[list[Piece]] | None:
    """What lies above, left of, right of and below the longest gutter that has prose on both sides."""
    if len(rows) < 3:
        return None
    height = median(piece.height for row in rows for piece in row)
    edges = sorted(cell.left for row in rows for cell in _cells(row, _GUTTER))
    starts = Counter(round(edge / height) for edge in edges)
    lefts = {round(edge / height): edge for edge in reversed(edges)}
    gutters = [lefts[key] - 0.3 * height for key, count in starts.items() if count > 1]
    bands = [(gutter, band) for gutter in gutters for band in _bands(rows, gutter, height)]
    for gutter, band in sorted(bands, key=lambda each: -len(each[1])):
        left = [piece for number in band for piece in rows[number] if piece.left < gutter]
        right = [piece for number in band for piece in rows[number] if piece.left >= gutter]
        if _is_prose(left) and _is_prose(right) and _gutter_width(left, right) > _GUTTER * height:
            above, below = (
                [piece for row in part for piece in row] for part in (rows[: band[0]], rows[band[-1] + 1 :])
            )
            return [above, left, right, below]
    return None


def _gutter_width(left: Sequence[Piece], right: Sequence[Piece]) -> float:
    """Tells a gutter from spaces that happen to lie below each other in a paragraph."""
    return median(row[0].left for row in _rows(right)) - median(row[-1].right for row in _rows(left))


def _bands(rows: Sequence[_Row], gutter: float, height: float) -> Iterable[range]:
    """Each run of rows that leave the gutter clear, less a heading or a table at either end."""

    def is_clear(number: int) -> bool:
        return not any(piece.left < gutter and piece.right > gutter - 0.3 * height for piece in rows[number])

    def indent(number: int) -> float | None:
        return next(((piece.left - gutter) / height for piece in rows[number] if piece.left >= gutter), None)

    def is_tabular(number: int) -> bool:
        cells = _cells(rows[number], 2 * _CELL_GAP)
        return len(cells) > 2 and not any(map(_is_long, cells))

    for clear, numbers in groupby(range(len(rows)), is_clear):
        indents = {number: math.inf if is_tabular(number) else indent(number) for number in numbers} if clear else {}
        if flush := [number for number, each in indents.items() if each is not None and each < _INDENT]:
            strays = [number for number, each in indents.items() if each is not None and each >= _INDENT]
            first = max((number + 1 for number in strays if number < flush[0]), default=min(indents))
            yield range(first, min((number for number in strays if number > flush[-1]), default=max(indents) + 1))


def _is_prose(pieces: Sequence[Piece]) -> bool:
    """Long lines, of which many run on into the next. A table's cells are short, or each begins anew."""
    rows = _rows(pieces)
    cells = [cell for row in rows for cell in _cells(row, 1.5 * _CELL_GAP)]
    if len(rows) < 2 or sum(map(_is_long, cells)) < 0.6 * len(cells):
        return False
    firsts = [_cells(row, _GUTTER)[0] for row in rows]
    full = median(cell.right - cell.left for cell in firsts)
    run_on = sum(
        above.right - above.left > 0.8 * full and bool(below.text[0].islower() or _CHINESE.match(below.text))
        for above, below in pairwise(firsts)
    )
    return run_on >= 0.3 * (len(rows) - 1)


def _is_long(cell: Piece) -> bool:
    return sum(map(str.isalpha, cell.text)) + len(_CHINESE.findall(cell.text)) >= _SHORTEST_PROSE
