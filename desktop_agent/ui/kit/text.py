"""Text that stays text, with its control characters shown."""

import html
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QResizeEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QTextEdit, QWidget

from desktop_agent.core.phrases import visible
from desktop_agent.ui.theme import Tone

Role = Literal["body", "strong", "muted", "caption", "section", "heading", "title", "hero", "mono"]
_LONGEST_TIP = 600
_LONGEST_NAME = 32


def plain(text: str) -> str:
    return visible(text, keep="\n\t")


def shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 10]}…{name[-9:]}"


def from_home(path: Path) -> str:
    """As it would be typed into a field."""
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)


def unmarked(text: str) -> str:
    """For buttons and menus, which take & for a shortcut."""
    return visible(text).replace("&", "&&")


def tip_text(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is always given HTML."""
    return f'<p style="white-space: pre-wrap">{html.escape(plain(text[:_LONGEST_TIP]))}</p>' if text else ""


def restyle(widget: QWidget, **properties: object) -> None:
    """Sets the properties by which the style sheets choose."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def announce(widget: QWidget, text: str) -> None:
    """To a screen reader."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Label(QLabel):
    """For the window's own words. It wraps only between them: a path needs a `Line` or a `Passage`."""

    def __init__(self, text: str = "", role: Role = "body", wraps: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
        restyle(self, role=role)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(plain(text))


class Line(Label):
    """One line, shortened to fit. The whole is its tooltip."""

    def __init__(
        self, text: str = "", role: Role = "body", cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight
    ) -> None:
        self._cut = cut
        super().__init__(text, role)

    def setText(self, text: str) -> None:
        self._whole = visible(text)
        self.setAccessibleName(self._whole)
        self.updateGeometry()
        self._fit()

    def text(self) -> str:
        return self._whole

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        margins = self.width() - self.contentsRect().width()
        return QSize(self.fontMetrics().horizontalAdvance(self._whole) + margins + 2, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        shown = self.fontMetrics().elidedText(self._whole, self._cut, self.contentsRect().width())
        QLabel.setText(self, shown)
        self.setToolTip(tip_text(self._whole if shown != self._whole else ""))


class Badge(Label):
    def __init__(self, text: str = "", tone: Tone = "muted") -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.put(text, tone)

    def put(self, text: str, tone: Tone) -> None:
        self.setText(text)
        restyle(self, tone=tone)


class Passage(QTextEdit):
    """Text of any shape, which can be selected and is as tall as it needs. Past `tallest`, it scrolls."""

    def __init__(self, name: str, text: str = "", role: Role = "body", tallest: int = 100_000) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self._tallest = tallest
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        restyle(self, role=role)
        self.setText(text)
        # Until it is first laid out. Qt's own guess is so tall that a card would jump.
        self.setFixedHeight(min(self.fontMetrics().height() * self.document().blockCount(), tallest))

    def setText(self, text: str) -> None:
        self.setPlainText(plain(text))

    def text(self) -> str:
        return self.toPlainText()

    def extend(self, text: str) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText(plain(text))

    def loadResource(self, type: int, name: QUrl | str) -> None:
        return None

    def _fit(self) -> None:
        wanted = int(self.document().size().height() + 0.99) + self.height() - self.contentsRect().height()
        self.setFixedHeight(min(wanted, self._tallest))
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if wanted > self._tallest else policy.ScrollBarAlwaysOff
        )
