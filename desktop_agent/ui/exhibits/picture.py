"""A small copy of a picture that the run made."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from desktop_agent.ui.exhibits.setting import Setting
from desktop_agent.ui.theme import colour

_ROOM = QSize(400, 225)
_SHARPNESS = 2
_LARGEST = 64 * 2**20
_KEEP = Qt.AspectRatioMode.KeepAspectRatio


class Thumbnail(QAbstractButton):
    """It takes no room unless the picture can be read. A click opens the file."""

    def __init__(self, path: Path, setting: Setting) -> None:
        super().__init__()
        self._image = QImage()
        self.setAccessibleName(self.tr("Picture {name}").format(name=path.name))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedSize(0, 0)
        self.clicked.connect(lambda: setting.opener.open(path))
        setting.shell.backend.task(self, partial(_small, path), self._put)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(frame)
            painter.drawImage(self.rect(), self._image)
            painter.setClipping(False)
            painter.setPen(colour("accent" if self.hasFocus() else "edge"))
            painter.drawPath(frame)

    def _put(self, image: QImage) -> None:
        self._image = image
        self.setFixedSize(
            image.size().scaled(image.size().boundedTo(_ROOM), _KEEP) if not image.isNull() else QSize(0, 0)
        )
        self.setVisible(not image.isNull())


def _small(path: Path) -> QImage:
    """Only a PNG, whatever has taken the file's place since."""
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            return QImage()
        (content := QBuffer()).setData(path.read_bytes())
    except OSError:
        return QImage()
    reader = QImageReader(content, b"png")
    reader.setAutoDetectImageFormat(False)
    if (image := reader.read()).isNull():
        return image
    return image.scaled(image.size().boundedTo(_ROOM * _SHARPNESS), _KEEP, Qt.TransformationMode.SmoothTransformation)
