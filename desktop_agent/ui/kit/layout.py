"""Rows, columns and scrolling."""

from typing import TypeVar

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

Box = TypeVar("Box", bound=QBoxLayout)
Part = QWidget | QLayout | int | None | tuple[QWidget | QLayout, int]
"""A number is a gap, None is a stretch, and a pair is a part with its share of the spare room."""
Margins = int | tuple[int, int, int, int]
PAGE_MARGINS = (28, 22, 28, 20)


def row(*parts: Part, gap: int = 8, margins: Margins = 0, on: QWidget | None = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margins, on)


def column(*parts: Part, gap: int = 8, margins: Margins = 0, on: QWidget | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margins, on)


def boxed(layout: QLayout) -> QWidget:
    """So that it can be hidden."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def _filled(box: Box, parts: tuple[Part, ...], gap: int, margins: Margins, on: QWidget | None) -> Box:
    box.setSpacing(gap)
    box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    if on:
        on.setLayout(box)
    for each in parts:
        part, share = each if isinstance(each, tuple) else (each, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QWidget):
            box.addWidget(part, share)
        else:
            box.addLayout(part, share)
    return box


class Flow(QLayout):
    """A row that goes on below when it is full."""

    def __init__(self, *widgets: QWidget, gap: int = 8) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(gap)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for _, box in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(max((box.right() + 1 for _, box in self._places(10**6)), default=0), self.heightForWidth(10**6))

    def minimumSize(self) -> QSize:
        return QSize(0, self.heightForWidth(10**6))

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._places(rect.width()):
            item.setGeometry(box.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places, x, y, bottom = [], 0, 0, 0
        for item in (each for each in self._items if not each.isEmpty()):
            size = item.sizeHint().boundedTo(QSize(width, 10**6))
            if x and x + size.width() > width:
                x, y = 0, bottom + self.spacing()
            places.append((item, QRect(x, y, size.width(), size.height())))
            x, bottom = x + size.width() + self.spacing(), max(bottom, y + size.height())
        return places


class Scroller(QScrollArea):
    """A column, `body`, that scrolls, is centred past `widest`, and keeps the focus in view."""

    def __init__(self, *parts: Part, gap: int = 12, margins: Margins = 0, widest: int = 100_000) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body = column(*parts, gap=gap)
        inner = boxed(column(self.body, None, gap=0))
        inner.setMaximumWidth(widest)
        self._frame = row(None, (inner, 10_000), None, gap=0, margins=margins)
        self._margins = self._frame.contentsMargins()
        self.setWidget(content := boxed(self._frame))
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The scroll bar takes its room from the margin, so that the column does not move when it appears."""
        bar = min(self.width() - self.viewport().width(), self._margins.right())
        self._frame.setContentsMargins(self._margins - QMargins(0, 0, bar, 0))
        super().resizeEvent(event)

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        is_by_key = QApplication.mouseButtons() == Qt.MouseButton.NoButton
        if focused and is_by_key and self.isAncestorOf(focused):
            self.ensureWidgetVisible(focused, 0, 24)
