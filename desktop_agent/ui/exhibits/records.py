"""The rows behind a table. What takes long with many of them is a plain function, for another thread."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from desktop_agent.core.exhibits import Grid
from desktop_agent.core.phrases import visible
from desktop_agent.core.sheet import Cell, spelled
from desktop_agent.documents.writing.text import guarded
from desktop_agent.ui import icons
from desktop_agent.ui.kit.rows import Index
from desktop_agent.ui.kit.text import tip_text
from desktop_agent.ui.theme import colour

_Role = Qt.ItemDataRole
_LONGEST = 200
_WORTH_A_TIP = 12
_DIGITS = re.compile(r"\d+")
_ROOT = QModelIndex()


@dataclass(frozen=True, slots=True)
class Record:
    cells: Sequence[Cell]
    path: Path | None = None
    icon: str = ""
    is_doubtful: bool = False


@dataclass(frozen=True)
class Records:
    columns: Sequence[str] = ()
    rows: Sequence[Record] = ()
    numeric: frozenset[int] = frozenset()
    spellings: Mapping[int, Callable[[Any], str]] = field(default_factory=dict)
    """For the columns that read better in another form than the one in which they are copied."""


def records_of(grid: Grid) -> Records:
    rows, doubtful = grid.sheet.rows, set(grid.doubtful)
    numeric = (at for at in range(len(grid.columns)) if any(isinstance(row[at], Decimal) for row in rows))
    made = [
        Record(row, grid.paths[at] if grid.paths else None, "warning" * (at in doubtful), at in doubtful)
        for at, row in enumerate(rows)
    ]
    return Records(grid.columns, made, frozenset(numeric))


def ordered(rows: Sequence[Record], at: int, is_down: bool) -> list[Record]:
    """Numbers and dates by their value, "scan 9" before "scan 10", and blanks last either way."""

    def key(record: Record) -> tuple[int, Any]:
        if isinstance(cell := record.cells[at], Decimal) and not cell.is_nan():
            return 0, cell
        if isinstance(cell, date):
            return 1, cell.isoformat()
        return 2, _DIGITS.sub(lambda digits: digits[0].zfill(20), str(cell).casefold())

    filled = sorted((each for each in rows if each.cells[at] not in (None, "")), key=key, reverse=is_down)
    return filled + [each for each in rows if each.cells[at] in (None, "")]


def tabbed(rows: Iterable[Sequence[Cell]]) -> str:
    """For pasting into a spreadsheet. No text can break out of its cell there, or run as a formula."""
    text = io.StringIO()
    csv.writer(text, "excel-tab", lineterminator="\n").writerows(
        [guarded(" ".join(cell.split())) if isinstance(cell, str) else spelled(cell) for cell in row] for row in rows
    )
    return text.getvalue().removesuffix("\n")


class RecordModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records, self.order = Records(), (-1, False)
        self.rows: Sequence[Record] = ()
        self._presence: dict[Path, bool] = {}

    def put(self, records: Records, rows: Sequence[Record], order: tuple[int, bool]) -> None:
        """`order` is the column that the rows are sorted by, and whether downwards."""
        self.beginResetModel()
        self.records, self.rows, self.order = records, rows, order
        self.endResetModel()

    def note(self, presence: Mapping[Path, bool]) -> None:
        self._presence |= presence

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records.columns)

    def text(self, row: int, at: int) -> str:
        record = self.rows[row]
        text = "" if (cell := record.cells[at]) is None else self.records.spellings.get(at, spelled)(cell)
        text = visible(" ".join(text[:_LONGEST].split())) + "…" * (len(text) > _LONGEST)
        return self.tr("{name} (file moved or deleted)").format(name=text) if not at and self._is_gone(record) else text

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        record, at = self.rows[index.row()], index.column()
        if role == _Role.DisplayRole:
            return self.text(index.row(), at)
        if role == _Role.TextAlignmentRole:
            return self._alignment(at)
        if role == _Role.ForegroundRole and (self._is_gone(record) or record.is_doubtful):
            return colour("muted" if self._is_gone(record) else "warn")
        if role == _Role.DecorationRole and record.icon and not at:
            return icons.icon(record.icon, "warn" if record.is_doubtful else "muted")
        if role == _Role.ToolTipRole and len(whole := spelled(record.cells[at])) > _WORTH_A_TIP:
            return tip_text(whole)
        if role == _Role.AccessibleDescriptionRole and record.is_doubtful:
            return self.tr("Check this row")
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical or section >= len(self.records.columns):
            return None
        name = self.records.columns[section]
        if role == _Role.DisplayRole:
            return visible(name[:_LONGEST]) + (" ↓" if self.order[1] else " ↑") * (section == self.order[0])
        if role == _Role.ToolTipRole:
            return tip_text(name)
        return self._alignment(section) if role == _Role.TextAlignmentRole else None

    def _is_gone(self, record: Record) -> bool:
        return record.path is not None and not self._presence.get(record.path, True)

    def _alignment(self, at: int) -> Qt.AlignmentFlag:
        sides = Qt.AlignmentFlag
        return sides.AlignVCenter | (sides.AlignRight if at in self.records.numeric else sides.AlignLeft)
