"""A saved skill's parameters, and the placeholders that its steps take them through."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Literal

from desktop_agent.core.errors import Question
from desktop_agent.core.plan import Ref

Type = Literal["text", "number", "date", "flag", "folder", "file", "list", "choice"]
Known = str | date | Path | Ref | tuple[str, ...]
DATES = ("today", "yesterday", "tomorrow", "last_month", "now")
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(?!secret:)(\w+)(?:\.(\w+))?(?::([^{}]+))?\}")
_YES, _NO = ("yes", "true", "on", "1", "y", "x", "是"), ("no", "false", "off", "0", "n", "", "否")


@dataclass(frozen=True)
class Parameter:
    type: Type = "text"
    default: str | None = None
    """None if it must be given."""
    choices: tuple[str, ...] = ()
    description: str = ""

    def read(self, name: str, text: str, now: datetime) -> Known:
        """Raises Question for a text that is not of its type."""
        word = text.strip().casefold()
        try:
            match self.type:
                case "number" if word and not re.fullmatch(r"[-+]?(?=[.,]?\d)[\d.,' ]+", word):
                    raise ValueError("a number")
                case "date" if word:
                    return dates(now).get(word) or _date(word)
                case "flag":
                    if word not in _YES + _NO:
                        raise ValueError("yes or no")
                    return "yes" if word in _YES else "no"
                case "list":
                    return tuple(filter(None, map(str.strip, re.split(r"[,;，、\n]", text))))
                case "choice":
                    if not (chosen := [each for each in self.choices if each.casefold() == word]):
                        raise ValueError(f"one of {', '.join(self.choices)}")
                    return chosen[0]
        except ValueError as wanted:
            raise Question(f'{name} must be {wanted}, and "{text[:60]}" is not.', name, "invalid") from None
        return text


def dates(now: datetime) -> dict[str, date]:
    today, day = now.date(), timedelta(days=1)
    return dict(zip(DATES, (today, today - day, today + day, today.replace(day=1) - day, now), strict=True))


def is_set(value: Known) -> bool:
    return value.strip().casefold() not in _NO if isinstance(value, str) else bool(value)


def whole(text: str, known: Mapping[str, Known]) -> Known:
    """The value itself where the text is nothing but its placeholder, and otherwise the filled text."""
    found = PLACEHOLDER.fullmatch(text)
    if found and isinstance(value := known.get(found[1]), Ref | tuple):
        return Ref(value.step, "input") if isinstance(value, Ref) and found[2] else value
    return filled(text, known)


def filled(text: str, known: Mapping[str, Known]) -> str:
    """In one pass, so that a value which looks like a placeholder stays text."""

    def written(found: re.Match[str]) -> str:
        name, part, form = found.groups()
        match known[name] if name else found[0][0]:
            case Ref():
                raise Question(f"{name} is a step's result, which can only be a whole value.", name, "invalid")
            case date() as day:
                usual = {"now": "%Y-%m-%d %H-%M-%S", "last_month": "%Y-%m"}.get(name, "%Y-%m-%d")
                return day.strftime(form or usual)
            case tuple() as entries:
                return ", ".join(entries)
            case value:
                return {"name": Path(value).name, "stem": Path(value).stem}[part] if part else str(value)

    return PLACEHOLDER.sub(written, text)


def as_data(text: str) -> str:
    """For a text that comes from a file, or a file's name."""
    if "{secret:" in text.casefold():
        raise Question("A file cannot name a secret, as this does: " + text[:60], reason="invalid")
    return text


def _date(text: str) -> date:
    """3/4/2027 is one day in London and another in Boston."""
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise ValueError("a date with the year first, such as 2027-03-14")
