"""What a skill may work out in tables."""

from dataclasses import dataclass
from typing import Literal, Protocol

Kind = Literal["text", "code", "number", "date"]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    values: tuple[str, ...] = ()
    is_year: bool = False


class Tables(Protocol):
    """Every file that it reads passes the gate."""
