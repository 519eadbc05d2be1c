"""The part of the form that says what to do: a request, or a saved skill."""

import os
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.core.events import LONGEST_REQUEST
from desktop_agent.core.job import GIVEN
from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import key
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.jobs import wishes
from desktop_agent.ui.jobs.wishes import Wish
from desktop_agent.ui.kit.controls import Choice, Field, Tabs
from desktop_agent.ui.kit.layout import boxed, clear, column, row
from desktop_agent.ui.kit.text import Label, Passage
from desktop_agent.ui.skills.form import ValuesForm

_GIVENS = {"schedule": (), "hotkey": GIVEN[1:], "watch": GIVEN[:1]}


class Chore(QWidget):
    changed = Signal()
    entered = Signal()

    def __init__(self, backend: Backend, wish: Wish) -> None:
        super().__init__()
        self._wish, self._trigger = wish, wish.trigger
        self._skills: dict[str, Saved] = {}
        self._secrets: list[str] = []
        self._values: ValuesForm | None = None
        kinds = {"words": self.tr("In words"), "skill": self.tr("Saved skill")}
        self._kind = Tabs(kinds, "skill" if wish.skill else "words")
        self.words = Field(self.tr("What to do"), wish.words)
        self.words.setMaxLength(LONGEST_REQUEST)
        self.words.setCursorPosition(0)
        self._advice, self._about = Label(role="caption", wraps=True), Passage(self.tr("About it"), role="caption")
        self._about.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._skill = Choice(self.tr("Skill"), {key(wish.skill): wish.skill} if wish.skill else {})
        self._skill.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._slot = column()
        self._inputs = {
            "words": boxed(column(self.words, self._advice, gap=6)),
            "skill": boxed(column(self._skill, self._about, self._slot, gap=6)),
        }
        column(row(Label(self.tr("What"), "strong"), None, self._kind), *self._inputs.values(), on=self)
        self._kind.chosen.connect(self._switch)
        self._skill.chosen.connect(self._choose)
        self.words.textChanged.connect(self.changed)
        self.words.returnPressed.connect(self.entered)
        self._switch()
        backend.call(self, lambda agent: (wishes.skills(agent), [*agent.secrets.all()]), self._offer)

    def applied(self, wish: Wish) -> Wish:
        if self._kind.value() == "words":
            return replace(wish, words=self.words.text(), skill="", values={})
        if not self._values:
            return replace(wish, words="")
        return replace(wish, words="", skill=self._values.saved.name, values=self._values.values())

    def check(self) -> bool:
        return self._kind.value() == "words" or not self._values or self._values.check()

    def focus(self) -> None:
        (self.words if self._kind.value() == "words" else self._skill).setFocus()

    def suit(self, trigger: str) -> None:
        example, advice = {
            "schedule": (
                self.tr("move new invoices from Downloads to Accounts"),
                self.tr("Say the whole chore, with its folders. Files and dates are worked out anew for each run."),
            ),
            "hotkey": (
                self.tr("add the selected text to notes.txt"),
                self.tr("You can say “the selected text” or “the clipboard”."),
            ),
            "watch": (
                self.tr("copy the new file to Archive"),
                self.tr("Say “the new file” for the one that has arrived."),
            ),
        }[trigger]
        if trigger == "hotkey" and is_wayland(os.environ):  # The selection cannot be had.
            example, advice = self.tr("add the clipboard to notes.txt"), self.tr("You can say “the clipboard”.")
        self.words.setPlaceholderText(example)
        self._advice.setText(advice)
        if trigger != self._trigger:
            self._trigger = trigger
            if self._values:
                self._values.set_givens(_GIVENS[trigger])

    def _switch(self) -> None:
        for kind, each in self._inputs.items():
            each.setVisible(kind == self._kind.value())
        self.changed.emit()

    def _offer(self, found: tuple[list[Saved], list[str]]) -> None:
        self._skills, self._secrets = {key(each.name): each for each in found[0]}, found[1]
        names, wanted = {name: each.name for name, each in self._skills.items()}, self._skill.value()
        # One that has gone stays chosen, so that no other is scheduled in its place unnoticed.
        first = {} if wanted in names else {wanted: self._wish.skill or self.tr("Choose one")}
        self._skill.offer(first | names, wanted)
        self._choose()

    def _choose(self) -> None:
        clear(self._slot)
        saved, self._values = self._skills.get(self._skill.value()), None
        gone = self.tr("That skill is gone or has a mistake. Choose another, or mend it under Skills.")
        self._about.setText(saved.description if saved else gone * bool(self._skill.value()))
        self._about.setVisible(bool(self._about.text()))
        if saved:
            self._values = ValuesForm(saved, _GIVENS[self._trigger])
            self._values.set_secrets(self._secrets)
            self._values.set_values(self._wish.values if key(saved.name) == key(self._wish.skill) else {})
            self._values.entered.connect(self.entered)
            self._slot.addSpacing(4)
            self._slot.addWidget(self._values)
        self.changed.emit()
