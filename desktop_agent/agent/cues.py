"""Finds the words that the guards listen for."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from rapidfuzz.distance import OSA

from desktop_agent.core.names import HAN


@cache
def _lists() -> dict[str, list[str]]:
    tables = tomllib.loads((files(__package__) / "cues.toml").read_text("utf-8"))
    return {
        f"{table}.{name}": re.split(r",\s+", text.strip())
        for table, rows in tables.items()
        for name, text in rows.items()
    }


@cache
def pattern(cue: str) -> re.Pattern[str]:
    """Chinese needs no word boundaries, and English next to Chinese has none that `\\b` would see."""
    bare = re.compile(f"[{HAN}→>]")
    return re.compile(
        "|".join(each if bare.search(each) else f"(?<![a-z])(?:{each})(?![a-z])" for each in _lists()[cue])
    )


def find(cue: str, text: str) -> re.Match[str] | None:
    return pattern(cue).search(text)


def affirmed(cue: str, text: str) -> re.Match[str] | None:
    """The cue, unless a negation stands just before it."""
    negated = re.compile(rf"(?:{pattern('other.negation').pattern}) ?(?:[a-z]+ )?$")
    return next((each for each in pattern(cue).finditer(text) if not negated.search(text[: each.start()])), None)


def complains(said: str, entered: Iterable[str]) -> bool:
    """Whether an app's text is a complaint. An echo of what was entered is none."""
    said = said.casefold()
    for text in (each for each in entered if find("screen.complaint", each)):
        said = said.replace(text, "")
    return bool(find("screen.complaint", said))


def respelt(cue: str, text: str) -> str:
    """The text, with each word that is one slip away from one of the cue's own put right."""
    known = [each for each in _lists()[cue] if each.isascii() and each.isalpha() and len(each) > 4]

    def right(word: re.Match[str]) -> str:
        return next((each for each in known if each[0] == word[0][0] and OSA.distance(word[0], each) <= 1), word[0])

    return re.sub("[a-z]{4,}", right, text)
