"""What is drawn over the apps. It takes neither the focus nor a click, and the window manager never lists it."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter, QPainterPath, QPaintEvent, QRegion, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from desktop_agent.core.screen import Box
from desktop_agent.ui.theme import colour

_Type = Qt.WindowType
_FLAGS = (
    _Type.ToolTip | _Type.FramelessWindowHint | _Type.BypassWindowManagerHint | _Type.WindowStaysOnTopHint
    | _Type.WindowTransparentForInput | _Type.WindowDoesNotAcceptFocus | _Type.NoDropShadowWindowHint
)  # fmt: skip
_GAP, _WIDTH, _RADIUS = 1, 4, 7
_LINGER_MS = 800


def on_screen(box: Box) -> QRect:
    """From the display's pixels to Qt's, which are larger on a scaled screen but start at the same corner."""

    def scaled(corner: QPoint, ratio: float) -> QRect:
        x, y = (corner.x() + (box.x - corner.x()) / ratio, corner.y() + (box.y - corner.y()) / ratio)
        return QRectF(x, y, box.width / ratio, box.height / ratio).toAlignedRect()

    each = [(at.geometry(), scaled(at.geometry().topLeft(), at.devicePixelRatio())) for at in QGuiApplication.screens()]
    return next((rect for room, rect in each if room.contains(rect.center())), each[0][1])


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


class Overlay(QWidget):
    """Without a compositor nothing is see-through, so the window is cut to its shape."""

    def __init__(self, is_composited: bool) -> None:
        super().__init__(None, _FLAGS)  # A parent would take it along when that is minimised.
        self.is_composited = is_composited
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground, is_composited)

    def shape(self) -> QPainterPath:
        return rounded(QRectF(self.rect()), 12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.is_composited:
            fine = self.shape().toFillPolygon(QTransform.fromScale(8, 8))  # Or a small curve comes out as a bevel.
            self.setMask(QRegion(QTransform.fromScale(1 / 8, 1 / 8).map(fine).toPolygon()))


class Outline(Overlay):
    """A ring with a pale edge, so that it shows on any colour."""

    def __init__(self, is_composited: bool) -> None:
        super().__init__(is_composited)
        self._timer = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._timer.timeout.connect(self.hide)

    def surround(self, target: QRect) -> None:
        margin, screen = _GAP + _WIDTH, QGuiApplication.screenAt(target.center()) or self.screen()
        self.hide()  # Or it would be seen at the new size with the old shape.
        self.setGeometry(target.adjusted(-margin, -margin, margin, margin) & screen.geometry())
        self.show()
        self.raise_()
        self._timer.start()

    def shape(self) -> QPainterPath:
        return self._band(0, _WIDTH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = self.shape() if self.is_composited else rounded(QRectF(self.rect()), 0)
            painter.fillPath(edge, colour("on_primary"))
            painter.fillPath(self._band(1, _WIDTH + (not self.is_composited)), colour("primary"))

    def _band(self, outer: int, inner: int) -> QPainterPath:
        def inset(by: int) -> QPainterPath:
            return rounded(QRectF(self.rect()).adjusted(by, by, -by, -by), _RADIUS - by)

        return inset(outer).subtracted(inset(inner))
