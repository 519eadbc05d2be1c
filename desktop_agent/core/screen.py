"""What a skill may do on the desktop."""

from typing import Protocol


class Screen(Protocol):
    """The guarded handle, `ctx.desktop`."""
