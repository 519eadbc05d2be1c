"""Folds the planner's adapter into a copy of its base, which then runs a sixth faster. The copy is only a cache."""

import contextlib
import hashlib
import os
import sys
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.llm import child
from desktop_agent.llm.hashes import file_hash, seal, sealed

FOLDER = "merged"
_FINE_ENOUGH = ("Q8_0", "F16", "BF16", "F32")
"""Rounding to fewer bits would wash the adapter's small changes out."""


def merged_path(models_folder: Path, base: Path, adapter: Path) -> Path:
    both = hashlib.sha256("".join(file_hash(each, models_folder) for each in (base, adapter)).encode()).hexdigest()
    return models_folder / FOLDER / f"{base.stem}.{both[:16]}.gguf"


def sound_copy(models_folder: Path, base: Path, adapter: Path) -> Path | None:
    with contextlib.suppress(OSError):
        file = merged_path(models_folder, base, adapter)
        if sealed(file, models_folder) == file_hash(file, models_folder):
            return file
    return None


def merge(models_folder: Path, base: Path, adapter: Path) -> bool:
    """False if it cannot be done, which costs only time: the adapter is then applied as the model runs."""
    if sound_copy(models_folder, base, adapter):
        return True
    with contextlib.suppress(OSError, Failed):
        forget_merged(models_folder, base)
        (target := merged_path(models_folder, base, adapter)).parent.mkdir(exist_ok=True)
        draft = target.with_suffix(f".{os.getpid()}.tmp")
        try:
            child.run(__name__, str(base), str(adapter), str(draft))
            seal(draft.replace(target), models_folder)
        finally:
            draft.unlink(missing_ok=True)
        return True
    return False


def forget_merged(models_folder: Path, base: Path) -> None:
    for file in (models_folder / FOLDER).glob(f"{base.stem}.*"):
        file.unlink(missing_ok=True)


def _write(base_file: str, adapter_file: str, target: str) -> None:
    import gguf
    import numpy as np

    base, adapter = gguf.GGUFReader(base_file), gguf.GGUFReader(adapter_file)
    changes = {each.name: each.data.astype(np.float32) for each in adapter.tensors}
    alpha = adapter.fields[gguf.Keys.Adapter.LORA_ALPHA].contents()
    writer = gguf.GGUFWriter(target, base.fields[gguf.Keys.General.ARCHITECTURE].contents())
    for name, field in base.fields.items():
        if not name.startswith("GGUF.") and name != gguf.Keys.General.ARCHITECTURE:
            writer.add_key_value(name, field.contents(), *field.types[:2])
    for tensor in base.tensors:
        data = tensor.data
        if (down := changes.pop(f"{tensor.name}.lora_a", None)) is not None:
            if tensor.tensor_type.name not in _FINE_ENOUGH:
                sys.exit(f"{tensor.name} is too coarse")
            change = changes.pop(f"{tensor.name}.lora_b") @ down * (alpha / len(down) if alpha else 1)
            data = gguf.quantize(gguf.dequantize(data, tensor.tensor_type) + change, tensor.tensor_type)
        writer.add_tensor(tensor.name, data, raw_dtype=tensor.tensor_type)
    if changes:
        sys.exit("the adapter is for another model")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    with Path(target).open("rb+") as file:
        os.fsync(file.fileno())


if __name__ == "__main__":
    child.exit_with_parent()
    _write(*sys.argv[1:])
