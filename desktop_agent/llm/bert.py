"""The forward pass of a BERT that scores a pair of texts. It runs from safetensors, with no PyTorch."""

import json
import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_Array = NDArray[np.float32]
_WORDS = "embeddings.word_embeddings.weight"


class Bert:
    def __init__(self, path: Path, heads: int) -> None:
        data = np.memmap(path, np.uint8, "r")
        start = 8 + int.from_bytes(data[:8].tobytes(), "little")
        mapped = {
            name.removeprefix("bert."): data[start:][slice(*each["data_offsets"])].view("<f4").reshape(each["shape"])
            for name, each in json.loads(data[8:start].tobytes()).items()
            if each.get("dtype") == "F32"
        }
        # The file's numbers are not aligned, which BLAS needs. Few words are ever looked up, so those stay on disk.
        self._weights = {name: np.array(each, copy=None if name == _WORDS else True) for name, each in mapped.items()}
        self._layers = sum(name.endswith("query.bias") for name in mapped)
        self._heads = heads

    def scores(self, pairs: Sequence[tuple[list[int], list[int]]]) -> list[float]:
        """The pairs lie end to end in one matrix, so that none needs padding."""
        ends = list(accumulate((len(first + second) for first, second in pairs), initial=0))
        rows = asking = [slice(*each) for each in pairwise(ends)]
        state = self._normed("embeddings", np.concatenate([self._embedded(*pair) for pair in pairs]))
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            keys, values = (self._linear(f"{layer}.attention.self.{each}", state) for each in ("key", "value"))
            if number == self._layers - 1:  # The score is read from each pair's first token alone.
                state, asking = state[ends[:-1]], [slice(index, index + 1) for index in range(len(pairs))]
            queries = self._linear(f"{layer}.attention.self.query", state)
            heard = [self._attended(queries[a], keys[b], values[b]) for a, b in zip(asking, rows, strict=True)]
            state = self._added(f"{layer}.attention.output", np.concatenate(heard), state)
            state = self._added(f"{layer}.output", _gelu(self._linear(f"{layer}.intermediate.dense", state)), state)
        return list(map(float, self._linear("classifier", np.tanh(self._linear("pooler.dense", state)))[:, 0]))

    def _embedded(self, first: list[int], second: list[int]) -> _Array:
        sides = self._weights["embeddings.token_type_embeddings.weight"][[0] * len(first) + [1] * len(second)]
        positions = self._weights["embeddings.position_embeddings.weight"][: len(sides)]
        return np.asarray(self._weights[_WORDS][first + second] + sides + positions)

    def _attended(self, queries: _Array, keys: _Array, values: _Array) -> _Array:
        asked, known, told = (x.reshape(len(x), self._heads, -1).swapaxes(0, 1) for x in (queries, keys, values))
        likeness = asked @ known.swapaxes(1, 2) / math.sqrt(asked.shape[2])
        shares = np.exp(likeness - likeness.max(axis=2, keepdims=True))
        return np.asarray((shares @ told / shares.sum(axis=2, keepdims=True)).swapaxes(0, 1).reshape(queries.shape))

    def _added(self, name: str, change: _Array, state: _Array) -> _Array:
        return self._normed(name, self._linear(f"{name}.dense", change) + state)

    def _linear(self, name: str, state: _Array) -> _Array:
        return np.asarray(state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])

    def _normed(self, name: str, state: _Array) -> _Array:
        scaled = (state - state.mean(axis=1, keepdims=True)) / np.sqrt(state.var(axis=1, keepdims=True) + 1e-12)
        return np.asarray(scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"])


def _gelu(x: _Array) -> _Array:
    """The usual approximation, since NumPy has no erf."""
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x))))
