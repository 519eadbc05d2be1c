"""What a skill may work out in tables. A query holds no text of a user's but cells to look for, and a new name."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Literal, Protocol

from desktop_agent.core.amounts import Mark
from desktop_agent.core.days import Order
from desktop_agent.core.files import Table
from desktop_agent.core.sheet import Cell

Kind = Literal["text", "code", "number", "date"]
"""A code is a number that names something, and so is never added up."""


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    values: tuple[str, ...] = ()
    """Of a column that names things: its different cells or, if they are many, those that a question may mean."""
    is_year: bool = False
    is_fraction: bool = False
    """Its numbers lie between 0 and 1, so that 15% is written 0.15."""
    has_repeats: bool = False
    """Its cells come twice or more on average, so that one of them picks out no single row."""


@dataclass(frozen=True)
class Percent:
    value: Decimal


@dataclass(frozen=True)
class Calculation:
    """A percentage that is added or taken away is one of the left side. Days lie between two dates."""

    left: "Term"
    sign: Literal["+", "-", "*", "/"]
    right: "Term"


@dataclass(frozen=True)
class Mean:
    """Over the whole table."""

    term: "Term"


@dataclass(frozen=True)
class Stamp:
    """A column's date as a number: 20240305, or 305 in any year, or 2 for a Tuesday."""

    column: int
    form: Literal["date", "yearly", "weekly"]


Term = int | Decimal | Percent | Calculation | Mean | Stamp
"""An `int` is the place of a column."""
Sign = Literal["=", "!=", "<", "<=", ">", ">="]


@dataclass(frozen=True)
class Compare:
    left: Term
    sign: Sign
    right: Term


@dataclass(frozen=True)
class Among:
    column: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Blank:
    column: int


@dataclass(frozen=True)
class Logic:
    word: Literal["and", "or", "not"]
    tests: tuple["Test", ...]


Test = Compare | Among | Blank | Logic
Function = Literal["count", "distinct", "sum", "average", "median", "min", "max", "share"]
Period = Literal["day", "weekday", "week", "month", "quarter", "year"]


@dataclass(frozen=True)
class Measure:
    function: Function
    term: Term | None = None


@dataclass(frozen=True)
class Group:
    column: int
    period: Period | None = None


@dataclass(frozen=True)
class Sort:
    term: Term | None
    """None for the first measure or, where there is none, the file's own order."""
    is_down: bool = False


@dataclass(frozen=True)
class Query:
    """With measures or groups it gives a row for each group. Without, it gives the table's own rows."""

    columns: tuple[int, ...] = ()
    """Those to show of the table's own rows. Empty for all."""
    added: Term | None = None
    measures: tuple[Measure, ...] = ()
    groups: tuple[Group, ...] = ()
    test: Test | None = None
    having: tuple[tuple[Sign, Decimal], ...] = ()
    """Bounds on the first measure."""
    order: tuple[Sort, ...] = ()
    limit: int = 0
    place: int = 0
    """Only what comes in this place: 2 for the second highest."""
    then: Literal["", "average", "count", "difference"] = ""
    """What to work out from the groups' first measures."""
    repeats: Literal["", "drop", "only"] = ""
    """What to do with a row that is the same as an earlier one in the columns of `same`, or else in all."""
    same: tuple[int, ...] = ()


@dataclass(frozen=True)
class Habits:
    """What the user says of how the file is written. It settles only what the cells leave open."""

    mark: Mark | None = None
    order: Order | None = None


@dataclass(frozen=True)
class Skipped:
    """Rows that a column's blank or unreadable cells kept out of a figure or a filter."""

    column: int
    rows: int
    example: str = ""
    """A cell of theirs that is not blank."""
    line: int = 0


@dataclass(frozen=True)
class Outcome:
    rows: Sequence[Sequence[Cell]]
    """The groups and then the measures; or the columns and then what was added."""
    size: int
    """How many rows it has in all, of which `rows` may be only the first."""
    matched: int
    """The table's rows that passed the filters."""
    used: int
    """Of those, the ones that went into the first measure."""
    repeated: int = 0
    tied: int = 0
    """Further rows that are level with the last one within the limit."""
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()


class Source(Protocol):
    """A table that is ready for queries."""

    @property
    def size(self) -> int: ...

    @property
    def notes(self) -> Sequence[str]:
        """Whoever uses the rows must pass them on."""

    def columns(self, question: str) -> Sequence[Column]: ...

    def cells(self, column: int) -> Sequence[str]:
        """Every different cell that is not blank."""

    def years(self, column: int, habits: Habits) -> Sequence[int]: ...

    def run(self, query: Query, habits: Habits, most: int | None = None) -> Outcome:
        """Raises Question for a column that it needs and that can be read in two ways."""


class Tables(Protocol):
    """Every file that it reads passes the gate."""

    def open(self, path: Path, sheet: str = "") -> Source:
        """Within a run, the same bytes are not read a second time."""

    def of(self, table: Table) -> Source: ...
