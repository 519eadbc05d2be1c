"""Says what a run is doing to the desktop, and how to stop it."""

from typing import Literal

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QCursor, QGuiApplication, QPainter, QPaintEvent, QPen

from desktop_agent.core.screen import Chord, Hotkeys
from desktop_agent.ui import phrases
from desktop_agent.ui.acting.news import News
from desktop_agent.ui.acting.overlay import Overlay, rounded
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Label, Line, announce
from desktop_agent.ui.theme import Tone, colour

Phase = Literal["acting", "asking", "recording", "recorded"]
_WIDTH, _MARGIN = 580, 10


class Keycap(Label):
    def put(self, chord: Chord) -> None:
        self.setText(phrases.keys(chord))


class Strip(Overlay):
    def __init__(self, is_composited: bool) -> None:
        super().__init__(is_composited)
        self.setAccessibleName(self.tr("What Desktop Agent is doing"))
        self._tone: Tone = "accent"
        self._done = 0.0
        self._sign = Glyph("busy", "accent", 34, is_tile=True)
        self._title, self._detail = Line(role="strong"), Line(role="caption")
        self._stop_key, self._carry_on_key = Keycap(), Keycap()
        self._stop = Label(role="caption")
        self._carry_on = boxed(row(Label(self.tr("Carry on"), "caption"), self._carry_on_key, 4, gap=6))
        keys = row(self._carry_on, self._stop, self._stop_key, gap=6)
        for each in (self._stop_key, self._carry_on_key):
            each.setFixedHeight(each.fontMetrics().height() + 8)
        words = column(None, self._title, self._detail, None, gap=1)
        row(self._sign, (words, 1), keys, gap=11, margins=(12, 10, 14, 12), on=self)
        self._room = (QGuiApplication.screenAt(QCursor.pos()) or self.screen()).availableGeometry()
        self._is_low = False

    def put(self, phase: Phase, news: News, keys: Hotkeys) -> None:
        icon, self._tone, title, detail = self._words(phase, news)
        if title != self._title.text() and self.isVisible():
            announce(self, title)
        self._sign.put(icon, self._tone)
        self._title.setText(title)
        self._detail.setText(detail)
        self._stop.setText(self.tr("Finish") if phase == "recording" else self.tr("Stop"))
        self._stop_key.put(keys.stop)
        self._carry_on_key.put(keys.carry_on)
        self._carry_on.setVisible(phase == "acting" and news.is_paused)
        for each in (self._stop, self._stop_key):
            each.setVisible(phase != "recorded")
        within_row = (news.number - 0.5) / news.steps if news.steps else 0
        self._done = (news.row - 1 + within_row) / news.rows if news.row else within_row * (news.steps > 1)
        self._place()
        self.update()

    def avoid(self, target: QRect) -> None:
        """It goes to the target's screen, and to the other edge rather than hide a control."""
        if screen := QGuiApplication.screenAt(target.center()):
            self._room = screen.availableGeometry()
        if target.height() < self._room.height() / 2 and self._spot().intersects(target):
            self._is_low = not self._is_low
        self._place()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = colour("edge" if self._tone == "accent" else self._tone)
            if not self.is_composited:
                painter.fillRect(box, edge)
            painter.setPen(QPen(edge, 1))
            painter.setBrush(colour("surface"))
            painter.drawPath(rounded(box.adjusted(0.5, 0.5, -0.5, -0.5), 12))
            bar = QRectF(14, box.bottom() - 5, (box.width() - 28), 2)
            if self._done:
                painter.fillPath(rounded(bar, 1), colour("hover"))
                bar.setWidth(bar.width() * self._done)
                painter.fillPath(rounded(bar, 1), colour(self._tone))

    def _words(self, phase: Phase, news: News) -> tuple[str, Tone, str, str]:
        if phase == "recording":
            return "record", "bad", self.tr("Recording"), self.tr("Do the chore as you always would")
        if phase == "recorded":
            return "busy", "accent", self.tr("Working out the steps"), self.tr("The recording has ended")
        if phase == "asking":
            return "question", "warn", self.tr("Waiting for your answer"), news.step
        if news.is_paused:
            return "pause", "warn", self.tr("Paused"), self.tr("You have the mouse and keyboard")
        parts = (
            news.job,
            self.tr("Row {number} of {count}").format(number=news.row, count=news.rows) if news.row else "",
            self.tr("Step {number} of {count}").format(number=news.number, count=news.steps) if news.steps else "",
            self.tr("Move the mouse to pause"),
        )
        return "busy", "accent", news.step or self.tr("Working on your desktop"), phrases.joined(*parts)

    def _spot(self) -> QRect:
        room = self._room.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        spot = QRect(0, 0, min(max(_WIDTH, self.minimumSizeHint().width()), room.width()), self.sizeHint().height())
        spot.moveCenter(room.center())
        spot.moveBottom(room.bottom()) if self._is_low else spot.moveTop(room.top())
        return spot

    def _place(self) -> None:
        self.setGeometry(self._spot())
