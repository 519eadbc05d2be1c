"""Remembered facts: which of them bear on a request, and which a new one outdates."""

import re
from dataclasses import dataclass
from itertools import pairwise

from desktop_agent.agent import cues
from desktop_agent.core import names
from desktop_agent.core.errors import BadUsage, Denied, Failed
from desktop_agent.core.memory import Fact
from desktop_agent.llm.embedding import Embedder
from desktop_agent.store.facts import Facts

LEAST_ALIKE = 0.5
MOST_RECALLED = 2
LONGEST = 300
MOST_FACTS = 5000
_PREPOSITIONS = ("in", "into", "to", "under")
_HAN = re.compile(f"[{names.HAN}]+")
_ADDRESS = re.compile(r"\S*(?:[/\\@]|\.[a-z])\S*")


@dataclass(frozen=True)
class Recollection:
    facts: Facts
    embedder: Embedder | None
    """Without one, facts are recalled by their words alone."""

    def all(self) -> list[Fact]:
        return list(self.facts.all())

    def about(self, words: str) -> list[Fact]:
        if not (known := self.facts.all()):
            return []
        import numpy as np

        wanted, said = np.frombuffer(self._vector(words), np.float32), _terms(words)

        def likeness(fact: Fact) -> tuple[float, float, int]:
            vector, subject = np.frombuffer(known[fact], np.float32), _subject(fact.text)
            meaning = float(vector @ wanted) if len(vector) == len(wanted) else 0.0
            # Squared, so that one word of two is not enough: "tax returns" is not meant by "tax folder".
            share = (len(subject & said) / len(subject)) ** 2 if subject else 0.0
            return max(share, meaning), meaning, fact.number

        scores = {fact: likeness(fact) for fact in known}
        return sorted((each for each in known if scores[each][0] >= LEAST_ALIKE), key=scores.__getitem__, reverse=True)

    def outdated_by(self, text: str) -> list[Fact]:
        """A thing has one place or address. Of other statements about it, each may be true."""
        slot = _slot(text)
        return [each for each in self.all() if names.same(each.text, text) or (slot and _slot(each.text) == slot)]

    def add(self, text: str) -> tuple[Fact, list[Fact]]:
        outdated = self.outdated_by(text := tidied(text))
        if len(self.all()) - len(outdated) >= MOST_FACTS:
            raise Failed(f"I remember {MOST_FACTS:,} facts, which is my limit. `memory remove` makes room.", "full")
        return self.facts.add(text, self._vector(text), outdated), outdated

    def change(self, old: Fact, text: str) -> Fact:
        self.facts.change(new := Fact(old.number, tidied(text)), self._vector(new.text))
        return new

    def named(self, words: str) -> Fact:
        """By its number, or by a piece of it that no other has."""
        piece = names.fold(" ".join(words.split()))
        if piece.removeprefix("#").isdecimal():
            found = [each for each in self.all() if str(each.number) == piece.removeprefix("#")]
        else:
            found = [each for each in self.all() if piece and piece in names.fold(each.text)]
            found = [each for each in found if names.fold(each.text) == piece] or found
        if len(found) != 1:
            how_many = f"{len(found)} facts fit" if found else "No fact fits"
            raise BadUsage(f'{how_many} "{words}". Give a number from `desktop-agent memory list`.')
        return found[0]

    def _vector(self, text: str) -> bytes:
        # The embedding model takes all Chinese texts to be alike, and paths would pass for the subject.
        if not (self.embedder and self.embedder.is_installed) or _HAN.search(text):
            return b""
        return self.embedder.embed([_ADDRESS.sub(lambda found: found[0].rpartition("/")[2], text)]).tobytes()


@dataclass(frozen=True)
class GuardedMemory:
    """Implements `Memory`. Only the user's own words add or drop a fact: no file, screen or saved skill can."""

    recollection: Recollection
    request: str
    rehearsing: bool

    def all(self) -> list[Fact]:
        return self.recollection.all()

    def about(self, words: str) -> list[Fact]:
        return self.recollection.about(words)

    def add(self, text: str) -> list[Fact]:
        self._require_said(text)
        return self.recollection.outdated_by(tidied(text)) if self.rehearsing else self.recollection.add(text)[1]

    def forget(self, fact: Fact, words: str) -> None:
        self._require_said(words)
        if not self.rehearsing:
            self.recollection.facts.remove(fact)

    def _require_said(self, words: str) -> None:
        if words.casefold() not in self.request.casefold():
            raise Denied("Only your own words can change what I remember, and these are not in your request.")


def tidied(text: str) -> str:
    """One line, so that a fact cannot pass for another part of the planner's prompt."""
    line = " ".join(text.encode(errors="replace").decode().split()).rstrip(".。")
    if not any(map(str.isalnum, line)) or len(line) > LONGEST:
        raise Failed(f"A fact has 1 to {LONGEST} characters, such as: invoices go to Documents/Tax", "invalid")
    return line


def _terms(text: str) -> set[str]:
    """The words of substance. Chinese has no spaces, so there each pair of characters stands for one."""
    text = cues.pattern("memory.idle").sub(" ", cues.pattern("other.filler").sub(" ", names.fold(text)))
    pairs = {a + b for run in _HAN.findall(text) for a, b in pairwise(run)}
    return pairs | set(names.parts(_HAN.sub(" ", text)))


def _parted(text: str) -> tuple[str, str, str]:
    """What a fact is about, the words that link that to the rest, and the rest."""
    text = names.fold(text)
    links = [each for cue in ("memory.place", "memory.is") for each in cues.pattern(cue).finditer(text)]
    links = [each for each in links if _terms(text[: each.start()])]
    # In "letters to Anna go in Family", the bare "to" is part of the subject.
    links = [each for each in links if each[0] not in _PREPOSITIONS] or links
    link = min(links, key=re.Match.start, default=None)
    return (text[: link.start()], link[0], text[link.end() :]) if link else (text, "", "")


def _subject(text: str) -> set[str]:
    before, _, after = _parted(text)
    return _terms(_ADDRESS.sub(" ", before)) or _terms(after) or _terms(before)


def _slot(text: str) -> tuple[frozenset[str], bool] | None:
    before, link, after = _parted(text)
    is_place = cues.pattern("memory.place").fullmatch(link) or cues.find("memory.holder", before)
    return (frozenset(_terms(before)), "@" in after) if link and (is_place or _ADDRESS.search(after)) else None
