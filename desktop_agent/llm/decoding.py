"""Greedy output: under a grammar, with the readings that nearly won, or as free text."""

import codecs
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from desktop_agent.core.model import Reading
from desktop_agent.llm.constraint import Constraint
from desktop_agent.llm.guessing import Guesser
from desktop_agent.llm.runtime import Runtime

FORK_RATIO = 0.04
"""A runner-up token this likely, relative to the best one, starts a rival reading."""
_HOPELESS = 0.001  # A rival is given up once it is this unlikely, relative to the greedy reading.
_TRIES_PER_RIVAL = 2
_Guess = Callable[[Sequence[int]], Sequence[int]]


@dataclass(frozen=True)
class _Path:
    tokens: tuple[int, ...] = ()
    probability: float = 1.0
    finished: bool = False


def readings(
    runtime: Runtime, prompt: list[int], grammar: str, max_tokens: int, rivals: int, start: str = "", least: float = 0
) -> list[Reading]:
    """`start` and `least` are those of `Prompt`."""
    with Constraint.parse(runtime.vocabulary, grammar) as constraint:
        search = _Search(runtime, prompt, constraint, max_tokens)
        best, forks = search.greedy(runtime.vocabulary.plain(start))
        first = search.reading(best)
        found = {first.text: first}
        for fork in forks[: rivals * _TRIES_PER_RIVAL]:
            if len(found) > rivals:
                break
            if rival := search.rival(fork, best, max(least, _HOPELESS)):
                reading = search.reading(rival)
                found.setdefault(reading.text, reading)
    return sorted(found.values(), key=lambda reading: -reading.probability)


class _Search:
    def __init__(self, runtime: Runtime, prompt: list[int], constraint: Constraint, max_tokens: int) -> None:
        self._runtime = runtime
        self._vocabulary = runtime.vocabulary
        self._prompt = prompt
        self._constraint = constraint
        self._max_tokens = max_tokens

    def greedy(self, start: list[int]) -> tuple[_Path, list[_Path]]:
        """The greedy path, and the places where it nearly went another way, the closest call first."""
        path = _Path()
        forks = []
        for path, others in self._walk(_Path(), lambda written: () if written else start):
            forks += [(other.probability / path.probability, other) for other in others if path.probability]
        return path, [fork for _, fork in sorted(forks, key=lambda pair: -pair[0])]

    def rival(self, fork: _Path, best: _Path, least: float) -> _Path | None:
        """None when it is cut short, fades below `least`, or merely spells the greedy path with other tokens."""
        if fork.finished:
            return fork
        if fork.probability < best.probability * least:
            return None
        spelled = set(accumulate(map(self._vocabulary.piece, best.tokens)))
        for path, _ in self._walk(fork, Guesser(best.tokens, sure_after=2).guess):
            if path.finished:
                return path
            if self._bytes(path) in spelled or path.probability < best.probability * least:
                break
        return None

    def reading(self, path: _Path) -> Reading:
        return Reading(self._bytes(path).decode(errors="replace"), path.finished, path.probability)

    def _walk(self, path: _Path, guess: _Guess) -> Iterator[tuple[_Path, list[_Path]]]:
        """Each greedy step from `path`, with the runners-up at that step."""
        with self._constraint.copy() as constraint:
            for token in path.tokens:
                constraint.accept(token)
            while options := self._options(constraint, path, guess(path.tokens)):
                least = options[0][1] * FORK_RATIO
                path, *others = (self._then(path, token, chance) for token, chance in options if chance >= least)
                if len(path.tokens) > self._max_tokens:
                    return
                yield path, [other for other in others if len(other.tokens) <= self._max_tokens]
                if path.finished:
                    return
                constraint.accept(path.tokens[-1])

    def _options(self, constraint: Constraint, path: _Path, guess: Sequence[int]) -> list[tuple[int, float]]:
        """A model may have several end tokens, which are all the same choice."""
        options = constraint.options(self._runtime.logits([*self._prompt, *path.tokens], guess))
        ends = {token: chance for token, chance in options if self._vocabulary.ends(token)}
        if len(ends) > 1:
            options = [(min(ends), min(1.0, sum(ends.values()))), *(each for each in options if each[0] not in ends)]
        return sorted(options, key=lambda option: -option[1])

    def _then(self, path: _Path, token: int, chance: float) -> _Path:
        finished = self._vocabulary.ends(token)
        return _Path(path.tokens if finished else (*path.tokens, token), path.probability * chance, finished)

    def _bytes(self, path: _Path) -> bytes:
        return b"".join(map(self._vocabulary.piece, path.tokens))


def stream(runtime: Runtime, prompt: list[int], max_tokens: int, on_text: Callable[[str], None]) -> Reading:
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    tokens = list(prompt)
    written, guesser = "", Guesser(prompt, sure_after=4)  # A correction or a quote is mostly a copy.
    while not runtime.vocabulary.ends(
        token := int(runtime.logits(tokens, guesser.guess(tokens[len(prompt) :])).argmax())
    ):
        if len(tokens) - len(prompt) >= max_tokens:
            return Reading(written, finished=False)
        tokens.append(token)
        text = decoder.decode(runtime.vocabulary.piece(token))
        if text := text if written else text.lstrip():
            written += text
            on_text(text)
    return Reading(written)
