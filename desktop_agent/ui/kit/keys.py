"""A field that takes a hotkey by having it pressed."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from desktop_agent.core.errors import Question
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.keys import hotkey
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
    Qt.Key.Key_Super_R, Qt.Key.Key_unknown,
)  # fmt: skip


class KeyField(Button):
    """Once clicked, it takes the next chord. Escape leaves it as it was."""

    captured = Signal(tuple)
    refused = Signal(str)

    def __init__(self, name: str, chord: Chord = ()) -> None:
        super().__init__(name, icon="keyboard")
        self._name, self.chord = name, chord
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.toggled.connect(self._show)
        self._show()

    def set_chord(self, chord: Chord) -> None:
        self.chord = chord
        self._show()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.setChecked(False)
        if event.type() == QEvent.Type.ShortcutOverride and self.isChecked():
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.isChecked():
            return super().keyPressEvent(event)
        if event.key() in _MODIFIER_KEYS or event.isAutoRepeat():
            return None
        self.setChecked(False)
        held = [name for modifier, name in _HELD.items() if event.modifiers() & modifier]
        if event.key() == Qt.Key.Key_Escape and not held:
            return None
        try:
            self.set_chord(hotkey("+".join([*held, QKeySequence(event.key()).toString()])))
        except Question as error:
            return self.refused.emit(str(error))
        return self.captured.emit(self.chord)

    def _show(self) -> None:
        words = self.tr("Press the keys…") if self.isChecked() else phrases.keys(self.chord) or self.tr("Set keys")
        self.setText(words)
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(words)
