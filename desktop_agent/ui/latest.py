"""Work that is asked for again and again, such as a reading after each key or each change to the database."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject

from desktop_agent.core.errors import AgentError
from desktop_agent.ui.backend import Backend, Trouble

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent

T = TypeVar("T")


class Latest:
    """As `Backend`, but one piece at a time and, of those that were asked for meanwhile, only the last."""

    def __init__(self, owner: QObject, backend: Backend) -> None:
        self._owner, self._backend = owner, backend
        self._is_busy = False
        self._next: Callable[[], None] | None = None

    @property
    def is_behind(self) -> bool:
        """Whether newer work waits, so that what arrives now may be out of date."""
        return bool(self._next)

    def call(self, work: Callable[["Agent"], T], then: Callable[[T], object], failed: Trouble | None = None) -> None:
        self._ask(partial(self._backend.call, self._owner, work), then, failed)

    def task(self, work: Callable[[], T], then: Callable[[T], object], failed: Trouble | None = None) -> None:
        self._ask(partial(self._backend.task, self._owner, work), then, failed)

    def _ask(self, send: Callable[..., None], then: Callable[[T], object], failed: Trouble | None) -> None:
        self._next = partial(send, partial(self._end, then), partial(self._end, failed or self._warn))
        if not self._is_busy:
            self._go_on()

    def _end(self, tell: Callable[[Any], object], outcome: object) -> None:
        try:
            tell(outcome)
        finally:
            self._go_on()

    def _go_on(self) -> None:
        begin, self._next, self._is_busy = self._next, None, bool(self._next)
        if begin:
            begin()

    def _warn(self, error: AgentError) -> None:
        self._backend.troubled.emit(str(error))
