"""Clears the window away for each run on this display, whoever began it, and tells the user what that is doing."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from desktop_agent.core.errors import AgentError
from desktop_agent.core.screen import Box
from desktop_agent.desktop.cueing import Cue, Turn
from desktop_agent.desktop.system import system
from desktop_agent.ui.acting.news import News, latest
from desktop_agent.ui.acting.overlay import Outline, Overlay, on_screen
from desktop_agent.ui.acting.strip import Phase, Strip
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.native import has_native_windows
from desktop_agent.ui.window import Window

_PATIENCE = 8
_PHASES: dict[Cue, Phase] = {Cue.ASKING: "asking", Cue.RECORDING: "recording", Cue.RECORDED: "recorded"}


class Stagehand(QObject):
    """Implements `Hand`, whose methods are called on another thread."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._backend = window, window.backend
        self.strip: Strip | None = None
        self.outline: Outline | None = None
        self._turns: list[Turn] = []
        self._phase: Phase = "acting"
        self._news = News()
        self._reading = Latest(self, window.backend)
        self._hidden: list[QWidget] = []
        self._has_minimised = self._is_awaited = False
        self._backend.began.connect(self._follow)
        self._backend.changed.connect(self._read)
        for drive in self._backend.drives:
            self._follow(drive)
        if has_native_windows():
            self._backend.task(self, partial(system().wings, int(window.winId()), self), failed=_no_matter)

    def step_aside(self, turn: Turn) -> None:
        self._await(partial(self._step_aside, turn))

    def vanish(self) -> None:
        self._await(lambda: self._hide(_windows()))

    def leave(self, turn: Turn) -> None:
        self._await(partial(self._leave, turn))

    def aim(self, box: Box) -> None:
        self._backend.post(self, partial(self._aim, box))

    def heed(self, cue: Cue) -> None:
        self._backend.post(self, partial(self._enter, _PHASES[cue]))

    def _await(self, work: Callable[[], None]) -> None:
        done = threading.Event()

        def do() -> None:
            work()
            done.set()

        self._backend.post(self, do)
        done.wait(_PATIENCE)

    def _follow(self, drive: Drive) -> None:
        drive.heard.connect(self._read)
        drive.asked.connect(self._ask)

    def _step_aside(self, turn: Turn) -> None:
        if turn not in self._turns:
            self._turns.append(turn)
            self._news = News()
        self._is_awaited |= any(each.is_at(turn.run_id) for each in self._backend.drives)
        while popup := QApplication.activePopupWidget():
            popup.hide()
        # Minimised, it keeps its place in the task bar, and its dialogs go along.
        self._hide([each for each in _windows() if each is not self._window and not each.isModal()])
        if self._window.isVisible() and not self._window.isMinimized():
            self._has_minimised = True
            self._window.setWindowState(self._window.windowState() | Qt.WindowState.WindowMinimized)
        if turn.may_draw and not self.strip:
            self.strip, self.outline = Strip(turn.is_composited), Outline(turn.is_composited)
        self._enter("acting")
        self._read()

    def _hide(self, widgets: list[QWidget]) -> None:
        self._hidden += [each for each in widgets if each not in self._hidden]
        for each in widgets:
            each.hide()

    def _leave(self, turn: Turn) -> None:
        self._turns = [each for each in self._turns if each != turn]
        if self._turns:
            self._read()
            return
        for each in filter(None, (self.strip, self.outline)):
            each.hide()
            each.deleteLater()
        self.strip = self.outline = None
        if self._is_awaited:
            self._come_back()
        elif self._window in self._hidden:  # A job's or a terminal's run leaves the user with the app.
            self._window.showMinimized()
        self._hidden, self._has_minimised, self._is_awaited = [], False, False

    def _ask(self, question: str) -> None:
        if question and self._turns:
            self._come_back()

    def _come_back(self) -> None:
        """The quick bar, if the run came from there, and else the window."""
        living = QApplication.topLevelWidgets()
        hidden = [each for each in self._hidden if each in living and each is not self._window]
        has_bar = any(not each.isModal() for each in hidden)
        if self._window in self._hidden or (self._has_minimised and not has_bar):
            self._window.summon()
            self._bring(QApplication.activeModalWidget() or self._window)
        for each in hidden:
            each.show()
            self._bring(each)
        self._hidden, self._has_minimised = [], False

    def _bring(self, widget: QWidget) -> None:
        if has_native_windows():
            self._backend.task(self, partial(_bring_forward, int(widget.winId())), failed=_no_matter)

    def _aim(self, box: Box) -> None:
        if self.strip and self.outline:
            self.outline.surround(target := on_screen(box))
            self.strip.avoid(target)
            self._read()

    def _enter(self, phase: Phase) -> None:
        self._phase = phase
        self._show()

    def _show(self) -> None:
        if self.strip:
            self.strip.put(self._phase, self._news, self._turns[-1].keys)
            self.strip.show()
            self.strip.raise_()

    def _read(self) -> None:
        if self._turns:
            told = partial(self._tell, turn := self._turns[-1])
            self._reading.call(lambda agent: latest(agent.runs, turn.run_id), told, lambda _: told(News()))

    def _tell(self, turn: Turn, news: News) -> None:
        if turn in self._turns[-1:] and news != self._news:
            self._news = news
            self._show()


def _windows() -> list[QWidget]:
    shown = (each for each in QApplication.topLevelWidgets() if each.isVisible() and not isinstance(each, Overlay))
    return [each for each in shown if each.windowType() != Qt.WindowType.ToolTip]


def _bring_forward(id: int) -> None:
    from desktop_agent.desktop.front import bring_forward

    bring_forward(id)


def _no_matter(error: AgentError) -> None:
    """On a display that this cannot reach, no run can work either, and the run says why."""
