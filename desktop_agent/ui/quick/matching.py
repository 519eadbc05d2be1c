"""The saved skills that fit what has been typed so far."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from desktop_agent.core.names import fold
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import Broken, Library

_LEAST_FOR_A_SLIP = 4
_ALIKE = 80
_MOST_WORDS = 8


@dataclass(frozen=True)
class Listed:
    saved: Saved
    is_own: bool
    takes_selection: bool
    name: tuple[str, ...]
    about: tuple[str, ...]
    """The words of its description and its examples."""


def listed(library: Library) -> list[Listed]:
    """Slow. Broken ones are left to the Skills page, which says what is wrong."""
    found = []
    for file in library.files().values():
        with suppress(Broken):
            saved = library.read(file)
            takes = "selection" in saved.params or any(each.call == "read_selection" for each in saved.calls())
            about = _words(" ".join([saved.description, *saved.examples]))
            found.append(Listed(saved, file.parent == library.own, takes, _words(saved.name), about))
    return found


def matching(typed: str, skills: Sequence[Listed], has_selection: bool) -> tuple[list[Listed], list[Listed]]:
    """Those whose name is being typed, and those that fit more loosely."""
    words, named, alike = _words(typed), [], []
    if len(words) > _MOST_WORDS or (typed.strip() and not words):
        return [], []
    for skill in sorted(skills, key=lambda each: (each.takes_selection != has_selection, not each.is_own, each.name)):
        if all(_begins(word, skill.name) for word in words):
            named.append(skill)
        elif _abbreviates(words, skill.name) or all(_fits(word, skill.name + skill.about) for word in words):
            alike.append(skill)
    return sorted(named, key=lambda each: bool(words) and not each.name[0].startswith(words[0])), alike


def _words(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\W_]+", fold(text))))


def _begins(word: str, known: Sequence[str]) -> bool:
    """Chinese has no spaces, so there any piece counts."""
    return any(each.startswith(word) if word.isascii() else word in each for each in known)


def _fits(word: str, known: Sequence[str]) -> bool:
    if _begins(word, known):
        return True
    return len(word) >= _LEAST_FOR_A_SLIP and bool(
        process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    )


def _abbreviates(words: Sequence[str], name: Sequence[str]) -> bool:
    letters = iter(whole := "".join(name))
    return len(words) == 1 and words[0][0] == whole[0] and all(each in letters for each in words[0])
