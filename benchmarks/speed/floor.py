"""The least time that a plan can take, token by token: what must be read and written, at llama.cpp's raw rates.

The rates come from bare `llama_decode` calls in a default context, with no adapter, grammar or sampling.
"""

import ctypes
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import mean, median
from typing import Any

from benchmarks.requests.trial import Trial
from benchmarks.speed.figures import Figures
from desktop_agent.core.model import Prompt
from desktop_agent.llm.chat import Chat
from desktop_agent.llm.native import last_error, llama
from desktop_agent.llm.vocabulary import Vocabulary

_ROUNDS = 15
_WRITTEN = 20
_BATCH = 512


def measure(file: Path, bare: Prompt, is_trained: bool, trials: Sequence[Trial], threads: int) -> Figures:
    """Counts the first call of each trial. One that needed no model has a floor of nothing."""
    with _loaded(file) as model:
        vocabulary = Vocabulary(llama.llama_model_get_vocab(model))
        chat = Chat(llama.llama_model_chat_template(model, None).decode(), vocabulary)

        def split(text: str) -> tuple[list[int], list[int]]:
            tokens, fixed = (vocabulary.bare(text), 0) if is_trained else chat.tokens(replace(bare, text=text))
            return tokens[:fixed], tokens[fixed:]

        read = [split(each.inputs[0])[1] if each.inputs else [] for each in trials]
        # Reading the prompt yields the first token, and the last one yields the end mark.
        written = [len(vocabulary.plain(each.outputs[0])) if each.outputs else 0 for each in trials]
        prefix, usual = split("a")[0], sorted(filter(None, read), key=len)
        reading, writing = _rates(model, file.parent, prefix, usual[len(usual) // 2], threads)
    note = (
        f"On average {mean(map(len, read)):.0f} tokens to read at {reading:.0f} a second, and {mean(written):.0f} to "
        f"write at {writing:.1f}, after a prefix of {len(prefix):,}."
    )
    return Figures([len(some) / reading + count / writing for some, count in zip(read, written, strict=True)], note)


def _rates(model: Any, models: Path, prefix: list[int], request: list[int], threads: int) -> tuple[float, float]:
    """Tokens a second: for a request in one batch, and then for one token at a time."""
    settings = llama.llama_context_default_params()
    settings.n_ctx = len(prefix) + len(request) + _BATCH
    settings.n_threads = settings.n_threads_batch = threads
    context = llama.llama_init_from_model(model, settings)

    def decode(tokens: Sequence[int]) -> float:
        array = (llama.llama_token * len(tokens))(*tokens)
        began = time.perf_counter()
        if llama.llama_decode(context, llama.llama_batch_get_one(array, len(tokens))):
            raise SystemExit(f"llama_decode failed: {last_error()}")
        llama.llama_synchronize(context)
        return time.perf_counter() - began

    def restores(state: Path) -> bool:
        tokens, count = (llama.llama_token * len(prefix))(), ctypes.c_size_t()
        size = llama.llama_state_seq_load_file(context, os.fsencode(state), 0, tokens, len(prefix), ctypes.byref(count))
        return bool(size) and tokens[: count.value] == prefix

    try:
        memory, reading, writing = llama.llama_get_memory(context), [], list[float]()
        if not (prefix and any(map(restores, models.glob("prefixes/*.state")))):  # Only to spare a minute.
            llama.llama_memory_clear(memory, False)
            for start in range(0, len(prefix), _BATCH):
                decode(prefix[start : start + _BATCH])
        for _ in range(_ROUNDS):
            llama.llama_memory_seq_rm(memory, 0, len(prefix), -1)
            reading.append(decode(request))
            writing.append(mean(decode(request[-1:]) for _ in range(_WRITTEN)))
    finally:
        llama.llama_free(context)
    return len(request) / median(reading), 1 / median(writing)


@contextmanager
def _loaded(file: Path) -> Iterator[Any]:
    settings = llama.llama_model_default_params()
    settings.n_gpu_layers = 0
    if not (model := llama.llama_model_load_from_file(os.fsencode(file), settings)):
        raise SystemExit(f"Could not load {file.name}: {last_error()}")
    try:
        yield model
    finally:
        llama.llama_model_free(model)
