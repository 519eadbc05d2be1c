"""A reply in typed pieces, for a face that can show more than text. Together they say all that the reply says."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import date, datetime
from decimal import Decimal, InvalidOperation
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal, cast

from desktop_agent.core.files import Entry
from desktop_agent.core.plot import plot_of
from desktop_agent.core.sheet import Cell, Sheet, measured, unit_of

MOST_ROWS = 1000
MOST_COLUMNS = 100
MOST_ENTRIES = 500
MOST_PIECES = 80
BUDGET = 300_000
"""Characters, for one result. Its long pieces share them."""
LONGEST_TEXT = 20_000
LONGEST_CELL = 2000
_LEAST_CELL = 8
"""What a cell costs, however short."""

Datum = str | tuple[str, str] | tuple[str] | None
"""A cell as JSON can hold it: a text, a number with its unit, or a date."""


def datum(cell: Cell) -> Datum:
    if isinstance(cell, Decimal):
        return str(cell), unit_of(cell)
    return (cell.isoformat(),) if isinstance(cell, date) else cell


def cell_of(stored: Datum) -> Cell:
    if not isinstance(stored, tuple):
        return stored
    try:
        if len(stored) == 2:
            return measured(Decimal(stored[0]), stored[1])
        return (datetime if "T" in stored[0] else date).fromisoformat(stored[0])
    except (InvalidOperation, ValueError):  # A secret was blotted out of it.
        return stored[0]


@dataclass(frozen=True)
class Words:
    text: str
    role: Literal["plain", "title", "caution", "remark", "working"] = "plain"
    kind: Literal["words"] = "words"


@dataclass(frozen=True)
class Excerpt:
    """A text that was read or composed, or its start."""

    title: str
    text: str
    size: int
    path: Path | None = None
    kind: Literal["excerpt"] = "excerpt"


@dataclass(frozen=True)
class Figures:
    figures: tuple[tuple[str, str], ...]
    """What each is, and its value."""
    kind: Literal["figures"] = "figures"


@dataclass(frozen=True)
class Chart:
    title: str
    labels: tuple[str, ...]
    series: tuple[tuple[str, tuple[Datum, ...]], ...]
    days: tuple[int, ...] = ()
    """For a line, where each label lies in time. Empty for bars."""
    remark: str = ""
    is_asked: bool = False
    """If not, the table comes first."""


@dataclass(frozen=True)
class Grid:
    """A table, or as much of it as is kept. Numbers are to be aligned on the right."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[Datum, ...], ...]
    size: int
    width: int
    """How many rows and columns it has in all."""
    paths: tuple[Path, ...] = ()
    """The file that each row is about, if they are."""
    doubtful: tuple[int, ...] = ()
    """The rows that somebody should check."""
    chart: Chart | None = None
    kind: Literal["grid"] = "grid"

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.columns, [tuple(map(cell_of, row)) for row in self.rows])


@dataclass(frozen=True)
class Listing:
    """The first of `size` files, as they were then. The result's own `files` hold the rest."""

    entries: tuple[Entry, ...]
    size: int
    is_folded: bool = False
    """Their folder matters more than their names."""
    kind: Literal["listing"] = "listing"


@dataclass(frozen=True)
class Citation:
    path: Path
    words: str
    place: str = ""
    remark: str = ""
    kind: Literal["citation"] = "citation"


@dataclass(frozen=True)
class Correction:
    place: str
    before: str
    old: str
    new: str
    after: str


@dataclass(frozen=True)
class Corrections:
    changes: tuple[Correction, ...]
    size: int
    kind: Literal["corrections"] = "corrections"


@dataclass(frozen=True)
class Picture:
    """A PNG that the step itself made. Nobody else's is decoded outside a child process."""

    path: Path
    kind: Literal["picture"] = "picture"


Exhibit = Words | Excerpt | Figures | Grid | Listing | Citation | Corrections | Picture


def words(lines: Sequence[str], role: Literal["plain", "caution", "remark", "working"] = "plain") -> list[Exhibit]:
    """Nothing, if they are all empty."""
    return [Words(text, role)] if (text := "\n".join(filter(None, lines))) else []


def excerpt(title: str, text: str, path: Path | None = None) -> Excerpt:
    return Excerpt(title, text, len(text), path)


def listing(entries: Sequence[Entry], is_folded: bool = False) -> Listing:
    return Listing(tuple(entries[:MOST_ENTRIES]), len(entries), is_folded)


def saved(path: Path | None) -> list[Exhibit]:
    return [listing([Entry(path)])] if path else []


def grid(
    sheet: Sheet, title: str = "", size: int = 0, paths: Sequence[Path] = (), doubtful: Collection[int] = ()
) -> Grid:
    rows = tuple(tuple(map(datum, row[:MOST_COLUMNS])) for row in sheet.rows[:MOST_ROWS])
    whole = max(size, len(sheet.rows)), len(sheet.columns)
    return Grid(title, sheet.columns[:MOST_COLUMNS], rows, *whole, tuple(paths[:MOST_ROWS]), tuple(doubtful))


def chart(sheet: Sheet, is_asked: bool) -> Chart | None:
    if not (plot := plot_of(sheet)):
        return None
    series = tuple((each.name, tuple(map(datum, each.values))) for each in plot.series)
    return Chart(plot.title, tuple(plot.labels), series, tuple(map(date.toordinal, plot.days)), plot.remark, is_asked)


def kept(pieces: Sequence[Exhibit], blot: Callable[[str], str]) -> tuple[Exhibit, ...]:
    """Fit to be stored. Secrets go first, so that no cut leaves half of one. With too many, the reply must do."""
    if len(pieces) > MOST_PIECES:
        return ()
    long = sum(isinstance(each, Excerpt | Grid | Corrections) for each in pieces)
    return tuple(_within(_mapped(each, blot), BUDGET // max(long, 1)) for each in pieces)


def _within(piece: Exhibit, room: int) -> Exhibit:
    if isinstance(piece, Words):
        return replace(piece, text=_cut(piece.text, LONGEST_TEXT))
    if isinstance(piece, Excerpt):
        return replace(piece, text=piece.text[: min(room, LONGEST_TEXT)], size=len(piece.text))
    piece = cast(Exhibit, _mapped(piece, _cut))
    if isinstance(piece, Grid):
        rows = _fitting([sum(max(len(each or ""), _LEAST_CELL) for each in row) for row in piece.rows], room)
        doubtful = tuple(at for at in piece.doubtful if at < rows)
        return replace(piece, rows=piece.rows[:rows], paths=piece.paths[:rows], doubtful=doubtful)
    if isinstance(piece, Corrections):
        count = _fitting([len(repr(each)) for each in piece.changes[:MOST_ENTRIES]], room)
        return replace(piece, changes=piece.changes[:count])
    return piece


def _fitting(costs: Sequence[int], room: int) -> int:
    return max(1, sum(total <= room for total in accumulate(costs)))


def _cut(text: str, most: int = LONGEST_CELL) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    """With every text in it changed, so that no field can be forgotten."""
    if isinstance(value, str):
        return change(str(value))
    if isinstance(value, tuple):
        return tuple(_mapped(each, change) for each in value)
    if isinstance(value, Path):
        return value if (text := change(str(value))) == str(value) else Path(text)
    if is_dataclass(value) and not isinstance(value, type):
        names = (each.name for each in fields(value) if each.name not in ("kind", "role"))
        return replace(value, **{name: _mapped(getattr(value, name), change) for name in names})
    return value
