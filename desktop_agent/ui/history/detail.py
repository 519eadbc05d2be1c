"""One entry of a timeline, in full."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, QStringListModel, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QListView, QWidget

from desktop_agent.ui import phrases
from desktop_agent.ui.history import words
from desktop_agent.ui.history.entries import Entry, Section
from desktop_agent.ui.history.picture import Picture
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Badge, Label, Line, Passage
from desktop_agent.ui.shell import Shell

_MOST_IN_VIEW = 10
_LONGEST_TITLE = 600


class Well(QFrame):
    """A tinted box, around what a model read or wrote."""

    def __init__(self, inner: QWidget, margins: int = 10) -> None:
        super().__init__()
        column(inner, margins=margins, on=self)


class Lines(QListView):
    """Any number of them. The chosen one is shown whole in `whole`."""

    def __init__(self, name: str, whole: Passage) -> None:
        super().__init__(uniformItemSizes=True)
        self._lines, self._whole, self._count = QStringListModel(self), whole, 0
        self.setAccessibleName(name)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setModel(self._lines)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(2000)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self._spell_out)

    def put(self, lines: tuple[str, ...]) -> None:
        """They only grow. Starting afresh would lose the user's place, so new ones are added to the end."""
        if not self._count:
            self._lines.setStringList(list(lines))
        elif fresh := lines[self._count :]:
            self._lines.insertRows(self._count, len(fresh))
            with QSignalBlocker(self._lines):
                for place, line in enumerate(fresh, self._count):
                    self._lines.setData(self._lines.index(place), line)
        self._count = len(lines)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()  # Only now has it the style that gives a row its height.

    def _fit(self) -> None:
        self.setFixedHeight(self.sizeHintForRow(0) * min(self._count, _MOST_IN_VIEW))

    def _spell_out(self, index: QModelIndex) -> None:
        self._whole.setText(index.data())
        self._whole.show()


class Detail(QWidget):
    def __init__(self, shell: Shell, entry: Entry, began: float) -> None:
        super().__init__()
        self.entry = entry
        self._title = Passage(self.tr("What happened"), entry.title[:_LONGEST_TITLE], "heading")
        since = self.tr("{time} after the start").format(time=words.brief(entry.at - began)) * (entry.at > began)
        names = column(self._title, Line(words.joined(phrases.clock(entry.at), since), "caption"), gap=2)
        sign = column(Glyph(entry.icon, entry.tone, 38, is_tile=True), None)
        layout = column(row(sign, (names, 1), gap=12), *map(self._section, entry.sections), gap=16, on=self)
        if entry.is_act:
            layout.addWidget(Picture(shell, entry.title, entry.picture))
        elif not (entry.sections or entry.lines):
            layout.addWidget(Passage(self.tr("Details"), entry.detail, "muted"))
        if entry.lines:
            whole = Passage(self.tr("The chosen line"), role="caption")
            self._lines = Lines(self.tr("Files"), whole)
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
