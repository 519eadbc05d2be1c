"""What a skill may work out in tables."""

from typing import Protocol


class Tables(Protocol):
    """Every file that it reads passes the gate."""
