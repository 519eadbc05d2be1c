"""The chat: one conversation at a time, over the prompt."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QListWidget, QStackedWidget

from desktop_agent.core.events import LONGEST_REQUEST, Request
from desktop_agent.ui.chat.composer import Composer, local_files
from desktop_agent.ui.chat.greeting import WIDEST, Greeting
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.text import restyle
from desktop_agent.ui.shell import Page, Shell
from desktop_agent.ui.sidebar import NEW

if TYPE_CHECKING:
    from desktop_agent.ui.chat.transcript import Transcript

_COPY = Qt.DropAction.CopyAction


class ChatPage(Page):
    moved = Signal()
    """To another conversation."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._open: dict[str, Transcript] = {}
        self._shown: Transcript | None = None
        self._greeting, self._stack, self.composer = Greeting(shell), QStackedWidget(), Composer(shell)
        self._stack.addWidget(self._greeting)
        self.composer.setMaximumWidth(WIDEST)
        foot = row(None, (self.composer, 10_000), None, gap=0, margins=(28, 0, 28, 18))
        column((self._stack, 1), foot, gap=0, on=self)
        self.setAcceptDrops(True)
        self._greeting.suggested.connect(self.composer.prompt.put)
        self.composer.sent.connect(self._send)
        self.composer.stopped.connect(self.backend.stop)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self._approve, autoRepeat=False)

    @property
    def chat(self) -> str:
        return self._shown.chat if self._shown else ""

    @property
    def is_untouched(self) -> bool:
        return not self._shown and self.composer.prompt.document().isEmpty()

    def reveal(self, item: str) -> None:
        if item == NEW:
            self._show(None)
            self.composer.where.work_in()
        elif item:
            self.backend.once_loaded(self, partial(self._reopen, item))
        if item == NEW or not isinstance(QApplication.focusWidget(), QListWidget):  # The arrows go on through the list.
            self.composer.prompt.setFocus()

    def submit(self, request: Request) -> None:
        self.backend.once_loaded(self, partial(self._submit, request))

    def decline(self) -> None:
        if self._shown:
            self._shown.decline()

    def forget(self, chat: str) -> None:
        if chat == self.chat:
            self._show(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(_COPY)  # Told of a move, a file manager would delete the originals.
            event.accept()
            restyle(self.composer, receiving=True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        restyle(self.composer, receiving=False)

    def dropEvent(self, event: QDropEvent) -> None:
        restyle(self.composer, receiving=False)
        event.setDropAction(_COPY)
        event.accept()
        self.activateWindow()  # What is typed next is meant for the prompt, not for the file manager.
        if files := local_files(event.mimeData()):
            self.composer.attach(files)
        else:
            self.composer.prompt.insertPlainText(event.mimeData().text())

    def _send(self, request: Request) -> None:
        if len(request.text) > LONGEST_REQUEST:
            advice = self.tr("A request may have {0} characters. Put a long text in a file, and drop that in.")
            return self.shell.tell(advice.format(f"{LONGEST_REQUEST:,}"), "warn")
        self.composer.clear()
        self.composer.set_state(True)
        return self.submit(request)

    def _submit(self, request: Request) -> None:
        self._show(transcript := self._shown or self._transcript(""))
        transcript.submit(request)
        if request.private:
            self.composer.where.work_in(is_private=True)

    def _reopen(self, chat: str) -> None:
        if chat != self.chat:
            self._show(self._transcript(chat))
            self._heed_place(chat)

    def _heed_place(self, chat: str) -> None:
        """What follows a private request must not land on the user's own desktop unasked."""
        if self._shown and self._shown.chat == chat:
            self.composer.where.work_in(is_private=self._shown.is_private)

    def _approve(self) -> None:
        """In many apps these keys send, and what has been typed may be a correction of the very plan."""
        if self.composer.has_words:
            self.composer.prompt.entered.emit()
        elif self._shown:
            self._shown.approve()

    def _transcript(self, chat: str) -> "Transcript":
        from desktop_agent.ui.pages import Transcript

        if chat in self._open:
            return self._open[chat]
        transcript = Transcript(self.shell, chat)
        transcript.changed.connect(self._heed_transcript)
        transcript.placed.connect(self._heed_place)
        self._open[transcript.chat] = transcript
        self._stack.addWidget(transcript)
        return transcript

    def _show(self, shown: "Transcript | None") -> None:
        self._shown = shown
        self._stack.setCurrentWidget(shown or self._greeting)
        # One that is at work stays, since its card holds the run's questions.
        for transcript in [each for each in self._open.values() if each is not shown and not each.is_busy]:
            self._open.pop(transcript.chat).deleteLater()
        self._heed_transcript()
        self.moved.emit()

    def _heed_transcript(self) -> None:
        shown = self._shown
        self.composer.set_state(bool(shown and shown.is_busy), shown.hint if shown else "")
        focused = self.window().focusWidget()
        if self.isVisible() and not (focused and focused.isVisible()):
            self.composer.prompt.setFocus()
