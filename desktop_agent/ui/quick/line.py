"""The bar's one line."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from desktop_agent.ui.kit.controls import ENTER

_Key = QKeySequence.StandardKey
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -5, Qt.Key.Key_PageDown: 5}


class QuickLine(QLineEdit):
    """X11 has one selection for all apps. Selecting here never claims it, or the user's own would be lost."""

    entered = Signal()
    stepped = Signal(int)
    backed = Signal()
    """Backspace, with nothing to erase."""

    def __init__(self) -> None:
        super().__init__()
        self.is_composing = False
        self.setAccessibleName(self.tr("Quick request"))
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.35)
        self.setFont(font)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.is_composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self.is_composing:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        selecting: dict[_Key, Callable[[], None]] = {
            _Key.SelectAll: self.selectAll,
            _Key.Copy: self.copy,
            _Key.SelectNextChar: lambda: self.cursorForward(True),
            _Key.SelectPreviousChar: lambda: self.cursorBackward(True),
            _Key.SelectNextWord: lambda: self.cursorWordForward(True),
            _Key.SelectPreviousWord: lambda: self.cursorWordBackward(True),
            _Key.SelectStartOfLine: lambda: self.home(True),
            _Key.SelectEndOfLine: lambda: self.end(True),
        }
        key, is_fresh = Qt.Key(event.key()), not (self.is_composing or event.isAutoRepeat())
        if act := next((act for keys, act in selecting.items() if event.matches(keys)), None):
            act()
        elif key in ENTER:
            if is_fresh:
                self.entered.emit()
        elif key in _STEPS and not self.is_composing:
            self.stepped.emit(_STEPS[key])
        elif key == Qt.Key.Key_Backspace and is_fresh and not self.text():
            self.backed.emit()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
