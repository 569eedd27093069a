"""Changes of element type and precision."""

import numpy as np

from reference.errors import Error
from reference.hlo import element_types
from reference.hlo.attributes import INTEGER
from reference.hlo.element_types import PRED, Array, ElementType, Kind, from_bits, to_bits, type_of
from reference.hlo.shapes import ArrayShape
from reference.ops import checks
from reference.ops.record import OpClass, op


def _convert_shape(operand: ArrayShape, shape: ArrayShape) -> ArrayShape:
    return ArrayShape(shape.type, operand.dims)


@op("convert", OpClass.ROUNDED, _convert_shape, arity=1, needs_shape=True, is_elementwise=True)
def convert(operand: Array, shape: ArrayShape) -> Array:
    return element_types.convert(operand, shape.type)


def _bitcast_convert_shape(operand: ArrayShape, shape: ArrayShape) -> ArrayShape:
    source, target = operand.type, shape.type
    if source.is_complex != target.is_complex or (source is PRED) != (target is PRED):
        raise Error(f"{source} cannot be reinterpreted as {target}")
    if source.bits > target.bits:
        return ArrayShape(target, (*operand.dims, source.bits // target.bits))
    if source.bits < target.bits:
        if operand.dims[-1:] != (target.bits // source.bits,):
            raise Error(f"to make {target}, the last dimension of {operand} must be {target.bits // source.bits}")
        return ArrayShape(target, operand.dims[:-1])
    return ArrayShape(target, operand.dims)


@op("bitcast-convert", OpClass.EXACT, _bitcast_convert_shape, arity=1, needs_shape=True, is_elementwise=True)
def bitcast_convert(operand: Array, shape: ArrayShape) -> Array:
    """Between sizes, the last dimension counts pieces from the least significant."""
    source, target = type_of(operand), shape.type
    if source is target:
        return operand
    if source.is_complex:
        return np.ascontiguousarray(operand).reshape(-1).view(target.dtype).reshape(shape.dims)
    bits = to_bits(operand)
    if source.bits > target.bits:
        bits = bits[..., None] >> np.arange(0, source.bits, target.bits, dtype=bits.dtype)
    elif source.bits < target.bits:
        pieces = bits.astype(np.uint64) << np.arange(0, target.bits, source.bits, dtype=np.uint64)
        bits = np.bitwise_or.reduce(pieces, axis=-1)
    return from_bits(bits, target)


def _reduce_precision_shape(operand: ArrayShape, exponent_bits: int, mantissa_bits: int) -> ArrayShape:
    checks.of_kind(operand, Kind.FLOAT)
    if exponent_bits < 1 or mantissa_bits < 0:
        raise Error("exponent_bits must be at least 1, and mantissa_bits at least 0")
    return operand


@op(
    "reduce-precision",
    OpClass.MONOTONE,
    _reduce_precision_shape,
    arity=1,
    attributes={"exponent_bits": INTEGER, "mantissa_bits": INTEGER},
    kinds=Kind.FLOAT,
    is_elementwise=True,
    turns=(),
)
def reduce_precision(operand: Array, exponent_bits: int, mantissa_bits: int) -> Array:
    """Round the mantissa; then an exponent that does not fit gives infinity or zero."""
    element = type_of(operand)
    values = _round_mantissa(operand, element, mantissa_bits).astype(np.float64)
    if exponent_bits < element.exponent_bits:
        bias, size = 2 ** (exponent_bits - 1) - 1, np.abs(values)
        values = np.copysign(np.where(size >= 2.0 ** (bias + 1), np.inf, size * (size >= 2.0 ** (1 - bias))), values)
    return np.where(np.isnan(element_types.widen(operand)), operand, element_types.convert(values, element))


def _round_mantissa(operand: Array, element: ElementType, mantissa_bits: int) -> Array:
    """To nearest, and on a tie to the even bit pattern."""
    dropped = element.mantissa_bits - mantissa_bits
    if dropped <= 0:
        return operand
    bits = to_bits(operand)
    return from_bits((bits + (2 ** (dropped - 1) - 1) + (bits >> dropped & 1)) >> dropped << dropped, element)
