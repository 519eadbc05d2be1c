"""Where a request is typed, with the files and the place that go with it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit

from desktop_agent.core.events import Request
from desktop_agent.ui.chat.where import Where
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import ENTER, Button, IconButton
from desktop_agent.ui.kit.layout import Flow, clear, column, row
from desktop_agent.ui.kit.text import Line, restyle, shortened, tip_text
from desktop_agent.ui.shell import Shell

_MOST_LINES = 6
_MOST_CHIPS = 5


def local_files(data: QMimeData) -> list[Path]:
    return [Path(each.toLocalFile()) for each in data.urls() if each.isLocalFile()]


class Prompt(QTextEdit):
    entered = Signal()
    recalled = Signal()
    given = Signal(list)
    """Files that were pasted."""

    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.setAccessibleName(self.tr("Request"))
        self.setPlaceholderText(self.tr("Describe a chore, or drop files here"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAcceptDrops(False)  # The whole page takes them.
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def put(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_composing = bool(self.textCursor().block().layout().preeditAreaText())
        if event.key() in ENTER and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        elif event.key() in ENTER:
            if not (is_composing or event.isAutoRepeat()):
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Up and self.document().isEmpty() and not is_composing:
            self.recalled.emit()
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if files := local_files(source):
            self.given.emit(files)
        else:
            self.insertPlainText(source.text())

    def _fit(self) -> None:
        line = self.fontMetrics().lineSpacing()
        self.setFixedHeight(max(line + 9, min(int(self.document().size().height()) + 1, _MOST_LINES * line + 9)))


class Composer(QFrame):
    sent = Signal(object)
    """A Request. Whoever takes it calls `clear`."""
    stopped = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._files: list[Path] = []
        self._is_busy, self._last = False, ""
        self.prompt, self._chips, self._hint = Prompt(), Flow(gap=6), Line(role="caption")
        self._hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        (policy := self._hint.sizePolicy()).setRetainSizeWhenHidden(True)
        self._hint.setSizePolicy(policy)
        attach = IconButton(self.tr("Add files"), self._choose_files, "attach")
        attach.setShortcut("Ctrl+O")
        self.where = Where(shell.backend)
        self._send = IconButton(self.tr("Send"), self._press, "send", "primary")
        tools = row(attach, self.where, (self._hint, 1), 6, self._send, gap=2)
        column(self._chips, self.prompt, tools, gap=4, margins=(10, 10, 10, 8), on=self)
        self.prompt.installEventFilter(self)
        self.prompt.entered.connect(self._enter)
        self.prompt.recalled.connect(self._recall)
        self.prompt.given.connect(self.attach)
        self.prompt.textChanged.connect(self._typed)
        self.set_state(False)

    @property
    def has_words(self) -> bool:
        return bool(self.prompt.toPlainText().strip())

    def set_state(self, is_busy: bool, hint: str = "") -> None:
        self._is_busy = is_busy
        self._send.setText(self.tr("Stop") if is_busy else self.tr("Send"))
        self._send.set_look(*(("stop", "danger") if is_busy else ("send", "primary")))
        self._send.setEnabled(is_busy or self.has_words)
        self._hint.setText(self.tr("Esc stops it") if is_busy else hint)

    def attach(self, files: Sequence[Path]) -> None:
        self._set_files(list(dict.fromkeys([*self._files, *(each.parent.resolve() / each.name for each in files)])))

    def clear(self) -> None:
        self._last = self.prompt.toPlainText()
        self.prompt.clear()
        self._set_files([])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            restyle(self, active=event.type() == QEvent.Type.FocusIn)
        return False

    def _typed(self) -> None:
        self._send.setEnabled(self._is_busy or self.has_words)
        self._hint.setVisible(not self.has_words)
        if self._shell.backend.state == "ready":
            self._shell.backend.warm(anew=False)

    def _press(self) -> None:
        self.stopped.emit() if self._is_busy else self._enter()

    def _enter(self) -> None:
        if (text := self.prompt.toPlainText().strip()) and not self._is_busy:
            self.sent.emit(
                Request(text, Path.home(), self.where.title, files=tuple(self._files), private=self.where.is_private)
            )

    def _recall(self) -> None:
        self.prompt.put(self._last)

    def _choose_files(self) -> None:
        dialogs.choose(self, self.tr("Add files"), "files", self.attach)

    def _set_files(self, files: list[Path]) -> None:
        self._files = files
        clear(self._chips)
        groups = [(shortened(each.name), [each]) for each in files[:_MOST_CHIPS]]
        if rest := files[_MOST_CHIPS:]:
            groups.append((self.tr("%n more", "", len(rest)), rest))
        for words, some in groups:
            chip = Button(f"{words}  ✕", partial(self._detach, set(some)), "file", "chip")
            chip.setAccessibleName(self.tr("Remove {name}").format(name=words))
            chip.setToolTip(tip_text("\n".join(map(str, some[:10]))))
            self._chips.addWidget(chip)
        self.prompt.setFocus()

    def _detach(self, some: set[Path]) -> None:
        self._set_files([each for each in self._files if each not in some])
