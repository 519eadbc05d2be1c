"""What the binding leaves out of ggml: the GPUs' free memory, and a GGUF's header. Only child processes import this."""

import ctypes
import functools
import os
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, byref, c_bool, c_char_p, c_int, c_int32, c_int64, c_size_t, c_uint32, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from llama_cpp._ctypes_extensions import load_shared_library

from desktop_agent.core.errors import Failed
from desktop_agent.llm.native import last_error, llama

_DEDICATED, _INTEGRATED = 1, 2  # ggml_backend_dev_type
_UINT32, _INT32, _STRING, _ARRAY = 4, 5, 8, 9  # gguf_type


@dataclass(frozen=True)
class Card:
    name: str
    free: int
    """In bytes."""


def has_gpu() -> bool:
    return bool(_devices())


def cards() -> list[Card]:
    found = []
    for device in _devices():
        free, total = c_size_t(), c_size_t()
        _call("ggml_backend_dev_memory", None, device, byref(free), byref(total))
        found.append(Card(_call("ggml_backend_dev_description", c_char_p, device).decode(errors="replace"), free.value))
    return found


def _devices() -> list[c_void_p]:
    """Those that llama.cpp uses: the dedicated GPUs or, with none, the integrated ones."""
    count = _call("ggml_backend_dev_count", c_size_t, library="ggml")
    every = [c_void_p(_call("ggml_backend_dev_get", c_void_p, c_size_t(at), library="ggml")) for at in range(count)]
    dedicated, integrated = (
        [each for each in every if _call("ggml_backend_dev_type", c_int, each) == kind]
        for kind in (_DEDICATED, _INTEGRATED)
    )
    return dedicated or integrated


class _Reading(ctypes.Structure):
    _fields_ = (("no_alloc", c_bool), ("ctx", c_void_p))  # gguf_init_params


@dataclass(frozen=True)
class Header:
    """Read by ggml, since the gguf package takes seconds over a large vocabulary."""

    handle: c_void_p

    def tensors(self) -> dict[str, int]:
        """The bytes of each."""
        sizes = {}
        for at in map(c_int64, range(_call("gguf_get_n_tensors", c_int64, self.handle))):
            name = _call("gguf_get_tensor_name", c_char_p, self.handle, at).decode(errors="replace")
            sizes[name] = _call("gguf_get_tensor_size", c_size_t, self.handle, at)
        return sizes

    def number(self, key: str) -> int:
        """A setting of the model's architecture; the largest, if each layer has its own. 0 if there is none."""
        at, kind = self._find("general.architecture")
        family = _call("gguf_get_val_str", c_char_p, self.handle, at) if kind == _STRING else b""
        at, kind = self._find(f"{family.decode(errors='replace')}.{key}")
        if kind == _ARRAY and _call("gguf_get_arr_type", c_int, self.handle, at) in (_UINT32, _INT32):
            values = _call("gguf_get_arr_data", POINTER(c_int32), self.handle, at)
            return int(max(values[: _call("gguf_get_arr_n", c_size_t, self.handle, at)], default=0))
        return int(_call("gguf_get_val_u32", c_uint32, self.handle, at)) if kind == _UINT32 else 0

    def vocabulary(self) -> int:
        at, kind = self._find("tokenizer.ggml.tokens")
        return int(_call("gguf_get_arr_n", c_size_t, self.handle, at)) if kind == _ARRAY else 0

    def _find(self, key: str) -> tuple[c_int64, int | None]:
        at = c_int64(_call("gguf_find_key", c_int64, self.handle, key.encode()))
        return at, _call("gguf_get_kv_type", c_int, self.handle, at) if at.value >= 0 else None


@contextmanager
def header_of(file: Path) -> Iterator[Header]:
    if not (handle := c_void_p(_call("gguf_init_from_file", c_void_p, os.fsencode(file), _Reading(True)))):
        raise Failed(f"Could not read {file.name} ({last_error()}). Remove it and add it again.", "model")
    try:
        yield Header(handle)
    finally:
        _call("gguf_free", None, handle)


def _call(name: str, result: Any, *arguments: object, library: str = "ggml-base") -> Any:
    function = _library(library)[name]
    function.restype = result
    return function(*arguments)


@functools.cache
def _library(name: str) -> Any:
    return load_shared_library(name, Path(llama.llama_cpp._lib._name).parent)  # type: ignore[no-untyped-call,unused-ignore]
