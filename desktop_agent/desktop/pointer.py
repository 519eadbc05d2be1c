"""The pointer, which is pressed only where the window that is meant will get it."""

from dataclasses import dataclass

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Window
from desktop_agent.desktop.protocols import Click, Point
from desktop_agent.desktop.windowing import Windows

_DRAG_STEPS = 8
"""An app takes a press for a drag only once it has seen the pointer travel."""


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
        if self.windows.mouse.position() != at or not self.windows.display.shows_at(self.window, *at):
            raise Failed("The pointer or a window moved just before my click, so I did not click.", "covered")

    def click(self, at: Point, how: Click = "click") -> None:
        self.point(at)
        self.windows.mouse.click(how)
        self.windows.await_app(self.window, self.deadline)

    def drag(self, start: Point, end: Point) -> None:
        self._require_open(end)
        self.point(start)
        with self.windows.mouse.held():
            for step in range(1, _DRAG_STEPS + 1):
                x, y = (a + (b - a) * step // _DRAG_STEPS for a, b in zip(start, end, strict=True))
                self._move((x, y))
                self.deadline.sleep(0.02)  # Apps take at most one move for each frame that they draw.
        self.windows.await_app(self.window, self.deadline)

    def wheel(self, at: Point, notches: int) -> None:
        self.point(at)
        self.windows.mouse.wheel(notches)
        self.windows.await_app(self.window, self.deadline)

    def _move(self, to: Point) -> None:
        self.windows.mouse.move(to)
        self.windows.turns.has_moved(to)
        self.windows.settle(self.window, self.deadline)

    def _require_open(self, at: Point) -> None:
        if not self.windows.display.screen().holds(*at) or not self.windows.display.shows_at(self.window, *at):
            raise Failed(f"Another window covers that part of {self.window.app.name}, so I did not click.", "covered")
