"""The icon in the tray, which shows whether anything is going on or waits for the user."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPen
from PySide6.QtWidgets import QMenu, QSystemTrayIcon

from desktop_agent.app.agent import Agent
from desktop_agent.store.runs import Summary
from desktop_agent.ui import icons
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.kit.text import unmarked
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.shell import PageName
from desktop_agent.ui.window import TITLE, Window

Place = tuple[PageName, str]
_MOST_LISTED = 5
_LONGEST = 48
_WORKING, _NEEDED = "#22c55e", "#f59e0b"
"""The tray has the desktop's colours, and not our theme's."""


class Tray(QSystemTrayIcon):
    opened = Signal()
    bar_wanted = Signal()
    led = Signal(str, str)
    """To a page, and an item on it."""
    quit_wanted = Signal(bool)
    """Whether the jobs are to stop too."""

    def __init__(self, parent: QObject, window: Window) -> None:
        super().__init__(parent)
        self._backend = window.backend
        self._waiting: Sequence[tuple[str, Place]] = ()
        self._keys = ""
        self._is_live, self._reading = False, Latest(self, window.backend)
        self._shown: object = None
        self._menu = QMenu(window)
        self._menu.setAccessibleName(TITLE)
        self.setContextMenu(self._menu)
        self.activated.connect(self._activate)
        self._backend.changed.connect(self._read)
        self._backend.began.connect(self._follow)
        self._show()
        self._read()
        self.show()  # If a tray comes later, as it may at login, Qt then puts it there.

    def name_keys(self, keys: str) -> None:
        self._keys = keys
        self._show()

    def _activate(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self.opened.emit()
        elif reason == QSystemTrayIcon.ActivationReason.MiddleClick:
            self.bar_wanted.emit()

    def _follow(self, drive: Drive) -> None:
        drive.asked.connect(self._show)
        drive.over.connect(self._read)
        self._show()

    def _read(self) -> None:
        self._reading.call(_standing, self._note, lambda _: self._note((False, [])))

    def _note(self, standing: tuple[bool, list[tuple[str, Place]]]) -> None:
        self._is_live, self._waiting = standing
        self._show()

    def _show(self) -> None:
        is_working = self._is_live or bool(self._backend.drives)
        needs = len(self._waiting) + sum(bool(each.question) for each in self._backend.drives)
        if (shown := (is_working, needs, self._waiting, self._keys)) == self._shown:
            return
        self._shown = shown
        state = self.tr("%n waiting for you", "", needs) if needs else self.tr("Working") * is_working
        self.setToolTip(f"{TITLE}: {state}" if state else TITLE)
        self.setIcon(_badged(_NEEDED if needs else _WORKING * is_working))
        self._menu.clear()
        self._add(self.tr("Open Desktop Agent"), self.opened.emit)
        self._add(self.tr("Quick bar"), self.bar_wanted.emit).setShortcut(self._keys.replace("Super", "Meta"))
        self._add(self.tr("Stop what is running"), self._stop).setEnabled(is_working)
        if self._waiting:
            self._menu.addSeparator()
            self._menu.addAction(self.tr("Waiting for you")).setEnabled(False)
        for words, place in self._waiting[:_MOST_LISTED]:
            self._add(words if len(words) <= _LONGEST else f"{words[:_LONGEST]}…", partial(self.led.emit, *place))
        self._menu.addSeparator()
        self._add(self.tr("Quit"), partial(self.quit_wanted.emit, False))
        self._add(self.tr("Quit and stop the jobs too"), partial(self.quit_wanted.emit, True))

    def _add(self, words: str, act: Callable[[], object]) -> QAction:
        action = self._menu.addAction(unmarked(words))
        action.triggered.connect(lambda: act())
        return action

    def _stop(self) -> None:
        self._backend.stop()
        self._backend.call(self, _stop_all)


def _stop_all(agent: Agent) -> None:
    for run in agent.runs.live():
        agent.runs.stop(run.id)


def _standing(agent: Agent) -> tuple[bool, list[tuple[str, Place]]]:
    """Whether any run is going, and those that wait, the newest first."""

    def place(run: Summary) -> Place:
        if run.job:
            return "jobs", run.job
        return ("chat", chat) if (chat := agent.runs.start(run.id).request.chat) else ("history", run.id)

    waiting = reversed(agent.runs.waiting())
    return bool(agent.runs.live()), [(each.job or " ".join(each.request.split()), place(each)) for each in waiting]


def _badged(tint: str) -> QIcon:
    made, logo = QIcon(), icons.logo()
    for side in (22, 32, 64):
        pixmap = logo.pixmap(QSize(side, side), 1)
        if tint:
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(Qt.GlobalColor.white, side / 16))
                painter.setBrush(QColor(tint))
                painter.drawEllipse(QPointF(side * 0.75, side * 0.25), side * 0.21, side * 0.21)
        made.addPixmap(pixmap)
    return made
