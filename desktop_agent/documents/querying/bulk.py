"""Loads a long CSV file quickly. The careful reader learns the layout from both ends; DuckDB reads the middle.

Every row of the middle must then be an ordinary record, since nothing else can be told apart there.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from desktop_agent.core.amounts import reading
from desktop_agent.core.cells import Stored
from desktop_agent.core.columns import column_of, habits
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Table
from desktop_agent.documents.grids import delimited
from desktop_agent.documents.querying import kinds, meanings, source
from desktop_agent.documents.querying.database import LIST, Database, MalformedError, packed
from desktop_agent.documents.structure import records, words
from desktop_agent.documents.structure.lines import VALUES, Line, Shape, lines_of, shape_of

END = 300
"""How many lines of each end are read carefully."""
_HINT = "tota|sum|gesamt|ergebnis|result|netto|brutto|итого|[计計总總]"
"""Every word for a total has one of these. Few cells do, so only those are looked at closely."""


class IrregularError(Exception):
    """The message says what keeps the file from being read in this way."""


def load(database: Database, text: str, name: str) -> Table:
    """Fills the table `t`, and gives the records of both ends."""
    head, middle, tail = _parted(re.sub("\r+\n?", "\n", text.replace("\r\n", "\n")) if "\r" in text else text)
    delimiter = delimited.prepared(head)[1]
    first = lines_of(rows := list(delimited.rows(head, name)), name, database.deadline)
    last = lines_of(delimited.rows(f"sep={delimiter}\n{tail}", name), name, database.deadline)
    last = [line._replace(number=line.number + len(rows) + middle.count("\n")) for line in last]
    table = records.table([*first, *last], name, frozenset(), True, database.deadline)
    start, width = _placed(table, first, last), len(table.columns)
    span = max(len(line.cells) for line in first)
    try:
        database.read_csv("middle", middle.encode(), delimiter, max(span, start + width))
    except MalformedError:
        raise IrregularError("a row has more cells than the header, or a quote that is not closed") from None
    shape = shape_of([Line(0, row, False) for row in table.rows])
    cells = [f"c{at}" for at in range(start, start + width)]
    outside = [f"c{at}" for at in range(span) if f"c{at}" not in cells]
    if outside and database.rows(f"FROM middle WHERE trim(concat({', '.join(outside)})) <> '' LIMIT 1"):
        raise IrregularError("a row has more cells than the header")
    if _may_end_in_totals(table, last, shape):
        table = _with_totals_checked(database, first, last, table, start, name)
    above = sum(number <= first[-1].number for number in table.lines)
    source.insert(database, table.rows[:above], width)
    is_filled = " OR ".join(f"({each} >= '!' OR trim({each}) <> '')" for each in cells)
    database.rows(f"INSERT INTO t SELECT {', '.join(cells)} FROM middle WHERE {is_filled}")
    database.rows("DROP TABLE middle")
    (end,) = database.row("SELECT count(*) FROM t")
    source.insert(database, table.rows[above:], width)
    _require_records(database, table, shape, f"t.rowid >= {above} AND t.rowid < {end}")
    return table


def _parted(text: str) -> tuple[str, str, str]:
    """At the ends of lines, and never within quotes."""
    text = text.rstrip("\x1a\n")
    start, end = 0, len(text)
    for count in range(2 * END):
        if count < END or text.count('"', 0, start) % 2:
            start = text.find("\n", start) + 1
        if count < END or text.count('"', end) % 2:
            end = text.rfind("\n", 0, end)
        if not 0 < start < end:
            raise IrregularError("it has few lines, and very long ones")
    return text[:start], text[start : end + 1], text[end + 1 :]


def _placed(table: Table, first: Sequence[Line], last: Sequence[Line]) -> int:
    """The place in a line of the table's first column."""
    lines, kept = [*first, *last], set(table.lines)
    places = [at for at, line in enumerate(lines) if line.number in kept]
    if not places or places[0] >= len(first) or places[-1] < len(first) or any(b > a + 1 for a, b in pairwise(places)):
        raise IrregularError("it has subtotals, headings or a second table among its rows")
    for start in range(len(lines[places[0]].cells)):
        columns = range(start, start + len(table.columns))
        if all(row == tuple(map(lines[at].at, columns)) for at, row in zip(places, table.rows, strict=True)):
            return start
    raise IrregularError("it has an empty column, or a second table, beside the first")


def _may_end_in_totals(table: Table, last: Sequence[Line], shape: Shape) -> bool:
    def size(cell: str) -> float:
        return abs(float(reading(cell).point or reading(cell).comma or 0))

    *others, final = table.rows
    numbers = [at for at, each in shape.kinds.items() if each == "number"]
    is_outsized = any(size(final[at]) > 2 * max(size(row[at]) for row in others) for at in numbers)
    is_odd = any(words.label(row) or not shape.fits(Line(0, row, False)) for row in table.rows[-10:])
    return is_outsized or is_odd or table.lines[-1] != last[-1].number


def _with_totals_checked(
    database: Database, first: Sequence[Line], last: Sequence[Line], table: Table, start: int, name: str
) -> Table:
    """Reads the ends again, with one row between them that stands for the middle and holds its sums."""
    samples = list(zip(*table.rows, strict=True))
    mark, cells = habits([column_of(each) for each in samples])[0], list(first[-1].cells)
    cells += [""] * (start + len(samples) - len(cells))
    for at, sample in enumerate(samples, start):
        if kinds.column("", sample).kind == "number":
            try:
                meaning = meanings.numbers(database, "middle", at, "", mark)
            except (Question, Failed):
                continue  # The query that needs this column will say what is wrong with it.
            (total,) = database.row(f"SELECT coalesce(sum({meaning.value}), 0) FROM middle {meaning.join}")
            cells[at] = Stored(f"{total:f}")
    between = Line(first[-1].number + 1, tuple(cells), False)
    found = records.table([*first, between, *last], name, frozenset(), True, database.deadline)
    if between.number not in found.lines:
        raise IrregularError("its totals cannot be told from its rows")
    rows = [(row, number) for row, number in zip(found.rows, found.lines, strict=True) if number != between.number]
    return replace(found, rows=tuple(row for row, _ in rows), lines=tuple(number for _, number in rows))


def _require_records(database: Database, table: Table, shape: Shape, within: str) -> None:
    def refuse(test: str, what: str, values: Sequence[object] = (), join: str = "") -> None:
        if found := database.rows(f"SELECT t.* FROM t {join} WHERE {within} AND ({test}) LIMIT 1", values):
            raise IrregularError(f"{Line(0, tuple(map(kinds.restored, found[0])), False).quoted} looks like {what}")

    blank = {at: f"(coalesce(c{at}, '') = '')" for at in range(len(table.columns))}
    names = [at for at in shape.needed if shape.kinds.get(at) != "number"]
    values = [at for at in shape.needed if shape.kinds.get(at) in VALUES]
    if len(shape.needed) > 2:
        refuse(f"{' + '.join(f'(NOT {each})::INT' for each in blank.values())} = 1", "a heading")
    if len(names) > 1:
        refuse(" AND ".join(blank[at] for at in names), "a subtotal")
    if values:
        worded = (rf"(c{at} >= 'A' AND regexp_matches(c{at}, '^\pL[\pL ]{{3}}\D*$'))" for at in values)
        titles = " OR ".join(f"c{at} = ?" for at in values)
        refuse(
            " AND ".join(worded) if len(values) > 1 else titles,
            "a header",
            [table.columns[values[0]]] * (len(values) == 1),
        )
    numbers = [at for at in values if shape.kinds[at] == "number"]
    for at in blank:
        # In a column of numbers or dates, a label is among the few cells that start with a letter.
        hinted = f"c{at} >= 'A' AND regexp_matches(lower(c{at}), '{_HINT}')"
        found = database.rows(
            f"SELECT c{at} FROM (SELECT DISTINCT c{at} FROM t WHERE {within} AND c{at} >= 'A') WHERE {hinted}"
        )
        labels = {each: words.label([kinds.restored(each)]) for (each,) in found}
        if not (labelled := [each for each, label in labels.items() if label not in (None, "faint")]):
            continue
        among = f"c{at} IN (SELECT {LIST})"
        lacking = " OR ".join([*(blank[each] for each in names), str(shape.kinds.get(at) != "text")])
        refuse(f"{among} AND ({lacking})", "a subtotal", [packed(labelled)])
        refuse(f"{among} AND c{at} <> ''", "a subtotal", [packed(each for each in labels if labels[each] == "sure")])
        for number in numbers:
            try:
                meaning = meanings.numbers(database, "t", number, "", "point")
            except Failed:
                continue
            size = f"abs({meaning.value})"
            largest = f"(SELECT max({size}) FROM t {meaning.join} WHERE NOT coalesce({among}, false))"
            refuse(f"{among} AND {size} > 2 * {largest}", "a subtotal", [packed(labelled)] * 2, meaning.join)
