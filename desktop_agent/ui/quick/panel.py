"""A small window without a frame that lies over all others, is as tall as it needs, and goes at a click elsewhere."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QGuiApplication, QPainter, QPainterPath, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from desktop_agent.ui.kit.layout import Scroller
from desktop_agent.ui.kit.tabbing import move_focus
from desktop_agent.ui.theme import colour

_WIDTH = 680
_TALLEST_SHEET = 440
_HEAD_AND_FOOT = 110
_RADIUS = 12
_FOCUS_LAG_MS = 120


class Panel(QWidget):
    left = Signal()
    """The user has gone to another window."""

    def __init__(self) -> None:
        # With a parent, it would be raised with the main window and be blocked by its dialogs.
        super().__init__(None, Qt.WindowType.FramelessWindowHint | Qt.WindowType.WindowStaysOnTopHint)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setFixedWidth(_WIDTH)
        # Between two windows of ours, such as a file dialog and this, none is active for a moment.
        self._lag = QTimer(self, singleShot=True, interval=_FOCUS_LAG_MS)
        self._lag.timeout.connect(self._check)

    def pop_up(self) -> None:
        if not self.isVisible():
            room = (QGuiApplication.screenAt(QCursor.pos()) or self.screen()).availableGeometry()
            self.move(
                room.center().x() - _WIDTH // 2, room.top() + min(room.height() // 5, max(0, room.height() - 620))
            )
        self.fit()
        self.show()
        self.raise_()
        self.activateWindow()

    def fit(self) -> None:
        if layout := self.layout():
            layout.activate()
            self.setFixedHeight(max(layout.totalHeightForWidth(_WIDTH), layout.totalMinimumSize().height()))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        elif event.type() == QEvent.Type.WindowDeactivate and self.isVisible():
            self._lag.start()
        elif event.type() in (QEvent.Type.WindowActivate, QEvent.Type.Hide):
            self._lag.stop()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Without a compositor, what is left clear would be black.
        if QGuiApplication.platformName() == "xcb":
            outline = QPainterPath()
            outline.addRoundedRect(QRectF(self.rect()), _RADIUS, _RADIUS)
            self.setMask(QRegion(outline.toFillPolygon().toPolygon()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.mask().isEmpty():  # It is coarser than the outline, and would leave black specks.
                painter.fillRect(self.rect(), colour("edge"))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("edge"))
            painter.setBrush(colour("canvas"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)

    def _check(self) -> None:
        has_dialog = any(each.isVisible() for each in self.findChildren(QDialog))
        if not (self.isActiveWindow() or has_dialog or QApplication.activePopupWidget()):
            self.left.emit()


class Sheet(Scroller):
    """A part of the panel that grows with what it holds, and scrolls only past a limit."""

    def __init__(self) -> None:
        super().__init__(gap=10, margins=(18, 14, 18, 14))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A scroll area is told of the events of what it holds."""
        is_changed = event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show)
        if is_changed and (content := self.widget()) is watched and content and (layout := content.layout()):
            wanted = max(layout.totalHeightForWidth(_WIDTH - 2), layout.totalMinimumSize().height())
            self.setFixedHeight(min(wanted, self._tallest()))
        return super().eventFilter(watched, event)

    def _tallest(self) -> int:
        """Wayland puts the panel where it likes, mostly in the middle, and it grows down from there."""
        below = self.screen().availableGeometry().height() // 2 - _HEAD_AND_FOOT
        return min(_TALLEST_SHEET, below) if QGuiApplication.platformName() == "wayland" else _TALLEST_SHEET
