"""One entry of a timeline, in full."""

from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.ui import phrases
from desktop_agent.ui.history import words
from desktop_agent.ui.history.entries import Entry, Section
from desktop_agent.ui.history.picture import Picture
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.lines import LineList
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Badge, Label, Line, Passage
from desktop_agent.ui.shell import Shell

_LONGEST_TITLE = 600


class Well(QFrame):
    """A tinted box, around what a model read or wrote."""

    def __init__(self, inner: QWidget, margins: int = 10) -> None:
        super().__init__()
        column(inner, margins=margins, on=self)


class Detail(QWidget):
    def __init__(self, shell: Shell, entry: Entry, began: float) -> None:
        super().__init__()
        self.entry = entry
        self._title = Passage(self.tr("What happened"), entry.title[:_LONGEST_TITLE], "heading")
        since = self.tr("{time} after the start").format(time=words.brief(entry.at - began)) * (entry.at > began)
        names = column(self._title, Line(phrases.joined(phrases.clock(entry.at), since), "caption"), gap=2)
        sign = column(Glyph(entry.icon, entry.tone, 38, is_tile=True), None)
        layout = column(row(sign, (names, 1), gap=12), *map(self._section, entry.sections), gap=16, on=self)
        if entry.is_act:
            layout.addWidget(Picture(shell, entry.title, entry.picture))
        elif not (entry.sections or entry.lines):
            layout.addWidget(Passage(self.tr("Details"), entry.detail, "muted"))
        if entry.lines:
            whole = Passage(self.tr("The chosen line"), role="caption")
            self._lines = LineList(self.tr("Files"), whole)
            titles = [Label(self.tr("Files that it made or found"), "section")] if entry.sections else []
            layout.addLayout(column(*titles, Well(self._lines, 6), whole, gap=6))
            whole.hide()
            self._lines.put(entry.lines)

    def follow(self, entry: Entry) -> bool:
        """False if it is no longer the same entry, with perhaps more lines."""
        if entry is not self.entry and not (entry.at == self.entry.at and entry.lines and self.entry.lines):
            return False
        if entry is not self.entry:
            self._title.setText(entry.title[:_LONGEST_TITLE])
            self._lines.put(entry.lines)
            self.entry = entry
        return True

    def _section(self, section: Section) -> QWidget:
        text = Passage(section.title, section.text, "mono" if section.is_raw else "body")
        badges = [Badge(section.badge, "accent")] if section.badge else []
        title = row(Label(section.title, "section"), *badges, None)
        return boxed(column(title, Well(text) if section.is_raw else text, gap=5))
