"""Fake quantization: floats are rounded to a grid that spans a range and holds zero."""

from typing import Any

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.lowering.arithmetic import clip
from reference.graph.record import lowering
from reference.ir.element_types import F32
from reference.transforms.formulas import floor
from reference.transforms.tensors import Tensor, constant, elementwise, where


def _grid(x: Tensor, low: Tensor, high: Tensor, node: Node) -> tuple[Tensor, Tensor, Tensor]:
    """Its ends, moved so that zero is on it, and its step."""
    bits = node.attributes.get("num_bits", 8)
    first = int(node.attributes.get("narrow_range", False))
    checks.require(2 <= bits <= 16, f"num_bits is {bits}, but must be from 2 to 16")
    is_per_channel = "PerChannel" in node.op
    checks.least_rank(x, 1 if is_per_channel else 0, "the input")
    for end in (low, high):
        checks.shape(end, x.shape[-1:] if is_per_channel else (), "min or max")
    last = 2**bits - 1
    step = (high - low) / (last - first)
    zero = elementwise("round-nearest-afz", clip(first - low / step, first, last))
    return (first - zero) * step, (last - zero) * step, step


@lowering("FakeQuantWithMinMaxVars FakeQuantWithMinMaxVarsPerChannel", "f32 f32 f32 -> outputs:f32")
def quantize(x: Tensor, low: Tensor, high: Tensor, *, node: Node) -> Tensor:
    start, end, step = _grid(x, low, high, node)
    found = floor((clip(x, start, end) - start) * (1 / step) + 0.5) * step + start
    return where(low.equals(0) & high.equals(0), 0, found)


@lowering(
    "FakeQuantWithMinMaxVarsGradient FakeQuantWithMinMaxVarsPerChannelGradient",
    "f32 f32 f32 f32 -> backprops_wrt_input:f32 backprop_wrt_min:f32 backprop_wrt_max:f32",
)
def quantize_gradient(dy: Tensor, x: Tensor, low: Tensor, high: Tensor, *, node: Node) -> list[Tensor]:
    checks.shape(dy, x.shape, "the gradient")
    start, end, _ = _grid(x, low, high, node)
    ends = (where(is_outside, dy, 0).sum(range(x.ndim - low.ndim)) for is_outside in (x < start, x > end))
    return [where((x >= start) & (x <= end), dy, 0), *ends]


def _range(low: float, high: float) -> tuple[Any, Any]:
    checks.require(low < high, f"min is {low}, but must be less than max, {high}")
    return constant(low, F32), constant(high, F32)


lowering("FakeQuantWithMinMaxArgs", "f32 -> outputs:f32")(
    lambda x, *, node, min=-6.0, max=6.0: quantize(x, *_range(min, max), node=node)
)
lowering("FakeQuantWithMinMaxArgsGradient", "f32 f32 -> backprops:f32")(
    lambda dy, x, *, node, min=-6.0, max=6.0: quantize_gradient(dy, x, *_range(min, max), node=node)[0]
)
