"""What a run tells our own window, on any platform, so that it gets out of the way and shows what is happening."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from desktop_agent.core.screen import Box, Hotkeys


class Cue(IntEnum):
    MAKE_WAY = 1
    """With a token: a window that lives as long as the run."""
    AIMING = 2
    """With a box."""
    ASKING = 3
    RECORDING = 4
    RECORDED = 5


@dataclass(frozen=True)
class Turn:
    """A run's time on the display."""

    run_id: str
    keys: Hotkeys
    may_draw: bool = True
    """False where what is drawn over the apps could not be kept out of the run's sight."""
    is_composited: bool = True


class Hand(Protocol):
    """Called on the thread that listens. The first three return once the windows have been told."""

    def step_aside(self, turn: Turn) -> None: ...

    def vanish(self) -> None:
        """For a window manager that does not minimise."""

    def leave(self, turn: Turn) -> None: ...

    def aim(self, box: Box) -> None: ...

    def heed(self, cue: Cue) -> None: ...
