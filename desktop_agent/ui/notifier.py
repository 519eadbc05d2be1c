"""Tells the user of a run that has ended or needs them, if they are looking elsewhere. Jobs tell of themselves."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from desktop_agent.core.errors import AgentError
from desktop_agent.core.run import Run
from desktop_agent.desktop.system import system
from desktop_agent.ui import phrases
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.kit.text import plain
from desktop_agent.ui.quick.bar import QuickBar
from desktop_agent.ui.window import Window

_LAG_MS = 700
"""A window that stepped aside for the run is on its way back."""
_LONGEST = 240


class Notifier(QObject):
    led = Signal(str, str)
    """To a page and an item on it; with no page, to the window as it is."""

    def __init__(self, parent: QObject, window: Window, bar: QuickBar, tray: QSystemTrayIcon) -> None:
        super().__init__(parent)
        self._window, self._bar, self._tray = window, bar, tray
        self._lead: Callable[[], object] = window.summon
        self._withdrawn = threading.Event()
        window.backend.began.connect(self._follow)
        tray.messageClicked.connect(self._clicked)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._heed_focus)

    def tell_of_call(self, title: str, text: str, run_id: str) -> None:
        self._soon(title, text, False, ("history", run_id))

    def _follow(self, drive: Drive) -> None:
        drive.finished.connect(self._finished)
        drive.failed.connect(self._failed)
        drive.asked.connect(self._asked)

    def _finished(self, run: object) -> None:
        if not isinstance(run, Run) or run.occasion or run.status == "stopped" or run.was_declined:
            return
        if run.status == "done" and any(step.skill == "notify" for step in run.done):
            return
        request = run.start.request
        about = request.call.skill if request.call else " ".join(request.text.split())
        title = self.tr("{status}: {request}").format(status=phrases.status(run.status)[0], request=about[:60])
        place = ("chat", request.chat) if request.chat else ("history", run.id)
        self._soon(title, run.answer, bool(request.chat) and request.chat == self._bar.outcome.chat, place)

    def _failed(self, error: AgentError) -> None:
        self._soon(phrases.status("failed")[0], str(error), self._bar.outcome.is_busy)

    def _asked(self, question: str) -> None:
        if question:
            self._soon(phrases.status("waiting")[0], question, self._bar.outcome.is_busy)

    def _soon(self, title: str, text: str, is_bars: bool, place: tuple[str, str] = ("", "")) -> None:
        if not self._is_seen(is_bars):
            QTimer.singleShot(_LAG_MS, self, partial(self._notify, title, text, is_bars, place))

    def _is_seen(self, is_bars: bool) -> bool:
        if is_bars:
            return self._bar.isVisible()
        return QApplication.activeWindow() not in (None, self._bar) and not self._window.isMinimized()

    def _notify(self, title: str, text: str, is_bars: bool, place: tuple[str, str]) -> None:
        if self._is_seen(is_bars):
            return
        title, text = plain(title), plain(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…")
        chat = self._bar.outcome.chat

        def lead() -> None:
            self._bar.call_up() if is_bars and chat == self._bar.outcome.chat else self.led.emit(*place)

        def answered(was_clicked: bool | None) -> None:
            if was_clicked:
                lead()
            elif was_clicked is None:
                self._make_do(title, text, lead, is_bars)

        offer = partial(system().offer, title, text, self.tr("Open"), self._withdrawn)
        # Not a task of the backend's, which would count as pending for as long as the notification is kept.
        post = partial(self._window.backend.post, self)
        threading.Thread(target=lambda: post(partial(answered, offer())), daemon=True).start()

    def _make_do(self, title: str, text: str, lead: Callable[[], object], is_bars: bool) -> None:
        """Where nothing shows notifications."""
        self._lead = lead
        if self._tray.isSystemTrayAvailable():
            self._tray.showMessage(title, text, self._tray.icon())
        else:
            if not (is_bars or self._window.isVisible()):
                self._window.showMinimized()
            QApplication.alert(self._window)

    def _clicked(self) -> None:
        self._lead()

    def _heed_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """The user is back, and what is still on show would go stale."""
        if new and not old:
            self._withdrawn.set()
            self._withdrawn = threading.Event()
