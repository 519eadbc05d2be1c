"""The bar's conversation, of which it shows the last run."""

import secrets
from dataclasses import replace

from PySide6.QtCore import Signal

from desktop_agent.agent import replies
from desktop_agent.core.events import Request
from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.kit.layout import clear
from desktop_agent.ui.kit.text import Line
from desktop_agent.ui.quick.panel import Sheet
from desktop_agent.ui.shell import Shell


class Outcome(Sheet):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.card: RunCard | None = None
        self._request: Request | None = None
        self.verticalScrollBar().rangeChanged.connect(self._show_end)

    @property
    def chat(self) -> str:
        return self._request.chat if self._request else ""

    @property
    def is_busy(self) -> bool:
        return bool(self.card and self.card.is_busy)

    @property
    def is_waiting(self) -> bool:
        return bool(self.card and self.card.is_waiting)

    @property
    def is_asking(self) -> bool:
        run = self.card.run if self.card else None
        return bool(run and run.status == "question" and run.answer not in replies.AT_A_LOSS)

    def submit(self, request: Request, about: str, follows: bool) -> None:
        if self.card and self.card.run and self.is_waiting and not follows:
            waiting = self.card.run.id
            self._shell.backend.call(self, lambda agent: agent.withdraw(waiting), failed=lambda _: None)
        self._request = replace(request, chat=self.chat or secrets.token_hex(8), follows=follows and bool(self.chat))
        clear(self.body)
        self.card = RunCard(self._shell)
        self.card.changed.connect(self.changed)
        self.card.replied.connect(self.reply)
        self.body.addWidget(Line(about, "section"))
        self.body.addWidget(self.card)
        self.card.submit(self._request)

    def reply(self, words: str) -> None:
        """To its question, and so about the same window or selection."""
        if self._request and not self.is_busy:
            self.submit(replace(self._request, text=words, call=None), words, follows=True)

    def forget(self) -> None:
        clear(self.body)
        self.card = self._request = None

    def _show_end(self, _: int, end: int) -> None:
        """That is where the buttons are."""
        if self.is_busy or self.is_waiting:
            self.verticalScrollBar().setValue(end)
