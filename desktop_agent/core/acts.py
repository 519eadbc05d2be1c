"""What the operator does in a window: one act at a time, on a target that is described and not pointed at."""

from dataclasses import dataclass
from typing import Literal

Verb = Literal["click", "double", "right", "hover", "check", "uncheck", "set", "drag", "scroll", "press", "type"]


@dataclass(frozen=True)
class Aim:
    """A description of one element, resolved at the moment of use."""

    name: str
    """Its name or tooltip, or a word for its role, such as "field"."""
    near: str = ""
    """Something in the same row or group."""
    nth: int = 0
    """Which of several that fit, counted from 1 in reading order."""

    def __str__(self) -> str:
        return f'"{self.name}"' + f" number {self.nth}" * bool(self.nth) + f' by "{self.near}"' * bool(self.near)


@dataclass(frozen=True)
class Act:
    verb: Verb
    aim: Aim | None = None
    """None for `press` and `type`, which go to whatever has the focus."""
    value: str = ""
    """The text, choice, number, date, keys or direction."""
    onto: Aim | None = None
    """Where a drag ends."""
