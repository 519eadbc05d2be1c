"""The sentences that may answer a question, out of the passages that were found."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from desktop_agent.documents.search import terms
from desktop_agent.documents.search.clue import Clue
from desktop_agent.documents.search.passages import MAIL_HEADER, Passage
from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.store import first_of, text_of

MOST_ALIKE = 3
"""Of one clause in several documents. More would crowd out every other sentence."""
_SHORT_DOCUMENT = 12
"""In passages. All of a letter is about whoever signs it."""
_ABOUT_MAIL = re.compile(r"\b(e-?mail|mail|message|sent|send|sender|wrote|written|reply)\b|邮件|发件", re.IGNORECASE)


@dataclass(frozen=True)
class Sentence:
    id: int
    """Of its passage."""
    passage: Passage
    words: str

    @property
    def text(self) -> int:
        return text_of(self.id)

    @cached_property
    def terms(self) -> set[str]:
        """With those of its heading."""
        return terms.of(f"{self.passage.heading}\n{self.words}")

    @cached_property
    def wording(self) -> str:
        """The same for a clause in each document that was made from one form."""
        return re.sub(r"\d[\d,.]*", "0", self.words)

    def has(self, clue: Clue) -> bool:
        return clue.terms <= self.terms or terms.stem(clue.word) in self.terms

    def is_like(self, other: "Sentence", names: Iterable[Clue] = ()) -> bool:
        """Whether the two say the same, of other parties or with other figures."""
        apart = frozenset[str]().union(*(each.terms for each in names))
        one, two = ({term for term in terms.of(each.words) - apart if term.isalpha()} for each in (self, other))
        return 3 * len(one & two) >= len(one) + len(two) > 0


def of(scope: Scope, ids: Sequence[int], question: str, names: Sequence[Clue], most: int) -> list[Sentence]:
    found: list[Sentence] = []
    seen = Counter[str]()
    for sentence in _each(scope, _of_the_named(scope, ids, names)):
        is_header = MAIL_HEADER.match(sentence.words) and not sentence.words.startswith("Subject")
        seen[sentence.wording] += 1
        if seen[sentence.wording] <= MOST_ALIKE and not (is_header and not _ABOUT_MAIL.search(question)):
            found.append(sentence)
        if len(found) == most:
            break
    return [each for each in found if not _is_of_another(each, found, names, scope)]


def _each(scope: Scope, ids: Iterable[int]) -> Iterator[Sentence]:
    for id_ in ids:
        passage = scope.store.passage(id_)
        yield from (Sentence(id_, passage, words) for words in passage.text.split("\n"))


def _of_the_named(scope: Scope, ids: Sequence[int], names: Sequence[Clue]) -> list[int]:
    """Where a name only heads a section, or stands in a row or in one place of a long text, the rest is of others."""
    allowed: dict[int, set[int] | None] = {}
    for text in {text_of(each) for each in ids} if names else ():
        mentioned = [name for name in names if text not in name.called]
        places = [{each for each in name.passages if text_of(each) == text} for name in mentioned]
        together = set.intersection(*places) or min(places, key=len) if places else set()
        first = scope.store.passage(min(together)) if together else None
        if first and first.is_row and _is_only_row(scope, text):
            continue
        if first and (first.is_row or all(name.terms <= terms.of(first.heading) for name in mentioned)):
            allowed[text] = together
        elif scope.sources[text].text.size > _SHORT_DOCUMENT:
            passing = [its for name, its in zip(mentioned, places, strict=True) if not name.identifies(text, scope)]
            # A name that runs through a document is one of its parties.
            if passing and len(rarest := min(passing, key=len)) < MOST_ALIKE:
                allowed[text] = {each + step for each in rarest for step in (0, 1)}
    return [each for each in ids if each in (allowed.get(text_of(each)) or [each])]


def _is_only_row(scope: Scope, text: int) -> bool:
    """All of a receipt for one thing is about that thing."""
    size = scope.sources[text].text.size
    return size <= _SHORT_DOCUMENT and sum(scope.store.passage(first_of(text) + n).is_row for n in range(size)) == 1


def _is_of_another(sentence: Sentence, among: Sequence[Sentence], names: Sequence[Clue], scope: Scope) -> bool:
    """As Tom's line is, in a list that has a like one for Anna."""
    lacking = [name for name in names if sentence.text not in name.called and not sentence.has(name)]
    return any(
        other.text == sentence.text and any(map(other.has, lacking)) and other.is_like(sentence, names)
        for other in among
    )
