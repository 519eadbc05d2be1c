"""The part of the form that most jobs leave alone."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from desktop_agent.core.job import ALWAYS
from desktop_agent.ui.jobs.wishes import Wish
from desktop_agent.ui.kit.controls import Choice, Field, Switch
from desktop_agent.ui.kit.layout import boxed, row
from desktop_agent.ui.kit.text import Label

_FIXED = {"usual": None, "never": 0, "always": ALWAYS}


class Options(QWidget):
    changed = Signal()

    def __init__(self, wish: Wish) -> None:
        super().__init__()
        asking = {
            "usual": self.tr("Once, if it cannot be undone"),
            "never": self.tr("Never"),
            "first": self.tr("The first few times"),
            "always": self.tr("Every time"),
        }
        chosen = next((name for name, each in _FIXED.items() if each == wish.confirm), "first")
        self._asking = Choice(self.tr("Ask me first"), asking, chosen)
        self._count = QSpinBox(minimum=1, maximum=10**8)
        self._count.setValue(wish.confirm if wish.confirm and wish.confirm > 0 else 3)
        self._count.setAccessibleName(self.tr("Runs to ask about"))
        self._count.setFixedWidth(64)
        self._counting = boxed(row(self._count, Label(self.tr("good runs"), "muted")))
        making_up = {"run": self.tr("Run once, as soon as it can"), "skip": self.tr("Skip it")}
        self._missed = Choice(self.tr("If a time is missed"), making_up, wish.missed)
        self.zone = Field(self.tr("Time zone"), wish.zone, self.tr("This computer’s, or one such as Europe/Berlin"))
        self._window = Field(self.tr("Window"), wish.window, self.tr("A piece of the title of the one to work in"))
        self._private = Switch(self.tr("Private desktop"))
        self._private.setChecked(wish.private)
        unseen = Label(self.tr("Its apps open out of sight, and never take your mouse."), "muted", wraps=True)
        lines: list[tuple[QWidget, QWidget]] = [
            (self._asking, boxed(row(self._asking, self._counting, None))),
            (self._missed, boxed(row(self._missed, None))),
            (self.zone, self.zone),
            (self._window, self._window),
            (self._private, boxed(row(self._private, (unseen, 1)))),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(1, 1)
        self._timely: list[QWidget] = []
        for at, (control, line) in enumerate(lines):
            grid.addWidget(label := Label(control.accessibleName(), "muted"), at, 0)
            grid.addWidget(line, at, 1)
            self._timely += [label, line] * (control in (self._missed, self.zone))
        self._asking.chosen.connect(self._show_count)
        self.zone.textChanged.connect(self.changed)
        self._show_count()

    def applied(self, wish: Wish) -> Wish:
        return replace(
            wish,
            confirm=_FIXED.get(self._asking.value(), self._count.value()),
            missed="skip" if self._missed.value() == "skip" else "run",
            zone=self.zone.text(),
            window=self._window.text(),
            private=self._private.isChecked(),
        )

    def suit(self, has_schedule: bool) -> None:
        for each in self._timely:
            each.setVisible(has_schedule)

    def _show_count(self) -> None:
        self._counting.setVisible(self._asking.value() == "first")
