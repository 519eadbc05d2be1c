"""`Desktop`, within the worker: wires the shared parts to those of this system."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw, ImageFont

from desktop_agent.core.acts import Act, Shown
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Acted, App, Box, Chord, Element, Veto, View, Window
from desktop_agent.desktop import hands, ocr
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.controls import Controls
from desktop_agent.desktop.documents import Documents
from desktop_agent.desktop.keyboard import Keyboard
from desktop_agent.desktop.launch import launch
from desktop_agent.desktop.sight import Sight
from desktop_agent.desktop.surface import Watch
from desktop_agent.desktop.system import system
from desktop_agent.desktop.window_surface import WindowSurface
from desktop_agent.desktop.windowing import Windows

if TYPE_CHECKING:
    from desktop_agent.desktop.recorder import Recorder

_LATE_NEWS = 0.45
"""Suggestions and complaints come a moment after the input that they answer."""


class Backend:
    def __init__(self, on_keyboard_change: Callable[[object], None]) -> None:
        self._display = system().display()
        self._devices = system().devices(self._display, on_keyboard_change)
        self._apps = AppList()
        self._tree = system().tree()
        self._windows = Windows(self._display, self._apps, self._devices)
        self._sight = Sight(self._windows, self._tree)
        self._keyboard = Keyboard(self._devices.keys, self._windows)
        self._controls = Controls(self._windows, self._sight, self._tree, self._keyboard)
        self._documents = Documents(self._windows, self._tree, self._keyboard, self._controls)
        self._watched: tuple[WindowSurface, Watch] | None = None
        self._turn = 0
        self._recorder: Recorder | None = None

    def warm(self) -> None:
        self._apps.listings()

    def begin_turn(self, number: int) -> None:
        if number != self._turn:  # Anything may have happened since another run looked, or the user had the mouse.
            self._turn, self._watched = number, None
        self._windows.turns.begin(number)

    def windows(self, deadline: Deadline) -> list[Window]:
        return self._windows.all()

    def find_app(self, words: str, deadline: Deadline) -> App:
        return self._apps.find(words)

    def handler(self, target: Path | str, is_folder: bool, deadline: Deadline) -> App:
        return self._apps.handler(target, is_folder)

    def launch(self, app: App, target: Path | str | None, deadline: Deadline) -> Window:
        if not (listing := self._apps.listings().get(app.id)):
            raise Failed(f"{app.name} is not in the system's app list.", "no app")
        return launch(self._windows, listing.app, target, partial(self._apps.source.start, listing, target), deadline)

    def focus(self, window: Window, deadline: Deadline) -> None:
        self._front(window, deadline)

    def close(self, window: Window, deadline: Deadline) -> None:
        self._documents.close(window, deadline)

    def look(self, window: Window, ocr_only: bool, deadline: Deadline) -> View:
        return self._sight.look(self._windows.front(window), ocr_only, deadline)

    def survey(self, window: Window, goal: str, deadline: Deadline) -> View:
        watch = self._watch(window, goal, deadline)
        watch.rest(_LATE_NEWS)
        return watch.afresh()

    def act(self, window: Window, act: Act, goal: str, explore: bool, veto: Veto, deadline: Deadline) -> Acted:
        return hands.perform(self._watch(window, goal, deadline), act, explore, veto)

    def record(self, step: str, stop_keys: str, deadline: Deadline) -> list[Shown]:
        from desktop_agent.desktop.recorder import Recorder
        from desktop_agent.desktop.transcribing import transcribe

        if step == "begin":
            self._recorder = Recorder(self._windows, self._sight, self._devices.ears, stop_keys)
        if not self._recorder:
            raise Failed("The recording was lost, since the process that works the desktop ended.", "crashed")
        if step != "end":
            self._recorder.go_on()
            return []
        recorder, self._recorder = self._recorder, None
        return transcribe(recorder.end())

    def screenshot(self, window: Window | None, deadline: Deadline) -> bytes:
        box = self._display.screen()
        if window:
            self._sight.uncover(self._windows.front(window), deadline)
            box = self._windows.current(window).box
        png = io.BytesIO()
        self._sight.capture(box).save(png, "PNG")
        return png.getvalue()

    def click(self, window: Window, control: str, deadline: Deadline) -> Element:
        return self._controls.click(window, control, deadline)

    def menu(self, window: Window, items: Sequence[str], deadline: Deadline) -> None:
        self._controls.menu(window, items, deadline)

    def type(self, window: Window, text: str, deadline: Deadline) -> None:
        front = self._front(window, deadline)
        # The guard refuses this too, but a dialog may have opened since it looked.
        if front.kind == "file dialog":
            raise Failed("A file dialog opened, and I do not type into those. Ask me to save or open.", "file dialog")
        if front.kind == "dialog":
            self._documents.require_field(front, deadline)
        self._windows.outline(front.box)  # Finding the field would take a reading of the whole tree.
        self._keyboard.type(front, text, deadline)

    def press(self, window: Window, chord: Chord, deadline: Deadline) -> None:
        self._keyboard.press(self._front(window, deadline), chord, deadline)

    def save(self, window: Window, document: Path | None, deadline: Deadline) -> bool:
        return self._documents.save(self._owner(window), document, deadline)

    def save_as(self, window: Window, path: Path, deadline: Deadline) -> Path:
        return self._documents.save_as(self._owner(window), path, deadline)

    def open_in(self, window: Window, path: Path, deadline: Deadline) -> None:
        self._documents.open_in(self._owner(window), path, deadline)

    def choose_file(self, window: Window, path: Path, deadline: Deadline) -> None:
        self._documents.choose_file(self._owner(window), path, deadline)

    def read_clipboard(self, deadline: Deadline) -> str:
        return system().read_clipboard()

    def read_selection(self, window: Window, deadline: Deadline) -> str:
        text = self._display.selection(window)
        # The selection is the app's, and may have been made in another of its windows.
        if text and sum(each.pid == window.pid and each.kind == "window" for each in self._windows.all()) > 1:
            shown = " ".join(f"{each.name} {each.value}" for each in self._sight.read(window, whole=True).elements)
            return text if " ".join(text.split()[:5]) in " ".join(shown.split()) else ""
        return text

    def set_clipboard(self, text: str, deadline: Deadline) -> None:
        system().set_clipboard(text, deadline)

    def mend_keyboard(self, changes: object, deadline: Deadline) -> None:
        self._devices.keys.mend(changes)

    def check(self, ability: str, deadline: Deadline) -> str:
        trials: dict[str, Callable[[], str]] = {
            "display": lambda: "{}, {} by {} pixels".format(system().name, *self._display.screen()[2:]),
            "permissions": system().permissions,
            "scale": lambda: f"{self._display.scale():.0%}; monitors: {len(self._display.monitors())}",
            "windows": lambda: f"{self._display.name()}, {len(self._windows.all())} open",
            "input": self._devices.keys.check,
            "screenshots": lambda: "captured {} by {} pixels".format(*self._sight.capture(self._display.screen()).size),
            "accessibility": self._tree.check,
            "text recognition": _check_ocr,
            "apps": lambda: (
                f"{len(self._apps.listings())} listed; {self._apps.handler(Path('a.txt'), False).name} opens text files"
            ),
            "clipboard": lambda: f"through {system().clipboard_service()}",
            "notifications": lambda: f"through {system().notification_service()}",
        }
        return trials[ability]()

    def try_hands(self, stop_keys: str, deadline: Deadline) -> list[tuple[str, bool, str]]:
        from desktop_agent.desktop.pad import Pad
        from desktop_agent.desktop.recorder import Recorder

        record = partial(Recorder, self._windows, self._sight, self._devices.ears, stop_keys)
        return Pad(self._windows, self._keyboard, self._controls, record, deadline).trials()

    def _watch(self, window: Window, goal: str, deadline: Deadline) -> Watch:
        """One is kept from call to call, so that a window which has not changed is not read again."""
        known = self._watched and self._watched[0]
        if (
            not self._watched
            or not known
            or (known.window.id, known.window.pid, known.goal) != (window.id, window.pid, goal)
        ):
            surface = WindowSurface(window, goal, deadline, self._windows, self._sight, self._keyboard, self._controls)
            surface.reads_menus = bool(goal)
            self._watched = surface, Watch(surface)
        self._watched[0].deadline = deadline
        self._front(window, deadline)
        return self._watched[1]

    def _front(self, window: Window, deadline: Deadline) -> Window:
        return self._windows.activate(self._windows.front(window), deadline)

    def _owner(self, window: Window) -> Window:
        """The window that holds the document, when one of its dialogs was named."""
        window = self._windows.current(window)
        return self._windows.get(window.parent) or window


def _check_ocr() -> str:
    sample = Image.new("RGB", (320, 64), "white")
    ImageDraw.Draw(sample).text((16, 16), "Desktop Agent", "black", ImageFont.load_default(24))
    if not any("Agent" in word.name for word in ocr.words(sample, Box(0, 0, *sample.size))):
        raise Failed("A sample could not be read. Reinstall rapidocr and onnxruntime.")
    return "read a sample"
