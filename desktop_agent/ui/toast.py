"""A passing message, over the page."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.ui.kit.controls import Button, IconButton
from desktop_agent.ui.kit.layout import clear, row
from desktop_agent.ui.kit.surfaces import SIGNS, Glyph
from desktop_agent.ui.kit.text import Passage, announce
from desktop_agent.ui.shell import Offer
from desktop_agent.ui.theme import Tone

_SHOWN_MS = 6000
_ABOVE_BUTTONS = 68


class Toast(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over, self._sign, self._text = over, Glyph("info"), Passage(self.tr("Message"), tallest=200)
        self._offer = row()
        self._is_at_top = True
        close = IconButton(self.tr("Dismiss"), self.hide, "close")
        self._layout = row(self._sign, (self._text, 1), self._offer, close, gap=10, margins=(14, 8, 8, 8), on=self)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        over.installEventFilter(self)
        self.hide()

    def put(self, text: str, tone: Tone, offer: Offer | None) -> None:
        """An error stays until it is dismissed."""
        self._sign.put(SIGNS[tone], tone)
        self._text.setText(text)
        clear(self._offer)
        if offer:
            self._offer.addWidget(button := Button(*offer))
            button.clicked.connect(self.hide)
            button.show()
        self._timer.stop() if tone == "bad" else self._timer.start()
        self.show()
        self.raise_()
        self._place()
        announce(self, text)

    def stay_over(self, is_at_top: bool) -> None:
        self._is_at_top = is_at_top
        self.raise_()
        self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        wanted = self.fontMetrics().horizontalAdvance(self._text.text()) + self._offer.sizeHint().width() + 116
        width = min(wanted, 620, self._over.width() - 40)
        height = self._layout.sizeHint().height() + 2
        top = 14 if self._is_at_top else self._over.height() - height - _ABOVE_BUTTONS
        self.setGeometry((self._over.width() - width) // 2, top, width, height)
