"""A text area for YAML, with line numbers and light highlighting."""

import re

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QSyntaxHighlighter,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from desktop_agent.ui.kit.controls import ENTER
from desktop_agent.ui.theme import colour

_MOST_TINTED_LINES = 600
"""Each line is tinted as the text is set, so a longer one would hold up the window."""
_MOST_TINTED_COLUMNS = 300
_TINTS = {
    "accent": re.compile(r"(?<![\w\"{])\w[\w-]*(?=:(?: |$))|(?<=\{)\w+(?=: )"),
    "good": re.compile(r'"(?:[^"\\]|\\.)*"'),
    "warn": re.compile(r"\{\w+(?:\.\w+)?(?::[^{} ][^{}]*)?\}"),
    "muted": re.compile(r'(?:^|\s)#(?=[^"]*(?:"[^"]*"[^"]*)*$).*'),
}


class _Tinter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        text = text[:_MOST_TINTED_COLUMNS]
        for tint, pattern in _TINTS.items():
            for found in pattern.finditer(text):
                self.setFormat(_units(text[: found.start()]), _units(found[0]), colour(tint))


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class _Gutter(QWidget):
    def __init__(self, code: "Code") -> None:
        super().__init__(code)
        self._code = code

    def paintEvent(self, event: QPaintEvent) -> None:
        code, block = self._code, self._code.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.setFont(code.font())
            while block.isValid():
                box = code.blockBoundingGeometry(block).translated(code.contentOffset()).toRect()
                if box.top() > self.height():
                    break
                painter.setPen(colour("bad" if block.blockNumber() + 1 == code.faulty_line else "faint"))
                room = QRect(0, box.top(), self.width() - 10, box.height())
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, str(block.blockNumber() + 1))
                block = block.next()


class Code(QPlainTextEdit):
    """Tab leaves it, as in any field; Ctrl+] and Ctrl+[ indent."""

    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        self.faulty_line = 0
        self._gutter, self._tinter = _Gutter(self), _Tinter(self)
        self.setAccessibleName(name)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.blockCountChanged.connect(self._fit)
        self.updateRequest.connect(self._repaint)

    def text(self) -> str:
        """As it is: `toPlainText` would turn a no-break space in a control's name into a space."""
        return self.document().toRawText().replace("\u2029", "\n")

    def put(self, text: str) -> None:
        self._tinter.setDocument(None)
        self.setPlainText(text)
        if self.blockCount() <= _MOST_TINTED_LINES:
            self._tinter.setDocument(self.document())
        self.mark(0)

    def swap(self, text: str) -> None:
        """So that Ctrl+Z brings the old text back."""
        self.selectAll()
        self.insertPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def add_entry(self, heading: str, entry: str) -> None:
        """To the list under `heading`: before the entry that follows the cursor, or else at the list's end."""
        lines = self.text().rstrip().split("\n")
        first = next((at + 1 for at, each in enumerate(lines) if each.startswith(heading)), len(lines))
        end = next((at for at in range(first, len(lines)) if re.match(r"\w", lines[at])), len(lines))
        dash = next((found[0] for each in lines[first:end] if (found := re.match(r" *- ", each))), "  - ")
        here = self.textCursor().blockNumber()
        later = range(here + 1, end) if here >= first else ()
        place = next((at for at in later if lines[at].startswith(dash)), end)
        cursor = QTextCursor(self.document().findBlockByNumber(place - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.insertText(f"\n{dash}{entry}")
        if (blank := entry.find('""')) >= 0:
            cursor.movePosition(QTextCursor.MoveOperation.Left, n=len(entry) - blank - 1)
        self.setTextCursor(cursor)

    def mark(self, line: int) -> None:
        """Shows a line as faulty, and goes there. 0 shows none."""
        self.faulty_line, marks = min(line, self.blockCount()), []
        if line:
            self.setTextCursor(cursor := QTextCursor(self.document().findBlockByNumber(self.faulty_line - 1)))
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = cursor
            mark.format.setBackground(colour("bad_soft"))
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        self.setExtraSelections(marks)
        self._gutter.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        has_control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() in ENTER and not has_control:
            cursor = self.textCursor()
            before = cursor.block().text()[: cursor.positionInBlock()]
            self.insertPlainText("\n" + " " * (len(before) - len(before.lstrip(" "))))
            self.ensureCursorVisible()
        elif has_control and event.key() in (Qt.Key.Key_BracketLeft, Qt.Key.Key_BracketRight):
            self._indent(event.key() == Qt.Key.Key_BracketRight)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._tinter.rehighlight()
            self.mark(self.faulty_line)

    def _indent(self, is_inward: bool) -> None:
        chosen, document = self.textCursor(), self.document()
        ends = chosen.selectionStart(), max(chosen.selectionStart(), chosen.selectionEnd() - 1)
        first, last = (document.findBlock(each).blockNumber() for each in ends)
        chosen.beginEditBlock()
        for block in map(document.findBlockByNumber, range(first, last + 1)):
            cursor = QTextCursor(block)
            if is_inward:
                cursor.insertText("  ")
            else:
                for _ in range(2 - len(block.text()[:2].ljust(2, "x").lstrip(" "))):
                    cursor.deleteChar()
        chosen.endEditBlock()

    def _fit(self) -> None:
        width = self.fontMetrics().horizontalAdvance("0" * max(2, len(str(self.blockCount())))) + 14
        if width != self.viewportMargins().left():
            self.setViewportMargins(width, 0, 0, 0)
        view = self.viewport().geometry()
        self._gutter.setGeometry(view.left() - width, view.top(), width, view.height())

    def _repaint(self) -> None:
        self._gutter.update()
