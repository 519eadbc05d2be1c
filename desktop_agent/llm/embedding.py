"""Sentence embeddings, from a small ONNX model that runs in this process."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from desktop_agent.llm.pinned import Pinned, encodable

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NAME = "all-MiniLM-L6-v2"
WIDTH = 384


class Embedder(Pinned):
    repo, revision = f"Xenova/{NAME}", "751bff37182d3f1213fa05d7196b954e230abad9"
    megabytes, licence = 24, "Apache-2.0"
    checksums: ClassVar[Mapping[str, str]] = {
        "tokenizer.json": "c17ed520ed8438736732a54957a69306b8822215",
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    }

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        """One row of length 1 for each text. Each is run alone, since a batch would share its rounding.

        The tokenizer cuts a text off after 128 tokens.
        """
        import numpy as np

        session, tokenizer = self._in_use()
        rows = []
        for text in texts:
            ids = np.array([tokenizer.encode(encodable(text), padding=None).ids], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = session.run(None, inputs)[0][0].mean(axis=0)
            rows.append(mean / np.linalg.norm(mean))
        return np.array(rows, np.float32)

    def knows(self, word: str) -> bool:
        """Whether it is one of the 20,000 or so commonest words of English."""
        return self._in_use()[1].token_to_id(word) is not None

    def _network(self) -> Any:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        return onnxruntime.InferenceSession(self.folder / "model_quantized.onnx", options, ["CPUExecutionProvider"])
