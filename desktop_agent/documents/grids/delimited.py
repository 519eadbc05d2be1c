"""CSV, with any of the usual delimiters."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from desktop_agent.core.amounts import Reading, reading
from desktop_agent.core.cells import unguarded
from desktop_agent.core.errors import Failed
from desktop_agent.documents.grids.sheet import require_within

_DELIMITERS = "\t;|,"
"""The comma loses a tie, since it is the likeliest to be a part of a cell."""
_NONE = "\x1f"


def rows(text: str, name: str) -> Iterator[Sequence[str]]:
    text, delimiter = prepared(text)
    require_within(text.count(delimiter) + text.count("\n"), name)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    is_guarded = '="' in text
    passed = 0
    try:
        for row in reader:
            passed = reader.line_num
            yield [*map(unguarded, row)] if is_guarded else row
    except csv.Error as error:
        cause = "a quote that opens a cell there is not closed at the cell's end"
        if "field limit" in str(error):
            cause += f", or the cell has over {csv.field_size_limit():,} characters"
        message = f"Line {passed + 1} of {name} is not valid CSV: {cause}. Mend it in a text editor."
        raise Failed(message, "unreadable") from error


def prepared(text: str) -> tuple[str, str]:
    """The lines that hold rows, each ending in a line feed, and what parts their cells."""
    text = re.sub("\r+\n|\r", "\n", text).removesuffix("\x1a")
    if declared := re.match(r'\s*"?sep=(.)"?\n', text):
        return text[declared.end() :], declared[1]
    return text, _delimiter(text[:50_000].split("\n")[:300])


def _delimiter(lines: Sequence[str]) -> str:
    # A comma before a space is prose, unless nothing else parts the cells.
    runs = {each: _runs([line.replace(", ", " ") for line in lines], each) for each in _DELIMITERS}
    best = max(runs, key=runs.__getitem__)
    numbers = sum(reading(line) != Reading() for line in lines if "," in line)
    is_one_column = best == "," and not runs[best][0] and numbers and not all("," in line for line in lines if line)
    return _NONE if is_one_column else best if runs[best][1] else ","


def _runs(lines: Sequence[str], delimiter: str) -> tuple[int, int]:
    """The most lines in a row that it splits: from a line of names on, and at all."""
    split = filter(None, csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    headed = longest = 0
    for is_split, group in groupby(split, lambda row: len(row) > 1):
        if is_split:
            run = list(group)
            start = next((place for place, row in enumerate(run[:-1]) if all(map(_is_name, row))), len(run))
            headed, longest = max(headed, len(run) - start), max(longest, len(run))
    return headed, longest


def _is_name(cell: str) -> bool:
    return not re.match(r"\W*\d", cell) or bool(re.fullmatch(r"(19|20)\d\d(-\d\d)*", cell))
