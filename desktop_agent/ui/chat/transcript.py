"""One conversation: each request, with the card of its run below it."""

import secrets
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from desktop_agent.agent.conversation import is_assent
from desktop_agent.app.agent import Agent
from desktop_agent.core.events import Request
from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.chat.greeting import WIDEST
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import Scroller, boxed, column, row
from desktop_agent.ui.kit.text import Line, Passage, shortened
from desktop_agent.ui.shell import Shell

_AT_ONCE = 10
_WIDEST_BUBBLE = 540
_NEAR = 40


class Bubble(QFrame):
    def __init__(self, request: Request) -> None:
        super().__init__()
        call, names = request.call, [shortened(each.name) for each in request.files[:3]]
        text = self.tr("Run {skill}").format(skill=call.skill) if call and not request.order else request.text
        notes = [
            *(f"{name}: {value}" for name, value in (call.values.items() if call else ())),
            *names,
            *[self.tr("%n more", "", len(request.files) - len(names))] * (len(request.files) > len(names)),
            *[self.tr("In {window}").format(window=request.window)] * bool(request.window),
            *[self.tr("Private desktop")] * request.private,
        ]
        layout = column(Passage(self.tr("You asked"), text), gap=4, margins=(14, 9, 14, 9), on=self)
        width = max(map(self.fontMetrics().horizontalAdvance, text.splitlines()), default=0) + 8
        if notes:
            layout.addWidget(line := Line(" · ".join(notes).replace("\n", " "), "caption"))
            width = max(width, line.sizeHint().width())
        self.setFixedWidth(min(width + 28, _WIDEST_BUBBLE))


class Transcript(Scroller):
    changed = Signal()
    """In whether it is busy or waiting."""
    placed = Signal(str)
    """With `chat`, once `is_private` is known of a stored one."""

    def __init__(self, shell: Shell, chat: str) -> None:
        """With no `chat`, it is a new one."""
        super().__init__(gap=22, margins=(28, 24, 28, 20), widest=WIDEST)
        self._shell, self.chat = shell, chat or secrets.token_hex(8)
        self._cards: list[RunCard] = []
        self.is_private = False
        """Of its last request."""
        self._from_end: int | None = 0
        self._earlier = Button(self.tr("Show earlier requests"), self._load, "history", "ghost")
        self.body.addLayout(row(None, self._earlier, None))
        self._earlier.hide()
        self.verticalScrollBar().rangeChanged.connect(self._keep_place)
        self.verticalScrollBar().valueChanged.connect(self._note_place)
        if chat:
            self._load()

    @property
    def is_busy(self) -> bool:
        return any(card.is_busy for card in self._cards)

    @property
    def is_waiting(self) -> bool:
        return bool(self._cards) and self._cards[-1].is_waiting

    @property
    def hint(self) -> str:
        return self._cards[-1].hint if self._cards else ""

    def submit(self, request: Request) -> None:
        if self.is_waiting and not request.files and is_assent(request.text):
            self._shell.tell(self.tr("Words do not approve a plan. Press Run, or Ctrl+Enter."), "accent")
        else:
            request = replace(request, chat=self.chat, follows=bool(self._cards))
            self.is_private = request.private
            for card in self._cards[-1:]:
                card.retire()
            self._add(request, len(self._cards)).submit(request)
        self._from_end = 0
        self._keep_place()
        self.changed.emit()

    def approve(self) -> None:
        if self.is_waiting:
            self._cards[-1].approve()

    def decline(self) -> None:
        if self.is_waiting:
            self._cards[-1].decline()

    def _add(self, request: Request, at: int) -> RunCard:
        card = RunCard(self._shell)
        card.changed.connect(self.changed)
        card.replied.connect(partial(self._reply, request))
        self._cards.insert(at, card)
        turn: QWidget = boxed(column(row(None, Bubble(request)), card, gap=12))
        self.body.insertWidget(at + 1, turn)
        return card

    def _reply(self, to: Request, words: str) -> None:
        if not self.is_busy:
            self.submit(Request(words, to.folder, to.window, private=to.private, on_selection=to.on_selection))

    def _load(self) -> None:
        self._earlier.setEnabled(False)
        self._shell.backend.call(self, partial(_earlier_runs, self.chat, len(self._cards)), self._prepend)

    def _prepend(self, runs: list[tuple[str, Request]], left: int = _AT_ONCE) -> None:
        """One at a time, the newest first, so that the window stays lively."""
        if runs and left:
            run_id, request = runs[0]
            self._from_end = self.verticalScrollBar().maximum() - self.verticalScrollBar().value()
            card = self._add(request, 0)
            card.load(run_id)
            if len(self._cards) > 1:
                card.retire()
            else:
                self.is_private = request.private
                self.placed.emit(self.chat)
            QTimer.singleShot(0, self, partial(self._prepend, runs[1:], left - 1))
        else:
            self._earlier.setEnabled(True)
            self._earlier.setVisible(bool(runs))

    def _keep_place(self) -> None:
        if self._from_end is not None:
            bar, wanted = self.verticalScrollBar(), self._from_end
            bar.setValue(bar.maximum() - wanted)
            self._from_end = wanted

    def _note_place(self, position: int) -> None:
        """It follows a growing answer only while the user has not scrolled away from it."""
        self._from_end = 0 if self.verticalScrollBar().maximum() - position < _NEAR else None


def _earlier_runs(chat: str, shown: int, agent: Agent) -> list[tuple[str, Request]]:
    found = agent.runs.latest(chat, shown + _AT_ONCE + 1)[shown:]
    return [(each.id, agent.runs.start(each.id).request) for each in found]
