"""What the two kinds of ledger have in common."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Protocol

from desktop_agent.core.sheet import Cell
from desktop_agent.documents.writing.ledger.frame import Formulas
from desktop_agent.documents.writing.ledger.references import Growth
from desktop_agent.documents.writing.ledger.spelling import Spelling


@dataclass(frozen=True)
class Change:
    """Columns are given by their place in the sheet."""

    growth: Growth
    rows: Sequence[Mapping[int, Cell]]
    formulas: Mapping[int, str]
    """As the last record would have them. They fill the cells that a row does not give."""
    totals: Mapping[tuple[int, int], Decimal]
    spellings: Mapping[int, Spelling]
    mixed: Container[int]
    """The columns with no one currency, where each new number shows its own."""


class Kept(Protocol):
    @property
    def formulas(self) -> Formulas: ...

    @property
    def is_continental(self) -> bool:
        """Whether a decimal comma is to be expected, where no cell shows a mark."""

    def changed(self, change: Change) -> tuple[bytes, list[str]]:
        """The whole file, and notes for the user."""
