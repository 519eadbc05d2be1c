"""LoRA training for any role: it sees only tokens."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import peft
import torch
import transformers

from desktop_agent.llm.catalog import Source
from training.adapter import ALPHA, RANK, Layout
from training.integers import IntegerLinear
from training.packing import ROW, Encoded, length, rows

_ROWS_PER_STEP = 2
_WARM_UP_STEPS = 12
_COOLING = 0.45
"""The share of the run in which the learning rate falls to nothing."""


@dataclass(frozen=True)
class Budget:
    """The run ends at whichever comes first. Only one that ends by `examples` can be repeated exactly."""

    examples: int
    minutes: float
    rate: float


@dataclass(frozen=True)
class Progress:
    done: float
    """The share of the run, from 0 to 1."""
    examples: int
    loss: float


class Trainer:
    def __init__(self, source: Source, start: Path | None, seed: int, threads: int | None) -> None:
        torch.manual_seed(seed)
        if threads:
            torch.set_num_threads(threads)
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        offers = torch.cpu.get_capabilities()
        self._type = torch.bfloat16 if self._device == "cuda" or offers.get("avx512_bf16") else torch.float32
        # On rows this short, plain attention is about three times as fast as the CPU's fused kernel.
        load = transformers.AutoModelForCausalLM.from_pretrained
        base = load(source.repo, revision=source.revision, dtype=self._type, attn_implementation="eager")
        base.to(self._device)
        config = peft.LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear")
        peft.get_peft_model(base, config, autocast_adapter_dtype=False)
        if self._type == torch.float32 and offers.get("avx2"):
            for each in [module for module in base.modules() if hasattr(module, "base_layer")]:
                each.base_layer = IntegerLinear(each.base_layer.weight)
        self._model = base
        self._layout = Layout(base.config.hidden_size // base.config.num_attention_heads)
        self._working = {name: each for name, each in base.named_parameters() if each.requires_grad}
        # bfloat16 is twice as fast, but too coarse to add up small updates in.
        self._exact = {name: each.detach().float() for name, each in self._working.items()}
        if start:
            for name, array in self._layout.read(start, self._weights()).items():
                self._exact[name].copy_(torch.from_numpy(array))
        self._refresh()
        for layer in base.model.layers:
            layer.compile(dynamic=False)

    def train(self, examples: Iterator[Encoded], budget: Budget) -> Iterator[Progress]:
        optimizer = torch.optim.AdamW(self._exact.values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)
        packed, started, seen, steps, done = rows(examples), time.monotonic(), 0, 0, 0.0
        while done < 1:
            batch = list(islice(packed, _ROWS_PER_STEP))
            loss = self._loss(batch)
            loss.backward()
            for name, each in self._working.items():
                self._exact[name].grad, each.grad = each.grad.float(), None
            torch.nn.utils.clip_grad_norm_(self._exact.values(), 1.0)
            steps += 1
            optimizer.param_groups[0]["lr"] = budget.rate * min(1, steps / _WARM_UP_STEPS, (1 - done) / _COOLING)
            optimizer.step()
            self._refresh()
            seen += sum(map(len, batch))
            done = max(seen / budget.examples, (time.monotonic() - started) / 60 / budget.minutes)
            yield Progress(min(done, 1), seen, loss.item())

    def save(self, path: Path) -> None:
        self._layout.write(self._weights(), path)

    def _weights(self) -> dict[str, Any]:
        return {name: each.cpu().numpy() for name, each in self._exact.items()}

    def _refresh(self) -> None:
        for name, each in self._working.items():
            each.data.copy_(self._exact[name])

    def _loss(self, batch: Sequence[Sequence[Encoded]]) -> Any:
        tokens, positions, owners = (torch.zeros(len(batch), ROW, dtype=torch.long) for _ in range(3))
        targets = torch.full_like(tokens, -1)
        for index, row in enumerate(batch):
            start = 0
            for number, (read, written) in enumerate(row, 1):
                end = start + length((read, written))
                tokens[index, start:end] = torch.tensor(read + written[:-1])
                positions[index, start:end] = torch.arange(end - start)
                owners[index, start:end] = number
                targets[index, end - len(written) : end] = torch.tensor(written)
                start = end
        # An example sees its own earlier tokens, and nothing of its neighbours in the row.
        seen = (owners[:, None, :, None] == owners[:, None, None, :]).tril()
        mask = torch.where(seen, 0.0, -torch.inf).to(self._type)
        tokens, positions, mask, targets = (each.to(self._device) for each in (tokens, positions, mask, targets))
        hidden = self._model.model(tokens, attention_mask=mask, position_ids=positions, use_cache=False)[0]
        logits = self._model.lm_head(hidden[targets >= 0]).float()
        return torch.nn.functional.cross_entropy(logits, targets[targets >= 0])
