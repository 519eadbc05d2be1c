"""Buttons and fields. Each must be given the name that a screen reader says."""

from collections.abc import Callable, Mapping
from typing import Literal

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QLineEdit,
    QListView,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from desktop_agent.core.phrases import visible
from desktop_agent.ui import icons
from desktop_agent.ui.kit.layout import row
from desktop_agent.ui.kit.text import restyle, tip_text, unmarked
from desktop_agent.ui.theme import colour

Kind = Literal["plain", "primary", "ghost", "danger", "chip", "nav", "tab"]
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_TINTS: dict[Kind, str] = {"primary": "on_primary", "danger": "bad"}


class Button(QPushButton):
    def __init__(
        self, text: str, on_click: Callable[[], object] | None = None, icon: str = "", kind: Kind = "plain"
    ) -> None:
        super().__init__()
        self._icon, self._kind = icon, kind
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setIconSize(QSize(16, 16))
        self.setText(text)
        self.set_look(icon, kind)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def setText(self, text: str) -> None:
        self.setAccessibleName(visible(text))
        super().setText(" " * bool(self._icon) + unmarked(text))

    def setCheckable(self, is_checkable: bool) -> None:
        super().setCheckable(is_checkable)
        self.toggled.connect(self._tint)  # Here, since a connection is a good part of what a button costs.

    def set_look(self, icon: str, kind: Kind) -> None:
        self._icon, self._kind = icon, kind
        restyle(self, kind=kind)
        self._tint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint()
        super().changeEvent(event)

    def _tint(self) -> None:
        if self._icon:
            self.setIcon(icons.icon(self._icon, _TINTS.get(self._kind, "accent" if self.isChecked() else "muted")))


class IconButton(Button):
    """Its name is its tooltip."""

    def __init__(self, name: str, on_click: Callable[[], object] | None, icon: str, kind: Kind = "ghost") -> None:
        super().__init__(name, on_click, icon, kind)
        restyle(self, bare=True)

    def setText(self, text: str) -> None:
        self.setAccessibleName(visible(text))
        self.setToolTip(tip_text(text))


class Switch(QCheckBox):
    def __init__(self, name: str, on_switch: Callable[[bool], object] | None = None) -> None:
        """`on_switch` hears only the user, and not `setChecked`."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedSize(42, 26)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if on_switch:
            self.clicked.connect(lambda: on_switch(self.isChecked()))

    def hitButton(self, pos: QPoint) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            if self.hasFocus():
                painter.setPen(QPen(colour("accent"), 1.5))
                painter.drawRoundedRect(QRectF(1, 1, 40, 24), 12, 12)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("primary" if self.isChecked() else "edge"))
            painter.drawRoundedRect(QRectF(3, 3, 36, 20), 10, 10)
            painter.setBrush(colour("on_primary"))
            painter.drawEllipse(QRectF(21 if self.isChecked() else 5, 5, 16, 16))


class Field(QLineEdit):
    def __init__(self, name: str, text: str = "", hint: str = "", icon: str = "") -> None:
        super().__init__(text, placeholderText=hint)
        self.setAccessibleName(name)
        if icon:
            self.addAction(icons.icon(icon, "faint"), QLineEdit.ActionPosition.LeadingPosition).setEnabled(False)


class Choice(QComboBox):
    """`options` maps each value to its words. `chosen` tells only of the user's choices."""

    chosen = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str], value: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setView(view := QListView())
        view.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(options, value)
        self.activated.connect(self._tell)

    def offer(self, options: Mapping[str, str], value: str = "") -> None:
        self.clear()
        for each, words in options.items():
            self.addItem(visible(words), each)
        self.set_value(value)

    def value(self) -> str:
        return str(self.currentData() or "")

    def set_value(self, value: str) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change a permission.

    def _tell(self) -> None:
        self.chosen.emit(self.value())


class Tabs(QFrame):
    """A few buttons, of which one is down. `chosen` tells only of the user's choices."""

    chosen = Signal(str)

    def __init__(self, options: Mapping[str, str], value: str = "") -> None:
        super().__init__()
        self._values, self._group = list(options), QButtonGroup(self)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        layout = row(gap=2, margins=2, on=self)
        for number, words in enumerate(options.values()):
            layout.addWidget(button := Button(words, kind="tab"))
            button.setCheckable(True)
            self._group.addButton(button, number)
        self.set_value(value or self._values[0])
        self._group.idClicked.connect(self._tell)

    def value(self) -> str:
        return self._values[self._group.checkedId()]

    def set_value(self, value: str) -> None:
        self._group.button(self._values.index(value)).setChecked(True)

    def _tell(self) -> None:
        self.chosen.emit(self.value())


class Menu(QMenu):
    """It is made for one showing."""

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.aboutToHide.connect(self.deleteLater)

    def add(self, text: str, on_click: Callable[[], object], icon: str = "") -> QAction:
        action = self.addAction(unmarked(text))
        if icon:
            action.setIcon(icons.icon(icon))
        action.triggered.connect(lambda: on_click())
        return action

    def under(self, widget: QWidget) -> None:
        self.popup(widget.mapToGlobal(QPoint(0, widget.height() + 4)))
