"""The runs of jobs that wait for the user."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.jobs.listings import Waiting
from desktop_agent.ui.kit.controls import IconButton
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.shell import Shell

_AT_ONCE = 3


class Firing(QWidget):
    """One run of a job, under a line that says which."""

    dismissed = Signal()

    def __init__(self, shell: Shell, title: str, cause: str = "") -> None:
        super().__init__()
        self.card, self.was_driven = RunCard(shell), False
        self._dismiss = IconButton(self.tr("Dismiss"), self.dismissed.emit, "close")
        policy = self._dismiss.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._dismiss.setSizePolicy(policy)
        head = row(Glyph("jobs", side=16), Line(title, "strong"), (Line(cause, "muted"), 1), self._dismiss)
        self._head = boxed(head)
        column(self._head, self.card, gap=2, on=self)
        self.card.changed.connect(self._heed)
        self._dismiss.hide()

    @property
    def is_over(self) -> bool:
        run = self.card.run
        return not self.card.is_busy and not (run and run.status in ("waiting", "running", "paused"))

    def _heed(self) -> None:
        card = self.card
        self.was_driven |= card.is_busy
        self._head.setVisible(not (card.run and card.run.status == "waiting"))  # A preview has a heading of its own.
        self._dismiss.setVisible(self.is_over)


class WaitingRuns(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._shown: dict[str, Firing] = {}
        self._waiting: Sequence[Waiting] = ()
        self._title, self._list, self._rest = Label(role="section"), column(gap=12), Label(role="muted")
        column(self._title, self._list, self._rest, 6, gap=4, on=self)

    def put(self, waiting: Sequence[Waiting]) -> None:
        """One that was answered here stays, with its outcome, until it is dismissed or the page is left."""
        self._waiting, ids = waiting, {each.run_id for each in waiting}
        for run_id in [run_id for run_id, each in self._shown.items() if run_id not in ids and not each.was_driven]:
            self._drop(run_id)
        for each in waiting[:_AT_ONCE]:
            if each.run_id not in self._shown:
                firing = self._shown[each.run_id] = Firing(self._shell, each.job, each.cause)
                firing.dismissed.connect(self._dismiss)
                self._list.addWidget(firing)
                firing.card.load(each.run_id)
        left = len(ids - self._shown.keys())
        self._title.setText(self.tr("Waiting for you") if waiting else self.tr("Answered"))
        self._rest.setText(self.tr("%n more will show once these are answered.", "", left))
        self._rest.setVisible(bool(left))
        self.setVisible(bool(self._shown))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and self.window().isVisible():  # The window hides while a run uses the screen.
            for run_id in [run_id for run_id, each in self._shown.items() if each.was_driven and each.is_over]:
                self._drop(run_id)

    def _dismiss(self) -> None:
        for run_id in [run_id for run_id, each in self._shown.items() if each is self.sender()]:
            self._drop(run_id)
        self.put(self._waiting)

    def _drop(self, run_id: str) -> None:
        (firing := self._shown.pop(run_id)).hide()
        firing.deleteLater()
