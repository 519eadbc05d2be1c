"""What a skill may do with PDFs and pictures."""

from typing import Protocol


class Paper(Protocol):
    """Every file that it reads passes the gate."""
