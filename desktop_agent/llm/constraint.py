"""A GBNF grammar, partly matched, that says which tokens may come next."""

import ctypes
import math
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from desktop_agent.core.errors import Failed
from desktop_agent.llm.native import llama
from desktop_agent.llm.vocabulary import Vocabulary

_CANDIDATE = np.dtype([("id", np.int32), ("logit", np.float32), ("p", np.float32)])  # llama_token_data
# Matching the whole vocabulary can cost more than running the model, so the likeliest few are tried first.
_FEW = 16
_MANY = 256
_NEGLIGIBLE = math.log(0.002)


class Constraint:
    def __init__(self, sampler: Any) -> None:
        self._sampler = sampler

    @classmethod
    def parse(cls, vocabulary: Vocabulary, grammar: str) -> Self:
        # An empty grammar would allow anything, and the null sampler of a bad one crashes when used.
        sampler = grammar and llama.llama_sampler_init_grammar(vocabulary.handle, grammar.encode(), b"root")
        if not sampler:
            raise Failed("The grammar for this request is not valid GBNF. Please report this.", code="grammar")
        return cls(sampler)

    def copy(self) -> Self:
        return type(self)(llama.llama_sampler_clone(self._sampler))

    def accept(self, token: int) -> None:
        """Only for a token that `options` gave: any other aborts the process."""
        llama.llama_sampler_accept(self._sampler, token)

    def options(self, logits: NDArray[np.float32]) -> list[tuple[int, float]]:
        """The likeliest allowed tokens, best first, each with its probability among them."""
        few = _top(logits, _FEW)
        allowed = self._allowed(few, logits)
        if not len(allowed) or logits[few].min() - logits[allowed].max() > _NEGLIGIBLE:
            allowed = self._allowed(_top(logits, _MANY), logits)
        if not len(allowed):
            allowed = self._allowed(np.arange(len(logits)), logits)
        if not len(allowed):
            return []
        weights = np.exp(logits[allowed].astype(np.float64) - logits[allowed].max())
        weights /= weights.sum()
        return [(int(allowed[index]), float(weights[index])) for index in np.argsort(-weights, kind="stable")[:_FEW]]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        llama.llama_sampler_free(self._sampler)

    def _allowed(self, tokens: NDArray[np.intp], logits: NDArray[np.float32]) -> NDArray[np.intp]:
        candidates = np.zeros(len(tokens), _CANDIDATE)
        candidates["id"], candidates["logit"] = tokens, logits[tokens]
        array = llama.llama_token_data_array(
            candidates.ctypes.data_as(llama.llama_token_data_p), len(tokens), -1, False
        )
        llama.llama_sampler_apply(self._sampler, ctypes.byref(array))
        return np.asarray(candidates["id"][np.isfinite(candidates["logit"])], np.intp)


def _top(logits: NDArray[np.float32], count: int) -> NDArray[np.intp]:
    return np.argpartition(logits, -min(count, len(logits)))[-count:]
