"""Steps through one run: its timeline on the left, and the chosen entry, or the outcome, on the right."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_agent.core.errors import AgentError, BadUsage
from desktop_agent.ui import phrases
from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.history import words
from desktop_agent.ui.history.detail import Detail
from desktop_agent.ui.history.export import ExportButton
from desktop_agent.ui.history.reader import Reader
from desktop_agent.ui.history.timeline import Story, Timeline
from desktop_agent.ui.kit.controls import Button, IconButton
from desktop_agent.ui.kit.layout import Scroller, boxed, clear, column, row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.surfaces import Notice, Rule
from desktop_agent.ui.kit.text import Badge, Line
from desktop_agent.ui.shell import Shell

SPAN = 150
"""How many entries the list holds at once. A run over a table may have a hundred thousand."""
_OUTCOME = "outcome"


class Walk(QWidget):
    left = Signal()

    def __init__(self, shell: Shell, run_id: str) -> None:
        super().__init__()
        self.run_id, self._shell = run_id, shell
        self._story: Story | None = None
        self._detail: Detail | None = None
        self._chosen: int | None = None
        """None is the outcome, which stays last as the timeline grows."""
        self._first = 0
        back = IconButton(self.tr("Back to all runs"), self.left.emit, "left")
        self._title, self._about, self._status = Line(role="heading"), Line(role="caption"), Badge()
        self._title.setText(self.tr("Reading the run…"))
        self._chat = IconButton(self.tr("Open its conversation"), self._open_chat, "chat")
        self._export = ExportButton(shell, self.tr("Export"), run_id)
        names = column(self._title, self._about, gap=2)
        head = row(back, (names, 1), self._status, 4, self._chat, self._export, margins=(14, 16, 24, 14))
        self._notice, self._rows = Notice(), Rows(self.tr("Timeline"))
        self._previous = Button(self.tr("Previous"), partial(self._step, -1), "up")
        self._next = Button(self.tr("Next"), partial(self._step, 1), "down")
        self._place = Line(role="caption")
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._side = boxed(
            column((self._rows, 1), row(self._previous, (self._place, 1), self._next, gap=4), margins=(14, 10, 8, 14))
        )
        self._side.setFixedWidth(296)
        self.card = RunCard(shell, has_details=False)
        margins = (20, 18, 24, 20)
        self._outcome, self._entry = Scroller(self.card, margins=margins), Scroller(margins=margins)
        self._stack = QStackedWidget()
        self._stack.addWidget(self._outcome)
        self._stack.addWidget(self._entry)
        self._body = boxed(row(self._side, (self._stack, 1), gap=0))
        self._trouble = boxed(column(self._notice, None, margins=24))
        column(head, Rule(), (self._trouble, 1), (self._body, 100), gap=0, on=self)
        for each in (self._status, self._chat, self._trouble):
            each.hide()
        self._previous.setEnabled(False)
        self._next.setEnabled(False)
        self._rows.chosen.connect(self._choose)
        for keys, by in (("Left", -1), ("Right", 1)):
            QShortcut(
                QKeySequence(keys), self._rows, partial(self._step, by), context=Qt.ShortcutContext.WidgetShortcut
            )
        QShortcut(QKeySequence("Alt+Left"), self, self.left.emit)
        self.setFocusProxy(self._rows)
        self._reader = Reader(self, shell.backend, self._show, self._fail)
        self._reader.read(Timeline(run_id).read)

    def refresh(self) -> None:
        self._reader.again()

    def _show(self, story: Story) -> None:
        if not self._story:
            self.card.load(self.run_id)
        self._story, request = story, story.request
        asker = words.asker(request.occasion.job.name if request.occasion else "", request.client)
        took = self.tr("{time} of work").format(time=words.brief(story.seconds))
        self._title.setText(" ".join(request.text[:600].split()))
        self._about.setText(phrases.joined(phrases.moment(story.entries[0].at), asker, took, self.run_id))
        self._status.put(*phrases.status(story.status))
        self._chat.setVisible(story.has_chat)
        self._trouble.hide()
        for each in (self._status, self._export, self._body):
            each.show()
        self._go(self._chosen, is_moved=not self._rows.rows)

    def _fail(self, error: AgentError) -> None:
        unknown = self.tr("That run is not in the history. Choose another from the list.")
        text = unknown if isinstance(error, BadUsage) else str(error)
        self._notice.put(text, "bad", (self.tr("Show all runs"), self.left.emit))
        self._trouble.show()
        if not self._story:
            self._title.setText(self.tr("The run cannot be shown"))
        for each in (self._export, self._body):
            each.setVisible(bool(self._story))

    def _choose(self, key: str) -> None:
        self._go(None if key == _OUTCOME else int(key))

    def _step(self, by: int) -> None:
        if self._story:
            count = len(self._story.entries)
            place = max(0, (count if self._chosen is None else self._chosen) + by)
            self._go(place if place < count else None)

    def _go(self, chosen: int | None, is_moved: bool = True) -> None:
        assert self._story
        self._chosen, count = chosen, len(self._story.entries)
        place, was_focused = count if chosen is None else chosen, self.window().focusWidget()
        if not self._first < place < self._first + SPAN - 1:
            self._first = max(0, min(place - SPAN // 2, count - SPAN))
        self._rows.put(self._listed(self._story))
        if is_moved:
            self._rows.choose(_OUTCOME if chosen is None else str(chosen))
            self._rows.scrollToItem(self._rows.currentItem())
        self._place.setText(self.tr("{0} of {1}").format(phrases.figure(place + 1), phrases.figure(count + 1)))
        self._previous.setEnabled(place > 0)
        self._next.setEnabled(chosen is not None)
        self._stack.setCurrentWidget(self._outcome if chosen is None else self._entry)
        if chosen is not None and not (self._detail and self._detail.follow(self._story.entries[chosen])):
            clear(self._entry.body)
            self._detail = Detail(self._shell, self._story.entries[chosen], self._story.entries[0].at)
            self._entry.body.addWidget(self._detail)
            self._entry.verticalScrollBar().setValue(0)
        if was_focused in (self._previous, self._next) and not was_focused.isEnabled():
            self._rows.setFocus()

    def _listed(self, story: Story) -> list[Row]:
        """The first entry and the outcome are always there, so that Home and End reach them."""

        def listed(place: int) -> Row:
            entry = story.entries[place]
            return Row(str(place), entry.title[:300], entry.detail[:300], entry.icon, entry.tone)

        first, end = self._first, min(self._first + SPAN, len(story.entries))
        rows = [listed(0)] if first else []
        rows += [Row("", self.tr("%n more, as you go on", "", first - 1))] * (first > 1)
        rows += map(listed, range(first, end))
        rows += [Row("", self.tr("%n more, as you go on", "", len(story.entries) - end))] * (end < len(story.entries))
        status, tone = phrases.status(story.status)
        return [*rows, Row(_OUTCOME, self.tr("Outcome and actions"), status, words.SIGNS[story.status], tone)]

    def _open_chat(self) -> None:
        if self._story:
            self._shell.go("chat", self._story.request.chat)
