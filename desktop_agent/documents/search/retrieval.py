"""The first pass: passages by their words and by their vectors, with the two orders fused."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from desktop_agent.documents.search.clue import Clue
from desktop_agent.documents.search.scope import Scope
from desktop_agent.documents.search.store import first_of, text_of
from desktop_agent.documents.search.updating import SCALE
from desktop_agent.llm.embedding import WIDTH

Vector = NDArray[np.float32]
_DEPTH = 300
_FUSION = 20


def vectors(scope: Scope, text: int) -> Vector:
    stored = np.frombuffer(scope.store.vectors(text), np.int8)
    return np.asarray(stored.reshape(-1, WIDTH) / np.float32(SCALE), np.float32)


def passages(scope: Scope, texts: Collection[int], clues: Sequence[Clue], asked: Vector | None) -> list[int]:
    """The likeliest first."""
    about = {text: sum(clue.weight for clue in clues if text in clue.called) for text in texts}
    orders = [_by_words(texts, clues, about)]
    if asked is not None:
        orders.append(_by_meaning(scope, texts, asked, about))
    fused: dict[int, float] = defaultdict(float)
    for scores in orders:
        for rank, id_ in enumerate(sorted(scores, key=lambda each: (-scores[each], each))[:_DEPTH]):
            fused[id_] += 1 / (_FUSION + rank)
    return sorted(fused, key=lambda each: -fused[each])


def _by_words(texts: Collection[int], clues: Sequence[Clue], about: Mapping[int, float]) -> dict[int, float]:
    """A word in the name or the title of a document counts for each of its passages."""
    scores = {first_of(text): 0.8 * about[text] for text in texts if about[text]}
    for clue in clues:
        for id_ in clue.passages | clue.near:
            if (text := text_of(id_)) in texts:
                share = 0.2 if text in clue.called else 1 if id_ in clue.passages else 0.3
                scores[id_] = scores.get(id_, 0.8 * about[text]) + clue.weight * share
    return scores


def _by_meaning(scope: Scope, texts: Collection[int], asked: Vector, about: Mapping[int, float]) -> dict[int, float]:
    scores: dict[int, float] = {}
    for text in texts:
        likeness = vectors(scope, text) @ asked
        for number in np.argsort(-likeness)[: max(_DEPTH // len(texts), 10)]:
            if likeness[number]:
                scores[first_of(text) + int(number)] = float(likeness[number]) + 0.1 * about[text]
    return scores
