"""Turns a user's bytes into text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch


def decoded(content: bytes, encodings: Sequence[str]) -> "CharsetMatch | None":
    """The best reading. Valid UTF-8 is hardly ever an accident, so it wins however odd its text looks."""
    from charset_normalizer import from_bytes

    found = from_bytes(content, cp_isolation=list(encodings), threshold=float("inf"))
    return min(found, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
