"""Functions of one operand, activations, and the elementwise ops of three."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from reference.graph import checks
from reference.graph.direct.arithmetic import REAL, SELU_LIMIT, SELU_SCALE
from reference.graph.graph import Node
from reference.graph.lowering.arithmetic import clip
from reference.graph.lowering.products import softmax_parts
from reference.graph.record import lowering
from reference.ir.element_types import BY_NAME, ElementType, Kind
from reference.ir.shapes import ArrayShape
from reference.transforms.formulas import exp, expm1, imag, log, log1p, maximum, real, sign, sqrt
from reference.transforms.tensors import S32, Tensor, constant, elementwise, full, hlo, stack, where

_UNARY = "T -> y:T"
_ACTIVATION = "T -> activations:T"

for _name, _opcode in {
    "Cos": "cosine",
    "Tan": "tan",
    "Tanh": "tanh",
    "Exp": "exponential",
    "Expm1": "exponential-minus-one",
    "Log1p": "log-plus-one",
    "Sqrt": "sqrt",
    "Rsqrt": "rsqrt",
    "Sigmoid": "logistic",
}.items():
    lowering(_name, _UNARY, Kind.INEXACT)(partial(elementwise, _opcode))
for _name, _opcode in {"Ceil": "ceil", "Floor": "floor", "Rint": "round-nearest-even", "Erf": "erf"}.items():
    lowering(_name, _UNARY, Kind.FLOAT)(partial(elementwise, _opcode))


def _turned(z: Tensor, quarters: int) -> Tensor:
    """Times i, or -i."""
    return hlo("complex", -imag(z), real(z)) if quarters > 0 else hlo("complex", imag(z), -real(z))


def _complex_asinh(z: Tensor) -> Tensor:
    """On the right half of the plane, where nothing cancels."""
    is_left = real(z) < 0
    right = where(is_left, -z, z)
    root = sqrt(1 + _turned(right, 1)) * sqrt(1 + _turned(right, -1))
    found = log1p(right + right * (right / (1 + root)))
    return where(is_left, -found, found)


def _complex_asin(z: Tensor) -> Tensor:
    return _turned(_complex_asinh(_turned(z, 1)), -1)


def _complex_atanh(z: Tensor) -> Tensor:
    return (log1p(z) - log1p(-z)) * 0.5


def _real_or_complex(opcode: str, formula: Callable[[Tensor], Tensor], x: Tensor) -> Tensor:
    if x.type.is_complex:
        return formula(x)
    return elementwise("atan2", x, 1) if opcode == "atan" else elementwise(opcode, x)


# HLO has these for real numbers alone.
_COMPLEX_FORMULAS: dict[str, Callable[[Tensor], Tensor]] = {
    "Asin": _complex_asin,
    "Acos": lambda z: math.pi / 2 - _complex_asin(z),
    "Atan": lambda z: _turned(_complex_atanh(_turned(z, 1)), -1),
    "Asinh": _complex_asinh,
    "Acosh": lambda z: log(z + sqrt(z + 1) * sqrt(z - 1)),
    "Atanh": _complex_atanh,
    "Sinh": lambda z: (expm1(z) - expm1(-z)) * 0.5,
    "Cosh": lambda z: (exp(z) + exp(-z)) * 0.5,
}
for _name, _formula in _COMPLEX_FORMULAS.items():
    lowering(_name, _UNARY, Kind.INEXACT)(partial(_real_or_complex, _name.lower(), _formula))

lowering("Round", _UNARY, REAL)(lambda x: elementwise("round-nearest-even", x) if x.type.is_float else x)
lowering("Sign", _UNARY, Kind.SIGNED | Kind.INEXACT)(sign)
lowering("IsFinite", "T -> y:pred", Kind.FLOAT)(partial(elementwise, "is-finite"))
lowering("IsInf", "T -> y:pred", Kind.FLOAT)(lambda x: abs(x).equals(math.inf))
lowering("IsNan", "T -> y:pred", Kind.FLOAT)(lambda x: x.differs(x))
lowering("PopulationCount", "T -> y:u8", Kind.INTEGER)(lambda x: elementwise("popcnt", x).astype(BY_NAME["u8"]))
lowering("Real", "T -> output:Tout=f32", Kind.COMPLEX)(real)
lowering("Imag", "T -> output:Tout=f32", Kind.COMPLEX)(imag)
lowering("Angle", "T -> output:Tout=f32", Kind.COMPLEX)(lambda z: elementwise("atan2", imag(z), real(z)))
lowering("Conj", "T -> output:T", Kind.COMPLEX)(lambda z: z.conj())
lowering("ZerosLike", _UNARY)(lambda x: full(x.shape, 0, x.type))
lowering("OnesLike", _UNARY)(lambda x: full(x.shape, 1, x.type))

lowering("Relu", _ACTIVATION, REAL)(lambda x: maximum(x, 0))
lowering("Relu6", _ACTIVATION, REAL)(lambda x: clip(x, 0, 6))
lowering("LeakyRelu", _ACTIVATION, Kind.FLOAT)(lambda x, *, alpha=0.2: where(x > 0, x, x * alpha))
lowering("Elu", _ACTIVATION, Kind.FLOAT)(lambda x: where(x > 0, x, expm1(x)))
lowering("Selu", _ACTIVATION, Kind.FLOAT)(lambda x: where(x > 0, SELU_SCALE * x, SELU_LIMIT * expm1(x)))
lowering("Softsign", _ACTIVATION, Kind.FLOAT)(lambda x: x / (1 + abs(x)))


@lowering("Softplus", _ACTIVATION, Kind.FLOAT)
def softplus(x: Tensor) -> Tensor:
    """Far from zero, TensorFlow takes the leading term alone."""
    far = -math.log(2 * x.type.unit_roundoff) - 2
    is_high = x > far
    is_low = x < -far
    power = exp(x)
    return where(is_high, x, where(is_low, power, log1p(power)))


@lowering("Softmax", "T -> softmax:T", Kind.FLOAT)
@lowering("LogSoftmax", "T -> logsoftmax:T", Kind.FLOAT)
def softmax(logits: Tensor, *, node: Node) -> Tensor:
    checks.least_rank(logits, 1, "the logits")
    return softmax_parts(logits)[node.op == "LogSoftmax"]


@lowering("Bitcast", "T -> output:type", Kind.NUMBER)
def bitcast(x: Tensor, *, type: ElementType) -> Tensor:
    """A narrower type adds a last dimension, and a wider one takes it away."""
    if type.bits > x.type.bits:
        checks.shape(x, (*x.shape[:-1], type.bits // x.type.bits), "the input")
    pieces = (x.type.bits // type.bits,) if type.bits < x.type.bits else ()
    dims = x.shape[:-1] if type.bits > x.type.bits else x.shape + pieces
    words = stack([real(x), imag(x)], -1) if x.type.is_complex else x
    target = type.part
    if words.type.bits < target.bits:
        rows = words.reshape(words.size * words.type.bits // target.bits, target.bits // words.type.bits)
        found = hlo("bitcast-convert", rows, shape=ArrayShape(target, rows.shape[:1]))
    else:
        pieces = (words.type.bits // target.bits,) if target.bits < words.type.bits else ()
        found = hlo("bitcast-convert", words, shape=ArrayShape(target, words.shape + pieces))
    if not type.is_complex:
        return found.reshape(*dims)
    pairs = found.reshape(*dims, 2)
    return hlo("complex", pairs[..., 0], pairs[..., 1])


@lowering("Bucketize", "T -> output:s32", REAL)
def bucketize(x: Tensor, *, boundaries: list[float]) -> Tensor:
    checks.require(list(boundaries) == sorted(boundaries), f"the boundaries {boundaries} are not sorted")
    wide = x if x.type.bits == 64 and x.type.is_float else x.astype(BY_NAME["f32"])
    return (wide[..., None] >= constant(np.array(boundaries, np.float32), wide.type)).astype(S32).sum([-1])


@lowering("Select", "pred T T -> output:T")
def select(condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    """A vector chooses whole rows."""
    checks.shape(b, a.shape, "the third input")
    if condition.ndim:
        checks.shape(condition, a.shape[:1] if condition.ndim == 1 else a.shape, "the condition")
    return where(condition.reshape(*condition.shape, *[1] * (a.ndim - condition.ndim)), a, b)


@lowering("ClipByValue", "T T T -> output:T", REAL)
def clip_by_value(x: Tensor, low: Tensor, high: Tensor) -> Tensor:
    for limit in (low, high):
        checks.shape(limit, x.shape if limit.ndim else (), "a limit")
    return clip(x, low, high)
