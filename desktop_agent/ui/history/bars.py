"""The health report's charts. Each is one painted widget, which a screen reader is told in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_agent.core.phrases import visible
from desktop_agent.ui.theme import colour

_Align = Qt.AlignmentFlag
_THICK, _GAP = 6, 11


@dataclass(frozen=True)
class Bar:
    name: str
    figure: str
    parts: tuple[tuple[float, str], ...]
    """Laid end to end: each a share of the full length, and a colour."""


class _Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self.setAccessibleName(name)

    def put(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription("\n".join(f"{visible(each.name)}: {each.figure}" for each in bars))
        self.update()

    def _write(self, painter: QPainter, box: QRectF, text: str, align: _Align, is_small: bool = True) -> float:
        """Gives the width that it took."""
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * (0.9 if is_small else 1))
        painter.setFont(font)
        painter.setPen(colour("muted" if is_small else "text"))
        shown = painter.fontMetrics().elidedText(visible(text[:200]), Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, align | _Align.AlignVCenter, shown)
        return painter.fontMetrics().horizontalAdvance(shown)


class Bars(_Chart):
    """One under another, each below its name."""

    @property
    def _pitch(self) -> int:
        return self.fontMetrics().height() + 4 + _THICK + _GAP

    def put(self, bars: Sequence[Bar]) -> None:
        super().put(bars)
        self.setFixedHeight(max(0, self._pitch * len(bars) - _GAP))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, width, first = self.fontMetrics().height(), self.width(), event.rect().top() // self._pitch
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, bar in enumerate(self.bars[first : event.rect().bottom() // self._pitch + 1], first):
                top = place * self._pitch
                taken = self._write(painter, QRectF(0, top, width, line), bar.figure, _Align.AlignRight)
                self._write(painter, QRectF(0, top, width - taken - 10, line), bar.name, _Align.AlignLeft, False)
                reach = sum(share for share, _ in bar.parts)
                _fill(painter, QRectF(0, top + line + 4, width, _THICK), "hover")
                for share, tint in (each for each in reversed(bar.parts) if each[0] > 0):
                    _fill(painter, QRectF(0, top + line + 4, max(_THICK, reach * width), _THICK), tint)
                    reach -= share


class Columns(_Chart):
    """Side by side. Names and figures are left out where there is no room for them."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setMinimumHeight(130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, pitch = self.fontMetrics().height() + 4, self.width() / max(1, len(self.bars))
        floor, thick = self.height() - line, min(30.0, pitch * 0.66)
        is_roomy = len(self.bars) <= 7
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, bar in enumerate(self.bars):
                left, reach = place * pitch + (pitch - thick) / 2, sum(share for share, _ in bar.parts)
                top = floor - max(3.0, reach * (floor - line))
                _fill(painter, QRectF(left, floor - 3, thick, 3), "hover")
                for share, tint in (each for each in reversed(bar.parts) if each[0] > 0):
                    tall = max(3.0, reach * (floor - line))
                    _fill(painter, QRectF(left, floor - tall, thick, tall), tint)
                    reach -= share
                if is_roomy:
                    self._write(
                        painter, QRectF(place * pitch, top - line, pitch, line), bar.figure, _Align.AlignHCenter
                    )
                    self._write(painter, QRectF(place * pitch, floor + 2, pitch, line), bar.name, _Align.AlignHCenter)
            if not is_roomy:
                for bar, align in ((self.bars[0], _Align.AlignLeft), (self.bars[-1], _Align.AlignRight)):
                    self._write(painter, QRectF(0, floor + 2, self.width(), line), bar.name, align)


def _fill(painter: QPainter, box: QRectF, tint: str) -> None:
    (path := QPainterPath()).addRoundedRect(box, 3, 3)
    painter.fillPath(path, colour(tint))
