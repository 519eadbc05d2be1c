"""Questions that only llama.cpp can answer, asked in a child process because asking can crash it."""

import os
import re
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.llm import child

_MODULE = "desktop_agent.llm.inspection"

# The instructions that matter most to speed: Linux's name for each, and llama.cpp's.
_INSTRUCTIONS = {
    "avx": "AVX",
    "avx2": "AVX2",
    "fma": "FMA",
    "f16c": "F16C",
    "avx512f": "AVX512",
    "avx512_vnni": "AVX512_VNNI",
    "avx_vnni": "AVX_VNNI",
    "asimddp": "DOTPROD",
    "i8mm": "MATMUL_INT8",
}
_FROM_NUMPY = {"FMA3": "fma", "AVX512VNNI": "avx512_vnni"}


@dataclass(frozen=True)
class Build:
    version: str
    gpu: bool
    instructions: frozenset[str]

    def unused(self, cpu_flags: set[str]) -> list[str]:
        """What the processor offers and this build was not compiled for."""
        return [name for flag, name in _INSTRUCTIONS.items() if flag in cpu_flags and name not in self.instructions]


def inspect_build() -> Build:
    version, gpu, features = child.run(_MODULE, timeout=120).split("\n", 2)
    return Build(version, gpu == "True", frozenset(re.findall(r"(\w+) = 1", features)))


def cpu_flags() -> set[str]:
    """By Linux's names. Other systems list none, but NumPy has asked the processor."""
    if not (listing := Path("/proc/cpuinfo")).exists():
        known = getattr(import_module("numpy._core._multiarray_umath"), "__cpu_features__", {})
        return {_FROM_NUMPY.get(name, name.lower()) for name, is_offered in known.items() if is_offered}
    found = re.search(r"^(?:flags|Features)\s*:(.*)", listing.read_text("utf-8"), re.MULTILINE)
    return set(found[1].split()) if found else set()


def check_model_file(path: Path) -> None:
    try:
        child.run(_MODULE, str(path))
    except Failed as error:
        raise Failed(f"That is not a model that llama.cpp can load ({error}). Nothing was added.", "model") from error


def main(files: list[str]) -> None:
    from desktop_agent.llm.native import last_error, llama

    print(llama.__version__, llama.llama_supports_gpu_offload(), llama.llama_print_system_info().decode(), sep="\n")
    settings = llama.llama_model_default_params()
    settings.n_gpu_layers = 0
    settings.use_extra_bufts = False  # Repacking would read every weight.
    for file in files:
        if not llama.llama_model_load_from_file(os.fsencode(file), settings):
            sys.exit(last_error())


if __name__ == "__main__":
    child.exit_with_parent()
    main(sys.argv[1:])
