"""The pointer, which is pressed only where the window that is meant will get it."""

import sys
from dataclasses import dataclass
from typing import Any

from Xlib import X

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Window
from desktop_agent.desktop.surface import Click, Point
from desktop_agent.desktop.x11.windows import Windows

_DRAG_STEPS = 8
"""An app takes a press for a drag only once it has seen the pointer travel."""


def mouse() -> Any:
    # These extras of pyautogui are not needed, and one of them ends the process if Tk is missing.
    for extra in ("mouseinfo", "pymsgbox", "pyscreeze"):
        sys.modules[extra] = None  # type: ignore[assignment]
    import pyautogui

    # Its corner check can strike between a press and its release, and its pause waits for nothing in particular.
    pyautogui.FAILSAFE = False
    pyautogui.PAUSE = 0
    return pyautogui


@dataclass(frozen=True)
class Pointer:
    windows: Windows
    window: Window
    deadline: Deadline

    def point(self, at: Point) -> None:
        self.deadline.check()
        self.windows.turns.require_ours()
        self._require_open(at)
        self.windows.require_focus(self.window)
        self._move(at)
        self.deadline.check()
        self.windows.require_focus(self.window)
        if tuple(mouse().position()) != at or not self.windows.shows_at(self.window, *at):
            raise Failed("The pointer or a window moved just before my click, so I did not click.", "covered")

    def click(self, at: Point, how: Click = "click") -> None:
        self.point(at)
        if how == "ctrl":
            self.windows.turns.will_press(X.KeyPress, [mouse().platformModule.keyboardMapping["ctrl"]])
        self._will_press(3 if how == "right" else 1, 2 if how == "double" else 1)
        with mouse().hold(["ctrl"] if how == "ctrl" else []):
            mouse().click(button="right" if how == "right" else "left", clicks=2 if how == "double" else 1)
        self._await_app()

    def drag(self, start: Point, end: Point) -> None:
        self._require_open(end)
        self.point(start)
        self._will_press(1)
        mouse().mouseDown()
        try:
            for step in range(1, _DRAG_STEPS + 1):
                x, y = (a + (b - a) * step // _DRAG_STEPS for a, b in zip(start, end, strict=True))
                self._move((x, y))
                self.deadline.sleep(0.02)  # Apps take at most one move for each frame that they draw.
        finally:
            mouse().mouseUp()
        self._await_app()

    def wheel(self, at: Point, notches: int) -> None:
        self.point(at)
        self._will_press(5 if notches > 0 else 4, abs(notches))
        mouse().scroll(-notches)
        self._await_app()

    def _move(self, to: Point) -> None:
        mouse().moveTo(*to)
        self.windows.turns.has_moved(to)
        self.windows.settle(self.window, self.deadline)

    def _will_press(self, button: int, times: int = 1) -> None:
        self.windows.turns.will_press(X.ButtonPress, [button] * times)

    def _require_open(self, at: Point) -> None:
        if not self.windows.screen.holds(*at) or not self.windows.shows_at(self.window, *at):
            raise Failed(f"Another window covers that part of {self.window.app.name}, so I did not click.", "covered")

    def _await_app(self) -> None:
        if not self.windows.settle(self.window, self.deadline):
            raise Failed(f"{self.window.app.name} has stopped responding.", "frozen")
        self.windows.await_manager(self.deadline)
