"""Loads a long CSV file quickly. The careful reader learns the layout from both ends; DuckDB reads the middle.

Every row of the middle must then be an ordinary record, since nothing else can be told apart there.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from desktop_agent.core.amounts import reading
from desktop_agent.core.cells import Stored
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Table
from desktop_agent.core.tables import Habits
from desktop_agent.documents.grids import delimited
from desktop_agent.documents.querying import kinds, source
from desktop_agent.documents.querying.database import LIST, Database, MalformedError, packed
from desktop_agent.documents.querying.source import Loaded
from desktop_agent.documents.structure import records, words
from desktop_agent.documents.structure.lines import VALUES, Line, Shape, lines_of, shape_of

END = 300
"""How many lines of each end are read carefully."""
_CLOSING = 5
_HINT = "tota|sum|gesamt|ergebnis|result|netto|brutto|итого|[计計总總]"
"""Every word for a total has one of these. Few cells do, so only those are looked at closely."""


class IrregularError(Exception):
    """The message says what keeps the file from being read in this way."""


def load(database: Database, text: str, name: str) -> Loaded:
    text = text.replace("\r\n", "\n") if "\r" in text else text
    head, middle, tail = _parted(text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text)
    delimiter = delimited.prepared(head)[1]
    first = lines_of(rows := list(delimited.rows(head, name)), name, database.deadline)
    last = lines_of(delimited.rows(f"sep={delimiter}\n{tail}", name), name, database.deadline)
    passed = len(rows) + middle.count("\n")
    last = [line._replace(number=line.number + passed) for line in last]
    table = records.table([*first, *last], name, frozenset(), True, database.deadline)
    start, width = _placed(table, first, last), len(table.columns)
    above = sum(number <= len(rows) for number in table.lines)
    source.insert(database, table.rows[:above], width)
    _insert(database, middle, delimiter, range(start, start + width), max(len(line.cells) for line in first))
    (end,) = database.row("SELECT count(*) FROM t")
    source.insert(database, table.rows[above:], width)
    loaded, within = Loaded(database, table), f"t.rowid >= {above} AND t.rowid < {end}"
    shape = shape_of([Line(0, row, False) for row in table.rows])
    numbers = [at for at, each in enumerate(loaded.kinds) if each.kind == "number"]
    _require_records(loaded, table, shape, within, numbers)
    if not (summed := _totalled(table, last, shape, start, numbers)):
        return loaded
    # The ends are read again, with one row between them that stands for the middle and holds its sums.
    cells = [""] * start + list(table.rows[above - 1])
    for at in summed:
        with suppress(Question, Failed):  # The query that needs this column will say what is wrong with it.
            meaning = loaded.meaning(at, Habits())
            (total,) = database.row(f"SELECT coalesce(sum({meaning.value}), 0) FROM t {meaning.join} WHERE {within}")
            cells[start + at] = Stored(f"{total:f}")
    between = Line(len(rows) + 1, tuple(cells), False)
    checked = records.table([*first, between, *last], name, frozenset(), True, database.deadline)
    if checked.lines[: above + 1] != (*table.lines[:above], between.number) or checked.columns != table.columns:
        raise IrregularError("its totals cannot be told from its rows")
    if checked.lines[above + 1 :] == table.lines[above:]:
        loaded.notes = source.notes_of(checked)
        return loaded
    database.rows(f"CREATE OR REPLACE TABLE t AS FROM t WHERE rowid < {end}")
    source.insert(database, checked.rows[above + 1 :], width)
    return Loaded(database, replace(checked, rows=checked.rows[:above] + checked.rows[above + 1 :]))


def _insert(database: Database, middle: str, delimiter: str, places: range, span: int) -> None:
    """`places` are those of the table's columns, among the `span` cells of a line."""
    try:
        database.read_csv("middle", middle.encode(), delimiter, max(span, places.stop))
    except MalformedError:
        raise IrregularError("a row has more cells than the header, or a quote that is not closed") from None
    outside = " OR ".join(f"trim(c{at}) <> ''" for at in range(max(span, places.stop)) if at not in places)
    if outside and database.rows(f"FROM middle WHERE {outside} LIMIT 1"):
        raise IrregularError("a row has more cells than the header")
    is_filled = " OR ".join(f"(c{at} >= '!' OR trim(c{at}) <> '')" for at in places)
    database.rows(f"INSERT INTO t SELECT {', '.join(f'c{at}' for at in places)} FROM middle WHERE {is_filled}")
    database.rows("DROP TABLE middle")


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


def _totalled(table: Table, last: Sequence[Line], shape: Shape, start: int, numbers: Sequence[int]) -> list[int]:
    """The columns of numbers in which the last lines may hold a total."""

    def size(cell: str) -> float:
        return abs(float(reading(cell).point or reading(cell).comma or 0))

    usual = {at: max(size(row[at]) for row in table.rows[: len(table.rows) // 2 + 1]) for at in numbers}
    ends = [line._replace(cells=line.cells[start:]) for line in last[-_CLOSING:]]
    odd = [
        line
        for line in ends
        if words.label(line.cells) or not shape.fits(line) or any(size(line.at(at)) > 2 * usual[at] for at in numbers)
    ]
    return [at for at in numbers if any(line.at(at) for line in odd)]


def _require_records(loaded: Loaded, table: Table, shape: Shape, within: str, numbers: Sequence[int]) -> None:
    database = loaded.database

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
    for at in blank:
        # In a column of numbers or dates, a label is among the few cells that start with a letter.
        hinted = f"c{at} >= 'A' AND regexp_matches(lower(c{at}), '{_HINT}')"
        found = database.rows(f"SELECT DISTINCT c{at} FROM t WHERE {within} AND {hinted}")
        labels = {each: words.label([kinds.restored(each)]) for (each,) in found}
        if not (labelled := [each for each, label in labels.items() if label not in (None, "faint")]):
            continue
        among = f"c{at} IN (SELECT {LIST})"
        lacking = " OR ".join([*(blank[each] for each in names), str(shape.kinds.get(at) != "text")])
        refuse(f"{among} AND ({lacking})", "a subtotal", [packed(labelled)])
        refuse(f"{among} AND c{at} <> ''", "a subtotal", [packed(each for each in labels if labels[each] == "sure")])
        for number in numbers:
            try:
                meaning = loaded.meaning(number, Habits("point"))
            except Failed:
                continue
            size = f"abs({meaning.value})"
            largest = f"(SELECT max({size}) FROM t {meaning.join} WHERE NOT coalesce({among}, false))"
            refuse(f"{among} AND {size} > 2 * {largest}", "a subtotal", [packed(labelled)] * 2, meaning.join)
