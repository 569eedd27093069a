"""Comparing and choosing. Complex numbers are ordered by real part, then imaginary, as in StableHLO.

StableHLO: https://openxla.org/stablehlo/spec#compare, #maximum, #minimum, #clamp, #select
XLA: https://openxla.org/xla/operation_semantics#compare, #max, #min, #clamp, #select
"""

import operator

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import PRED, Array, Kind, total_order, type_of, widen
from reference.ir.op import OPS, OpClass, op
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.attributes import choice
from reference.ir.traits import Trait
from reference.ops import checks
from reference.ops.elementwise import elementwise, is_complex, is_float

DIRECTIONS = {name: getattr(operator, name.lower()) for name in ("EQ", "NE", "GE", "GT", "LE", "LT")}
_COMPARISON_TYPES = {
    "FLOAT": Kind.INEXACT,
    "TOTALORDER": Kind.FLOAT,
    "SIGNED": Kind.SIGNED,
    "UNSIGNED": Kind.UNSIGNED | Kind.PRED,
}


def _compare_shape(a: ArrayShape, b: ArrayShape, direction: str, type: str | None) -> ArrayShape:
    checks.same_type(a, b)
    checks.same_dims(a, b)
    if type and a.type.kind not in _COMPARISON_TYPES[type]:
        raise Error(f"type={type} does not suit operands of {a.type}")
    return ArrayShape(PRED, a.dims)


@op(
    "compare",
    OpClass.DISCRETE,
    _compare_shape,
    arity=2,
    attributes={"direction": choice(*DIRECTIONS), "type": choice(*_COMPARISON_TYPES).optional()},
    is_elementwise=True,
)
def compare(a: Array, b: Array, direction: str, type: str | None = None) -> Array:
    holds = DIRECTIONS[direction]
    if type == "TOTALORDER":
        return np.asarray(holds(total_order(a), total_order(b)))
    if is_complex(a):
        return np.where(a.real == b.real, holds(a.imag, b.imag), holds(a.real, b.real))
    return np.asarray(holds(widen(a), widen(b)))


def _extreme(a: Array, b: Array, ufunc: np.ufunc, of_zeros: np.ufunc) -> Array:
    """NaN wins, and -0 is less than +0. NumPy leaves the second to chance."""
    result = np.asarray(ufunc(a, b))
    if not is_float(a):
        return result
    tie = a == b
    if tie.any():
        bits = f"u{a.itemsize}"
        of_zeros(a.view(bits), b.view(bits), out=result.view(bits), where=tie)
    return result


@elementwise("maximum", OpClass.MONOTONE, Kind.ANY, 2, turns=(), traits=Trait.PICKS_EXTREME)
def maximum(a: Array, b: Array) -> Array:
    return _extreme(a, b, np.maximum, np.bitwise_and)


@elementwise("minimum", OpClass.MONOTONE, Kind.ANY, 2, turns=(), traits=Trait.PICKS_EXTREME)
def minimum(a: Array, b: Array) -> Array:
    return _extreme(a, b, np.minimum, np.bitwise_or)


def _scalar_or_like(shape: ArrayShape, like: ArrayShape) -> None:
    if shape.dims:
        checks.same_dims(shape, like)


def _clamp_shape(low: ArrayShape, operand: ArrayShape, high: ArrayShape) -> ArrayShape:
    checks.same_type(low, operand, high)
    _scalar_or_like(low, operand)
    _scalar_or_like(high, operand)
    return operand


@op("clamp", OpClass.MONOTONE, _clamp_shape, arity=3, is_elementwise=True)
def clamp(low: Array, operand: Array, high: Array) -> Array:
    return np.asarray(OPS["minimum"].define(OPS["maximum"].define(operand, low), high), type_of(operand).dtype)


def _select_shape(condition: ArrayShape, on_true: ArrayShape, on_false: ArrayShape) -> ArrayShape:
    if condition.type is not PRED:
        raise Error(f"the condition is {condition}, but must be pred")
    checks.same_type(on_true, on_false)
    checks.same_dims(on_true, on_false)
    _scalar_or_like(condition, on_true)
    return on_true


@op("select", OpClass.DISCRETE, _select_shape, arity=3, is_elementwise=True, passes_on=slice(1, None))
def select(condition: Array, on_true: Array, on_false: Array) -> Array:
    return np.where(condition, on_true, on_false)
