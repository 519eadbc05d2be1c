"""How far the adding of a model has come."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Progress:
    stage: Literal["connect", "wait", "download", "copy", "convert", "check"]
    done: int = 0
    total: int = 0
    """In bytes, of one file. It is 0 for a stage whose length is not known."""


Track = Callable[[Progress], None]


def untracked(progress: Progress) -> None:
    """For a caller who wants only the words."""
