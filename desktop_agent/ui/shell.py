"""What a page may ask of the window, and what the window asks of a page."""

from collections.abc import Callable
from typing import Literal, Protocol

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_agent.core.events import Request
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.preferences import Preferences
from desktop_agent.ui.theme import Tone

PageName = Literal["chat", "skills", "jobs", "history", "settings", "welcome"]
Offer = tuple[str, Callable[[], object]]
"""The words on a button, and what it does."""


class Shell(Protocol):
    backend: Backend
    preferences: Preferences

    def go(self, page: PageName, item: str = "") -> None:
        """Shows a page, and on it a conversation, skill, job, run or section."""

    def ask(self, request: Request) -> None:
        """Submits it in a new conversation."""

    def suggest(self, text: str) -> None:
        """Puts it in the prompt of a new conversation, for the user to change and send."""

    def schedule(self, request: Request) -> None:
        """Opens the form for a new job, with that chore or saved skill filled in."""

    def tell(self, text: str, tone: Tone = "good", offer: Offer | None = None) -> None:
        """A passing message."""

    def summon(self) -> None:
        """Brings the window to the front, from wherever it is."""


class Page(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.backend = shell, shell.backend
        self.backend.changed.connect(self._heed)

    def refresh(self) -> None:
        """Called as it is shown and, while it is, after each change to the database."""

    def reveal(self, item: str) -> None:
        """Called after it is shown, with what `go` was given."""

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _heed(self) -> None:
        if self.isVisible():
            self.refresh()
