"""What the operator does in a window: one act at a time, on a target that is described and not pointed at."""

from dataclasses import dataclass
from typing import Literal

Verb = Literal[
    "click",
    "double",
    "right",
    "hover",
    "find",
    "check",
    "uncheck",
    "set",
    "drag",
    "scroll",
    "select",
    "press",
    "type",
    "append",
]


UNEXPECTED = "unexpected"
"""The code of a step that was made, and did not have the outcome that it should."""


@dataclass(frozen=True)
class Aim:
    """A description of one element, resolved at the moment of use."""

    name: str
    """Its name or tooltip, or a word for its role, such as "field"."""
    near: str = ""
    """Something in the same row or group."""
    nth: int = 0
    """Which of several that fit, counted from 1 in reading order."""
    role: str = ""
    """This and the rest belong to a saved target, which is matched exactly or not at all."""
    of: int = 0
    """How many fitted when `nth` was counted."""
    neighbours: tuple[str, ...] = ()
    picture: str = ""
    """A small PNG, in base64."""
    search: bool = False
    """Whether it had to be looked for, by scrolling or in other tabs."""

    def __str__(self) -> str:
        return (
            (f'"{self.name}"' if self.name else f"the {self.role}")
            + f" number {self.nth}" * bool(self.nth)
            + f' by "{self.near}"' * bool(self.near)
        )


@dataclass(frozen=True)
class Check:
    """What must come of a saved act. In a text, * stands for anything."""

    text: str = ""
    """Is on show afterwards."""
    gone: str = ""
    """Is no longer on show, in the window or as its title."""
    window: str = ""
    """Is in the title of the window or dialog that is then in front."""
    changes: bool = False
    """The window is not as it was."""

    def __bool__(self) -> bool:
        return bool(self.text or self.gone or self.window or self.changes)


@dataclass(frozen=True)
class Act:
    verb: Verb
    aim: Aim | None = None
    """None for `press`, `type` and `append`, which go to whatever has the focus."""
    value: str = ""
    """The text, choice, number, date, keys or direction."""
    onto: Aim | None = None
    """Where a drag ends."""
    after: float = 0
    """How many seconds must have passed since the last input."""
    check: Check | None = None
    """Set for a saved act, even if there is nothing to check."""


@dataclass(frozen=True)
class Shown:
    """An act that worked, the operator's or the user's, as a skill can be written from it."""

    window: str
    """Words that find the window again."""
    act: Act | None = None
    instead: Literal["", "open", "save", "open_in", "read", "secret", "worked out"] = ""
    """What it was, if no plain act: an app was opened, a file chosen, a text read or a password typed."""
    words: str = ""
    """That app, file or text."""


@dataclass(frozen=True)
class Errand:
    """The operator's work in one window. A goal that spans two apps makes one errand in each."""

    goal: str
    is_fetching: bool = False
    """Whether only the text that the other app needs is wanted here."""
    noted: str = ""
    """The text that was fetched."""


@dataclass(frozen=True)
class Reached:
    done: tuple[str, ...] = ()
    """Each act, in words."""
    noted: str = ""
    left: str = ""
    """A sentence on the click that was left to the user."""
