"""The documents of one question. Every look-up goes through here, so nothing else in the index can be found."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.documents.search import terms
from desktop_agent.documents.search.store import Store, Text, text_of

_MOST_SIBLINGS = 40


@dataclass(frozen=True)
class Source:
    """A text, under each file that holds it."""

    text: Text
    paths: Mapping[Path, set[str]]
    """With the terms of each path."""
    called: set[str]
    """The terms of its paths and its title."""

    def opens_with(self, term: str) -> bool:
        return f" {term} " in self.text.opening


@dataclass
class Scope:
    store: Store
    sources: Mapping[int, Source]
    _known: dict[tuple[str, str], set[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, store: Store, shown: Mapping[Path, str], texts: Mapping[Path, Text]) -> "Scope":
        paths: dict[Text, dict[Path, set[str]]] = {}
        for path, text in texts.items():
            paths.setdefault(text, {})[path] = terms.of_path(shown[path])
        return cls(
            store,
            {text.id: Source(text, its, terms.of(text.title).union(*its.values())) for text, its in paths.items()},
        )

    def passages(self, term: str, column: str = "every") -> set[int]:
        if (term, column) not in self._known:
            found = self.store.holding(term, column) if term else []
            self._known[term, column] = {each for each in found if text_of(each) in self.sources}
        return self._known[term, column]

    def called(self, term: str) -> set[int]:
        return {id_ for id_, source in self.sources.items() if term in source.called}

    def texts(self, term: str) -> set[int]:
        return set(map(text_of, self.passages(term))) | self.called(term)

    def siblings(self, text: int) -> set[int]:
        """The documents that begin in much the same words."""
        ours = {term for term in self.sources[text].text.opening.split() if term.isalpha()}
        shared = {id_: len(ours.intersection(each.text.opening.split())) for id_, each in self.sources.items()}
        alike = [id_ for id_ in shared if id_ != text and 2 * shared[id_] > len(ours)]
        return set(sorted(alike, key=lambda id_: -shared[id_])[:: len(alike) // _MOST_SIBLINGS + 1])

    def rarity(self, texts: int) -> float:
        """From near 0 for a word of every document to 1 for a word of none. A few documents tell little of that."""
        count = len(self.sources) + 20
        return math.log((count + 1) / (texts + 1)) / math.log(count + 1)
