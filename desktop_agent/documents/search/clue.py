"""A word of a question that an answer must account for."""

from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.store import text_of


@dataclass(frozen=True)
class Clue:
    word: str
    start: int
    """In the question."""
    terms: frozenset[str]
    passages: frozenset[int]
    called: frozenset[int]
    """The texts that have it in their path or title."""
    texts: frozenset[int]
    """All that have it anywhere."""
    weight: float
    is_name: bool = False
    """If so, a document without it cannot be the one that is meant."""
    is_thing: bool = False
    """A plain word that serves as a name, as "kettle" does among receipts."""
    near: frozenset[int] = frozenset()
    """The passages that have something like it."""

    @classmethod
    def of(cls, word: str, start: int, parts: Sequence[str], scope: Scope, whole: str = "") -> "Clue":
        """It is found where all its parts are, or the term for the whole."""
        passages = frozenset(set.intersection(*map(scope.passages, parts)) | scope.passages(whole))
        called = frozenset(set.intersection(*map(scope.called, parts)) | scope.called(whole))
        texts = frozenset(map(text_of, passages)) | called
        return cls(word, start, frozenset(parts), passages, called, texts, scope.rarity(len(texts)))

    @property
    def end(self) -> int:
        return self.start + len(self.word)

    def identifies(self, text: int, scope: Scope) -> bool:
        """Whether that document is about it, and does not merely mention it."""
        return text in self.called or all(map(scope.sources[text].opens_with, self.terms))
