"""Sentence embeddings, from a small ONNX model that runs in this process."""

import ctypes
import functools
import platform
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from desktop_agent.core.errors import Failed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NAME = "all-MiniLM-L6-v2"
_REPO, _REVISION = f"Xenova/{NAME}", "751bff37182d3f1213fa05d7196b954e230abad9"
_WEIGHTS, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"


class Embedder:
    def __init__(self, models_folder: Path) -> None:
        self.folder = models_folder / NAME
        self._last_call = 0.0

    @property
    def is_installed(self) -> bool:
        return all((self.folder / Path(each).name).is_file() for each in (_WEIGHTS, _TOKENIZER))

    def fetch(self, say: Callable[[str], None]) -> None:
        if self.is_installed:
            return
        from desktop_agent.llm.hub import Hub

        files = (hub := Hub(say)).files(_REPO, _REVISION)
        if files[_WEIGHTS].checksum != _SHA256:
            raise Failed(f"The hub's {NAME} is not the one that we have tested.", "download")
        self.folder.mkdir(exist_ok=True)
        for name in (_TOKENIZER, _WEIGHTS):
            hub.fetch(files[name], self.folder)

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """One row of length 1 for each text. Each is run alone, since a batch would share its rounding.

        The tokenizer cuts a text off after 128 tokens.
        """
        import numpy as np

        self._last_call = time.monotonic()
        session, tokenizer = self._loaded
        rows = []
        for text in texts:
            ids = np.array([tokenizer.encode(text.encode(errors="replace").decode(), padding=None).ids], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = session.run(None, inputs)[0][0].mean(axis=0)
            rows.append(mean / np.linalg.norm(mean))
        return np.array(rows, np.float32)

    def rest(self, idle_seconds: float) -> None:
        """Frees the model's memory, if no call has been made for that long."""
        is_idle = time.monotonic() - self._last_call >= idle_seconds
        if is_idle and vars(self).pop("_loaded", None) and platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)  # Or glibc keeps 30 MB of it.

    @functools.cached_property
    def _loaded(self) -> tuple[Any, Any]:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        try:
            session = onnxruntime.InferenceSession(self.folder / Path(_WEIGHTS).name, options, ["CPUExecutionProvider"])
            return session, Tokenizer.from_file(str(self.folder / _TOKENIZER)).compile()
        except Exception as error:  # Neither library has a class of error of its own to catch.
            raise Failed(
                f"{self.folder} is damaged. Delete it, and run `desktop-agent models add`.", "model"
            ) from error
