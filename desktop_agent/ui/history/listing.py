"""The runs, a page at a time, with the search and the filters over them."""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import cast

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_agent.app.health import FAILED
from desktop_agent.core.errors import AgentError
from desktop_agent.core.run import Status
from desktop_agent.store.history import Asker, History, Leaf, Listed, Search
from desktop_agent.ui import phrases
from desktop_agent.ui.history import words
from desktop_agent.ui.history.reader import Reader
from desktop_agent.ui.kit.controls import Button, Choice, Field
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.surfaces import Empty, Glyph, Notice
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.sidebar import NEW

translate = QCoreApplication.translate
PAGE = 100
_TYPING_MS = 120
_STATUSES: dict[str, tuple[Status, ...]] = {
    "": (),
    "done": ("done",),
    "failed": FAILED,
    "waiting": ("waiting", "question"),
    "running": ("running", "paused"),
    "stopped": ("stopped", "denied"),
    "missed": ("missed",),
}


@dataclass(frozen=True)
class _Found:
    leaf: Leaf
    rows: tuple[Row, ...]


class RunList(QWidget):
    opened = Signal(str)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._reader = Reader(self, shell.backend, self._show, self._fail)
        self._leaf, self._wanted, self._has_turned = Leaf((), None, None), "", False
        self.search = Field(self.tr("Search the history"), hint=self.tr("Search requests and answers"), icon="search")
        statuses = {
            "": self.tr("Any outcome"),
            "done": self.tr("Done"),
            "failed": self.tr("Failed"),
            "waiting": self.tr("Waiting or asking"),
            "running": self.tr("Running"),
            "stopped": self.tr("Stopped or declined"),
            "missed": self.tr("Missed"),
        }
        askers = {"": self.tr("Me and my jobs"), "user": self.tr("Asked by me"), "job": self.tr("Run by a job")}
        self._status, self._asker = Choice(self.tr("Outcome"), statuses), Choice(self.tr("Who asked"), askers)
        self._busy = Glyph("busy", "accent", 16)
        row(None, self._busy, margins=(0, 0, 10, 0), on=self.search)
        self.search.setTextMargins(0, 0, 20, 0)
        self._filters = boxed(row((self.search, 1), self._status, self._asker))
        self._notice, self._rows, self._stack = Notice(), Rows(self.tr("Runs")), QStackedWidget()
        self._stack.addWidget(self._rows)
        self._newest = Button(self.tr("Newest"), partial(self._turn, 0), "up", "ghost")
        self._newer = Button(self.tr("Newer"), lambda: self._turn(self._leaf.newer or 0), "left")
        self._older = Button(self.tr("Older"), lambda: self._turn(self._leaf.older or 0), "right")
        self._pager = boxed(row(self._newest, None, self._newer, self._older))
        column(self._filters, self._notice, (self._stack, 1), self._pager, on=self)
        self._pager.hide()
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._filter)
        self.search.textEdited.connect(self._typed)
        self.search.returnPressed.connect(self.take_focus)
        QShortcut(QKeySequence("Down"), self.search, self.take_focus, context=Qt.ShortcutContext.WidgetShortcut)
        self._status.chosen.connect(self._filter)
        self._asker.chosen.connect(self._filter)
        self._rows.opened.connect(self.opened)
        self._rows.clicked.connect(self._open)
        self._turn(0)

    @cached_property
    def _none(self) -> Empty:
        advice = self.tr("Each request and each run of a job is kept here, step by step, on this computer alone.")
        ask = Button(self.tr("Ask for something"), partial(self._shell.go, "chat", NEW), kind="primary")
        self._stack.addWidget(empty := Empty("history", self.tr("Nothing has run yet"), advice, ask))
        return empty

    @cached_property
    def _unmatched(self) -> Empty:
        advice, clear = (
            self.tr("Try fewer words, or another outcome."),
            Button(self.tr("Show all runs"), self._show_all),
        )
        self._stack.addWidget(empty := Empty("search", self.tr("No run matches"), advice, clear))
        return empty

    def refresh(self) -> None:
        self._reader.again()

    def seek(self, run_id: str) -> None:
        """Turns to the page with that run, and chooses it."""
        self._rows.choose(run_id)
        if self._rows.key() != run_id:
            self._clear()
            self._wanted = run_id
            self._reader.read(partial(_around, run_id))

    def take_focus(self) -> None:
        if self._leaf.runs:
            self._rows.choose(self._rows.key() or self._leaf.runs[0].id)
            self._rows.setFocus()

    def _search(self) -> Search:
        return Search(self.search.text().strip(), _STATUSES[self._status.value()], cast(Asker, self._asker.value()))

    def _typed(self) -> None:
        self._typing.start()

    def _filter(self) -> None:
        self._turn(0)

    def _clear(self) -> None:
        self._typing.stop()
        self.search.clear()
        self._status.set_value("")
        self._asker.set_value("")

    def _show_all(self) -> None:
        self._clear()
        self._turn(0)
        self.search.setFocus()

    def _turn(self, top: int) -> None:
        self._has_turned, self._wanted = True, ""
        self._busy.show()
        self._reader.read(partial(_find, self._search(), top))

    def _open(self) -> None:
        if key := self._rows.key():
            self.opened.emit(key)

    def _show(self, found: _Found) -> None:
        leaf = self._leaf = found.leaf
        is_narrowed, was_paging = self._search() != Search(), self._pager.isAncestorOf(self.window().focusWidget())
        self._notice.put("")
        self._busy.hide()
        self._rows.put(found.rows)
        self._stack.setCurrentWidget(self._rows if leaf.runs else self._unmatched if is_narrowed else self._none)
        self._filters.setVisible(bool(leaf.runs) or is_narrowed)
        self._pager.setVisible(leaf.newer is not None or leaf.older is not None)
        self._newest.setVisible(bool(leaf.newer))
        self._newer.setEnabled(leaf.newer is not None)
        self._older.setEnabled(leaf.older is not None)
        if self._wanted:
            self._rows.choose(self._wanted)
        elif self._has_turned:
            self._rows.scrollToTop()
            if was_paging and not self._pager.isAncestorOf(self.window().focusWidget()):
                self.take_focus()
        self._has_turned, self._wanted = False, ""

    def _fail(self, error: AgentError) -> None:
        self._busy.hide()
        if self._wanted:  # The run's own view says that there is no such run.
            self._turn(0)
        else:
            self._notice.put(str(error), "bad", (self.tr("Try again"), self.refresh))


def _around(run_id: str, history: History) -> _Found:
    number = history.number(run_id)
    newest = _find(Search(), 0, history)
    return newest if number > (newest.leaf.older or 0) else _find(Search(), number + 3, history)


def _find(search: Search, top: int, history: History) -> _Found:
    leaf, rows = history.leaf(search, top, PAGE), list[Row]()
    if top and not leaf.runs:  # They have all left the filter, as those that were waiting do.
        leaf = history.leaf(search, 0, PAGE)
    for day, runs in groupby(leaf.runs, lambda each: phrases.day(each.began)):
        rows += [Row("", day), *map(_row, runs)]
    return _Found(leaf, tuple(rows))


def _row(run: Listed) -> Row:
    status, tone = phrases.status(run.status)
    thumbs = {"up": translate("History", "Thumbs up"), "down": translate("History", "Thumbs down")}
    detail = phrases.joined(phrases.clock(run.began), words.asker(run.job, run.client), thumbs.get(run.thumb, ""))
    return Row(run.id, " ".join(run.request.split()), detail, words.SIGNS[run.status], tone, status)
