"""Trying the keyboard and the mouse for `doctor`, in a window of our own, so that no app of the user's gets any."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import App, Window
from desktop_agent.desktop.controls import Controls
from desktop_agent.desktop.keyboard import Keyboard
from desktop_agent.desktop.launch import launch
from desktop_agent.desktop.props import Prop
from desktop_agent.desktop.recorder import Recorder
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import Windows

_TITLE, _BUTTON, _SAMPLE = "Check pad", "Target", "Aa @ Grüße 你好"
_APP = App("check-pad", "The check pad")


@dataclass
class Pad:
    windows: Windows
    keyboard: Keyboard
    controls: Controls
    record: Callable[[], Recorder]
    deadline: Deadline

    def trials(self) -> list[tuple[str, bool, str]]:
        """The focus and the pointer are put back, unless the user has taken them."""
        display, mouse = self.windows.display, self.windows.mouse
        front, pointer = display.active(), mouse.position()
        with closing(Prop("pad", _TITLE, _BUTTON)) as prop:
            try:
                window = launch(self.windows, _APP, None, lambda _: prop.process, self.deadline)
            except Failed as error:
                return [("launch", False, str(error))]
            found = [("launch", True, "started a program, and found its window")]
            for name, attempt in {"typing": self._type, "clicking": self._click, "recording": self._record}.items():
                try:
                    found.append((name, True, attempt(self.windows.activate(window, self.deadline))))
                except Failed as error:
                    found.append((name, False, str(error)))
            self.windows.turns.require_ours()
            mouse.move(pointer)
            if front:
                display.request_focus(front)
                until(lambda: display.active() == front, 2, self.deadline)
        return found

    def _type(self, window: Window) -> str:
        self.keyboard.type(window, _SAMPLE, self.deadline)
        if not self._shows(window, _SAMPLE):
            arrived = self.windows.current(window).title.partition(": ")[2]
            raise Failed(f'I typed "{_SAMPLE}", and "{arrived}" arrived. Turn any input method off, and try again.')
        return f'"{_SAMPLE}" arrived'

    def _click(self, window: Window) -> str:
        self.controls.click(window, _BUTTON, self.deadline)
        scale = f"{self.windows.display.scale():.0%}"
        if not self._shows(window, _BUTTON):
            raise Failed(f"My click missed its button, at a scale of {scale}. Try the main monitor, or 100%.")
        return f"hit a button, at a scale of {scale}"

    def _record(self, window: Window) -> str:
        recorder = self.record()
        try:
            self.keyboard.press(window, ("end",), self.deadline)
            is_heard = until(lambda: recorder.has_heard, 5, self.deadline)
        finally:
            footage = recorder.end(patience=0)
        if not (is_heard and footage.after(0, window.id)):
            raise Failed("A recording did not get my key and its window. A security program may be blocking it.")
        return "heard a key, and saw its window"

    def _shows(self, window: Window, text: str) -> bool:
        return bool(until(lambda: self.windows.current(window).title == f"{_TITLE}: {text}", 5, self.deadline))
