"""Runs the frozen weights in 8-bit integers, which a processor without bfloat16 multiplies twice as fast as floats."""

from typing import Any

import torch

_BLOCK = 32
_WEIGHT_LIMIT = 63
"""Larger weights can overflow the 16-bit sums of AVX2."""
# A compiled graph cannot take a packed matrix, so it is given a place in this list.
_PACKED: list[tuple[Any, Any, Any]] = []


def _rotation() -> Any:
    """A Hadamard matrix. It spreads an outlier over its block, so that rounding costs the other values little."""
    matrix = torch.ones(1, 1)
    while len(matrix) < _BLOCK:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    return matrix / _BLOCK**0.5


_ROTATION = _rotation()


def _scaled(rows: Any, limit: int) -> tuple[Any, Any]:
    """The rows, rotated and stretched to the limit, and the scale of each."""
    rotated = (rows.reshape(-1, _BLOCK) @ _ROTATION).reshape(-1, rows.shape[-1])
    scales = rotated.abs().amax(1, keepdim=True).clamp_min(1e-20) / limit
    return (rotated * scales.reciprocal()).round(), scales


def _pack(weight: Any) -> Any:
    rows, scales = _scaled(weight, _WEIGHT_LIMIT)
    packed = torch.ops.onednn.qlinear_prepack(rows.to(torch.int8), None)
    _PACKED.append((packed, scales.flatten(), torch.zeros(len(rows), dtype=torch.long)))
    return torch.tensor(len(_PACKED) - 1)


def _multiply(rows: torch.Tensor, place: torch.Tensor, width: int) -> torch.Tensor:
    packed = _PACKED[int(place)]
    return torch.ops.onednn.qlinear_pointwise(rows, 1.0, 128, *packed, None, 1.0, 0, torch.float32, "none", [], "")


_MULTIPLY = torch.library.custom_op("training::multiply", _multiply, mutates_args=())
_MULTIPLY.register_fake(lambda rows, place, width: rows.new_empty(len(rows), width, dtype=torch.float32))


def _product(values: Any, place: Any, width: int) -> Any:
    rows, scales = _scaled(values, 127)
    return (_MULTIPLY((rows + 128).to(torch.uint8), place, width) * scales).reshape(*values.shape[:-1], width)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, values: Any, there: Any, back: Any, width: int) -> Any:
        ctx.save_for_backward(back)
        ctx.width = values.shape[-1]
        return _product(values, there, width)

    @staticmethod
    def backward(ctx: Any, gradient: Any) -> tuple[Any, None, None, None]:
        return _product(gradient, ctx.saved_tensors[0], ctx.width), None, None, None


class IntegerLinear(torch.nn.Module):
    """Stands in for a linear layer that has no bias and does not learn."""

    def __init__(self, weight: Any) -> None:
        super().__init__()
        self.there, self.back, self.width = _pack(weight), _pack(weight.T), len(weight)

    def forward(self, values: Any) -> Any:
        return _Product.apply(values, self.there, self.back, self.width)
