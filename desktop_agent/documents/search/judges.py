"""The second pass: how well each sentence answers, and whether the best one does at all.

The weights were fitted on the benchmark's tuning set and on other model-written questions.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.search import chinese, english, terms
from desktop_agent.documents.search.clue import Clue
from desktop_agent.documents.search.retrieval import Vector
from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.sentences import Sentence
from desktop_agent.documents.search.vocabulary import lacks_figure
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.reranking import Reranker

_ECHO = 2.0
"""What a sentence loses if it only repeats the title."""


@dataclass
class ByWords:
    """For Chinese, and where the models are not installed."""

    scope: Scope
    question: str
    clues: Sequence[Clue]
    close: ClassVar[float] = 0.6
    """Two scores that differ by less are as good as each other."""

    @cached_property
    def names(self) -> list[Clue]:
        return [each for each in self.clues if each.is_name]

    @cached_property
    def matter(self) -> list[Clue]:
        return [each for each in self.clues if not each.is_name]

    @cached_property
    def _subjects(self) -> list[Clue]:
        meant = frozenset(self.scope.sources).intersection(*(each.texts for each in self.names))
        return [each for each in self.names if any(each.identifies(text, self.scope) for text in meant)]

    @property
    def asked(self) -> Vector | None:
        return None

    @property
    def plain(self) -> str:
        """The question for a second opinion, if one can be had."""
        return ""

    def scores(self, sentences: Sequence[Sentence], most: int) -> dict[Sentence, float]:
        return {each: 10 * self.covered(each) + self._bias(each) for each in sentences}

    def support(self, best: Sentence, score: float, lead: float, rival: float) -> float:
        """The log odds that it answers. It scores `lead` over its document's next, and a sibling `rival` over it."""
        enough = 0.28 if self.names else 0.45  # With no name known, the words that are lacking may be one.
        return 10 * (self.covered(best) - enough) - 9 * (rival > 1.5) - 3 * lacks_figure(self.question, best.words)

    def covered(self, sentence: Sentence) -> float:
        """The share of the matter, by rarity, that the sentence or its document's title has."""
        # What the title says is true of each sentence, so it tells little.
        weights = [each.weight * (0.3 if sentence.text in each.called else 1) for each in self.matter]
        held = sum(weight * self._share(each, sentence) for weight, each in zip(weights, self.matter, strict=True))
        return held / sum(weights) if weights else 1.0

    def _share(self, clue: Clue, sentence: Sentence) -> float:
        if sentence.has(clue) or sentence.text in clue.called:
            return 1.0
        around = 0.4 if sentence.id in clue.passages else 0.2 * (sentence.text in clue.texts)
        return max(around, chinese.share(clue, sentence.words) if terms.has_han(clue.word) else 0)

    def _bias(self, sentence: Sentence) -> float:
        is_title = sentence.words.removeprefix("Subject: ") == self.scope.sources[sentence.text].text.title
        is_statement = sentence.passage.is_row or len(sentence.terms) > 7 or ":" in sentence.words
        passing = [each for each in self.names if not each.identifies(sentence.text, self.scope)]
        mention = 2 * bool(passing and is_statement and all(map(sentence.has, passing)))
        # Where a document is about a name, one that only mentions it is seldom meant.
        mention -= 2 * any(sentence.text in each.texts and each in self._subjects for each in passing)
        # A thing's own line has its figures.
        mention += 2 * any(sentence.has(each) for each in self.names if each.is_thing and not each.called)
        return mention - 2 * is_title - 2 * lacks_figure(self.question, sentence.words)


@dataclass
class ByMeaning(ByWords):
    """Names are settled by code, so the models see the same question and clause for every sibling."""

    embedder: Embedder
    reranker: Reranker
    deadline: Deadline
    close: ClassVar[float] = 1.2
    _vectors: dict[str, Vector] = field(default_factory=dict)

    @cached_property
    def parties(self) -> list[Clue]:
        """A code that is only mentioned, as a fault's is, stays a part of what is asked."""
        return [
            each
            for each in self.names
            if not re.search(r"\d", each.word) or any(each.identifies(text, self.scope) for text in each.texts)
        ]

    @cached_property
    def plain(self) -> str:
        return english.without(self.question, self.parties)

    @property
    def asked(self) -> Vector:
        return self._vector(self.plain)

    def scores(self, sentences: Sequence[Sentence], most: int) -> dict[Sentence, float]:
        """Only the `most` that are nearest go to the reranker."""
        near = {each: self._nearness(each) for each in sentences}
        chosen = sorted(near, key=lambda each: -near[each] - 2 * self.covered(each))[:most]
        pairs = []
        for each in chosen:
            who = " ".join(clue.word for clue in (*self.parties, *self._filed(each)))
            title, reading = self._nameless(self.scope.sources[each.text].text.title), self._reading(each)
            pairs += [(self.plain, reading), (self.question, f"{who} {title}. {reading.removeprefix(f'{title}: ')}")]
        read = self.reranker.scores(pairs, self.deadline)
        both = zip(chosen, read[::2], read[1::2], strict=True)
        return {each: near[each] + 0.13 * a + 0.4 * b - _ECHO * self._echoes(each) for each, a, b in both}

    def support(self, best: Sentence, score: float, lead: float, rival: float) -> float:
        """A word that the sentence lacks is either put otherwise there, or is what makes it another question.

        In the second case the sentence fits the question better without the word.
        """
        reading = self._reading(best)
        lacking = [each for each in self.matter if not (best.has(each) or best.text in each.called)]
        shorter = [" ".join(re.sub(rf"\b{re.escape(each.word)}\b", "", self.plain).split()) for each in lacking]
        whole, *others = self.reranker.scores([(each, reading) for each in (self.plain, *shorter)], self.deadline)
        gain = max((each - whole for each in others), default=-2)
        kinship = min((float(self._vector(each.word) @ self._vector(reading)) for each in lacking), default=0.4)
        standing = 0.25 * score + 0.3 * min(lead, 5) - 0.42 * max(rival, -2)
        return standing - 0.3 * gain + 4 * kinship - lacks_figure(self.question, best.words) - 1.9

    def _nearness(self, sentence: Sentence) -> float:
        texts = (self._reading(sentence), self._nameless(sentence.words.replace("\t", ": ")))
        alone, headed = (float(self._vector(each) @ self.asked) for each in reversed(texts))
        whole = float(self._vector(self._nameless(sentence.passage.reading())) @ self.asked)
        return 4.5 * alone + 2.5 * headed + 3 * whole + self._bias(sentence)

    def _echoes(self, sentence: Sentence) -> bool:
        """Whether it has only those words of the question that the title has too. Both models overrate that."""
        own = terms.of(sentence.words)
        titled = [each for each in self.matter if sentence.text in each.called]
        others = [each for each in self.matter if each not in titled]
        return any(each.terms <= own for each in titled) and bool(others) and not any(map(sentence.has, others))

    def _filed(self, sentence: Sentence) -> list[Clue]:
        """With no name in the question, its words in a path or a title are all that picks the document."""
        return [] if self.names else [each for each in self.matter if sentence.text in each.called]

    def _reading(self, sentence: Sentence) -> str:
        return self._nameless(sentence.passage.reading(sentence.words))

    def _nameless(self, text: str) -> str:
        for each in self.parties:
            text = re.sub(rf"(?i)\b{re.escape(each.word)}\b", "", text)
        return " ".join(text.split())

    def _vector(self, text: str) -> Vector:
        if text not in self._vectors:
            self.deadline.check()
            self._vectors[text] = self.embedder.embed([text])[0]
        return self._vectors[text]
