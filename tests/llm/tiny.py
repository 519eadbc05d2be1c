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
THINKING_TEMPLATE = TEMPLATE + (
    "{% if add_generation_prompt %}<think>\n{% if enable_thinking is false %}\n</think>\n\n{% endif %}{% endif %}"
)


def _random(*shape):
    return np.random.default_rng(shape).normal(0, 0.2, shape).astype(np.float32)


def _write_tokenizer(folder: Path, template: str = TEMPLATE) -> int:
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    texts = [*map(chr, printable), *map(chr, range(256, 512 - len(printable))), "ab"]
    added = [("<|start|>", True), ("<|end|>", True), ("<think>", False), ("</think>", False)]
    tokenizer = {
        "model": {"type": "BPE", "vocab": {text: index for index, text in enumerate(texts)}, "merges": ["a b"]},
        "pre_tokenizer": {"type": "ByteLevel"},
        "added_tokens": [
            {"id": len(texts) + index, "content": text, "special": special}
            for index, (text, special) in enumerate(added)
        ],
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    settings = {"bos_token": "<|start|>", "eos_token": "<|end|>", "chat_template": template}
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


def write_hybrid_model(file: Path, template: str = THINKING_TEMPLATE) -> Path:
    """A Qwen3.5: one layer of gated delta net, which cannot be wound back, and one of attention."""
    writer, tensors = _two_layers(file, "qwen35", template)
    writer.add_rope_dimension_count(16)
    writer.add_rope_dimension_sections([3, 3, 2, 0])
    writer.add_ssm_conv_kernel(4)
    writer.add_ssm_inner_size(WIDTH)
    writer.add_ssm_state_size(WIDTH // 2)
    writer.add_ssm_time_step_rank(2)
    writer.add_ssm_group_count(2)
    writer.add_uint32("qwen35.full_attention_interval", 2)
    tensors |= _attention(1, queries=2 * WIDTH) | {
        "blk.0.attn_qkv.weight": _random(3 * WIDTH, WIDTH),
        "blk.0.attn_gate.weight": _random(WIDTH, WIDTH),
        "blk.0.ssm_conv1d.weight": _random(3 * WIDTH, 4),
        "blk.0.ssm_dt.bias": _random(2),
        "blk.0.ssm_a": np.full(2, -0.01, np.float32),  # It forgets slowly, so that a wrong state shows.
        "blk.0.ssm_beta.weight": _random(2, WIDTH),
        "blk.0.ssm_alpha.weight": _random(2, WIDTH),
        "blk.0.ssm_norm.weight": np.ones(WIDTH // 2, np.float32),
        "blk.0.ssm_out.weight": _random(WIDTH, WIDTH),
    }
    return _finish(writer, tensors, file)


def write_sliding_model(file: Path) -> Path:
    """A Gemma 3, whose layers see only the last 16 tokens."""
    writer, tensors = _two_layers(file, "gemma3", TEMPLATE)
    writer.add_sliding_window(16)
    for block in range(2):
        norms = {f"blk.{block}.{name}.weight": np.ones(WIDTH, np.float32) for name in ("ffn_norm", "post_ffw_norm")}
        tensors |= _attention(block) | norms
    return _finish(writer, tensors, file)


def _two_layers(file, architecture, template):
    size = _write_tokenizer(file.parent, template)
    writer = gguf.GGUFWriter(file, architecture)
    writer.add_context_length(4096)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(WIDTH)
    writer.add_head_count(2)
    writer.add_block_count(2)
    writer.add_layer_norm_rms_eps(1e-5)
    _add_vocabulary(writer, file.parent, size)
    tensors = {
        "token_embd.weight": _random(size, WIDTH),
        "output.weight": _random(size + 1, WIDTH)[1:],
        "output_norm.weight": np.ones(WIDTH, np.float32),
    }
    for block in range(2):
        for name in ("attn_norm", "post_attention_norm"):
            tensors[f"blk.{block}.{name}.weight"] = np.ones(WIDTH, np.float32)
        for name in ("gate", "up", "down"):
            tensors[f"blk.{block}.ffn_{name}.weight"] = _random(WIDTH, WIDTH)
    return writer, tensors


def _attention(block, queries=WIDTH):
    tensors = {name: _random(WIDTH, WIDTH) for name in ("k", "v", "output")} | {"q": _random(queries + 1, WIDTH)[1:]}
    tensors |= {name: np.ones(WIDTH // 2, np.float32) for name in ("q_norm", "k_norm")}
    return {f"blk.{block}.attn_{name}.weight": weights for name, weights in tensors.items()}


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
