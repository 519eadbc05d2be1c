"""A table to sort, to copy from and, if its rows are about files, to open them from. Only what is in view costs."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QItemSelectionModel, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from desktop_agent.ui.exhibits.records import Record, RecordModel, Records, ordered, tabbed
from desktop_agent.ui.exhibits.setting import Lookout, Setting
from desktop_agent.ui.kit.controls import ENTER, Menu

_MOST_IN_VIEW = 8
_SAMPLE = 400
"""Cells that are measured for the columns' widths."""
_NARROWEST, _WIDEST, _PADDING = 120, 340, 30
_MOST_IN_MENU = 8


class Table(QTableView):
    def __init__(self, name: str, count: int, load: Callable[[], Records], setting: Setting) -> None:
        """`load` gives the `count` rows. It is called on another thread, when the table is first shown."""
        super().__init__()
        self._setting, self._count, self._natural = setting, count, list[int]()
        self._load: Callable[[], Records] | None = load
        self._order = (-1, False)
        self.contents = RecordModel(self)
        self.setModel(self.contents)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(16, 16))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._line = self.fontMetrics().height() + 14
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self._line)
        header = self.horizontalHeader()
        header.setFixedHeight(self._line)
        # With the table's own, it would go through every selected row each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(self.contents, header))
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.sectionPressed.disconnect()  # It would select the column.
        header.sectionClicked.connect(self.sort_by)
        self._lookout = Lookout(self, setting, self._in_view)
        self._lookout.looked.connect(self._note)
        self.verticalScrollBar().valueChanged.connect(self._lookout.look)
        self.horizontalScrollBar().rangeChanged.connect(self._fit_height)
        self.doubleClicked.connect(self.open)
        self._fit_height()

    def path(self) -> Path | None:
        """Of the current row or, with none, the first."""
        return self.contents.rows[max(0, self.currentIndex().row())].path if self.contents.rows else None

    def open(self) -> None:
        if path := self.path():
            self._setting.opener.open(path)

    def reveal(self) -> None:
        if path := self.path():
            self._setting.opener.reveal(path)

    def sort_by(self, at: int) -> None:
        """Upwards, then downwards, then as it came."""
        self._order = order = (at, False) if self._order[0] != at else (-1, False) if self._order[1] else (at, True)
        rows = self.contents.records.rows
        work = partial(ordered, rows, *order) if order[0] >= 0 else lambda: rows
        self._setting.shell.backend.task(self, work, partial(self._sorted, order))

    def copy_all(self) -> None:
        columns, rows = self.contents.records.columns, self.contents.rows
        told = self.tr("Copied %n row(s)", "", len(rows))
        work = partial(tabbed, (columns, *(each.cells for each in rows)))
        self._setting.shell.backend.task(self, work, partial(self._setting.copy, told=told))

    def copy_selected(self) -> None:
        chosen = self.selectionModel().selection().toList()
        spans = [(range(each.top(), each.bottom() + 1), range(each.left(), each.right() + 1)) for each in chosen]
        if not spans:
            return self.copy_all()
        records = self.contents.rows

        def work() -> str:
            rows, columns = (sorted(set[int]().union(*each)) for each in zip(*spans, strict=True))
            return tabbed([records[row].cells[at] for at in columns] for row in rows)

        return self._setting.shell.backend.task(self, work, self._setting.copy)

    def showEvent(self, event: QShowEvent) -> None:
        self.prepare()

    def prepare(self) -> None:
        if load := self._load:
            self._load = None
            self._setting.shell.backend.task(self, load, self._fill)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        is_by_key = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if is_by_key and not self.selectionModel().hasSelection():
            self.setCurrentIndex(self.contents.index(0, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_selected()
        elif event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if not event.isAutoRepeat():
                self.reveal() if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else self.open()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would ask for every row's text, on the thread that paints."""

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, columns = Menu(self, self.tr("Table")), self.contents.records.columns
        if path := self.path():
            menu.add(self.tr("Open"), self.open, "open")
            menu.add(self.tr("Show in folder"), self.reveal, "folder")
            menu.add(self.tr("Copy path"), partial(self._setting.copy, str(path)))
        menu.add(self.tr("Copy"), self.copy_selected, "copy")
        menu.addSeparator()
        first = max(0, self.currentIndex().column() + 1 - _MOST_IN_MENU)
        for at, name in enumerate(columns[first : first + _MOST_IN_MENU], first):
            menu.add(self.tr("Sort by {column}").format(column=name[:40]), partial(self.sort_by, at))
        menu.popup(event.globalPos())

    def _fill(self, records: Records) -> None:
        self.contents.put(records, records.rows, self._order)
        width, first = self.fontMetrics().horizontalAdvance, records.rows[: max(2, _SAMPLE // len(records.columns))]
        self._natural = [
            _PADDING + max([width(f"{name[:60]} ↓"), *(self._width(row, at) for row in range(len(first)))])
            for at, name in enumerate(records.columns)
        ]
        if first and first[0].path:
            self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self._fit_columns()
        self._lookout.look()

    def _width(self, row: int, at: int) -> int:
        icon = 24 * bool(self.contents.rows[row].icon and not at)
        return icon + self.fontMetrics().horizontalAdvance(self.contents.text(row, at))

    def _sorted(self, order: tuple[int, bool], rows: Sequence[Record]) -> None:
        if order == self._order:
            widths, across = [*map(self.columnWidth, range(len(self._natural)))], self.horizontalScrollBar().value()
            self.contents.put(self.contents.records, rows, order)
            for at, width in enumerate(widths):
                self.setColumnWidth(at, width)
            self.scrollToTop()
            self.horizontalScrollBar().setValue(across)
            self._lookout.look()

    def _fit_columns(self) -> None:
        """Spare room is shared out. If there is too little, the longest texts give way first, and numbers never."""
        numeric, room = self.contents.records.numeric, self.viewport().width()
        for most in range(_WIDEST, _NARROWEST - 1, -10):
            widths = [width if at in numeric else min(width, most) for at, width in enumerate(self._natural)]
            if sum(widths) <= room:
                break
        else:  # It must scroll anyway.
            widths = [width if at in numeric else min(width, 2 * _NARROWEST) for at, width in enumerate(self._natural)]
        cut = [at for at, width in enumerate(widths) if width < self._natural[at]]
        takers = cut or [at for at in range(len(widths)) if at not in numeric] or [*range(len(widths))]
        spare = max(0, room - sum(widths))
        for turn, at in enumerate(takers):
            widths[at] += (spare + turn) // len(takers)
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)

    def _fit_height(self) -> None:
        """Half a row at the bottom shows that there are more."""
        rows = self._count if self._count <= _MOST_IN_VIEW + 1 else _MOST_IN_VIEW + 0.5
        bar = self.horizontalScrollBar()
        self.setFixedHeight(int((rows + 1) * self._line) + bar.sizeHint().height() * (bar.maximum() > 0))

    def _in_view(self) -> list[Path]:
        top = max(0, self.rowAt(0))
        return [each.path for each in self.contents.rows[top : top + _MOST_IN_VIEW + 2] if each.path]

    def _note(self, presence: dict[Path, bool]) -> None:
        self.contents.note(presence)
        self.viewport().update()
