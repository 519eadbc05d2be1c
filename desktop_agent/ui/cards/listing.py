"""The first few lines of a list, which opens to all of them."""

from PySide6.QtWidgets import QFrame

from desktop_agent.ui import phrases
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.cards.account import Lines
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.lines import LineList
from desktop_agent.ui.kit.text import Passage

_TALLEST = 230


class Listing(QFrame):
    def __init__(self, backend: Backend, name: str, lines: Lines) -> None:
        super().__init__()
        self._backend, self._name, self._lines = backend, name, lines
        self._all: LineList | None = None
        self._text = Passage(name, "\n".join(lines.first), "caption", _TALLEST)
        self._body = column(self._text, gap=4, margins=(10, 8, 10, 8), on=self)
        if lines.count > len(lines.first):
            self._more = Button("", self.toggle, "down", "ghost")
            self._body.addLayout(row(self._more, None))
            self._fold(True)

    def toggle(self) -> None:
        if self._all:
            self._fold(not self._all.isHidden())
        else:
            self._backend.task(self, self._lines.every, self._fill)

    def _fill(self, every: list[str]) -> None:
        if self._all:
            return
        self._all = LineList(self._name, self._text)
        self._body.insertWidget(0, self._all)
        self._all.put(every)
        self._fold(False)

    def _fold(self, is_folded: bool) -> None:
        words = self.tr("Show all {count}") if is_folded else self.tr("Show fewer")
        self._more.setText(words.format(count=phrases.figure(self._lines.count)))
        self._more.set_look("down" if is_folded else "up", "ghost")
        if self._all:
            self._all.setVisible(not is_folded)
            self._text.setText("\n".join(self._lines.first))
            self._text.setVisible(is_folded)
