"""What waits for the user, and then all the jobs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal

from desktop_agent.ui.jobs.entry import JobEntry
from desktop_agent.ui.jobs.examples import Examples
from desktop_agent.ui.jobs.listings import Listing, Survey
from desktop_agent.ui.jobs.service import ServiceNotice
from desktop_agent.ui.jobs.waiting import WaitingRuns
from desktop_agent.ui.jobs.wishes import Wish
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import PAGE_MARGINS, Scroller, column, row
from desktop_agent.ui.kit.surfaces import heading
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.shell import Shell

WIDEST = 960
_BUILT_AT_ONCE = 4


class Overview(Scroller):
    wished = Signal(Wish)
    opened = Signal(str)
    switched = Signal(str, bool)
    wants_more = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(margins=PAGE_MARGINS, widest=WIDEST)
        self._entries: dict[str, JobEntry] = {}
        self._listings: Sequence[Listing] = ()
        self._new = Button(self.tr("New job"), partial(self.wished.emit, Wish()), "plus", "primary")
        self.service, self._waiting, self._examples = ServiceNotice(shell), WaitingRuns(shell), Examples()
        self._title, self._list = Label(self.tr("Your jobs"), "section"), column()
        self._more = Button(self.tr("Show more jobs"), self.wants_more.emit, kind="ghost")
        top = heading(self.tr("Jobs"), self.tr("Chores that are approved once, and then run by themselves."), self._new)
        rest = column(self._title, self._list, row(None, self._more, None), self._examples)
        self.body.addLayout(column(top, self.service, self._waiting, rest, gap=16))
        for each in (self._waiting, self._examples, self._title, self._more):
            each.hide()
        self._examples.chosen.connect(self.wished)

    def focus(self, name: str = "") -> None:
        (self._entries[name].face if name in self._entries else self._new).setFocus()

    def show_waiting(self) -> None:
        self.verticalScrollBar().setValue(0)

    def put(self, survey: Survey, anew: bool = False) -> None:
        for name in self._entries.keys() - {each.name for each in survey.listings}:
            self._list.removeWidget(gone := self._entries.pop(name))
            gone.hide()
            gone.deleteLater()
        for each in (each for each in survey.listings if each.name in self._entries):
            self._entries[each.name].put(each, anew)
        self._listings = survey.listings
        self._build()
        self._waiting.put(survey.waiting)
        self._title.setVisible(bool(survey.listings) and not self._waiting.isHidden())
        self._examples.setVisible(not survey.listings)
        self._more.setVisible(survey.has_more)

    def _build(self) -> None:
        """A few at a time, so that the window stays lively."""
        lacking = [(at, each) for at, each in enumerate(self._listings) if each.name not in self._entries]
        for at, each in lacking[:_BUILT_AT_ONCE]:
            entry = self._entries[each.name] = JobEntry(each.name)
            entry.opened.connect(self.opened)
            entry.switched.connect(self.switched)
            self._list.insertWidget(at, entry)
            entry.put(each)
        if lacking[_BUILT_AT_ONCE:]:
            QTimer.singleShot(1, self, self._build)
