"""Holds the quick bar's keys, or knows why it cannot."""

import os
import threading
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from desktop_agent.app.config import load_config
from desktop_agent.app.wiring import open_jobs
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder
from desktop_agent.core.screen import Chord, Hotkeys
from desktop_agent.desktop.hotkeys import Grabber
from desktop_agent.desktop.protocols import Pressed
from desktop_agent.desktop.system import system
from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.ui import phrases
from desktop_agent.ui.backend import Backend

_RETRY_MS = 15_000


class Hotkey(QObject):
    pressed = Signal(object)
    """With the id of the window that was in front."""
    changed = Signal()

    def __init__(self, parent: QObject, backend: Backend) -> None:
        super().__init__(parent)
        self.keys = self.trouble = ""
        """The first is empty while they are not held."""
        self._backend, self._env = backend, dict(os.environ)
        self._grabber, self._turn = Grabber(self._env, self._hear), threading.Lock()
        # Whoever has the keys may let go of them.
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.hold)
        backend.reconfigured.connect(self.hold)
        self.destroyed.connect(lambda _=None, grabber=self._grabber: grabber.close())

    def hold(self) -> None:
        self._backend.task(self, self._grab, self._note)

    def _grab(self) -> tuple[Chord, str]:
        with self._turn, open_jobs() as firing:
            hotkeys = Hotkeys()
            with suppress(BadUsage):
                hotkeys = load_config(data_folder()).hotkeys
            chord = hotkeys.quick_bar
            job = next((each.job.name for each in firing.jobs.all() if each.job.order.hotkey == chord), "")
            if is_wayland(self._env):
                why = self.tr("Wayland lets no app hold a hotkey. Settings has the commands to bind in its place.")
            elif job:
                why = self.tr("The job {job} has the quick bar's keys, {keys}. Choose others in Settings.")
            elif hotkeys.shadowing(chord):
                why = self.tr("The quick bar's keys, {keys}, also stop or resume a run. Choose others in Settings.")
            elif system().lacking(self._env):
                why = self.tr(
                    "This desktop lets no app hold a hotkey. To open the quick bar with one, add a shortcut for "
                    "“desktop-agent quick” in the desktop's keyboard settings."
                )
            elif self._grabber.hold([chord]):
                why = self.tr("Another program may have the quick bar's keys, {keys}. Choose others in Settings.")
            else:
                return chord, ""
            self._grabber.close()
            return (), why.format(job=job, keys=phrases.keys(chord))

    def _note(self, outcome: tuple[Chord, str]) -> None:
        keys, trouble = phrases.keys(outcome[0]), outcome[1]
        if trouble and not is_wayland(self._env):
            self._retry.start()
        if (keys, trouble) != (self.keys, self.trouble):
            self.keys, self.trouble = keys, trouble
            self.changed.emit()

    def _hear(self, pressed: Pressed) -> None:
        self._backend.post(self, partial(self.pressed.emit, pressed.window))
