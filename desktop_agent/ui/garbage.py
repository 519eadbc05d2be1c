"""A full collection of garbage stops every thread while it walks a big run, so it waits until nobody is looking."""

import gc

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from desktop_agent.ui.backend import Backend

_LOOK_MS = 20_000
_DUE = 10
"""In collections of the middle generation. This is when Python would make a full one."""
_OVERDUE = 1000
"""For a window that is never left: Python then makes one all the same."""


class Collector(QObject):
    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        self._backend = backend
        gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)
        timer = QTimer(self, interval=_LOOK_MS)
        timer.timeout.connect(self.collect)
        timer.start()

    def collect(self) -> None:
        if gc.get_count()[2] >= _DUE and not (self._backend.drives or QGuiApplication.focusWindow()):
            gc.collect()
