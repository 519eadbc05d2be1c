"""The real worker, with a stand-in for a GPU. Its arguments: the free bytes, and the call that fails there."""

import os
import sys

from desktop_agent.llm import ggml, worker
from desktop_agent.llm.native import llama


def main(free, failing=""):
    ggml.has_gpu, ggml.cards = lambda: True, lambda: [ggml.Card("Stand-in", int(free))]
    load = llama.llama_model_load_from_file

    def loading(file, settings):
        if settings.n_gpu_layers and failing:
            setattr(llama, failing, lambda *_: os._exit(9) if failing == "llama_decode" else None)
        return None if settings.n_gpu_layers and failing == "llama_model_load_from_file" else load(file, settings)

    llama.llama_model_load_from_file = loading
    worker.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
