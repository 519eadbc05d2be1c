"""Models and adapters with random weights, small enough to make in each test run."""

import json
from pathlib import Path

import gguf
import numpy as np

from desktop_agent.llm.convert import _add_vocabulary

WIDTH = 64
TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)


def _random(*shape):
    return np.random.default_rng(shape).normal(0, 0.2, shape).astype(np.float32)


def _write_tokenizer(folder: Path) -> int:
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    texts = [*map(chr, printable), *map(chr, range(256, 512 - len(printable))), "ab"]
    added = [("<|start|>", True), ("<|end|>", True), ("<think>", False)]
    tokenizer = {
        "model": {"type": "BPE", "vocab": {text: index for index, text in enumerate(texts)}, "merges": ["a b"]},
        "pre_tokenizer": {"type": "ByteLevel"},
        "added_tokens": [
            {"id": len(texts) + index, "content": text, "special": special}
            for index, (text, special) in enumerate(added)
        ],
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    settings = {"bos_token": "<|start|>", "eos_token": "<|end|>", "chat_template": TEMPLATE}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    return len(texts) + len(added)


def write_safetensors_model(folder: Path) -> Path:
    folder.mkdir()
    size = _write_tokenizer(folder)
    config = {
        "model_type": "llama",
        "vocab_size": size,
        "max_position_embeddings": 4096,
        "hidden_size": WIDTH,
        "intermediate_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "rms_norm_eps": 1e-5,
    }
    (folder / "config.json").write_text(json.dumps(config))
    tensors = {"embed_tokens": _random(size, WIDTH)}
    for name in ("norm", "layers.0.input_layernorm", "layers.0.post_attention_layernorm"):
        tensors[name] = np.ones(WIDTH, np.float32)
    for name in (*(f"self_attn.{part}" for part in "qkvo"), "mlp.gate", "mlp.up", "mlp.down"):
        tensors[f"layers.0.{name}_proj"] = _random(WIDTH, WIDTH)
    index, data = {}, b""
    for name, weights in tensors.items():
        span = [len(data), len(data) + weights.nbytes]
        index[f"model.{name}.weight"] = {"dtype": "F32", "shape": weights.shape, "data_offsets": span}
        data += weights.tobytes()
    header = json.dumps(index).encode()
    (folder / "model.safetensors").write_bytes(len(header).to_bytes(8, "little") + header + data)
    return folder


def write_recurrent_model(file: Path) -> Path:
    """A Mamba, whose state cannot be wound back, as in hybrid models."""
    size, inner, state, rank = _write_tokenizer(file.parent), 2 * WIDTH, 16, 4
    writer = gguf.GGUFWriter(file, "mamba")
    writer.add_context_length(4096)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(0)
    writer.add_head_count(0)
    writer.add_block_count(1)
    writer.add_ssm_conv_kernel(4)
    writer.add_ssm_inner_size(inner)
    writer.add_ssm_state_size(state)
    writer.add_ssm_time_step_rank(rank)
    writer.add_layer_norm_rms_eps(1e-5)
    _add_vocabulary(writer, file.parent, size)
    tensors = {
        "token_embd.weight": _random(size, WIDTH),
        "output_norm.weight": np.ones(WIDTH, np.float32),
        "blk.0.attn_norm.weight": np.ones(WIDTH, np.float32),
        "blk.0.ssm_in.weight": _random(2 * inner, WIDTH),
        "blk.0.ssm_conv1d.weight": _random(inner, 4),
        "blk.0.ssm_conv1d.bias": _random(inner),
        "blk.0.ssm_x.weight": _random(rank + 2 * state, inner),
        "blk.0.ssm_dt.weight": _random(inner, rank),
        "blk.0.ssm_dt.bias": _random(inner),
        "blk.0.ssm_a": -abs(_random(inner, state)),
        "blk.0.ssm_d": _random(inner),
        "blk.0.ssm_out.weight": _random(WIDTH, inner),
    }
    return _finish(writer, tensors, file)


def write_adapter(file: Path, strength: float, width: int = 576, base: str = "smollm2-135m") -> Path:
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_type("adapter")
    writer.add_string("adapter.type", "lora")
    writer.add_float32("adapter.lora.alpha", 2.0)
    tensors = {
        "blk.0.attn_output.weight.lora_a": _random(2, width),
        "blk.0.attn_output.weight.lora_b": _random(width, 2) * strength,
    }
    file.with_suffix(".json").write_text(json.dumps({"base": base, "skills": {"move": "abc"}, "doubt": 0.25}))
    return _finish(writer, tensors, file)


def _finish(writer, tensors, file):
    for name, weights in tensors.items():
        writer.add_tensor(name, weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return file
