"""Notices that a run which is shown has changed. Asking that costs far less than reading the run."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.store.signals import LIVE
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.cards import account
from desktop_agent.ui.cards.account import Account, Mark

_LOOK_MS = 2000
"""A process that dies tells nobody, so a run that is live elsewhere is looked at now and then."""


class Watch(QObject):
    outdated = Signal()
    """It then looks no more until `go_on` or `give_up`."""

    def __init__(self, card: QWidget, backend: Backend, shown: Callable[[], Account | None]) -> None:
        """`shown` gives None while there is nothing to keep up with."""
        super().__init__(card)
        self._card, self._backend, self._shown = card, backend, shown
        self._is_looking = self._is_owed = False
        self._timer = QTimer(self, singleShot=True, interval=_LOOK_MS)
        self._timer.timeout.connect(self.look)
        backend.changed.connect(self.look)

    def look(self) -> None:
        if not ((shown := self._shown()) and shown.may_change):
            return
        if self._is_looking:
            self.look_later()
        elif self._card.isVisible() or shown.run.status in (*LIVE, "waiting"):
            self._is_looking, self._is_owed = True, False
            run_id = shown.run.id
            self._backend.call(self, lambda agent: account.mark(agent, run_id), self._compare, lambda _: self.give_up())

    def look_later(self) -> None:
        self._is_owed = True

    def go_on(self) -> None:
        self._is_looking = False
        if (shown := self._shown()) and shown.run.status in LIVE:
            self._timer.start()
        if self._is_owed:
            self.look()

    def give_up(self) -> None:
        self._is_looking = False

    def _compare(self, mark: Mark) -> None:
        if (shown := self._shown()) and mark != shown.mark:
            self.outdated.emit()
        else:
            self.go_on()
