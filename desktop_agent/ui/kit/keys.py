"""A field that takes a hotkey by having it pressed."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from desktop_agent.core.errors import Question
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.keys import hotkey, parse
from desktop_agent.ui import phrases
from desktop_agent.ui.kit.controls import Button

_Modifier = Qt.KeyboardModifier
_HELD = {
    _Modifier.ControlModifier: "ctrl",
    _Modifier.AltModifier: "alt",
    _Modifier.ShiftModifier: "shift",
    _Modifier.MetaModifier: "super",
}
_MODIFIER_KEYS = (
    Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Shift, Qt.Key.Key_Meta, Qt.Key.Key_Super_L,
    Qt.Key.Key_Super_R, Qt.Key.Key_Hyper_L, Qt.Key.Key_Hyper_R, Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock,
    Qt.Key.Key_unknown,
)  # fmt: skip
_DIGITS = dict(enumerate("1234567890", 10))
"""By their X11 keycodes."""
_PATIENCE_MS = 20_000


class KeyField(Button):
    """Once clicked, it takes the next chord. Escape leaves it as it was."""

    captured = Signal(tuple)
    refused = Signal(str)

    def __init__(self, name: str, chord: Chord = ()) -> None:
        super().__init__(name, icon="keyboard")
        self._name, self.chord = name, chord
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._give_up)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.toggled.connect(self._show)
        self.clicked.connect(self._listen)
        self._show()

    def set_chord(self, chord: Chord) -> None:
        self.chord = chord
        self._show()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._give_up()
        elif event.type() == QEvent.Type.ShortcutOverride and self.isChecked():
            event.accept()
            return True
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.isAutoRepeat() and event.key() == Qt.Key.Key_Space:
                return True  # It is still down from a chord, and must not press the button.
            is_leaving = _key(event) == "tab" and set(_held(event)) <= {"shift"}
            if self.isChecked() and not is_leaving:
                self._take(event)
                return True
        return super().event(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        # Not at the press: a key that repeats would then reach whoever has it as a hotkey.
        if not self.isChecked() and not event.isAutoRepeat():
            self._give_up()
        super().keyReleaseEvent(event)

    def _listen(self) -> None:
        """With the whole keyboard, so that a chord which is taken arrives here, and does not set off its owner."""
        if not self.isChecked():
            return self._give_up()
        if QGuiApplication.platformName() == "xcb":
            self.grabKeyboard()
        return self._patience.start()

    def _give_up(self) -> None:
        self.setChecked(False)
        if QWidget.keyboardGrabber() is self:
            self.releaseKeyboard()

    def _take(self, event: QKeyEvent) -> None:
        if event.key() in _MODIFIER_KEYS or event.isAutoRepeat():
            return None
        self.setChecked(False)
        held, key = _held(event), _key(event)
        if key == "escape" and not held:
            return None
        if key in ("", "+"):
            return self.refused.emit(self.tr("That key cannot be part of a hotkey. Try a letter or a function key."))
        try:
            self.set_chord(hotkey("+".join([*held, key.strip() or "space"])))
        except Question:
            return self.refused.emit(
                self.tr("That is used in typing. Hold Ctrl, Alt or Super with a key, or press a function key.")
            )
        return self.captured.emit(self.chord)

    def _show(self) -> None:
        words = self.tr("Press the keys…") if self.isChecked() else phrases.keys(self.chord) or self.tr("Set keys")
        self.setText(words)
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(words)


def _held(event: QKeyEvent) -> list[str]:
    return [name for modifier, name in _HELD.items() if event.modifiers() & modifier]


def _key(event: QKeyEvent) -> str:
    """Empty for one that has no name in a chord, as those of the keypad have not."""
    if event.key() == Qt.Key.Key_Backtab:
        return "tab"
    name, is_shifted = QKeySequence(event.key()).toString(), event.modifiers() & _Modifier.ShiftModifier
    if is_shifted and not name.isalnum():  # Qt tells of the sign above the digit.
        name = _DIGITS.get(event.nativeScanCode(), name)
    try:
        chord, *more = parse(name)
    except Question:
        return ""
    return "" if more or event.modifiers() & _Modifier.KeypadModifier else chord[-1]
