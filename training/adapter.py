"""Reads and writes LoRA weights as a GGUF adapter for llama.cpp."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray

Weights = Mapping[str, NDArray[np.float32]]
"""By peft's names for the parameters."""

RANK = 16
ALPHA = 32
_TENSORS = {
    "q_proj": "attn_q", "k_proj": "attn_k", "v_proj": "attn_v", "o_proj": "attn_output",
    "gate_proj": "ffn_gate", "up_proj": "ffn_up", "down_proj": "ffn_down",
}  # fmt: skip


@dataclass(frozen=True)
class Layout:
    """A Llama model's shape. llama.cpp orders the rows of each attention head differently from transformers."""

    head_size: int

    def write(self, weights: Weights, path: Path) -> None:
        writer = gguf.GGUFWriter(draft := path.with_suffix(".tmp"), "llama")
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
        for name, array in weights.items():
            writer.add_tensor(_tensor(name), self._reordered(name, array, (2, self.head_size // 2)).astype(np.float16))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()
        draft.replace(path)  # An interruption must leave the last save whole.

    def read(self, path: Path, like: Weights) -> Weights:
        stored = {tensor.name: tensor.data.astype(np.float32) for tensor in gguf.GGUFReader(path).tensors}
        if {name: array.shape for name, array in stored.items()} != {_tensor(n): a.shape for n, a in like.items()}:
            raise ValueError(f"{path} does not fit the base that its JSON file names. Mend that, or pass --fresh.")
        return {name: self._reordered(name, stored[_tensor(name)], (self.head_size // 2, 2)) for name in like}

    def _reordered(self, name: str, array: NDArray[np.float32], halves: tuple[int, int]) -> NDArray[np.float32]:
        if not re.search(r"[qk]_proj\.lora_B", name):
            return array
        return array.reshape(-1, *halves, array.shape[1]).swapaxes(1, 2).reshape(array.shape)


def _tensor(name: str) -> str:
    if not (found := re.search(r"layers\.(\d+)\..*?(\w+_proj)\.lora_([AB])", name)):
        raise ValueError(f"{name} is not a LoRA weight of a Llama layer")
    return f"blk.{found[1]}.{_TENSORS[found[2]]}.weight.lora_{found[3].lower()}"
