"""Bars on their side, so that long names stay readable, or a line over time."""

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from desktop_agent.core.exhibits import Chart, Datum, cell_of
from desktop_agent.core.phrases import visible
from desktop_agent.core.plot import MOST_BARS, ticks
from desktop_agent.core.sheet import spelled
from desktop_agent.ui.kit.text import announce, tip_text
from desktop_agent.ui.theme import colour

_Side = Qt.AlignmentFlag
_TINTS = ("primary", "good", "warn", "faint")
_LINE_HEIGHT, _TALLEST = 220, 420
_MOST_DOTS = 40
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class ChartView(QWidget):
    """The pointer or the arrow keys pick a label, whose values are then told."""

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._chart, self._picked = chart, -1
        self._values = [[*map(_number, values)] for _, values in chart.series]
        self._ticks = ticks(each for values in self._values for each in values if each is not None)
        self._line, count = self.fontMetrics().height(), len(chart.series)
        self._top = self._line + 10 if count > 1 else 0
        band = max(self._line + 2, 6 * count + 6, min((self._line + 1) * count + 11, _TALLEST // len(chart.labels)))
        self._depth = _LINE_HEIGHT if chart.days else band * len(chart.labels)
        self._across: Sequence[float] = ()
        self.setFixedHeight(self._top + self._depth + self._line + 8)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        name = self.tr("Line chart: {title}") if chart.days else self.tr("Bar chart: {title}")
        self.setAccessibleName(name.format(title=visible(chart.title)))
        told = (self._told(at).replace("\n", ", ") for at in range(len(chart.labels))[:MOST_BARS])
        self.setAccessibleDescription("; ".join(told))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot, count = event.position(), len(self._chart.labels)
        if self._across:
            self._pick(min(range(count), key=lambda at: abs(self._across[at] - spot.x())), spot)
        else:
            at = math.floor((spot.y() - self._top) * count / self._depth)
            self._pick(at if 0 <= at < count else -1, spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (step := _STEPS.get(Qt.Key(event.key()))):
            return super().keyPressEvent(event)
        count = len(self._chart.labels)
        at = min(max(self._picked + step, 0), count - 1)
        beside = QPointF(self.width() / 2, self._top + self._depth * (at + 0.5) / count)
        self._pick(at, QPointF(self._across[at], self._top) if self._across else beside)
        return announce(self, self._told(at))

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(-1, QPointF())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pick(-1, QPointF())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPointSizeF(font.pointSizeF() * 0.9)
            painter.setFont(font)
            if self._top:
                self._legend(painter)
            self._lines(painter) if self._chart.days else self._bars(painter)
            if self.hasFocus():
                painter.setPen(QPen(colour("accent"), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)

    def _pick(self, at: int, spot: QPointF) -> None:
        if at != self._picked:
            self._picked = at
            QToolTip.showText(self.mapToGlobal(spot.toPoint()), tip_text(self._told(at) if at >= 0 else ""), self)
            self.update()

    def _told(self, at: int) -> str:
        frame = self.tr("{series}: {value}")
        figures = (frame.format(series=name, value=_spelled(values[at]) or "–") for name, values in self._chart.series)
        return "\n".join(map(visible, [self._chart.labels[at][:200], *figures]))

    def _legend(self, painter: QPainter) -> None:
        left = 0.0
        for (name, _), tint in zip(self._chart.series, _TINTS, strict=False):
            width = min(_width(painter, name), self.width() / len(self._values) - 32)
            _block(painter, QRectF(left, self._line / 2 - 5, 10, 10), colour(tint))
            _write(painter, QRectF(left + 16, 0, width, self._line), name, "muted", _Side.AlignLeft)
            left += width + 32

    def _bars(self, painter: QPainter) -> None:
        chart, count, bottom = self._chart, len(self._values), self._top + self._depth
        band = self._depth / len(chart.labels)
        thick = min(18.0, (band - 6) / count)
        has_figures = count == 1 or thick >= self._line - 2
        names = min(max(_width(painter, each) for each in chart.labels), self.width() * 0.35)
        longest = max(_width(painter, _spelled(each)) for _, values in chart.series for each in values)
        room = min(longest + 8, self.width() / 5) if has_figures else 20
        left, right = names + 12 + room * (self._ticks[0] < 0), self.width() - max(room, 20)
        if self._picked >= 0:
            _block(painter, QRectF(0, self._top + band * self._picked, self.width(), band), colour("muted_soft"))
        free = -math.inf
        for tick in self._ticks:
            x, half = self._place(tick, left, right), _width(painter, _mark(tick)) / 2
            _rule(painter, QPointF(x, self._top), QPointF(x, bottom), tick == 0)
            if x - half >= free and x + half <= self.width():
                _write(painter, QRectF(x - half, bottom + 4, 2 * half, self._line), _mark(tick), "muted")
                free = x + half + 8
        for at, label in enumerate(chart.labels):
            y = self._top + band * at
            _write(painter, QRectF(0, y, names, band), label, "text", _Side.AlignRight)
            for turn, values in enumerate(self._values):
                if (value := values[at]) is None:
                    continue
                start, end = sorted(self._place(each, left, right) for each in (0, value))
                bar = QRectF(start, y + (band - thick * count) / 2 + thick * turn, max(end - start, 1), thick - 1)
                _block(painter, bar, colour(_TINTS[turn]))
                if has_figures:
                    box = QRectF(start - room if value < 0 else end + 6, bar.center().y() - 20, room - 6, 40)
                    side = _Side.AlignRight if value < 0 else _Side.AlignLeft
                    _write(painter, box, _spelled(chart.series[turn][1][at]), "muted", side)

    def _lines(self, painter: QPainter) -> None:
        days, top, bottom = self._chart.days, self._top + self._line / 2, self._top + self._depth
        left, right = max(_width(painter, _mark(each)) for each in self._ticks) + 10, self.width() - 6
        for tick in self._ticks:
            y = self._place(tick, bottom, top)
            _rule(painter, QPointF(left, y), QPointF(right, y), tick == 0)
            _write(painter, QRectF(0, y - 20, left - 8, 40), _mark(tick), "muted", _Side.AlignRight)
        self._across = [left + (right - left) * (day - days[0]) / (days[-1] - days[0]) for day in days]
        free = 0.0
        for x, label in zip(self._across, self._chart.labels, strict=True):
            if x < free:
                continue
            width = _width(painter, label[:10])
            if (start := min(max(x - width / 2, 0), self.width() - width)) >= free:
                _write(painter, QRectF(start, bottom + 6, width, self._line), label[:10], "muted")
                free = start + width + 14
        if self._picked >= 0:
            _rule(painter, QPointF(x := self._across[self._picked], top), QPointF(x, bottom), True)
        for values, tint in zip(self._values, _TINTS, strict=False):
            points = {
                at: QPointF(self._across[at], self._place(value, bottom, top))
                for at, value in enumerate(values)
                if value is not None
            }
            self._line_through(painter, points, colour(tint), self._place(0, bottom, top))

    def _line_through(self, painter: QPainter, points: dict[int, QPointF], tint: QColor, zero: float) -> None:
        path, is_sparse = [*points.values()], len(points) <= _MOST_DOTS
        if is_sparse and path and len(self._values) == 1:
            shade = QLinearGradient(0, 0, 0, self.height())
            shade.setColorAt(0, QColor(tint.red(), tint.green(), tint.blue(), 60))
            shade.setColorAt(1, QColor(tint.red(), tint.green(), tint.blue(), 8))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            painter.drawPolygon([QPointF(path[0].x(), zero), *path, QPointF(path[-1].x(), zero)])
        painter.setPen(QPen(tint, 2 if is_sparse else 1, c=Qt.PenCapStyle.RoundCap))
        # As one path, a thousand crossing strokes take Qt many times as long.
        for start, end in pairwise(path):
            painter.drawLine(start, end)
        painter.setBrush(tint)
        for at, point in points.items():
            if is_sparse or at == self._picked:
                radius = 4 if at == self._picked else 2
                painter.drawEllipse(point, radius, radius)

    def _place(self, value: float, start: float, end: float) -> float:
        return start + (end - start) * (value - self._ticks[0]) / (self._ticks[-1] - self._ticks[0])


def _number(stored: Datum) -> float | None:
    """None for what cannot be drawn to scale."""
    cell = cell_of(stored)
    return round(float(cell), 30) if isinstance(cell, Decimal) and abs(float(cell)) < 1e100 else None


def _spelled(stored: Datum) -> str:
    return spelled(cell_of(stored))


def _mark(tick: float) -> str:
    return f"{tick:,.12g}"


def _width(painter: QPainter, text: str) -> float:
    return painter.fontMetrics().horizontalAdvance(visible(text[:100])) + 2


def _write(painter: QPainter, box: QRectF, text: str, tint: str, side: Qt.AlignmentFlag = _Side.AlignHCenter) -> None:
    painter.setPen(colour(tint))
    shown = painter.fontMetrics().elidedText(visible(text[:100]), Qt.TextElideMode.ElideRight, math.ceil(box.width()))
    painter.drawText(box, side | _Side.AlignVCenter, shown)


def _block(painter: QPainter, box: QRectF, tint: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint)
    painter.drawRoundedRect(box, 3, 3)


def _rule(painter: QPainter, start: QPointF, end: QPointF, is_strong: bool) -> None:
    painter.setPen(QPen(colour("edge" if is_strong else "border"), 1))
    middle = QPointF(0.5, 0.5)  # Of a pixel, or it is smeared over two.
    painter.drawLine(start.toPoint().toPointF() + middle, end.toPoint().toPointF() + middle)
