"""Contexts that follow a program with the steps which libraries fuse into a dot, a convolution or a reduction."""

import math
from functools import partial

from cases.contexts.transforms.record import Need
from cases.contexts.transforms.results import Sink, into
from cases.contexts.transforms.stage import Stage, array_shape
from reference.ir.element_types import BY_NAME, F32
from reference.transforms.tensors import Tensor, constant, elementwise, hlo


def _along(stage: Stage, x: Tensor, axis: int) -> Tensor:
    """A new argument with a value for each place on one axis, broadcast to the result's shape."""
    axes = [axis % x.ndim] if x.ndim else []
    values = stage.modest(x.type, tuple(x.shape[each] for each in axes))
    return hlo("broadcast", values, shape=array_shape(x), dimensions=axes)


def _as_float(x: Tensor) -> Tensor:
    """An integer sum is converted first, as in a quantized layer."""
    return x if x.type.is_float else x.astype(F32)


def _clamped(x: Tensor, low: int, high: int) -> Tensor:
    return hlo("clamp", constant(low, x.type), x, constant(high, x.type))


def _gelu(stage: Stage, x: Tensor) -> Tensor:
    """By tanh, in the order of ops that JAX emits and compilers look for."""
    x = _as_float(x)
    inner = math.sqrt(2 / math.pi) * (x + 0.044715 * (x * x * x))
    return x * (0.5 * (1 + elementwise("tanh", inner)))


def _silu(stage: Stage, x: Tensor) -> Tensor:
    x = _as_float(x)
    return x * elementwise("logistic", x)


def _quantize(stage: Stage, x: Tensor) -> Tensor:
    steps = elementwise("round-nearest-even", _as_float(x) * 0.75)
    return _clamped(steps, -128, 127).astype(BY_NAME["s8"])


_STEPS: dict[str, Sink] = {
    "bias": lambda stage, x: x + _along(stage, x, -1),
    "offset": lambda stage, x: x + _along(stage, x, 0),
    "subtracted": lambda stage, x: _along(stage, x, -1) - x,
    "scale": lambda stage, x: _as_float(x) * 0.375,
    "divide": lambda stage, x: _as_float(x) / 8,
    "gain": lambda stage, x: x * stage.modest(x.type, ()),
    "channels": lambda stage, x: x * _along(stage, x, -1),
    "residual": lambda stage, x: stage.modest(x.type, x.shape) + x,
    "relu": lambda stage, x: elementwise("maximum", x, 0),
    "relu6": lambda stage, x: _clamped(x, 0, 6),
    "tanh": lambda stage, x: elementwise("tanh", _as_float(x)),
    "gelu": _gelu,
    "silu": _silu,
    "quantize": _quantize,
}
# Ids follow from this order, so a new chain goes last.
CHAINS = (
    "bias",
    "scale",
    "residual",
    "relu",
    "quantize",
    "bias-relu",
    "bias-gelu",
    "bias-silu",
    "bias-scale",
    "bias-residual",
    "bias-bias",
    "offset-divide",
    "scale-bias",
    "scale-tanh",
    "gain-residual",
    "residual-scale",
    "residual-relu",
    "relu-bias",
    "relu-gain",
    "subtracted-relu6",
    "channels-bias-relu6",
    "bias-relu-quantize",
)


def _chained(chain: str, stage: Stage, x: Tensor) -> Tensor:
    if x.type.is_complex or x.type.bits < 8:
        return x
    for step in chain.split("-"):
        x = _STEPS[step](stage, x)
    return x


CONTEXTS = {f"then-{chain}": into(partial(_chained, chain), Need.SUM) for chain in CHAINS}
