"""Puts a client's call before the user, since it waits only so long."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from desktop_agent.app.agent import Agent
from desktop_agent.store.runs import Summary
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.window import Window

Asking = tuple[Summary, int]
"""With the run's length, which tells one of its questions from the next."""


class Callers(QObject):
    asked = Signal(str, str, str)
    """A title, a text and the run."""

    def __init__(self, parent: QObject, window: Window) -> None:
        super().__init__(parent)
        self._window, self._reading = window, Latest(self, window.backend)
        self._known: list[Asking] = []
        window.backend.changed.connect(self._read)
        self._read()

    def _read(self) -> None:
        self._reading.call(_asking, self._note, lambda _: None)

    def _note(self, waiting: list[Asking]) -> None:
        known, self._known = self._known, waiting
        for run, _ in [each for each in waiting if each not in known][:1]:
            self._show(run)

    def _show(self, run: Summary) -> None:
        """It never takes the keyboard, nor the page from a user who is at it: a stray key or click must not answer."""
        window, title = self._window, self.tr("“{client}” asks for your approval").format(client=run.client)
        if QApplication.activeWindow() and window.isVisible() and not window.isMinimized():
            return window.tell(title, "warn", (self.tr("Look"), lambda: window.go("history", run.id)))
        window.go("history", run.id)
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, False)
        return self.asked.emit(title, run.request, run.id)


def _asking(agent: Agent) -> list[Asking]:
    return [(each, agent.runs.length(each.id)) for each in agent.runs.waiting() if each.client]
