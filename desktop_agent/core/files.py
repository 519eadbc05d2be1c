"""What a skill may do with files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from desktop_agent.core.sheet import Sheet


@dataclass(frozen=True)
class Entry:
    path: Path
    is_folder: bool = False
    size: int = 0
    modified: float = 0.0
    is_link: bool = False
    is_marked_hidden: bool = False
    """By the attribute that Windows and macOS have for it."""

    @property
    def is_hidden(self) -> bool:
        return self.is_marked_hidden or self.path.name.startswith(".")


@dataclass(frozen=True)
class Layout:
    """Where a table lies in its sheet, for adding to it."""

    header: int = 0
    """The last line above the records, which is 0 if they start at the top."""
    places: tuple[int, ...] = ()
    """For each column, its place in the sheet, from 0."""
    others: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """The lines below the header that are not records, with their cells in those columns."""
    totals: frozenset[int] = frozenset()
    """Which of those are totals, or follow them."""


@dataclass(frozen=True)
class Table:
    """The records alone, each cell as it would be typed. A column's name may be blank, or the same as another's."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lines: tuple[int, ...] = ()
    """For each row, its number in a spreadsheet app."""
    notes: tuple[str, ...] = ()
    """A sentence for all that was left out or chosen. Whoever uses the rows must pass them on."""
    doubt: str = ""
    """Names a row that is as likely a total as a record."""
    layout: Layout = field(default=Layout(), compare=False, repr=False)


@dataclass(frozen=True)
class Added:
    """What became of the rows that were offered to a ledger."""

    rows: Sheet
    """The new ones, under the ledger's names. Its notes tell what was left out or assumed."""
    skipped: int = 0
    """How many it had already."""


@dataclass(frozen=True)
class Part:
    place: str
    """As a user would cite it: "page 3", "sheet Sales", "attachment a.pdf, page 1". Empty for a whole file."""
    text: str
    """A line for each line or paragraph on the page. Tabs part the cells of a row."""
    is_ocr: bool = False


@dataclass(frozen=True)
class Document:
    parts: tuple[Part, ...]
    """In reading order, without the blank pages and sheets."""
    notes: tuple[str, ...] = ()
    """A sentence for each page or attachment that could not be read."""


@dataclass(frozen=True)
class Places:
    """Where the caller stands."""

    home: Path
    current: Path
    standard: Mapping[str, Path]
    """The user's own folders, by their English names: Downloads, Documents and the like."""

    def show(self, path: Path) -> str:
        """A path as the user would say it."""
        if path == self.home:
            return "your home folder"
        return "/".join(path.parts[len(self.home.parts) :]) if is_within(path, self.home) else str(path)


def is_within(path: Path, folder: Path) -> bool:
    """As `Path.is_relative_to` for absolute paths, but quick enough to ask for each of many files."""
    return path.parts[: len(folder.parts)] == folder.parts


class Files(Protocol):
    """Every call passes the gate. Nothing is overwritten, and missing parent folders are made."""

    @property
    def places(self) -> Places: ...

    def entry(self, path: Path) -> Entry | None: ...

    def entries(self, folder: Path) -> list[Entry]:
        """What a folder holds, by name, less the protected places."""

    def walk(self, folder: Path, hidden: bool = False) -> Iterator[Entry]:
        """Everything below a folder that may be read, shallowest first. Links are not followed."""

    def read_bytes(self, path: Path, most: int = -1) -> bytes:
        """All of it, or its first `most` bytes."""

    def digest(self, path: Path) -> str:
        """The same for two files only if they hold the same bytes."""

    def table(self, path: Path, sheet: str = "", expected: Sequence[str] = ()) -> Table:
        """Of a CSV file or a workbook. The names of `expected` columns help to tell the header from a title."""

    def sheets(self, path: Path) -> list[str]:
        """The names of a workbook's visible sheets that hold something. None for a CSV file."""

    def document(self, path: Path) -> Document:
        """The text of a PDF, an office file, a web page, a mail, a picture or a plain text file."""

    def members(self, archive: Path) -> list[str]: ...

    def make_folder(self, path: Path) -> None: ...

    def move(self, source: Path, target: Path) -> None: ...

    def copy(self, source: Path, target: Path) -> None: ...

    def trash(self, path: Path) -> None: ...

    def write(self, path: Path, content: bytes, detail: str = "") -> None:
        """Makes a new file. `detail` tells the user what it will hold."""

    def save(self, path: Path, sheet: Sheet, chart: bool = False) -> list[str]:
        """Makes a new file of a table, in the format that its name says. Gives remarks on what it could not hold."""

    def append(self, path: Path, text: str) -> None:
        """Adds lines, in the file's own encoding and line endings."""

    def add_rows(self, path: Path, rows: Sheet, sheet: str = "", source: str = "") -> Added:
        """Adds to a CSV file or a workbook, in its own style, the rows that it lacks.

        `source` names the file that the rows were read from. The preview then lists them, and a doubt about them is a
        refusal. Without it, the rows need not be known at the preview.
        """

    def zip(self, members: Mapping[str, Path], archive: Path) -> None: ...

    def unzip(self, archive: Path, targets: Sequence[tuple[str, Path]]) -> None: ...
