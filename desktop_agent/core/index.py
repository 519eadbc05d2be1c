"""What a skill may find in the user's documents."""

from typing import Protocol


class Index(Protocol):
    """Every file that it reads passes the gate."""
