"""The line drawings in assets/icons, in the theme's colours."""

from functools import cache
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from desktop_agent.core.homes import bundled
from desktop_agent.ui.theme import colour

_FOLDER = bundled("assets") / "icons"


def draw(painter: QPainter, name: str, box: QRectF, tint: QColor) -> None:
    _drawing(name, tint.name()).render(painter, box)


def icon(name: str, tint: str = "muted") -> QIcon:
    """For buttons and menus. It keeps the colour that `tint` has now."""
    return _icon(name, colour(tint).name(), colour("faint").name())


def logo() -> QIcon:
    return QIcon(str(bundled("assets") / "icon.svg"))


@cache
def _drawing(name: str, tint: str) -> QSvgRenderer:
    return QSvgRenderer(_source(name).replace(b"currentColor", tint.encode()))


@cache
def _source(name: str) -> bytes:
    return (_FOLDER / f"{name}.svg").read_bytes()


@cache
def _icon(name: str, normal: str, disabled: str) -> QIcon:
    made = QIcon()
    for side, (mode, tint) in product(
        (16, 24, 32, 48), {QIcon.Mode.Normal: normal, QIcon.Mode.Disabled: disabled}.items()
    ):
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            draw(painter, name, QRectF(pixmap.rect()), QColor(tint))
        made.addPixmap(pixmap, mode)
    return made
