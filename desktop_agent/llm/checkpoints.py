"""Copies of a context's state, in memory. They are the only way back for a model that cannot rewind."""

import ctypes
from dataclasses import dataclass
from typing import Any, Self

from desktop_agent.llm.native import llama


@dataclass(frozen=True)
class Checkpoint:
    length: int
    """In tokens."""
    data: "ctypes.Array[ctypes.c_uint8]"
    flags: int

    @classmethod
    def take(cls, context: Any, length: int, whole: bool = False) -> Self:
        """Unless `whole`, it leaves out what can be cut short, and is good only while the context holds its tokens."""
        flags = llama.LLAMA_STATE_SEQ_FLAGS_NONE if whole else llama.LLAMA_STATE_SEQ_FLAGS_PARTIAL_ONLY
        data = (ctypes.c_uint8 * llama.llama_state_seq_get_size_ext(context, 0, flags))()
        llama.llama_state_seq_get_data_ext(context, data, len(data), 0, flags)
        return cls(length, data, flags)

    def restore(self, context: Any) -> bool:
        return bool(
            llama.llama_state_seq_set_data_ext(context, self.data, len(self.data), 0, self.flags)
            and llama.llama_memory_seq_rm(llama.llama_get_memory(context), 0, self.length, -1)
        )
