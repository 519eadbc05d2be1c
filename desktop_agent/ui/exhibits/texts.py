"""Sentences, figures, quotes and corrections."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.core.exhibits import LONGEST_TEXT, Citation, Corrections, Excerpt, Figures, Words
from desktop_agent.core.phrases import visible
from desktop_agent.ui import phrases
from desktop_agent.ui.exhibits.files import FileButtons
from desktop_agent.ui.exhibits.panels import Panel
from desktop_agent.ui.exhibits.setting import Setting
from desktop_agent.ui.kit.controls import Button, IconButton
from desktop_agent.ui.kit.layout import Flow, boxed, column, row
from desktop_agent.ui.kit.surfaces import Glyph, Notice
from desktop_agent.ui.kit.text import Label, Line, Passage, Role
from desktop_agent.ui.theme import colour, is_dark

translate = QCoreApplication.translate
_FIRST_LINES, _FIRST_CHARACTERS = 14, 1400
_MOST_CHARACTERS, _AT_ONCE = LONGEST_TEXT + len("…"), 2000
_TALLEST = 340
_MOST_CORRECTIONS = 100
_COLUMNS = re.compile(r"\S {2,}\S")


def words(piece: Words, setting: Setting) -> QWidget:
    if piece.role == "title":
        return Line(piece.text, "strong", Qt.TextElideMode.ElideMiddle)
    if piece.role == "caution" and _start(piece.text) == piece.text:
        return Notice(piece.text, "warn")
    if piece.role == "working":
        name = translate("Exhibit", "How it was worked out")
        return boxed(column(Label(name, "section"), Text(name, piece.text, "caption"), gap=3, margins=(0, 2, 0, 0)))
    if piece.role == "remark":
        return Text(translate("Exhibit", "Remarks"), piece.text, "caption")
    # A stored reply may hold columns that were lined up for a terminal.
    role: Role = "mono" if not setting.result.shown and _COLUMNS.search(_start(piece.text)) else "body"
    text = Text(translate("Exhibit", "Result"), piece.text, role)
    text.offer_copy(partial(setting.copy, piece.text))
    return text


class Text(QWidget):
    """The start of a long text, until the rest is asked for. That comes in pieces, since laying it out takes long."""

    def __init__(self, name: str, text: str, role: Role = "body", size: int = 0) -> None:
        """`size` is the length of the whole, if `text` is only its start."""
        super().__init__()
        self._text, self._unkept = text[:_MOST_CHARACTERS].rstrip(), max(size, len(text)) - len(text[:_MOST_CHARACTERS])
        self._shown = len(start := _start(self._text))
        self._passage = Passage(name, start.replace("\r\n", "\n"), role, _TALLEST)
        self._layout, self._footer = column(self._passage, gap=4, on=self), row(gap=4)
        if self._shown < len(self._text):
            self._more, self._rest = Button(self.tr("Show more"), self._go_on, "down", "ghost"), Label("", "caption")
            self._layout.addLayout(self._footer)
            self._footer.addWidget(self._more)
            self._footer.addWidget(self._rest)
            self._footer.addStretch(1)
            self._rest.hide()

    def offer_copy(self, copy: Callable[[], object]) -> None:
        """Only if it is too long to select at a glance."""
        if self._footer.count():
            self._footer.addWidget(Button(self.tr("Copy"), copy, "copy", "ghost"))

    def _go_on(self) -> None:
        if self._more.hasFocus():
            self._passage.setFocus()
        self._more.hide()
        piece = self._text[self._shown : self._shown + _AT_ONCE]
        self._shown += len(piece)
        self._passage.extend(piece.replace("\r", ""))
        if self._shown < len(self._text):
            QTimer.singleShot(0, self, self._go_on)
        elif self._unkept:
            self._rest.setText(self.tr("%n more character(s) not shown.", "", self._unkept))
            self._rest.show()


class ExcerptPanel(Panel):
    def __init__(self, piece: Excerpt, setting: Setting) -> None:
        super().__init__()
        handed_on = setting.result.text
        whole = handed_on if len(handed_on) == piece.size and handed_on.startswith(piece.text) else piece.text
        told = "" if len(whole) == piece.size else self.tr("Copied the first %n character(s)", "", len(whole))
        title = Line(
            piece.title, "section", Qt.TextElideMode.ElideMiddle if piece.path else Qt.TextElideMode.ElideRight
        )
        bar = row((title, 1), *([FileButtons(piece.path, setting)] if piece.path else []), gap=0)
        bar.addWidget(IconButton(self.tr("Copy the text"), partial(setting.copy, whole, told), "copy"))
        text = row(Text(piece.title, piece.text, size=piece.size), margins=(0, 0, 8, 0))
        column(bar, text, gap=2, margins=(11, 4, 4, 11), on=self)


class Figure(QFrame):
    def __init__(self, name: str, value: str, setting: Setting) -> None:
        super().__init__()
        copies = IconButton(self.tr("Copy {value}").format(value=value), partial(setting.copy, value), "copy")
        figure = row((Line(value, "hero"), 1), copies, gap=10)
        column(Line(name, "muted"), figure, gap=0, margins=(16, 12, 14, 10), on=self)


def figures(piece: Figures, setting: Setting) -> QWidget:
    return boxed(Flow(*(Figure(name, value, setting) for name, value in piece.figures)))


class Quote(QFrame):
    def __init__(self, piece: Citation, setting: Setting) -> None:
        super().__init__()
        source = phrases.joined(setting.places.show(piece.path), piece.place)
        whence = Line(source, "caption", Qt.TextElideMode.ElideMiddle)
        layout = column(
            row(Passage(self.tr("Quote"), f"“{piece.words}”", tallest=_TALLEST), margins=(0, 0, 8, 0)),
            row(Glyph("file", side=14), (whence, 1), FileButtons(piece.path, setting), gap=6),
            gap=2,
            margins=(14, 12, 6, 4),
            on=self,
        )
        if piece.remark:
            layout.insertWidget(1, Passage(self.tr("Remarks"), piece.remark, "caption", _TALLEST))


class CorrectionList(Panel):
    def __init__(self, piece: Corrections) -> None:
        super().__init__()
        layout = column(_Marked(self.tr("Corrections"), piece), margins=11, on=self)
        if more := piece.size - len(piece.changes[:_MOST_CORRECTIONS]):
            layout.addWidget(Label(self.tr("%n more, all made in the corrected text.", "", more), "caption"))


class _Marked(Passage):
    """The old words struck out beside the new. Formats are set by code, so the text stays text."""

    def __init__(self, name: str, piece: Corrections) -> None:
        self._changes = piece.changes[:_MOST_CORRECTIONS]
        self._is_dark: bool | None = None
        super().__init__(name, tallest=_TALLEST)
        self._mark()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._is_dark not in (None, is_dark()):
            self._mark()

    def _mark(self) -> None:
        self._is_dark = is_dark()
        plain, quiet, old, new = QTextCharFormat(), _tinted("muted"), _tinted("bad", True), _tinted("good", True)
        old.setFontStrikeOut(True)
        self.clear()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        spaced = cursor.blockFormat()
        spaced.setBottomMargin(7)
        cursor.setBlockFormat(spaced)
        for at, each in enumerate(self._changes):
            if at:
                cursor.insertBlock()
            arrow = "→" if each.old and each.new else "+" if each.new else "−"
            middle = (
                [(each.old, old), (arrow, quiet), (each.new, new)] if each.new else [(arrow, quiet), (each.old, old)]
            )
            for text, look in (
                (each.before, plain),
                *middle,
                (each.after, plain),
                (each.place and f"· {each.place}", quiet),
            ):
                if text:
                    cursor.insertText(visible(text), look)
                    cursor.insertText(" ", plain)
        cursor.endEditBlock()


def _tinted(tint: str, is_marked: bool = False) -> QTextCharFormat:
    look = QTextCharFormat()
    look.setForeground(colour(tint))
    if is_marked:
        look.setBackground(colour(f"{tint}_soft"))
    return look


def _start(text: str) -> str:
    """All of a text that is only a little too long."""
    if len(text) < 1.3 * _FIRST_CHARACTERS and text.count("\n") < _FIRST_LINES + 4:
        return text
    start = "\n".join(text[:_FIRST_CHARACTERS].split("\n")[:_FIRST_LINES])
    return (start.rsplit(" ", 1)[0] if len(start) == _FIRST_CHARACTERS and " " in start[-40:] else start).rstrip()
