"""A table that has been worked out, with typed cells, ready to be shown or saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

Cell = str | Decimal | date | None
"""A `str` is always saved as text, even if it looks like a number or a formula."""


@dataclass(frozen=True)
class Sheet:
    columns: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]
    notes: tuple[str, ...] = ()
    """How it came about, and what was left out. Whoever uses the rows must pass them on."""
