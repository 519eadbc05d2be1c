"""Reading the history behind the window, without a queue building up while it keeps changing."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from desktop_agent.app.wiring import open_history
from desktop_agent.core.errors import AgentError
from desktop_agent.store.history import History
from desktop_agent.ui.backend import Backend, Trouble

T = TypeVar("T")


class Reader(Generic[T]):
    def __init__(self, owner: QObject, backend: Backend, then: Callable[[T], object], failed: Trouble) -> None:
        self._owner, self._backend, self._then, self._failed = owner, backend, then, failed
        self._work: Callable[[History], T] | None = None
        self._is_busy = self._is_stale = False

    def read(self, work: Callable[[History], T]) -> None:
        """What earlier work still brings is dropped."""
        self._work, self._is_busy = work, False
        self.again()

    def again(self) -> None:
        """The same work never runs twice at once."""
        self._is_stale = self._is_busy
        if (work := self._work) and not self._is_busy:
            self._is_busy = True
            self._backend.task(
                self._owner, partial(self._do, work), partial(self._take, work), partial(self._fail, work)
            )

    def _do(self, work: Callable[[History], T]) -> T:
        with open_history() as history:
            history.give_up_when(lambda: work is not self._work)
            return work(history)

    def _take(self, work: object, found: T) -> None:
        if work is self._work:
            self._is_busy = False
            self._then(found)
            if self._is_stale:
                self.again()

    def _fail(self, work: object, error: AgentError) -> None:
        if work is self._work:
            self._is_busy = False
            self._failed(error)
