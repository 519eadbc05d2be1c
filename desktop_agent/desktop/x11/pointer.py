"""`Mouse` for X11."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from Xlib import X

from desktop_agent.desktop.protocols import Click, Point
from desktop_agent.desktop.x11.ears import X11Ears


def mouse() -> Any:
    # These extras of pyautogui are not needed, and one of them ends the process if Tk is missing.
    for extra in ("mouseinfo", "pymsgbox", "pyscreeze"):
        sys.modules[extra] = None  # type: ignore[assignment]
    import pyautogui

    # Its corner check can strike between a press and its release, and its pause waits for nothing in particular.
    pyautogui.FAILSAFE = False
    pyautogui.PAUSE = 0
    return pyautogui


class X11Mouse:
    def __init__(self, server: Any, ears: X11Ears) -> None:
        self._root, self._ears = server.screen().root, ears

    def position(self) -> Point:
        now = self._root.query_pointer()
        return now.root_x, now.root_y

    def move(self, to: Point) -> None:
        mouse().moveTo(*to)

    def click(self, how: Click) -> None:
        if how == "ctrl":
            self._ears.will_press(X.KeyPress, [mouse().platformModule.keyboardMapping["ctrl"]])
        self._will_press(3 if how == "right" else 1, 2 if how == "double" else 1)
        with mouse().hold(["ctrl"] if how == "ctrl" else []):
            mouse().click(button="right" if how == "right" else "left", clicks=2 if how == "double" else 1)

    @contextmanager
    def held(self) -> Iterator[None]:
        self._will_press(1)
        mouse().mouseDown()
        try:
            yield
        finally:
            mouse().mouseUp()

    def wheel(self, notches: int) -> None:
        self._will_press(5 if notches > 0 else 4, abs(notches))
        mouse().scroll(-notches)

    def _will_press(self, button: int, times: int = 1) -> None:
        self._ears.will_press(X.ButtonPress, [button] * times)
