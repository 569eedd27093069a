"""Elementwise ops. Operands broadcast. As in TensorFlow, each step on real floats rounds to their own type."""

from collections.abc import Callable
from functools import reduce, wraps
from typing import Any

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import Definition, direct
from reference.ir.element_types import Array, ElementType, Kind, convert, from_bits, make_complex, to_bits, type_of
from reference.transforms.tensors import broadcast_dims

REAL = Kind.INTEGER | Kind.FLOAT
SELU_SCALE = 1.0507009873554804934193349852946
SELU_LIMIT = 1.7580993408473768599402175208123


def pointwise(names: str, signature: str, kinds: Kind) -> Callable[[Definition], Definition]:
    def register(formula: Definition) -> Definition:
        def define(*operands: Array, **attributes: Any) -> Any:
            broadcast_dims(*(operand.shape for operand in operands))
            return formula(*(x if type_of(x).is_float else x.astype(type_of(x).widest) for x in operands), **attributes)

        direct(names, signature, kinds)(define if isinstance(formula, np.ufunc) else wraps(formula)(define))
        return formula

    return register


def _binary(names: str, kinds: Kind, result: str = "T") -> Callable[[Definition], Definition]:
    return pointwise(names, f"T T -> z:{result}", kinds)


def _is_integer(x: Array) -> bool:
    return x.dtype.kind in "iu"


_binary("Add AddV2", Kind.NUMBER)(np.add)
_binary("Sub", Kind.NUMBER)(np.subtract)
_binary("Mul", Kind.NUMBER)(np.multiply)
_binary("Atan2", Kind.FLOAT)(np.arctan2)
_binary("BitwiseAnd", Kind.INTEGER)(np.bitwise_and)
_binary("BitwiseOr", Kind.INTEGER)(np.bitwise_or)
_binary("BitwiseXor", Kind.INTEGER)(np.bitwise_xor)
_binary("LeftShift", Kind.INTEGER)(np.left_shift)
_binary("RightShift", Kind.INTEGER)(np.right_shift)
_binary("Less", REAL, "pred")(np.less)
_binary("LessEqual", REAL, "pred")(np.less_equal)
_binary("Greater", REAL, "pred")(np.greater)
_binary("GreaterEqual", REAL, "pred")(np.greater_equal)
_binary("Maximum", REAL)(lambda x, y: np.where(x == y, np.where(np.signbit(x), y, x), np.maximum(x, y)))
_binary("Minimum", REAL)(lambda x, y: np.where(x == y, np.where(np.signbit(x), x, y), np.minimum(x, y)))
_binary("SquaredDifference", Kind.NUMBER)(lambda x, y: np.conj(x - y) * (x - y))
_binary("MulNoNan", Kind.INEXACT)(lambda x, y: np.where(y == 0, 0, x * y))
_binary("DivNoNan", Kind.INEXACT)(lambda x, y: np.where(y == 0, 0, x / y))
_binary("Xdivy", Kind.INEXACT)(lambda x, y: np.where(x == 0, 0, x / y))
_binary("Xlogy", Kind.INEXACT)(lambda x, y: np.where(x == 0, 0, x * np.log(y)))
_binary("Xlog1py", Kind.INEXACT)(lambda x, y: np.where(x == 0, 0, x * np.log1p(y)))
direct("NextAfter", "T T -> output:T", Kind.FLOAT)(lambda x, y: np.nextafter(x, y))
pointwise("LogicalAnd", "pred pred -> z:pred", Kind.PRED)(np.logical_and)
pointwise("LogicalOr", "pred pred -> z:pred", Kind.PRED)(np.logical_or)
pointwise("Complex", "T T -> out:Tout=c64", Kind.FLOAT)(make_complex)
pointwise("SelectV2", "pred T T -> output:T", Kind.ANY)(lambda condition, x, y: np.where(condition, x, y))

pointwise("LogicalNot", "pred -> y:pred", Kind.PRED)(np.logical_not)
pointwise("Invert", "T -> y:T", Kind.INTEGER)(np.invert)
pointwise("Neg", "T -> y:T", Kind.SIGNED | Kind.INEXACT)(np.negative)
pointwise("Abs", "T -> y:T", Kind.SIGNED | Kind.FLOAT)(np.abs)
pointwise("ComplexAbs", "T -> y:Tout=f32", Kind.COMPLEX)(np.abs)
pointwise("Square", "T -> y:T", Kind.NUMBER)(np.square)
pointwise("Log", "T -> y:T", Kind.INEXACT)(np.log)
pointwise("Sin", "T -> y:T", Kind.INEXACT)(np.sin)

# The gradients of functions take the function's result y, then the gradient dy of that.
_binary("ReciprocalGrad InvGrad", Kind.INEXACT)(lambda y, dy: -dy * (y * y))
_binary("SqrtGrad", Kind.INEXACT)(lambda y, dy: dy * 0.5 / y)
_binary("RsqrtGrad", Kind.INEXACT)(lambda y, dy: y * y * y * (dy / -2))
_binary("SigmoidGrad", Kind.INEXACT)(lambda y, dy: dy * y * (1 - y))
_binary("TanhGrad", Kind.INEXACT)(lambda y, dy: dy * (1 - y * y))
# The gradients of activations take dy, then the activation's input x or its result y.
_ACTIVATION = "T T -> backprops:T"
pointwise("ReluGrad", _ACTIVATION, REAL)(lambda dy, x: np.where(x > 0, dy, 0))
pointwise("Relu6Grad", _ACTIVATION, REAL)(lambda dy, x: np.where((x > 0) & (x < 6), dy, 0))
pointwise("LeakyReluGrad", _ACTIVATION, Kind.FLOAT)(lambda dy, x, *, alpha=0.2: np.where(x > 0, dy, dy * alpha))
pointwise("EluGrad", _ACTIVATION, Kind.FLOAT)(lambda dy, y: np.where(y > 0, dy, dy * (y + 1)))
pointwise("SeluGrad", _ACTIVATION, Kind.FLOAT)(lambda dy, y: dy * np.where(y > 0, SELU_SCALE, y + SELU_LIMIT))
pointwise("SoftplusGrad", _ACTIVATION, Kind.FLOAT)(lambda dy, x: dy / (1 + np.exp(-x)))
pointwise("SoftsignGrad", _ACTIVATION, Kind.FLOAT)(lambda dy, x: dy / (1 + np.abs(x)) ** 2)


@direct("Equal NotEqual", "T T -> z:pred")
def equal(x: Array, y: Array, *, node: Node, incompatible_shape_error: bool = True) -> Any:
    if not incompatible_shape_error and not checks.can_broadcast(x, y):
        return node.op == "NotEqual"
    broadcast_dims(x.shape, y.shape)
    return (x == y) ^ (node.op == "NotEqual")


@direct("ApproximateEqual", "T T -> z:pred", Kind.NUMBER)
def approximate_equal(x: Array, y: Array, *, tolerance: float = 1e-5) -> Array:
    checks.shape(y, x.shape, "y")
    return np.abs(x - y) < convert(np.asarray(tolerance), type_of(x).part)


@_binary("Mod TruncateMod", REAL)
def truncate_mod(x: Array, y: Array) -> Array:
    """Where TensorFlow's own kernels refuse an integer divisor of zero, these give XLA's answer."""
    return np.where(y == 0, x, np.fmod(x, y)) if _is_integer(x) else np.fmod(x, y)


@_binary("Div RealDiv", Kind.NUMBER)
def divide(x: Array, y: Array) -> Array:
    """Integers truncate."""
    return np.where(y == 0, ~np.zeros_like(x), (x - np.fmod(x, y)) // y) if _is_integer(x) else x / y


pointwise("Inv Reciprocal", "T -> y:T", Kind.SIGNED | Kind.INEXACT)(lambda x: divide(np.ones_like(x), x))


@_binary("FloorMod", REAL)
def floor_mod(x: Array, y: Array) -> Array:
    rest = truncate_mod(x, y)
    return np.where((rest != 0) & ((rest < 0) != (y < 0)), rest + y, rest)


@_binary("FloorDiv", REAL)
def floor_divide(x: Array, y: Array) -> Array:
    """A float quotient is rounded to the type first, so this is not NumPy's floor_divide."""
    return np.where(y == 0, divide(x, y) - (x < 0), x // y) if _is_integer(x) else np.floor(x / y)


@_binary("TruncateDiv", REAL)
def truncate_divide(x: Array, y: Array) -> Array:
    return divide(x, y) if _is_integer(x) else np.trunc(x / y)


@_binary("Pow", Kind.NUMBER)
def power(x: Array, y: Array) -> Array:
    if not _is_integer(x):
        return np.float_power(x.astype(type_of(x).widest), y.astype(type_of(y).widest))
    return np.where(y < 0, (np.abs(x) == 1) * x ** (y & 1), x ** np.maximum(y, 0))


@direct("AddN", "N*T -> sum:T", Kind.NUMBER)
def add_all(terms: list[Array]) -> Array:
    for term in terms:
        checks.shape(term, terms[0].shape, "a term")
    return reduce(np.add, terms)


@direct("Cast", "SrcT -> y:DstT")
def cast(x: Array, *, DstT: ElementType, Truncate: bool = False) -> Array:
    """A complex number is true if either part is not zero."""
    if DstT.kind is Kind.PRED:
        return np.asarray(x != 0)
    dropped = type_of(x).mantissa_bits - DstT.mantissa_bits if Truncate and type_of(x).is_float and DstT.is_float else 0
    return np.where(x != x, x, from_bits(to_bits(x) >> dropped << dropped, type_of(x))) if dropped > 0 else x
