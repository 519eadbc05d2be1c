"""How many of a model's layers go to the GPU: those that fit in its free memory. Lives in the worker."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Self

from desktop_agent.llm import ggml
from desktop_agent.llm.messages import Message, Placed, Resources

_BATCH = 512  # No less than the runtime's.
MARGIN_BYTES = 512 * 2**20
_MARGIN_SHARE = 0.1
_FLOAT, _HALF = 4, 2


@dataclass(frozen=True)
class Needs:
    """In bytes. The layers are in the order in which llama.cpp offloads: the output, then the last block first."""

    weights: tuple[int, ...]
    """Of each layer, with its recurrent state."""
    cache: tuple[int, ...]
    """Of each layer, for one token."""
    scratch: int
    context: int
    """The most tokens that it may come to hold."""

    @classmethod
    def of(cls, file: Path, context: int) -> Self:
        with ggml.header_of(file) as header:
            tensors, number, words = header.tensors(), header.number, header.vocabulary()
            context = min(context, number("context_length") or context)
            width, heads = number("embedding_length"), number("attention.head_count") or 1
            head = sum(number(f"attention.{part}_length") or width // heads for part in ("key", "value"))
            per_token = _HALF * head * (number("attention.head_count_kv") or heads)
            state = _FLOAT * number("ssm.inner_size") * (number("ssm.state_size") + number("ssm.conv_kernel"))
            blocks = min(number("block_count"), len(tensors))
        weights, cache = [tensors.get("output.weight") or tensors.get("token_embd.weight", 0)], [0]
        for block in reversed(range(blocks)):
            own = {name.split(".")[2] for name in tensors if name.startswith(f"blk.{block}.")}
            size = sum(size for name, size in tensors.items() if name.startswith(f"blk.{block}."))
            weights.append(size + state * ("ssm_out" in own))
            cache.append(per_token * ("attn_output" in own))
        # For one batch: its logits, one layer's attention scores, and a few activations.
        return cls(tuple(weights), tuple(cache), _FLOAT * _BATCH * (words + heads * context + 16 * width), context)

    def fitting(self, room: int) -> int:
        sizes = (weight + each * self.context for weight, each in zip(self.weights, self.cache, strict=True))
        return sum(total + self.scratch <= room for total in accumulate(sizes))

    def yet_to_take(self, layers: int, tokens: int) -> int:
        """What a context of that many tokens would add by growing to its limit."""
        whole = sum(self.cache[:layers]) * self.context + self.scratch * bool(layers)
        return whole * max(0, self.context - tokens) // self.context


class Offloader:
    """Shares the GPU among a worker's models."""

    def __init__(self, tell: Callable[[Message], None]) -> None:
        self._tell = tell
        self._placed: dict[Path, tuple[Needs, int]] = {}

    def layers(self, file: Path, resources: Resources, loaded: Mapping[Path, int]) -> int:
        """`loaded` gives the size of each other model's context, which must keep its room to grow."""
        if resources.gpu_layers == 0 or not ggml.has_gpu():
            return 0
        self._tell(Placed(file, "on the GPU"))  # Merely asking a full or faulty card can end the process.
        cards, needs = ggml.cards(), Needs.of(file, resources.context)
        room = sum(max(0, card.free - max(MARGIN_BYTES, int(card.free * _MARGIN_SHARE))) for card in cards)
        room -= sum(
            other.yet_to_take(layers, loaded[each]) for each, (other, layers) in self._placed.items() if each in loaded
        )
        layers = min(resources.gpu_layers or needs.fitting(room), len(needs.weights))
        self._placed[file] = needs, layers
        names = " and ".join(card.name for card in cards)
        self._tell(Placed(file, f"{layers} of {len(needs.weights)} layers on {names}" if layers else ""))
        return layers
