"""Turns a user's bytes into text."""

import codecs
from collections.abc import Sequence
from typing import TYPE_CHECKING

from desktop_agent.core.errors import Failed

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Mail programs and web pages name the older, smaller set and write the larger one.
_MEANT = {"gb2312": "gb18030", "gbk": "gb18030", "iso8859-1": "cp1252"}


def decoded(content: bytes, encodings: Sequence[str]) -> "CharsetMatch | None":
    """The best reading. Valid UTF-8 is hardly ever an accident, so it wins however odd its text looks."""
    from charset_normalizer import from_bytes

    found = from_bytes(content, cp_isolation=list(encodings), threshold=float("inf"))
    return min(found, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)


def plain(content: bytes, name: str, encodings: Sequence[str]) -> "CharsetMatch":
    """Refuses what is not text."""
    found = decoded(content, encodings)
    if content.startswith(b"%PDF"):
        cause = "it is a PDF. Open it in its app"
    elif found is None:
        cause = f"it is in none of the encodings {', '.join(encodings)}. If it is a text, save it as UTF-8"
    elif "\0" in str(found):
        cause = "it holds NUL bytes. If it is a text, save it again from its app, as UTF-8"
    else:
        return found
    raise Failed(f"{name} is not plain text: {cause}.", "not text")


def text(content: bytes, name: str, encodings: Sequence[str]) -> str:
    """Without a byte-order mark."""
    return str(plain(content, name, encodings)).lstrip("\ufeff")


def declared(label: str | None, encodings: Sequence[str]) -> Sequence[str]:
    """The encodings that a text with this label may be in. ASCII and UTF-8 are defaults, and so tell nothing."""
    try:
        codec = codecs.lookup(label or "ascii").name
    except LookupError:
        return encodings
    return encodings if codec in ("ascii", "utf-8") else ("utf_8", _MEANT.get(codec, codec))
