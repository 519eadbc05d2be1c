"""Converts Llama-architecture safetensors to a quantized GGUF, without PyTorch. Runs as a child process."""

import ctypes
import json
import math
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.llm import child

QUANTIZATIONS = ("Q3_K_M", "Q4_0", "Q4_K_S", "Q4_K_M", "Q5_0", "Q5_K_S", "Q5_K_M", "Q6_K", "Q8_0", "F16", "BF16")

# NumPy has no bfloat16, so those weights travel as raw 16-bit words.
_DTYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_LLAMA3_SPLIT = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)
# llama.cpp knows each way of splitting text by a name. A wrong guess would load, and then quietly misread every prompt.
_PRE_TOKENIZERS = {
    ("ByteLevel",): "gpt-2",
    ("Digits", "ByteLevel"): "smollm",
    (_LLAMA3_SPLIT, "ByteLevel"): "llama-bpe",
}

Json = dict[str, Any]


def check_quantization(quantization: str) -> None:
    if quantization not in QUANTIZATIONS:
        raise BadUsage(f"Cannot convert to {quantization}. The choices are {', '.join(QUANTIZATIONS)}.")


def check_convertible(folder: Path) -> None:
    config = _read(folder / "config.json")
    scaling = _rope(config)["rope_type"]
    if config.get("model_type") != "llama":
        problem = f"its architecture is {config.get('model_type', 'not stated')}, and only llama can be converted"
    elif scaling not in ("default", "llama3"):
        problem = f"its position scaling ({scaling}) is not one that can be converted"
    elif not _pre_tokenizer(_read(folder / "tokenizer.json")):
        problem = "its tokenizer is not one that can be converted"
    else:
        return
    raise Failed(f"This model cannot be added: {problem}. Add a GGUF file of it instead.", code="convert")


def write_gguf(folder: Path, target: Path) -> None:
    config = _read(folder / "config.json")
    writer = gguf.GGUFWriter(target, "llama")
    _describe(writer, config)
    _add_vocabulary(writer, folder, config["vocab_size"])
    for name, weights in _tensors(folder, config):
        # The weights are mapped, not read, so a model need not fit in memory.
        writer.add_tensor(name, weights, raw_dtype=gguf.GGMLQuantizationType.BF16 if weights.dtype == "<u2" else None)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def interleave_heads(weights: NDArray[Any], heads: int) -> NDArray[Any]:
    """Transformers rotates the two halves of a head against each other; llama.cpp rotates neighbouring rows."""
    return weights.reshape(heads, 2, -1, *weights.shape[1:]).swapaxes(1, 2).reshape(weights.shape)


def _read(path: Path) -> Json:
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError):
        data = None
    if not isinstance(data, dict):
        raise Failed(f"This model cannot be added: its {path.name} is missing or damaged.", code="convert")
    return data


def _rope(config: Json) -> Json:
    stated = config.get("rope_parameters") or config.get("rope_scaling") or {}
    # Older descriptions call the scaling "type".
    return {"rope_theta": config.get("rope_theta", 10000.0), "rope_type": stated.get("type", "default"), **stated}


def _head_size(config: Json) -> int:
    return int(config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"])


def _key_heads(config: Json) -> int:
    return int(config.get("num_key_value_heads") or config["num_attention_heads"])


def _pre_tokenizer(tokenizer: Json) -> str | None:
    stated = tokenizer.get("pre_tokenizer") or {}
    steps = tuple(s.get("pattern", {}).get("Regex") or s.get("type") for s in stated.get("pretokenizers", [stated]))
    return _PRE_TOKENIZERS.get(steps) if tokenizer.get("model", {}).get("type") == "BPE" else None


def _describe(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(_key_heads(config))
    writer.add_key_length(_head_size(config))
    writer.add_value_length(_head_size(config))
    writer.add_rope_dimension_count(_head_size(config))
    writer.add_rope_freq_base(float(_rope(config)["rope_theta"]))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_vocabulary(writer: gguf.GGUFWriter, folder: Path, size: int) -> None:
    tokenizer = _read(folder / "tokenizer.json")
    texts = [f"[PAD{index}]" for index in range(size)]
    kinds = [gguf.TokenType.UNUSED] * size
    for text, index in tokenizer["model"]["vocab"].items():
        texts[index], kinds[index] = text, gguf.TokenType.NORMAL
    for added in tokenizer.get("added_tokens", []):
        texts[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_pre_tokenizer(tokenizer) or "default")
    writer.add_token_list(texts)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(folder, load_merges=True, n_vocab=size).add_to_gguf(writer, quiet=True)


def _tensors(folder: Path, config: Json) -> Iterator[tuple[str, NDArray[Any]]]:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    files = sorted(folder.glob("*.safetensors"))
    if not files:
        raise ValueError("the folder has no .safetensors file")
    for file in files:
        for original, weights in _safetensors(file):
            if original.endswith("rotary_emb.inv_freq"):
                continue
            name = names.get_name(original, try_suffixes=(".weight", ".bias"))
            if name is None:
                raise ValueError(f"{original} is not a part of a Llama model")
            if ".attn_q." in name:
                weights = interleave_heads(weights, config["num_attention_heads"])
            elif ".attn_k." in name:
                weights = interleave_heads(weights, _key_heads(config))
            yield name, _float32(weights) if weights.ndim == 1 else weights
    if _rope(config)["rope_type"] == "llama3":
        yield "rope_freqs.weight", _llama3_stretch(_rope(config), _head_size(config))


def _safetensors(path: Path) -> Iterator[tuple[str, NDArray[Any]]]:
    data = np.memmap(path, np.uint8, "r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    if start > len(data):
        raise ValueError(f"{path.name} is damaged")
    for name, tensor in json.loads(data[8:start].tobytes()).items():
        if name == "__metadata__":
            continue
        first, last = tensor["data_offsets"]
        if start + last > len(data):
            raise ValueError(f"{path.name} is cut short")
        if tensor["dtype"] not in _DTYPES:
            raise ValueError(f"{name} holds {tensor['dtype']} numbers, and only {', '.join(_DTYPES)} can be read")
        yield name, data[start + first : start + last].view(_DTYPES[tensor["dtype"]]).reshape(tensor["shape"])


def _float32(weights: NDArray[Any]) -> NDArray[np.float32]:
    return (weights.astype(np.uint32) << 16).view(np.float32) if weights.dtype == "<u2" else weights.astype(np.float32)


def _llama3_stretch(rope: Json, head_size: int) -> NDArray[np.float32]:
    """What each rotation's frequency is divided by: 1 for the quick ones, `factor` for the slow, a blend between."""
    wavelengths = 2 * math.pi * rope["rope_theta"] ** (np.arange(0, head_size, 2) / head_size)
    turns = rope["original_max_position_embeddings"] / wavelengths
    kept = np.clip((turns - rope["low_freq_factor"]) / (rope["high_freq_factor"] - rope["low_freq_factor"]), 0, 1)
    return np.asarray(1 / ((1 - kept) / rope["factor"] + kept), np.float32)


def main(folder: Path, target: Path, quantization: str) -> None:
    from desktop_agent.llm.native import last_error, llama

    unquantized = target.with_name("unquantized.tmp")
    try:
        write_gguf(folder, unquantized)
    except KeyError as error:
        sys.exit(f"its description lacks {error}")
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    settings = llama.llama_model_quantize_default_params()
    settings.ftype = getattr(llama, f"LLAMA_FTYPE_MOSTLY_{quantization}")
    if llama.llama_model_quantize(os.fsencode(unquantized), os.fsencode(target), ctypes.byref(settings)):
        sys.exit(last_error())


if __name__ == "__main__":
    child.exit_with_parent()
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
