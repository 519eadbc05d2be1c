"""One loaded model and the tokens that it has computed so far. Lives in the worker."""

import ctypes
import functools
import os
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from desktop_agent.core.errors import Failed, Stopped
from desktop_agent.llm.chat import Chat, shared_length
from desktop_agent.llm.checkpoints import Checkpoint
from desktop_agent.llm.cores import free_cores, usable_cores
from desktop_agent.llm.messages import Resources
from desktop_agent.llm.native import last_error, llama
from desktop_agent.llm.prefixes import Prefixes, stamp
from desktop_agent.llm.vocabulary import Vocabulary

_BATCH = 256  # Also how soon a stop is seen on a GPU, where the abort callback does nothing.
_BRIEF, _LONG = 8, 128
_MOST_MAPPED = 500 * 10**6
_CONTEXT_STEP = 1024
_WORTH_SAVING = 32
_WORTH_ANNOUNCING = 500
_MOST_UNSAVED_BYTES = 10**9


class Runtime:
    def __init__(self, file: Path, resources: Resources, stop: threading.Event) -> None:
        settings = llama.llama_model_default_params()
        settings.n_gpu_layers = resources.gpu_layers or 0
        no_devices = (ctypes.c_void_p * 1)()
        if not settings.n_gpu_layers:  # Or batches would still be sent to a GPU that is full, or has failed.
            settings.devices = ctypes.addressof(no_devices)
        if file.stat().st_size > _MOST_MAPPED:  # Weights that llama.cpp rearranges would be in memory twice.
            settings.load_mode = llama.LLAMA_LOAD_MODE_NONE
        self._model = llama.llama_model_load_from_file(os.fsencode(file), settings)
        if not self._model:
            raise Failed(f"Could not load {file.name} ({last_error()}). Remove it and add it again.", "model")
        self.vocabulary = Vocabulary(llama.llama_model_get_vocab(self._model))
        self.evaluated = 0
        self.can_rewind = not (llama.llama_model_is_recurrent(self._model) or llama.llama_model_is_hybrid(self._model))
        """False for recurrent and hybrid models, whose state is no list of tokens that could be cut short."""
        self._name = file.stem
        self._stop = stop
        self._abort = llama.ggml_abort_callback(lambda _: stop.is_set())
        self._threads = resources.threads or usable_cores()
        self._limit = min(resources.context, llama.llama_model_n_ctx_train(self._model) or resources.context)
        self._is_on_gpu = bool(settings.n_gpu_layers)
        self._prefixes = Prefixes(file.parent, file, f"{llama.__version__} {'gpu' if self._is_on_gpu else 'cpu'}")
        self._adapters: dict[tuple[Path, object], Any] = {}
        self._adapter: Any = None
        self._context: Any = None
        self._held: list[int] = []
        self._fixed: list[int] = []
        self._scores: dict[int, NDArray[np.float32]] = {}
        """What the latest pass gave, after each of these counts of held tokens."""
        self._checkpoints: list[Checkpoint] = []
        """Places in what is held, the earliest first, for a model that cannot rewind."""
        self._fork: int | None = None
        self._unsaved: dict[str, Checkpoint] = {}
        """The prefixes that the disk would not take."""

    @property
    def limit(self) -> int:
        """The most tokens in a prompt and its output."""
        return self._limit

    @property
    def context_size(self) -> int:
        return int(llama.llama_n_ctx(self._context)) if self._context else 0

    @functools.cached_property
    def chat(self) -> Chat:
        template = llama.llama_model_chat_template(self._model, None)
        if not template:
            raise Failed(f"{self._name} has no chat template. Choose an instruction-tuned model.", code="model")
        return Chat(template.decode(errors="replace"), self.vocabulary)

    def begin(self, adapter: Path | None, prompt_tokens: int, output_tokens: int) -> None:
        """Makes room for one request, and switches to its adapter."""
        if prompt_tokens + output_tokens > self._limit:
            raise Failed(
                f"That is too long for {self._name}: it takes {prompt_tokens:,} tokens and {output_tokens:,} for the "
                f"reply, and the limit is {self._limit:,}. Shorten it, or split it into parts.",
                code="too_long",
            )
        self.evaluated, self._scores = 0, {}
        if not self._context or prompt_tokens + output_tokens > self.context_size:
            self._make_context(prompt_tokens + output_tokens)
        wanted = self._load_adapter(adapter) if adapter else None
        if wanted is not self._adapter:
            self._clear()
            adapters = (llama.llama_adapter_lora_p_ctypes * 1)(wanted)
            llama.llama_set_adapters_lora(self._context, adapters, int(bool(wanted)), (ctypes.c_float * 1)(1.0))
            self._adapter = wanted

    def fix(self, prefix: Sequence[int], announce: Callable[[], None] = lambda: None) -> None:
        """Holds exactly `prefix`. Nothing of an earlier request is reused, so its rounding cannot sway this one."""
        # Only the same prefix is wound back to: a restored sliding window has forgotten what a shorter one needs.
        is_same = self._fixed == (prefix := list(prefix))
        self._fixed, self._fork = prefix, None
        if is_same and self._held[: len(prefix)] == prefix and self._rewind(len(prefix)) and self._held == prefix:
            return
        interrupted_earlier = self._held == prefix[: len(self._held)] and len(self._held) % _BATCH == 0
        if not interrupted_earlier:
            self._clear()
        key, is_worth_saving = self._prefixes.key(prefix), len(prefix) >= _WORTH_SAVING
        if is_worth_saving and (self._recall(key) or self._prefixes.restore(key, self._load_state)):
            self._checkpoints = self._checkpoint()
            return
        if len(prefix) >= _WORTH_ANNOUNCING:
            announce()
        for start in range(len(self._held), len(prefix), _BATCH):
            self._evaluate(prefix[start : start + _BATCH])
            self._checkpoints = self._checkpoint()  # A stop then loses one batch at most.
        if is_worth_saving and not self._prefixes.keep(key, self._save_state):
            self._keep_in_memory(key)

    def expect_rivals(self, prompt_tokens: int) -> None:
        """Has the state after the prompt kept, so that a rival reading need not read the request again."""
        self._fork = prompt_tokens

    def logits(self, tokens: Sequence[int], guess: Sequence[int] = ()) -> NDArray[np.float32]:
        """The scores of the token after `tokens`, which start with the fixed prefix. Markers are ruled out.

        `guess` is computed in the same pass, so the next calls cost nothing for as long as it comes true.
        """
        shared = shared_length(self._held, tokens)
        if shared == len(tokens) and shared in self._scores:
            return self._scores[shared]
        if not self._rewind(min(shared, len(tokens) - 1)):
            self.fix(self._fixed)
        new = tokens[len(self._held) :]
        room = min(-len(new) % _BATCH, self.context_size - len(tokens))
        guess = guess[: room * self.can_rewind]
        self._evaluate([*new, *guess], scored=len(guess) + 1)
        for ahead in range(len(guess) + 1):
            pointer = llama.llama_get_logits_ith(self._context, ahead - len(guess) - 1)
            scores = self._scores[len(tokens) + ahead] = np.ctypeslib.as_array(pointer, (self.vocabulary.size,)).copy()
            scores[self.vocabulary.unwritable] = -np.inf
        return self._scores[len(tokens)]

    def _rewind(self, length: int) -> bool:
        """Holds `length` tokens or, if the model cannot rewind, those of its last checkpoint. False if it has none."""
        if not length:
            self._clear()
        elif length < len(self._held):
            return self._cut(length)
        elif self._fork is not None and length >= self._fork:
            self._checkpoints += self._checkpoint()
            self._fork = None
        return True

    def _cut(self, length: int) -> bool:
        if self.can_rewind and llama.llama_memory_seq_rm(llama.llama_get_memory(self._context), 0, length, -1):
            del self._held[length:]
            return True
        self._checkpoints = [each for each in self._checkpoints if each.length <= length]
        if self._checkpoints and self._checkpoints[-1].restore(self._context):
            del self._held[self._checkpoints[-1].length :]
            return True
        self._clear()
        return False

    def _checkpoint(self) -> list[Checkpoint]:
        return [] if self.can_rewind else [Checkpoint.take(self._context, len(self._held))]

    def _clear(self) -> None:
        llama.llama_memory_clear(llama.llama_get_memory(self._context), False)
        self._held, self._checkpoints = [], []

    def _evaluate(self, tokens: Sequence[int], scored: int = 1) -> None:
        """The last `scored` tokens get their logits."""
        self._scores = {}
        # The callback enters Python at every node of the graph, which is not worth it for a few tokens.
        abort = self._abort if len(tokens) > _BRIEF else llama.ggml_abort_callback()
        llama.llama_set_abort_callback(self._context, abort, None)
        for start in range(0, len(tokens), _BATCH):
            if self._stop.is_set():
                raise Stopped
            batch = tokens[start : start + _BATCH]
            array, wanted = _array(batch), (ctypes.c_int8 * len(batch))(*([0] * len(batch) + [1] * scored)[scored:])
            work = llama.llama_batch_get_one(array, len(batch))
            work.logits = wanted
            threads = free_cores(self._threads)
            # Over a long batch the threads seldom meet, and whoever has a core now may soon be done with it.
            llama.llama_set_n_threads(self._context, threads, self._threads if len(batch) > _LONG else threads)
            if llama.llama_decode(self._context, work):
                self._drop_failed_batch()
                if self._stop.is_set():
                    raise Stopped
                raise Failed(f"{self._name} could not run ({last_error()}). Try `desktop-agent doctor`.", "model")
            self._held += batch
            self.evaluated += len(batch)

    def _drop_failed_batch(self) -> None:
        self._cut(len(self._held))

    def _make_context(self, tokens: int) -> None:
        if self._context:
            llama.llama_free(self._context)
        self._held, self._checkpoints, self._adapter = [], [], None
        settings = llama.llama_context_default_params()
        settings.n_ctx = min(self._limit, (tokens // _CONTEXT_STEP + 1) * _CONTEXT_STEP)
        settings.n_batch = settings.n_ubatch = _BATCH
        if not self._is_on_gpu:
            # On a processor it is no quicker after a short prompt, and far slower after a long one.
            settings.flash_attn_type = llama.LLAMA_FLASH_ATTN_TYPE_DISABLED
        settings.n_threads = settings.n_threads_batch = self._threads
        settings.swa_full = True  # Or a sliding window would drop the prefix's end as the request is read.
        self._context = llama.llama_init_from_model(self._model, settings)
        if not self._context:
            raise Failed(f"Could not start {self._name} ({last_error()}). Free memory, or use a smaller one.", "model")

    def _load_adapter(self, file: Path) -> Any:
        key = (file, stamp(file) if file.is_file() else None)
        if key not in self._adapters:
            adapter = llama.llama_adapter_lora_init(self._model, os.fsencode(file))
            if not adapter:
                raise Failed(
                    f"The adapter {file} is damaged, or was not made for {self._name} ({last_error()}). "
                    "Change the role's model or adapter in config.toml.",
                    code="model",
                )
            self._adapters[key] = adapter
        return self._adapters[key]

    def _keep_in_memory(self, key: str) -> None:
        self._unsaved[key] = Checkpoint.take(self._context, len(self._held), whole=True)
        while len(self._unsaved) > 1 and sum(len(each.data) for each in self._unsaved.values()) > _MOST_UNSAVED_BYTES:
            del self._unsaved[next(iter(self._unsaved))]

    def _recall(self, key: str) -> bool:
        if key in self._unsaved:
            self._clear()
            if self._unsaved[key].restore(self._context):
                self._held = list(self._fixed)
                return True
            self._clear()
        return False

    def _save_state(self, file: Path) -> bool:
        held = _array(self._held)
        return bool(llama.llama_state_seq_save_file(self._context, os.fsencode(file), 0, held, len(held)))

    def _load_state(self, file: Path) -> bool:
        self._clear()
        tokens, count = (llama.llama_token * len(self._fixed))(), ctypes.c_size_t()
        read = llama.llama_state_seq_load_file(
            self._context, os.fsencode(file), 0, tokens, len(tokens), ctypes.byref(count)
        )
        if read and tokens[: count.value] == self._fixed:
            self._held = list(self._fixed)
            return True
        self._clear()
        return False


def _array(tokens: Sequence[int]) -> Any:
    return (llama.llama_token * len(tokens))(*tokens)
