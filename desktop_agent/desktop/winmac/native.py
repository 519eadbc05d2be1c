"""The bare keyboard and mouse, through pynput. A subclass for each system does what pynput gets wrong there.

pynput is imported only as one is made, since Linux does not have it.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from desktop_agent.core.screen import Chord
from desktop_agent.desktop.protocols import IsAlive, Point

LEFT, MIDDLE, RIGHT, WHEEL_UP, WHEEL_DOWN = range(1, 6)
_BUTTONS = {"left": LEFT, "middle": MIDDLE, "right": RIGHT}
_SPELLING = {
    "escape": "esc", "pageup": "page_up", "pagedown": "page_down", "printscreen": "print_screen", " ": "space",
}  # fmt: skip


class Place(NamedTuple):
    """Where a key is on this keyboard."""

    code: int
    is_shifted: bool = False


class Stroke(NamedTuple):
    code: int
    is_down: bool
    held: frozenset[str] = frozenset()
    is_modifier: bool = False
    is_injected: bool = False
    """Whether a program sent it: this one, another, or a keyboard on the screen."""
    text: Callable[[], str] = str
    """What it types. Only a recording asks."""


class Touch(NamedTuple):
    point: Point
    button: int
    is_release: bool = False
    is_injected: bool = False


class Native(ABC):
    modifiers: ClassVar[dict[str, str]] = {"super": "cmd"}
    """What pynput calls each of ours, where that differs."""
    notch: ClassVar[int] = 1
    """Of the wheel, in pynput's steps."""

    def __init__(self) -> None:
        from pynput import keyboard, mouse

        self._mouse = mouse.Controller()
        self._keys: Any = keyboard
        self._buttons: Any = mouse

    @cached_property
    def _keyboard(self) -> Any:
        """Not made for those who only look: it reads the layout, which a Mac allows only on the main thread."""
        return self._keys.Controller()

    @abstractmethod
    def check(self) -> str:
        """How keys are sent. Raises Failed if they cannot be."""

    @abstractmethod
    def held(self) -> frozenset[str]:
        """The modifiers that are down."""

    @abstractmethod
    def is_button_down(self) -> bool: ...

    @abstractmethod
    def idle(self) -> float:
        """Seconds since the last input."""

    @abstractmethod
    def write(self, character: str) -> None:
        """Whatever the layout and Caps Lock are."""

    @abstractmethod
    def hear_keys(self, swallows: Callable[[Stroke], bool]) -> IsAlive:
        """Every key waits for the answer, so that must be quick."""

    @abstractmethod
    def _character_place(self, character: str) -> Place | None: ...

    def prepare_keys(self) -> None:  # noqa: B027 - most need nothing
        """On the main thread, before keys are sent or looked up. Raises Failed if they would be lost."""

    def is_key_down(self, code: int) -> bool:
        """By the system's own account. Only one that can drop a listener unannounced need tell."""
        return False

    def spelled(self, chord: Chord) -> Chord:
        """What does here what a plan means by that chord."""
        return chord

    def meant(self, chord: Chord) -> Chord:
        """The reverse, for a recording."""
        return chord

    def strokes_in(self, character: str) -> int:
        """How many presses a listener hears when it is written."""
        return 1

    def as_labelled(self, held: Collection[str]) -> frozenset[str]:
        """The modifiers, by the names that are printed on them."""
        return frozenset(held)

    def place(self, key: str) -> Place | None:
        if named := self._named(key):
            return Place(named.value.vk)
        return self._character_place(key) if len(key) == 1 else None

    def touch_key(self, key: str, is_down: bool) -> None:
        if place := self.place(key):
            self._keyboard.touch(self._named(key) or self._keys.KeyCode.from_vk(place.code), is_down)

    def position(self) -> Point:
        x, y = self._mouse.position or (0, 0)  # Windows tells nothing while it is locked.
        # A Mac's pointer stops a fraction short of the edge, and rounding would put that corner off the screen.
        return math.floor(x), math.floor(y)

    def move(self, to: Point) -> None:
        self._mouse.position = to

    def click(self, button: int, times: int) -> None:
        # In one call, since that numbers the clicks, by which alone macOS knows a double one.
        self._mouse.click(self._button(button), times)

    def touch_button(self, is_down: bool) -> None:
        (self._mouse.press if is_down else self._mouse.release)(self._button(LEFT))

    def turn_wheel(self, is_down: bool) -> None:
        self._mouse.scroll(0, -self.notch if is_down else self.notch)

    def hear_mouse(self, on_touch: Callable[[Touch], None]) -> IsAlive:
        def clicked(x: float, y: float, button: Any, is_down: bool, is_injected: bool) -> None:
            on_touch(Touch((round(x), round(y)), _BUTTONS.get(button.name, MIDDLE), not is_down, is_injected))

        def scrolled(x: float, y: float, _: int, up: int, is_injected: bool) -> None:
            on_touch(Touch((round(x), round(y)), WHEEL_UP if up > 0 else WHEEL_DOWN, False, is_injected))

        listener = self._buttons.Listener(on_click=clicked, on_scroll=scrolled)
        listener.start()
        listener.wait()
        return lambda: bool(listener.is_alive())

    def _named(self, key: str) -> Any:
        return self._keys.Key.__members__.get(self.modifiers.get(key) or _SPELLING.get(key, key))

    def _button(self, button: int) -> Any:
        return self._buttons.Button.right if button == RIGHT else self._buttons.Button.left
