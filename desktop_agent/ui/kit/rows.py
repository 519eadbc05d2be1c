"""A list to choose from. Its rows are painted, not built, so a long one costs little."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from desktop_agent.core.phrases import visible
from desktop_agent.ui import icons
from desktop_agent.ui.kit.controls import ENTER
from desktop_agent.ui.theme import Tone, colour

Index = QModelIndex | QPersistentModelIndex
_LONGEST = 300


@dataclass(frozen=True)
class Row:
    key: str
    """Empty for a heading, which cannot be chosen."""
    title: str
    detail: str = ""
    icon: str = ""
    tone: Tone = "muted"
    """Of the icon and the badge."""
    badge: str = ""


class Rows(QListWidget):
    chosen = Signal(str)
    """The user has moved to a row, by key or by click."""
    opened = Signal(str)
    """With Enter or a double click."""
    wants_more = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] = ()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setItemDelegate(_Painter(self))
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemSelectionChanged.connect(self._tell)
        self.itemDoubleClicked.connect(self._open)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def key(self) -> str:
        return self.rows[self.row(items[0])].key if (items := self.selectedItems()) else ""

    def choose(self, key: str) -> None:
        """Without a signal. An unknown key chooses none."""
        with QSignalBlocker(self):
            self.clearSelection()
            self.setCurrentRow(next((at for at, each in enumerate(self.rows) if key and each.key == key), -1))

    def put(self, rows: Sequence[Row]) -> None:
        """Keeps the chosen row and the scrolling."""
        if (rows := tuple(rows)) == self.rows:
            return
        key, position, old = self.key(), self.verticalScrollBar().value(), self.rows
        with QSignalBlocker(self):
            while self.count() > len(rows):
                self.takeItem(self.count() - 1)
            self.rows = rows
            for at, each in enumerate(rows):
                if at >= len(old):
                    self.addItem(QListWidgetItem())
                elif old[at] == each:
                    continue
                self.item(at).setText(", ".join(_short(part) for part in (each.title, each.badge, each.detail) if part))
                self.item(at).setFlags(
                    Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable if each.key else Qt.ItemFlag.NoItemFlags
                )
            self.choose(key)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentRow() >= 0:
            self.currentItem().setSelected(True)
            self._open()
        else:
            super().keyPressEvent(event)

    def _tell(self) -> None:
        if key := self.key():
            self.chosen.emit(key)

    def _open(self) -> None:
        if key := self.key():
            self.opened.emit(key)

    def _scrolled(self, position: int) -> None:
        if position and position >= self.verticalScrollBar().maximum() - self.height():
            self.wants_more.emit()


class _Painter(QStyledItemDelegate):
    def __init__(self, view: Rows) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.fontMetrics().height()
        return QSize(0, 2 * line + 22 if self._view.rows[index.row()].detail else line + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, states = self._view.rows[index.row()], QStyle.StateFlag
        box, font = option.rect.adjusted(10, 0, -10, 0), self._view.font()
        small = QFont(font)
        small.setPointSizeF(font.pointSizeF() * 0.9)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.key and option.state & (states.State_Selected | states.State_MouseOver | states.State_HasFocus):
            is_keyed = option.state & states.State_HasFocus and option.state & states.State_KeyboardFocusChange
            painter.setPen(QPen(colour("accent"), 1.5) if is_keyed else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(colour("accent_soft" if option.state & states.State_Selected else "hover"))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 8, 8)
        if row.icon:
            icons.draw(painter, row.icon, QRectF(box.left(), box.center().y() - 8, 18, 18), colour(row.tone))
            box.setLeft(box.left() + 28)
        if row.badge:
            metrics = QFontMetrics(small)
            pill = QRect(0, 0, metrics.horizontalAdvance(_short(row.badge)) + 18, metrics.height() + 6)
            pill.moveCenter(box.center())
            pill.moveRight(box.right())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(f"{row.tone}_soft"))
            painter.drawRoundedRect(pill, 9, 9)
            _write(painter, pill.adjusted(8, 0, 0, 0), row.badge, small, row.tone)
            box.setRight(pill.left() - 8)
        if not row.key:
            small.setWeight(QFont.Weight.DemiBold)
            _write(painter, box.adjusted(0, 8, 0, 0), row.title, small, "muted")
        elif row.detail:
            half = box.height() // 2
            font.setWeight(QFont.Weight.Medium)
            _write(painter, box.adjusted(0, 8, 0, -half), row.title, font, "text")
            _write(painter, box.adjusted(0, half, 0, -8), row.detail, small, "muted")
        else:
            _write(painter, box, row.title, font, "text")
        painter.restore()


def _short(text: str) -> str:
    return visible(text[:_LONGEST].replace("\n", " "))


def _write(painter: QPainter, box: QRect, text: str, font: QFont, tint: str) -> None:
    painter.setFont(font)
    painter.setPen(colour(tint))
    shown = QFontMetrics(font).elidedText(_short(text), Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
