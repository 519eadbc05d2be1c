"""What a skill may find in the user's documents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol


@dataclass(frozen=True)
class Quote:
    words: str
    """The source's own, but for where its lines break."""
    place: str = ""
    """As in `Part`."""
    heading: str = ""
    """That it stands under. For a row, the last line names the columns."""
    is_ocr: bool = False
    is_row: bool = False


@dataclass(frozen=True)
class Evidence:
    path: Path
    quotes: tuple[Quote, ...]


@dataclass(frozen=True)
class Findings:
    answers: tuple[Evidence, ...] = ()
    """The best first. There are several where the question fits several documents."""
    support: float = 0.0
    """The log odds that the first is an answer, and not merely the nearest thing to one."""
    plain: str = ""
    """The question without its names, if a language model could be asked about it."""
    has_more: bool = False
    """Whether further documents may answer differently."""
    unknown: tuple[str, ...] = ()
    """The question's names, if no document holds them all."""
    nearest: Path | None = None
    """The document that the question seems to be about."""
    leads: tuple[Evidence, ...] = ()
    """The best few sentences. They are worth showing where the answer is in doubt."""
    searched: int = 0
    """How many documents."""
    unread: tuple[str, ...] = ()
    """A sentence for each file, or part of one, that was not searched."""
    notes: tuple[str, ...] = ()


class Index(Protocol):
    """Every file that it reads passes the gate."""

    def admit(self, paths: Sequence[Path]) -> list[Path]:
        """Puts each to the gate and reads none. Gives those that are not denied; raises Denied if all are."""

    def search(self, paths: Sequence[Path], question: str, is_hurried: bool, tell: Callable[[str], None]) -> Findings:
        """Indexes what has changed, and looks in these files alone. In a hurry, long scans are left unread."""
