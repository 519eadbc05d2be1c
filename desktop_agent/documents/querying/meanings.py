"""Gives the cells of a column their numbers or dates, by the same readers as everywhere else, however many they are.

Python reads one cell of each shape. For a number, the shape is the cell with every digit but 0 made a 1, since which
digit it is never changes how a cell is read. DuckDB then takes each cell's digits times its shape's factor.
"""

import re
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import reduce

from desktop_agent.core import amounts, days
from desktop_agent.core.amounts import Mark
from desktop_agent.core.days import Order
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.phrases import visible
from desktop_agent.documents.querying import kinds
from desktop_agent.documents.querying.database import LIST, Database, packed

MOST_PLACES = 12
_MOST_DIGITS = 18
_PLAIN = r"[1-9]\d{0,12}[.,]\d\d"
_MIXED = "it has both"
_CLOCK = r"[ T]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?Z?$"
"""A time of day that DuckDB reads itself, so that a million moments are only some thousand days to Python."""


@dataclass(frozen=True)
class Meaning:
    value: str
    """SQL, which is null for a cell that holds no such value."""
    join: str
    places: int = 0
    unit: str = ""
    note: str = ""


def numbers(database: Database, at: int, name: str, mark: Mark | None, habit: Mark | None) -> Meaning:
    """`mark` is what the user said. The `habit` of the other columns cannot settle a column that shows both."""
    cell, own = f"c{at}", f"n{at}{mark or ''}"
    shape = reduce(lambda inner, digit: f"replace({inner}, '{digit}', '1')", "23456789", cell)
    # Most cells of most files need no closer look, and take a third of the time.
    usual = f"if(contains({cell}, ','), '1,11', '1.11')"
    shape = f"CASE WHEN regexp_full_match({cell}, '{_PLAIN}') THEN {usual} ELSE {shape} END"
    database.rows(
        f"CREATE OR REPLACE TABLE shaped AS SELECT rowid AS place, {cell} AS cell, {shape} AS shape FROM t "
        f"WHERE {cell} <> ''"
    )
    found = database.rows("SELECT shape, min(cell) FROM shaped GROUP BY 1 ORDER BY 2")
    read = {shape: kinds.restored(text) for shape, text in found}
    read = {shape: text for shape, text in read.items() if amounts.reading(text) != amounts.Reading()}
    if odd := [shape for shape, text in read.items() if not _is_regular(text)]:
        # Each of these cells is a shape of its own.
        singles = database.rows(
            f"UPDATE shaped SET shape = cell WHERE shape IN (SELECT {LIST}) RETURNING cell", [packed(odd)]
        )
        read = {shape: text for shape, text in read.items() if _is_regular(text)}
        read |= {text: kinds.restored(text) for (text,) in sorted(singles)}
    column = amounts.read_column(list(read.values()), mark) or amounts.Amounts()
    if habit and not column.values and _MIXED not in column.remark:
        column = amounts.read_column(list(read.values()), habit) or column
    if column.remark.startswith("is ambiguous"):
        doubt = column.remark.partition(" Set decimal")[0]
        message = f'"{name}" {doubt} Is it written with a decimal point or a decimal comma?'
        raise Question(visible(message), "ask", "ambiguous")
    if read and not column.values:
        raise Failed(visible(f'"{name}" {column.remark}'), "unreadable")
    pairs = zip(read.items(), column.values, strict=True)
    known = [(shape, text, value) for (shape, text), value in pairs if value is not None]
    places = min(MOST_PLACES, max((len(f"{value:f}".partition(".")[2]) for _, _, value in known), default=0))
    with localcontext(prec=200, rounding=ROUND_HALF_UP):
        factors = [f"{_factor(text, value):f}" for _, text, value in known]
    exact = f"DECIMAL(38, {max([places, *(min(_MOST_DIGITS, len(each.partition('.')[2])) for each in factors)])})"
    digits = (
        "CASE WHEN shape = '1.11' THEN replace(cell, '.', '')::BIGINT "
        "WHEN shape = '1,11' THEN replace(cell, ',', '')::BIGINT "
        "WHEN is_regular THEN regexp_replace(cell, '[^0-9]+', '', 'g')::BIGINT ELSE 1 END"
    )
    shapes = f"SELECT {LIST} AS shape, nullif({LIST}, '')::{exact} AS factor, {LIST} = 'True' AS is_regular"
    database.rows(
        f"CREATE OR REPLACE TABLE {own} AS SELECT place, ({digits} * factor)::DECIMAL(38, {places}) AS value "
        f"FROM shaped JOIN ({shapes}) USING (shape)",
        [packed(each[0] for each in known), packed(factors), packed(_is_regular(each[1]) for each in known)],
    )
    database.rows("DROP TABLE shaped")
    note = f'"{name}" {column.remark}' * bool(column.remark)
    return Meaning(f"{own}.value", f"LEFT JOIN {own} ON {own}.place = t.rowid", places, column.unit, note)


def _is_regular(cell: str) -> bool:
    """Whether its value is its digits times a power of ten."""
    digits = re.findall(r"\d", cell)
    is_plain = all(each in "0123456789" for each in cell if each.isnumeric())
    return is_plain and len(digits) <= _MOST_DIGITS and not re.search(r"[eEｅＥ][-+−－＋]", cell)


def _factor(cell: str, value: Decimal) -> Decimal:
    return (value / (int(re.sub(r"\D", "", cell)) or 1)).normalize() if _is_regular(cell) else value


def dates(database: Database, at: int, name: str, order: Order | None, habit: Order | None) -> Meaning:
    cell, own = f"c{at}", f"d{at}{order or ''}"
    (has_clock,) = database.row(f"SELECT bool_or(contains({cell}, ':')) FROM t")
    key = f"regexp_replace({cell}, '{_CLOCK}', '')" if has_clock else cell
    keys = [each for (each,) in database.rows(f"SELECT DISTINCT {key} FROM t WHERE {cell} <> '' ORDER BY 1")]
    cells = {each: kinds.as_day(kinds.restored(each)) for each in keys}
    cells = {each: text for each, text in cells.items() if days.reading(text) != days.Reading()}
    column = days.read_days(list(cells.values()), order) or days.Days()
    if habit and not column.values and _MIXED not in column.remark:
        column = days.read_days(list(cells.values()), habit) or column
    if cells and not column.values:
        message = f'"{name}" {column.remark} Is it written day first or month first?'
        raise Question(visible(message), "ask", "ambiguous")
    database.rows(
        f"CREATE OR REPLACE TABLE {own} AS SELECT {LIST} AS key, nullif({LIST}, '')::TIMESTAMP AS moment",
        [packed(cells), packed(column.moments)],
    )
    clock = (
        f"to_microseconds(coalesce(epoch_us(try_cast(rtrim(regexp_extract({cell}, '{_CLOCK}')[2:], 'Z') AS TIME)), 0))"
    )
    notes = [f'"{name}" {column.remark}'] * bool(column.remark)
    if serial := next((each for each in cells if days.from_serial(kinds.restored(each))), None):
        notes.append(f'"{name}" holds serial numbers, read as dates: {kinds.restored(serial)} is {cells[serial][:10]}.')
    value = f"({own}.moment + {clock})" if has_clock else f"{own}.moment"
    return Meaning(value, f"LEFT JOIN {own} ON {own}.key = {key}", note=" ".join(notes))
