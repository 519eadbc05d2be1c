"""The parts that a `system.System` hands out, and the data that they give."""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.screen import App, Box, Chord, Element, Window, WindowKind
from desktop_agent.desktop.cueing import Cue

Point = tuple[int, int]
Click = Literal["click", "double", "right", "ctrl"]
Claim = Literal["mouse", "asking"]
IsAlive = Callable[[], bool]


@dataclass(frozen=True)
class Listing:
    app: App
    command: tuple[str, ...]
    """Only the system's own `Apps.start` reads it."""
    names: frozenset[str]
    """Its own names, as against those that it shares with others of its trade."""
    classes: frozenset[str]
    """What its windows may give as their class, in lower case."""
    categories: frozenset[str]
    """In freedesktop's words, such as TextEditor, WebBrowser and TerminalEmulator."""
    keywords: frozenset[str]
    shown: bool
    folder: str = ""


class Facts(NamedTuple):
    """What the system knows of a window. The shared code adds its app, and whether it is our own."""

    title: str
    box: Box
    pid: int
    classes: Sequence[str]
    """What names its app, the best for people first: a class, a bundle's id. Its program's name is added to them."""
    kind: WindowKind
    parent: int
    modal: bool
    is_shown: bool


class Display(Protocol):
    """Windows and pixels. Any window may close at any moment, which is no error."""

    def name(self) -> str:
        """Of the window manager. Raises Failed if there is none."""

    def monitors(self) -> list[Box]: ...

    def screen(self) -> Box:
        """The box around all monitors. Its corner may be negative."""

    def scale(self) -> float:
        """How much the main monitor enlarges things: 1.5 for 150%."""

    def ids(self) -> list[int]:
        """Of the apps' windows and dialogs, minimized ones too, topmost first. None is 0."""

    def facts(self, id: int) -> Facts | None:
        """None for one that has gone, or is a part of the desktop such as a task bar."""

    def exists(self, id: int) -> bool: ...

    def pid(self, id: int) -> int: ...

    def active(self) -> int:
        """0 if no window is."""

    def has_focus(self, window: Window) -> bool:
        """Whether keys would reach it just now."""

    def is_edited(self, window: Window) -> bool:
        """Whether the system shows unsaved changes in it by other means than its title."""

    def reveal(self, id: int) -> None:
        """Does what must come before `request_focus`, such as going to its workspace."""

    def request_focus(self, id: int) -> None:
        """Restores, raises and activates it, and waits for nothing."""

    def request_close(self, window: Window) -> None:
        """As its close button would. It never forces an app, and waits for nothing."""

    def popups(self, window: Window, tooltips: bool = False) -> list[Box]:
        """The app's open menus and lists, or its tooltips, topmost first."""

    def menu_bar(self, window: Window) -> Box | None:
        """Where its menu bar is, if that is outside the window."""

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        """Whether a click at this point would reach the window, its menu bar or one of its pop-ups."""

    def settle(self, window: Window, deadline: Deadline, seconds: float) -> bool:
        """Waits until the app has dealt with all that it was sent. False if it is frozen."""

    def catch_up(self, deadline: Deadline) -> None:
        """Waits until a dialog that an app has just opened is among `ids`, where that takes time."""

    def selection(self, window: Window) -> str:
        """The text that is selected in its app. It sends no keys. Raises Denied for a secret."""

    def capture(self, box: Box) -> bytes | bytearray | memoryview:
        """Exactly width times height pixels of blue, green, red and a spare byte. The box lies within `screen`."""

    def close(self) -> None:
        """Lets go of the display, once all that was asked of it has been sent."""


class Keys(Protocol):
    def check(self) -> str:
        """How keys are sent, for `doctor`. It sends none. Raises Failed if they cannot be."""

    def are_modifiers_down(self) -> bool: ...

    def plain(self) -> AbstractContextManager[object]:
        """Around each text or run of chords: sets aside what would garble them, such as Caps Lock."""

    def fits(self, text: str) -> bool:
        """Whether a text of up to 16 characters can go in one `send`."""

    def send(self, window: Window, chords: Sequence[Chord], ready: Callable[[], None], deadline: Deadline) -> None:
        """Calls `ready`, which may raise, at the last moment. It never leaves a key down, nor fires our own hotkeys.

        A key is one of `keys.NAMED` or any character. Text comes as chords of one character, line breaks included.
        """

    def mend(self, changes: object) -> None: ...


class Mouse(Protocol):
    def position(self) -> Point: ...

    def move(self, to: Point) -> None: ...

    def click(self, how: Click) -> None:
        """Where the pointer is."""

    def held(self) -> AbstractContextManager[object]:
        """The left button is down within it, and a `move` drags."""

    def wheel(self, notches: int) -> None:
        """Down, for a positive number."""


@dataclass(frozen=True)
class Input:
    at: float
    """By `time.monotonic`."""
    point: Point
    button: int = 0
    """1 to 3 from the left. A notch of the wheel is 4 for up and 5 for down."""
    is_release: bool = False
    chord: Chord = ()
    """A typed character is a chord of one. It is empty text if the layout does not tell which."""


class Ears(Protocol):
    """Each method returns once it hears, and calls back on another thread from then on."""

    def notice(self, on_press: Callable[[], None]) -> IsAlive:
        """Of every key, button and notch that this process did not send, whatever device it claims to be from."""

    def listen(self, on_input: Callable[[Input], None]) -> None:
        """For a recording: buttons down and up, and keys down but for modifiers, held in `keys.MODIFIERS`' order."""


class Devices(NamedTuple):
    keys: Keys
    mouse: Mouse
    ears: Ears


class Lookout(Protocol):
    """What the sentinel watches with. It is polled 60 times a second."""

    def watch(self, chords: Sequence[Chord], on_chord: Callable[[Chord], None]) -> IsAlive:
        """Returns once it hears them, with any further modifier held, and keeps them from the app in front."""

    def are_keys_down(self) -> bool: ...

    def pointer(self) -> Point: ...

    def idle(self) -> float:
        """Seconds since the last input, or since `watch`; 0 while a key or a button is down."""

    def is_shut_out(self) -> bool:
        """Whether a screen locker has the keyboard, where `System.is_locked` may not know."""


@dataclass(frozen=True)
class Pressed:
    chord: Chord
    window: int
    """The id of the window that was in front when the key went down; 0 if none was."""
    title: str


class Grabs(Protocol):
    """Global hotkeys, in a process of their own. All but `wake` is called on its main thread."""

    def hold(self, chords: Collection[Chord]) -> list[tuple[Chord, str]]:
        """Exactly these from now on. Returns those that it could not take, with why."""

    def wait(self) -> list[Pressed]:
        """Until one was pressed and its keys are up again, or until `wake`. It may return early with none."""

    def wake(self) -> None:
        """Ends the present `wait`, or else the next."""


@dataclass(frozen=True)
class Reading:
    elements: tuple[Element, ...] = ()
    note: str = ""
    loading: bool = False
    blind: tuple[Box, ...] = ()
    """Large areas of which the tree tells nothing, such as a canvas or a file manager's icons."""


class Tree(Protocol):
    """The accessibility tree."""

    def check(self) -> str: ...

    def read(self, window: Window, popups: Sequence[Box] = (), whole: bool = False) -> Reading:
        """What is on show in the window and its open menus, in the tree's order. `whole` adds what is scrolled away."""

    def commands(self, window: Window) -> list[Element]:
        """The items of the menu bar's menus, closed ones included."""

    def menu_paths(self, window: Window, name: str) -> list[tuple[str, ...]]:
        """Where the menu bar holds an item of this name, at the least depth at which it holds any."""

    def value_of(self, field: Element) -> str | None:
        """What a field of the last reading holds now, at the cost of one call."""

    def fill_focused(self, text: str) -> bool:
        """Sets the field that had the focus at the last reading, and reads it back."""


class Claims(Protocol):
    """What one process on a display may hold at a time. A claim ends with its process."""

    def take(self, claim: Claim) -> bool: ...

    def release(self, claim: Claim) -> None:
        """One that this process holds."""

    def is_taken(self, claim: Claim) -> bool: ...


class Face(Protocol):
    """Our own window, as a run meets it. That is another process, and may not be open."""

    @property
    def is_overlaid(self) -> bool:
        """Whether it is drawing its strip over the apps."""

    def among(self, ids: list[int]) -> list[int]:
        """Those that are its own."""

    def popups(self) -> list[tuple[int, Box]]:
        """Its open menus, such as the tray's."""

    def tell(self, cue: Cue, *data: int) -> object:
        """Waits for nothing."""

    def make_way(self, run_id: str, stop: str, carry_on: str) -> None:
        """Returns once it has, which lasts as long as this process."""


class Banner(Protocol):
    """On top of everything, for as long as a recording lasts."""

    def show(self) -> None: ...

    def close(self) -> None: ...
