"""The real app, with a timer in its event loop that writes down when it was held up, and for how long."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPaintEvent

from desktop_agent.cli.main import main
from desktop_agent.ui.window import Window

_BEAT_MS = 5
_paint = Window.paintEvent


def _paint_and_watch(window: Window, event: QPaintEvent) -> None:
    last = time.monotonic()

    def beat() -> None:
        nonlocal last
        if (gap := time.monotonic() - last) > 2 * _BEAT_MS / 1000:
            print(f"held {last} {gap}", flush=True)
        last = time.monotonic()

    _paint(window, event)
    if not window.findChild(QTimer, "pulse"):
        timer = QTimer(window, interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        timer.setObjectName("pulse")
        timer.timeout.connect(beat)
        timer.start()


if __name__ == "__main__":
    Window.paintEvent = _paint_and_watch  # type: ignore[method-assign, assignment]
    main()
