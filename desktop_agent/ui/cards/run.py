"""One run, from its request to its outcome."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.core.events import Request
from desktop_agent.core.run import Run
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.text import Passage
from desktop_agent.ui.shell import Shell


class RunCard(QWidget):
    changed = Signal()
    """In `run`, `is_busy` or `is_waiting`."""
    replied = Signal(str)
    """The words that a question's button stands for, which go on as the next request."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._backend = shell.backend
        self.run: Run | None = None
        self.is_busy = False
        self._text = Passage(self.tr("Answer"))
        self._buttons = boxed(row(Button(self.tr("Run"), self.approve), Button(self.tr("Cancel"), self.decline), None))
        column(self._text, self._buttons, on=self)
        self._buttons.hide()

    @property
    def is_waiting(self) -> bool:
        return not self.is_busy and bool(self.run and self.run.status == "waiting")

    def submit(self, request: Request) -> None:
        self.follow(self._backend.drive(lambda agent, listen: agent.submit(request, listen), private=request.private))

    def follow(self, drive: Drive) -> None:
        """One whose work returns a Run."""
        self.is_busy = True
        drive.finished.connect(self._show)
        drive.failed.connect(self._fail)
        self.changed.emit()

    def load(self, run_id: str) -> None:
        """A stored run, which it keeps up with if that goes on elsewhere."""
        self._backend.call(self, lambda agent: agent.runs.load(run_id), self._show)

    def approve(self) -> None:
        self._answer(True)

    def decline(self) -> None:
        self._answer(False)

    def retire(self) -> None:
        """A later request has followed, so its question is no longer open."""

    def _answer(self, approved: bool) -> None:
        if run := self.run:
            self.follow(self._backend.drive(lambda agent, listen: agent.answer(run.id, approved, listen), run.id))

    def _show(self, run: Run) -> None:
        self.run, self.is_busy = run, False
        self._text.setText(run.answer)
        self._buttons.setVisible(self.is_waiting)
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        self.is_busy = False
        self._text.setText(str(error))
        self.changed.emit()
