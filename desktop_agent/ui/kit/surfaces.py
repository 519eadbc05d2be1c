"""Cards, notices and what stands where there is nothing yet."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimerEvent
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from desktop_agent.ui import icons
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import Margins, Part, clear, column, row
from desktop_agent.ui.kit.text import Label, Line, Passage, announce, restyle
from desktop_agent.ui.shell import Offer
from desktop_agent.ui.theme import Tone, colour

SIGNS: dict[Tone, str] = {"muted": "info", "accent": "info", "good": "done", "warn": "warning", "bad": "failed"}
_TURN_MS = 50


class Glyph(QWidget):
    """An icon by itself or, with `is_tile`, on a tinted square. The one named "busy" turns."""

    def __init__(self, name: str, tint: str = "muted", side: int = 18, is_tile: bool = False) -> None:
        super().__init__()
        self.name, self._tint, self._is_tile = name, tint, is_tile
        self._timer = self._angle = 0
        self.setFixedSize(side, side)

    def put(self, name: str, tint: str) -> None:
        self.name, self._tint = name, tint
        self._turn(self.isVisible())
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._turn(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._turn(False)

    def timerEvent(self, event: QTimerEvent) -> None:
        self._angle = (self._angle + 20) % 360
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = QRectF(self.rect()), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._is_tile:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour(f"{self._tint}_soft"))
                painter.drawRoundedRect(box, side * 0.28, side * 0.28)
                box.adjust(side / 4, side / 4, -side / 4, -side / 4)
            if self.name == "busy":
                painter.setPen(QPen(colour(self._tint), 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(box.adjusted(2.5, 2.5, -2.5, -2.5), -self._angle * 16, 270 * 16)
            else:
                icons.draw(painter, self.name, box, colour(self._tint))

    def _turn(self, is_shown: bool) -> None:
        if self._timer:
            self.killTimer(self._timer)
        self._timer = self.startTimer(_TURN_MS) if is_shown and self.name == "busy" else 0


class Tile(Button):
    """Something to try: an icon beside two lines."""

    def __init__(self, icon: str, tone: Tone, title: str, about: str, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self.setAccessibleName(title)
        self.setAccessibleDescription(about)
        restyle(self, kind="tile")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        words = column(None, Line(title, "strong"), Line(about, "muted"), None, gap=2)
        self.body = row(Glyph(icon, tone, 38, is_tile=True), (words, 1), gap=12, margins=(14, 0, 14, 0), on=self)


class Card(QFrame):
    def __init__(self, *parts: Part, gap: int = 10, margins: Margins = 16) -> None:
        super().__init__()
        self.body = column(*parts, gap=gap, margins=margins, on=self)


class Rule(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)


class Notice(QFrame):
    """A tinted message, with what to do about it. Without a text it is hidden."""

    def __init__(self, text: str = "", tone: Tone = "bad", *offers: Offer) -> None:
        super().__init__()
        self._sign, self._text, self._offers = Glyph("info"), Passage(self.tr("Message"), tallest=240), row()
        row(self._sign, (self._text, 1), self._offers, gap=10, margins=(12, 9, 10, 9), on=self)
        self.put(text, tone, *offers)

    def text(self) -> str:
        return self._text.text()

    def put(self, text: str, tone: Tone = "bad", *offers: Offer) -> None:
        self._sign.put(SIGNS[tone], tone)
        self._text.setText(text)
        restyle(self, tone=tone)
        clear(self._offers)
        for words, act in offers:
            self._offers.addWidget(Button(words, act))
        if not text or self.parentWidget():  # Without a parent, showing it would open a window.
            self.setVisible(bool(text))
        if text and self.isVisible():
            announce(self, text)


class Empty(QWidget):
    """Says what would be here, and what to do next."""

    def __init__(self, icon: str, title: str, advice: str, *buttons: Button) -> None:
        super().__init__()
        heading, words = Label(title, "heading", wraps=True), Label(advice, "muted", wraps=True)
        for label in (heading, words):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words.setMaximumWidth(420)
        tile = row(None, Glyph(icon, "accent", 52, is_tile=True), None)
        column(
            None,
            tile,
            6,
            heading,
            row(None, (words, 100), None),
            8,
            row(None, *buttons, None),
            None,
            margins=24,
            on=self,
        )


def heading(title: str, about: str, *controls: QWidget) -> QHBoxLayout:
    """The top of a page."""
    return row((column(Label(title, "title"), Label(about, "muted", wraps=True), gap=3), 1), *controls)
