"""The files of one question, and the guarded ways of reading them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.files import Document


@dataclass(frozen=True)
class Sources:
    shown: Mapping[Path, str]
    """Each has passed the gate. With its path as the user would say it."""
    may_read: Callable[[Path], bool]
    """For any file: whether its text may stay in the index."""
    digest: Callable[[Path], str]
    document: Callable[[Path, bool], Document]
    encodings: Sequence[str]
    is_hurried: bool
