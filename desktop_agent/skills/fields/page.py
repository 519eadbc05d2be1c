"""A document as rows of cells, and what labels each cell: the words to its left, or the cell above."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from desktop_agent.core.files import Document, Part
from desktop_agent.skills.fields import spotting, vocabulary

MOST_LINES = 2000
"""Of a longer document, half as many are searched at either end."""
_LONGEST_LINE = 1000
_LONGEST_HEADING = 32
_SHORTEST_PROSE = 45
_FEWEST_WORDS = 5
_MOST_CELLS = 24
_TALLEST_TABLE = 12
_STRETCH = re.compile(rf".{{1,{_LONGEST_LINE}}}(?:$|(?<=\. )|(?<=。))|.{{1,{_LONGEST_LINE}}} |.{{1,{_LONGEST_LINE}}}")
"""A longer line is broken after a sentence, or failing that after a word."""
_ODD_SPACE = re.compile("[\u00a0\u2009\u202f\u3000]")
_GAP = re.compile(r"\t| {3,}|(?<!:) {2}(?=\S)| ?[|│] ?|\.{4,}|_{4,}")


@dataclass(frozen=True)
class Row:
    number: int
    place: str
    line: str
    cells: tuple[str, ...]


class Page:
    def __init__(self, document: Document) -> None:
        lines = list(islice(_lines(document.parts), MOST_LINES + 1))
        if len(lines) > MOST_LINES:
            lines[MOST_LINES // 2 :] = deque(_lines(document.parts), MOST_LINES // 2)
        self.rows = [Row(number, part.place, line, _cells(line)) for number, (part, line) in enumerate(lines)]
        self.text = "\n".join(row.line for row in self.rows)

    def cells(self) -> Iterator[tuple[Row, int, str]]:
        return ((row, at, cell) for row in self.rows for at, cell in enumerate(row.cells) if cell)

    def label(self, row: Row, at: int) -> str:
        """Of a cell that has none within it."""
        before = [cell for cell in row.cells[:at] if re.search(r"\w", cell) and not _is_unit(cell)]
        left = before[-1] if before and not _holds_value(before[-1]) and not _is_pair(before[-1]) else ""
        above = self.above(row, at)
        if at and above and self._lists_items(row):
            return f"{next(filter(_could_label, row.cells), row.cells[0])} / {above}"
        if left and vocabulary.is_label(left) and not (above and self._heads(row)):
            return left
        if before and not left and (leader := next((cell for cell in before if not spotting.is_value(cell)), "")):
            if above and vocabulary.is_label(above) and (self._heads(row) or len(before) == 1):
                is_item = sum(spot.kind == "amount" for cell in row.cells for spot in spotting.spots(cell)) > 1
                return f"{leader} / {above}" if is_item else above
            if not (spotting.is_value(before[-1]) or _is_pair(before[-1]) or self._heads(row)):
                return before[-1]
            if self._heads(row) and above:
                return above
            return f"{leader} / {heading}" if (heading := self._heading(row, at)) else leader
        return above if above and (not left or self._heads(row)) else left

    def above(self, row: Row, at: int) -> str:
        """The cell above, if it could be a label."""
        if not row.number:
            return ""
        upper = self.rows[row.number - 1].cells
        if len(row.cells) == 1 < len(upper) and spotting.is_value(upper[-1]):  # That label is spoken for.
            return ""
        if len(upper) == len(row.cells):
            options = [upper[at]]
        else:
            # Blocks side by side seldom have as many lines as each other, so cells are counted from both edges.
            places = (at, at + len(upper) - len(row.cells))
            options = [upper[each] for each in places if 0 <= each < len(upper)]
        options = list(filter(_could_label, options))
        return next(filter(vocabulary.is_label, options), options[0] if options else "")

    def _heads(self, row: Row) -> bool:
        """Whether the row above is one of headings."""
        upper = self.rows[row.number - 1].cells
        if len(upper) < 2 or not all(map(_could_label, filter(None, upper))):
            return False
        labels = sum(map(vocabulary.is_label, filter(None, upper)))
        return labels > max(1, len(upper) / 2 - 0.5) or (len(upper) == len(row.cells) > 2 and ":" not in row.line)

    def _lists_items(self, row: Row) -> bool:
        """Whether it is the first of a table of goods, whose "Total" is not the document's."""
        headings = map(vocabulary.squashed, self.rows[row.number - 1].cells)
        return self._heads(row) and any(each in vocabulary.listed("goods") for each in headings)

    def _heading(self, row: Row, at: int) -> str:
        for upper in reversed(self.rows[max(0, row.number - _TALLEST_TABLE) : row.number]):
            if len(upper.cells) == len(row.cells) and not any(map(spotting.is_value, filter(None, upper.cells))):
                return upper.cells[at]
        return ""


def is_too_long(document: Document) -> bool:
    return any(islice(_lines(document.parts), MOST_LINES, None))


def _lines(parts: Sequence[Part]) -> Iterator[tuple[Part, str]]:
    for part in parts:
        for line in _unwrapped(_ODD_SPACE.sub(" ", part.text)):
            yield from ((part, each) for each in _STRETCH.findall(line) if re.search(r"\w", each))


def _unwrapped(text: str) -> Iterator[str]:
    """The lines, with those of one sentence joined: a label or a date may be broken across them."""
    held = ""
    for line in text.splitlines():
        if held and line.strip() and "\t" not in line and not re.match(r"[^:]{1,25}:", line):
            line = f"{held} {line.strip()}"
        elif held:
            yield held
        is_open = (
            _SHORTEST_PROSE < len(line) < _LONGEST_LINE // 2 and "\t" not in line and line.rstrip()[-1:] not in ".:!?"
        )
        held = line.rstrip() if is_open and len(re.findall(r" [a-z]{2,}\b", line)) >= _FEWEST_WORDS else ""
        if not held:
            yield line
    yield held


def _cells(line: str) -> tuple[str, ...]:
    return tuple(cell.strip(" *") for cell in _GAP.split(line.strip(" |").removeprefix("# "), _MOST_CELLS))


def _is_unit(cell: str) -> bool:
    return bool(re.fullmatch(spotting.CURRENCY, cell))


def _holds_value(cell: str) -> bool:
    return spotting.is_value(cell) or any(len(spot.text) > 3 for spot in spotting.spots(cell))


def _is_pair(cell: str) -> bool:
    return bool(re.search(r"[:：] ?\w", cell))


def _could_label(cell: str) -> bool:
    return 0 < len(cell) <= _LONGEST_HEADING and not (_holds_value(cell) or _is_pair(cell) or re.match(r"\d+ \w", cell))
