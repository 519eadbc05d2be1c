"""A step as a line of a card: its number or sign, its sentence, and whatever belongs under that."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop_agent.ui.cards.account import Entry, State
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Label, Passage, restyle

MOST_STEPS = 12
"""A longer plan is shown as one list."""
_SIDE = 22
_SIGNS: dict[State, tuple[str, str]] = {
    "ahead": ("ring", "faint"),
    "busy": ("busy", "accent"),
    "done": ("done", "good"),
    "idle": ("done", "faint"),
    "failed": ("failed", "bad"),
    "stopped": ("pause", "muted"),
    "undone": ("undo", "muted"),
}


class StepLine(QWidget):
    def __init__(self, entry: Entry, skipped: int, is_numbered: bool = False) -> None:
        super().__init__()
        self._name = self.tr("Step {number}").format(number=entry.number - skipped)
        self._sentence, self._sign = Passage(self._name, entry.sentence, tallest=160), Glyph("ring", side=20)
        sign: QWidget = self._sign
        if is_numbered:
            sign = label = Label(str(entry.number - skipped))
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setFixedSize(_SIDE, _SIDE)
            restyle(label, role="number")
        self.head = row((column(2, self._sentence, None, gap=0), 1), gap=2)
        self.body = column(self.head, gap=6)
        row(column(sign, None), (self.body, 1), gap=10, on=self)
        if not is_numbered:
            self.put(entry.state)

    def put(self, state: State, sentence: str = "") -> None:
        words: dict[State, str] = {
            "ahead": self.tr("Not done"),
            "busy": self.tr("Under way"),
            "done": self.tr("Done"),
            "idle": self.tr("Nothing to do"),
            "failed": self.tr("Failed"),
            "stopped": self.tr("Stopped"),
            "undone": self.tr("Undone"),
        }
        if sentence and sentence != self._sentence.text():
            self._sentence.setText(sentence)
        self._sign.put(*_SIGNS[state])
        self._sentence.setAccessibleDescription(words[state])
        restyle(self._sentence, role="muted" if state in ("ahead", "undone") else "body")
