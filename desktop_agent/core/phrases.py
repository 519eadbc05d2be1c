"""Small pieces of wording that replies and previews share."""

import hashlib
import unicodedata
from collections.abc import Sequence
from datetime import datetime

# Letters, marks and signs by their category, which nevertheless draw nothing.
_BLANK = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0").union(map(chr, range(0xE0100, 0xE01F0)))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(lines: Sequence[str], most: int) -> str:
    """Indented lines to put under a sentence, each kept to one line."""
    shown = [visible(line) for line in lines[:most]]
    if len(lines) > most:
        shown.append(f"… and {len(lines) - most:,} more")
    return "".join(f"\n  {line}" for line in shown)


def visible(text: str, keep: str = "") -> str:
    """Shows control and invisible characters as escapes, so that a name cannot hide or fake a part of a message."""
    if text.isascii() and text.replace("\n", "" if "\n" in keep else "\n").isprintable():
        return text
    hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
    return "".join(
        ascii(char)[1:-1] if char not in keep and (unicodedata.category(char) in hidden or char in _BLANK) else char
        for char in text
    )


def width(text: str) -> int:
    """In a terminal's columns."""
    return len(text) if text.isascii() else sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)


def abridged(text: str, most: int = 2000) -> str:
    """A hash stands for what is cut, so that approving one text never approves another."""
    if len(text) <= most:
        return text
    rest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
    return f"{text[:most]}… and {counted(len(text) - most, 'more character')} (hash {rest})"


def moment(at: datetime) -> str:
    return f"{at:%a %Y-%m-%d %H:%M}{f':{at:%S}' * bool(at.second)} {at:%Z}"


def in_bytes(size: float) -> str:
    for unit in ("bytes", "kB", "MB", "GB"):
        if size < 999.5:
            return f"{size:.3g} {unit}"
        size /= 1000
    return f"{size:.3g} TB"
