"""The picture that was kept after an act on the desktop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QSizePolicy, QWidget

from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.kit.text import Label, Line, tip_text
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.theme import colour

_WIDEST, _TALLEST = 760, 330


class Picture(QWidget):
    """Shows it, or says why there is none."""

    def __init__(self, shell: Shell, title: str, path: Path | None) -> None:
        super().__init__()
        self._shell, self._title, self._path = shell, title, path
        self._layout = column(on=self)
        if path:
            ratio = self.devicePixelRatioF()
            shell.backend.task(self, partial(_loaded, path, (int(_WIDEST * ratio), int(_TALLEST * ratio))), self._show)
        else:
            shell.backend.call(self, lambda agent: agent.retention.pictures, self._explain)

    def _explain(self, are_on: bool) -> None:
        off = self.tr("Pictures are turned off, so none was kept of this.")
        none = self.tr("No picture was kept of this. Pictures were off then, or there was no window to be seen.")
        self._say(none if are_on else off)

    def _show(self, image: QImage | None) -> None:
        if image is None:
            self._say(self.tr("This picture is gone or damaged. Old ones are cleared away to save space."))
        else:
            self._layout.addWidget(_Thumbnail(self.tr("Enlarge the picture"), image, self._enlarge))

    def _say(self, text: str) -> None:
        offer = (self.tr("Picture settings"), partial(self._shell.go, "settings", "history"))
        self._layout.addWidget(Notice(text, "muted", offer))

    def _enlarge(self) -> None:
        assert self._path
        self._shell.backend.task(self, partial(_loaded, self._path), self._open)

    def _open(self, image: QImage | None) -> None:
        if image is None:
            self._shell.tell(self.tr("This picture has just been cleared away."), "warn")
        else:
            _Enlarged(self, self._title, image).open()


class _Thumbnail(Button):
    def __init__(self, name: str, image: QImage, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self._image = image
        self.setAccessibleName(name)
        self.setToolTip(tip_text(name))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, self._fitted().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, frame = self._fitted(), QPainterPath()
        frame.addRoundedRect(box := QRectF(1, 1, size.width() - 2, size.height() - 2), 8, 8)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(frame)
            painter.drawImage(box, self._image)
            painter.setClipping(False)
            painter.strokePath(frame, QPen(colour("accent"), 2) if self.hasFocus() else QPen(colour("edge"), 1))

    def _fitted(self) -> QSize:
        room = self._image.size().boundedTo(QSize(self.width(), _TALLEST))
        return self._image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


class _Enlarged(QDialog):
    """Pixel for pixel, as it was on the screen."""

    def __init__(self, parent: QWidget, title: str, image: QImage) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Picture"))
        image.setDevicePixelRatio(self.devicePixelRatioF())
        (label := Label()).setPixmap(QPixmap.fromImage(image))
        area = QScrollArea(alignment=Qt.AlignmentFlag.AlignCenter)
        area.setAccessibleName(self.tr("Picture"))
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setWidget(label)
        column(row((Line(title, "heading"), 1), Button(self.tr("Close"), self.reject)), (area, 1), margins=16, on=self)
        wanted = image.deviceIndependentSize().toSize() + QSize(40, 84)
        self.resize(wanted.expandedTo(QSize(420, 260)).boundedTo(self.screen().availableSize() * 0.92))
        area.setFocus()


def _loaded(path: Path, within: tuple[int, int] | None = None) -> QImage | None:
    """With Pillow, which lets the other threads run while it decodes and scales."""
    from PIL import Image

    try:
        with Image.open(path, formats=["PNG"]) as file:
            image = file.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError):
        return None
    if within:
        image.thumbnail(within, Image.Resampling.LANCZOS)
    return QImage(image.tobytes(), image.width, image.height, 3 * image.width, QImage.Format.Format_RGB888).copy()
