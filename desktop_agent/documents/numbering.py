"""The numbers of lists and clauses, which a word processor works out and does not store."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

BULLET = "•"
_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4,
    "i": 1,
}  # fmt: skip
_CHINESE = ("", *"一二三四五六七八九")


@dataclass(frozen=True)
class Level:
    pattern: str = ""
    """Such as "%1.%2", where %1 stands for the outermost level's number."""
    style: str = "1"
    """How it writes one: 1, a, A, i, I or 一."""
    start: int = 1


@dataclass
class Count:
    """How far one list has come. Depths begin at 0."""

    _numbers: dict[int, int] = field(default_factory=dict)

    def label(self, levels: Mapping[int, Level], depth: int, restart: int | None = None) -> str:
        """For the next item, with a space after it."""
        own = levels.get(depth, Level())
        number = self._numbers.get(depth, own.start - 1) + 1 if restart is None else restart
        self._numbers = {at: self._numbers.get(at, levels.get(at, own).start) for at in range(depth)} | {depth: number}

        def filled(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            return _written(self._numbers[at], levels.get(at, own).style) if at in self._numbers else ""

        return (re.sub(r"%(10|\d)", filled, own.pattern) + " ").lstrip()


def _written(number: int, style: str) -> str:
    if style == "一" and 0 < number < 100:
        tens, ones = divmod(number, 10)
        return _CHINESE[tens] * (tens > 1) + "十" * (tens > 0) + _CHINESE[ones]
    if style not in ("a", "A", "i", "I") or not 0 < number < 4000:
        return str(number)
    text = ""
    if style.lower() == "a":
        text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    else:
        for letters, value in _ROMAN.items():
            times, number = divmod(number, value)
            text += letters * times
    return text.upper() if style.isupper() else text
