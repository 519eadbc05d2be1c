"""`Surface`, over the parts that see and work a window."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Chord, Element, View, Window
from desktop_agent.desktop.controls import Controls
from desktop_agent.desktop.keyboard import Keyboard
from desktop_agent.desktop.names import CHECK_ROLES
from desktop_agent.desktop.pointer import Pointer
from desktop_agent.desktop.protocols import Click, Point
from desktop_agent.desktop.sight import Sight
from desktop_agent.desktop.surface import Snapshot
from desktop_agent.desktop.windowing import Windows


@dataclass
class WindowSurface:
    window: Window
    goal: str
    deadline: Deadline
    _windows: Windows
    _sight: Sight
    _keyboard: Keyboard
    _controls: Controls
    _commands: dict[int, list[Element]] = field(default_factory=dict)
    """Each window's closed menus, which are slow to read and change only when one is used."""
    reads_menus: bool = True
    _seen: int = 0
    """The window or dialog of the last look. Input that was aimed by it must go to no other."""

    def look(self) -> View:
        front = self._windows.front(self.window)
        view = self._sight.look(front, False, self.deadline, self.goal)
        self._seen = front.id
        if not self.reads_menus:
            return view
        if front.id not in self._commands:
            self._commands[front.id] = self._controls.commands(front, view.elements, self.deadline)
        return replace(view, elements=(*view.elements, *self._commands[front.id]))

    def picture(self) -> Snapshot:
        front = self._windows.front(self.window)
        boxes = (front.box, *self._windows.display.popups(front))
        return Snapshot((front.id, front.title), tuple((box, self._sight.pixels(box)) for box in boxes))

    def value_of(self, field: Element) -> str | None:
        return self._sight.value_of(field)

    def words(self, box: Box) -> list[Element]:
        from desktop_agent.desktop import pixels

        around = Box(box.x - 2, box.y - 2, box.width + 4, box.height + 4).clip(self._windows.display.screen())
        return pixels.words(self._sight.capture(around), around) if around else []

    def tooltip(self) -> str:
        tips = self._windows.display.popups(self.window, tooltips=True) or self._windows.display.popups(self.window)
        return " ".join(word.name for box in tips[:1] for word in self.words(box))

    def by_pixels(self) -> View:
        return self._sight.look(self._windows.front(self.window), True, self.deadline)

    def crop(self, box: Box) -> str:
        from desktop_agent.desktop import pictures

        return pictures.encoded(self._sight.capture(box)) if pictures.suits(box) else ""

    def locate(self, picture: str, least: float) -> list[Box]:
        from desktop_agent.desktop import pictures

        box = self._windows.front(self.window).box
        return pictures.matches(picture, self._sight.capture(box), box, least)

    def outline(self, box: Box) -> None:
        self._windows.outline(box)

    def point(self, at: Point) -> None:
        self._pointer().point(at)

    def click(self, at: Point, how: Click = "click") -> None:
        self._pointer().click(at, how)

    def drag(self, start: Point, end: Point) -> None:
        self._pointer().drag(start, end)

    def wheel(self, at: Point, notches: int) -> None:
        self._pointer().wheel(at, notches)

    def menu(self, items: Sequence[str]) -> None:
        front = self._front()
        self._controls.walk(front, items, self.deadline)
        # Reading them all again takes seconds in a big app.
        self._commands[front.id] = [
            replace(each, state=each.state ^ {"checked"})
            if each.role in CHECK_ROLES and (*each.path, each.name) == tuple(items)
            else each
            for each in self._commands[front.id]
        ]

    def press(self, chord: Chord, times: int = 1) -> None:
        self._keyboard.press(self._front(chord == ("escape",)), chord, self.deadline, times)

    def type(self, text: str) -> None:
        self._keyboard.type(self._front(), text, self.deadline)

    def _pointer(self) -> Pointer:
        return Pointer(self._windows, self._front(), self.deadline)

    def _front(self, may_be_file_dialog: bool = False) -> Window:
        front = self._windows.front(self.window)
        if front.id != self._seen:
            raise Failed(f'"{front.title}" came to the front just then, so I sent it nothing.', "surprise")
        if front.kind == "file dialog" and not may_be_file_dialog:
            raise Failed("A file dialog opened just then, so I sent it nothing.", "surprise")
        return front
