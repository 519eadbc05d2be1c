"""What is on the screen, what a backend does there (`Desktop`), and what a skill may do there (`Screen`)."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from desktop_agent.core.acts import Act, Aim, Shown
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed

AppKind = Literal["ordinary", "browser", "file manager", "terminal", "run dialog", "password manager", "consent dialog"]
WindowKind = Literal["window", "dialog", "file dialog"]
State = Literal[
    "disabled", "focused", "checked", "selected", "expanded", "collapsed", "editable", "multi-line", "password",
    "off screen", "covered", "in dialog", "alert",
]  # fmt: skip
Source = Literal["tree", "ocr"]
CELL_NAME = re.compile(r"[A-Z]{1,3}[1-9]\d*")
NEVER_MY_OWN = "I never look at or operate my own window: only you may approve a plan or change a permission there."

Chord = tuple[str, ...]
"""Modifiers, then one key: ("ctrl", "s")."""


class Box(NamedTuple):
    """A rectangle in screen pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def is_level_with(self, other: "Box") -> bool:
        """Whether the two stand on one line."""
        return 2 * (min(self.bottom, other.bottom) - max(self.y, other.y)) >= min(self.height, other.height)

    def join(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def clip(self, other: "Box") -> "Box | None":
        """The part that lies within the other box, if any does."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, right - x, bottom - y) if right > x and bottom > y else None


@dataclass(frozen=True)
class App:
    key: str
    """What grants and approvals call it: its program's name in lower case, such as `mousepad`."""
    name: str
    kind: AppKind = "ordinary"
    id: str = ""
    """Its entry in the system's app list; empty for a window whose app is not listed."""
    aliases: frozenset[str] = frozenset()
    """All that people call it, in lower case and in every language: "text editor", "计算器"."""


@dataclass(frozen=True)
class MailApp:
    key: str
    name: str
    command: tuple[str, ...]
    attaches: bool
    """Whether it is known to take attachments from another program."""


@dataclass(frozen=True)
class Draft:
    recipients: tuple[str, ...] = ()
    subject: str = ""
    body: str = ""
    attachments: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Window:
    id: int
    title: str
    app: App
    box: Box
    pid: int = 0
    kind: WindowKind = "window"
    parent: int = 0
    """For a dialog, the id of the window that it belongs to."""
    modal: bool = False
    active: bool = False
    own: bool = False
    """Whether it belongs to the agent, or to the terminal that the agent runs in."""
    is_face: bool = False
    """Whether it is Desktop Agent's own window, or a dialog of that."""
    is_shown: bool = True
    """False while it is minimized, or on another workspace."""


@dataclass(frozen=True)
class Element:
    role: str
    name: str
    value: str
    box: Box
    source: Source = "tree"
    state: frozenset[State] = frozenset()
    hint: str = ""
    """Its description or tooltip."""
    group: tuple[int, ...] = ()
    """Where it lies in the tree, or which line OCR found it on. The longer a shared start, the closer two are."""
    options: tuple[str, ...] = ()
    """What a closed list offers, or a date's parts in order."""
    path: tuple[str, ...] = ()
    """For an item of a closed menu, the menus that lead to it."""
    pane: Box | None = None
    """For one that is off screen, the area in which scrolling would bring it into view."""


@dataclass(frozen=True)
class View:
    window: Window
    elements: tuple[Element, ...]
    seconds: float = 0.0
    note: str = ""
    """Why the view is partial, or was read from pixels."""


@dataclass(frozen=True)
class Acted:
    view: View | None
    """The window afterwards; None if it has closed."""
    had_effect: bool
    aims: tuple[Aim, ...] = ()
    """What it was done to, and where a drag ended, as saved targets."""
    before: View | None = None


@dataclass(frozen=True)
class Hotkeys:
    stop: Chord = ("ctrl", "alt", "x")
    carry_on: Chord = ("ctrl", "alt", "c")
    quick_bar: Chord = ("ctrl", "alt", " ")

    def shadowing(self, chord: Chord) -> str:
        """Which key of a run would hear that chord, if any. They are heard with any further modifier held."""
        heard = {"stop": self.stop, "carry-on": self.carry_on}
        return next((name for name, each in heard.items() if each[-1:] == chord[-1:] and set(each) <= set(chord)), "")


class Veto(Protocol):
    """Sees each of the operator's inputs once its target is known, and raises to keep it from being sent."""

    def pressing(self, control: Element, view: View) -> None: ...

    def keying(self, chord: Chord, view: View) -> None: ...

    def entering(self, text: str, field: Element | None, view: View) -> None:
        """With no field, the text goes to whatever has the focus."""


@dataclass(frozen=True)
class Presence:
    idle: float
    """Seconds since the last key, click or movement, or since the run began to listen."""
    is_locked: bool


class Custody(Protocol):
    """One run's hold on a display."""

    hotkeys: Hotkeys

    @property
    def loss(self) -> str:
        """Why the run was stopped, if that was for want of the display or the stop key."""

    def take_mouse(self, deadline: Deadline) -> bool:
        """False while another run has it. From now on, input that we did not send raises TakenOver."""

    def make_way(self, deadline: Deadline) -> None:
        """Returns once our own window is out of the way, until the run ends. Taking the mouse does the same."""

    def presence(self, deadline: Deadline) -> Presence:
        """Whether the user is busy, and whether the screen is locked. Raises Failed where there is no display."""

    def asking(self) -> AbstractContextManager[None]:
        """While an approval is open, no run sends input to the display."""


Need = Literal["windows", "screen", "apps", "clipboard", "notifications"]
"""Windows may be had on a private desktop too; "screen" is what only the user's own shows."""


class Desktop(Protocol):
    """One display, unguarded. A method that sends input first brings its window to the front."""

    def guarded(
        self, stop: Callable[[], None], carry_on: Callable[[], None], run_id: str = ""
    ) -> AbstractContextManager[Custody]:
        """Listens for the hotkeys and, once the mouse is taken, for the pointer in a corner."""

    def refusal(self, need: Need) -> str:
        """Why a desktop that is there cannot meet that need, with the way round; else empty. It starts nothing."""

    def windows(self, deadline: Deadline) -> list[Window]:
        """The apps' windows, topmost first."""

    def find_app(self, words: str, deadline: Deadline) -> App:
        """An installed app. Raises Question, with the reason `not found` or `ambiguous`."""

    def handler(self, target: Path | str, is_folder: bool, deadline: Deadline) -> App:
        """The app that opens a file, which need not exist yet, a folder or a URL."""

    def launch(self, app: App, target: Path | str | None, deadline: Deadline) -> Window | None:
        """None where windows cannot be seen."""

    def mail_app(self, deadline: Deadline) -> MailApp:
        """Raises Failed if there is none."""

    def draft_mail(self, app: MailApp, draft: Draft, deadline: Deadline) -> None:
        """Opens it where the user sits. It cannot send."""

    def focus(self, window: Window, deadline: Deadline) -> None: ...

    def close(self, window: Window, deadline: Deadline) -> None:
        """Fails if the app asks something first, and leaves that question unanswered."""

    def look(self, window: Window, ocr_only: bool, deadline: Deadline) -> View: ...

    def survey(self, window: Window, goal: str, deadline: Deadline) -> View:
        """Once the window is still: all that it offers, off screen and in closed menus too, less any echo of `goal`."""

    def act(self, window: Window, act: Act, goal: str, explore: bool, veto: Veto, deadline: Deadline) -> Acted:
        """With `explore`, a target that is not there is searched for. Fails unless what was set reads back."""

    def record(self, step: Literal["begin", "go on", "end"], deadline: Deadline) -> list[Shown]:
        """Watches the user, under a banner, for as long as it is told to go on. The end gives what they did."""

    def screenshot(self, window: Window | None, deadline: Deadline) -> bytes:
        """A PNG of the window's box, or of the whole screen."""

    def click(self, window: Window, control: str, deadline: Deadline) -> Element: ...

    def menu(self, window: Window, items: Sequence[str], deadline: Deadline) -> None: ...

    def type(self, window: Window, text: str, deadline: Deadline) -> None: ...

    def press(self, window: Window, chord: Chord, deadline: Deadline) -> None: ...

    def save(self, window: Window, document: Path | None, deadline: Deadline) -> bool:
        """Saves under the present name, `document` if that is known. False when nothing showed that it worked."""

    def save_as(self, window: Window, path: Path, deadline: Deadline) -> Path:
        """Returns the new file, to whose name the app may have added an extension."""

    def open_in(self, window: Window, path: Path, deadline: Deadline) -> None: ...

    def choose_file(self, window: Window, path: Path, deadline: Deadline) -> None:
        """Enters the path in the file dialog that is open, and answers no question about overwriting."""

    def read_clipboard(self, deadline: Deadline) -> str: ...

    def read_selection(self, window: Window, deadline: Deadline) -> str:
        """Empty if what was selected last is in another app."""

    def set_clipboard(self, text: str, deadline: Deadline) -> None: ...

    def notify(self, text: str, deadline: Deadline) -> bool:
        """False when nothing on this desktop shows notifications."""


class Screen(Protocol):
    """The guarded handle, `ctx.desktop`. Every call passes the gate, and in a rehearsal does no more than that.

    `window` is a piece of a title, or an app's name. Left empty, it means the window that was opened or worked last.
    Methods that return `str` return the app's name, for the reply.
    """

    def find_app(self, words: str) -> App:
        """Raises Question, with the reason `not found` or `ambiguous`."""

    def open_app(self, app: App) -> str: ...

    def open_file(self, path: Path, is_folder: bool = False) -> str: ...

    def open_url(self, url: str) -> str: ...

    def draft_mail(self, draft: Draft) -> MailApp:
        """Opens it in the user's mail app, and cannot send it."""

    def focus(self, window: str) -> str: ...

    def close(self, window: str = "") -> str: ...

    def click(self, control: str, window: str = "") -> str: ...

    def menu(self, items: Sequence[str], window: str = "") -> str: ...

    def type(self, text: str, window: str = "") -> str: ...

    def press(self, keys: str, window: str = "") -> str: ...

    def document(self, window: str = "") -> Path | None:
        """The file that the window is known to show."""

    def save(self, window: str = "") -> bool:
        """Saves under the present name. False when nothing showed that it worked."""

    def save_as(self, path: Path, window: str = "") -> Path:
        """Returns the file as the app named it. No file is overwritten but the window's own document."""

    def open_in(self, path: Path, window: str = "") -> str: ...

    def look(self, window: str = "") -> View | None:
        """None in a rehearsal."""

    def take_over(self, goal: str, window: str = "") -> str:
        """Asks for the app as a whole, since the acts that a goal will take are not known in advance."""

    def brief(self, goal: str) -> str:
        """The goal as the operator gets it: with stand-ins for secrets, and without what the user keeps to do."""

    def secret_for(self, value: str) -> str:
        """The name of the secret that a value stands in for; empty if none."""

    def survey(self, goal: str) -> View:
        """Of the window that was taken over. Not in a rehearsal."""

    def act(self, act: Act, goal: str, explore: bool) -> Acted:
        """In the window that was taken over. Not in a rehearsal. Raises LeftToUser."""

    def perform(self, act: Act, renamed: str = "") -> Acted | None:
        """A saved act, in the window that was worked last. `renamed` is its target's new name. None in a rehearsal."""

    def choose_file(self, words: str) -> str:
        """Enters a path in the open file dialog of the window that was taken over, and tells what for."""

    def screenshot(self, window: str = "") -> bytes:
        """A PNG; of the whole screen when no window was named, opened or focused. Empty in a rehearsal."""

    def read_clipboard(self) -> str: ...

    def read_selection(self, window: str = "") -> str:
        """The text that is selected in the window. Empty in a rehearsal."""

    def set_clipboard(self, text: str) -> None: ...

    def notify(self, text: str) -> bool:
        """False when nothing on this desktop shows notifications."""


def require(desktop: Desktop, need: Need) -> None:
    if why := desktop.refusal(need):
        raise Failed(why, "unavailable")
