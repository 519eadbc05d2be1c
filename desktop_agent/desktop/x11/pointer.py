"""The pointer, which is pressed only where the window that is meant will get it."""

import sys
from dataclasses import dataclass
from typing import Any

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
        self._require_open(at)
        self.windows.require_focus(self.window)
        mouse().moveTo(*at)
        self.windows.settle(self.window, self.deadline)
        if tuple(mouse().position()) != at or not self.windows.shows_at(self.window, *at):
            raise Failed("The pointer or a window moved just before my click, so I did not click.", "covered")

    def click(self, at: Point, how: Click = "click") -> None:
        self.point(at)
        with mouse().hold(["ctrl"] if how == "ctrl" else []):
            mouse().click(button="right" if how == "right" else "left", clicks=2 if how == "double" else 1)
        self._await_app()

    def drag(self, start: Point, end: Point) -> None:
        self._require_open(end)
        self.point(start)
        mouse().mouseDown()
        try:
            for step in range(1, _DRAG_STEPS + 1):
                mouse().moveTo(*(a + (b - a) * step // _DRAG_STEPS for a, b in zip(start, end, strict=True)))
                self.windows.settle(self.window, self.deadline)
                self.deadline.sleep(0.02)  # Apps take at most one move for each frame that they draw.
        finally:
            mouse().mouseUp()
        self._await_app()

    def wheel(self, at: Point, notches: int) -> None:
        self.point(at)
        mouse().scroll(-notches)
        self._await_app()

    def _require_open(self, at: Point) -> None:
        if not self.windows.screen.holds(*at) or not self.windows.shows_at(self.window, *at):
            raise Failed(f"Another window covers that part of {self.window.app.name}, so I did not click.", "covered")

    def _await_app(self) -> None:
        if not self.windows.settle(self.window, self.deadline):
            raise Failed(f"{self.window.app.name} has stopped responding.", "frozen")
        self.windows.await_manager(self.deadline)
