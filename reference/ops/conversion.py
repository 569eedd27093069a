"""Changes of element type and precision.

StableHLO: https://openxla.org/stablehlo/spec#convert, #bitcast_convert, #reduce_precision
XLA: https://openxla.org/xla/operation_semantics#convertelementtype, #bitcastconverttype, #bitcast, #reduceprecision
StableHLO has no bitcast. Neither has stochastic-convert.
"""

import numpy as np

from reference.base.errors import Error
from reference.ir import element_types
from reference.ir.element_types import PRED, Array, ElementType, Kind, from_bits, to_bits, type_of
from reference.ir.op import EVERY_OPERAND, OpClass, op
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.attributes import INTEGER
from reference.ir.traits import Trait
from reference.ops import checks


def _convert_shape(operand: ArrayShape, shape: ArrayShape) -> ArrayShape:
    return ArrayShape(shape.type, operand.dims)


@op("convert", OpClass.ROUNDED, _convert_shape, arity=1, needs_shape=True, is_elementwise=True, traits=Trait.CONVERTS)
def convert(operand: Array, shape: ArrayShape) -> Array:
    return element_types.convert(operand, shape.type)


def _bitcast_convert_shape(operand: ArrayShape, shape: ArrayShape) -> ArrayShape:
    source = operand.type
    target = shape.type
    if source.is_complex != target.is_complex or (source is PRED) != (target is PRED):
        raise Error(f"{source} cannot be reinterpreted as {target}")
    if source.bits > target.bits:
        return ArrayShape(target, (*operand.dims, source.bits // target.bits))
    if source.bits < target.bits:
        if operand.dims[-1:] != (target.bits // source.bits,):
            raise Error(f"to make {target}, the last dimension of {operand} must be {target.bits // source.bits}")
        return ArrayShape(target, operand.dims[:-1])
    return ArrayShape(target, operand.dims)


@op(
    "bitcast-convert",
    OpClass.EXACT,
    _bitcast_convert_shape,
    traits=Trait.KEEPS_STORAGE,
    arity=1,
    needs_shape=True,
    is_elementwise=True,
)
def bitcast_convert(operand: Array, shape: ArrayShape) -> Array:
    """Between sizes, the last dimension counts pieces from the least significant."""
    source = type_of(operand)
    target = shape.type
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


def _bitcast_shape(operand: ArrayShape, shape: ArrayShape) -> ArrayShape:
    has = operand.size * stored_bits(operand)
    needs = shape.size * stored_bits(shape)
    if has != needs:
        raise Error(f"{operand} takes {has} bits of memory, but {shape} takes {needs}")
    return shape


def stored_bits(shape: ArrayShape) -> int:
    """A narrow type takes a whole byte, unless its layout packs it."""
    is_packed = shape.layout and f"E({shape.type.bits})" in shape.layout.details
    return shape.type.bits if is_packed else 8 * shape.type.dtype.itemsize


@op(
    "bitcast",
    OpClass.EXACT,
    _bitcast_shape,
    arity=1,
    passes_on=EVERY_OPERAND,
    needs_shape=True,
    derived=lambda instruction: {"source": instruction.operands[0].shape},
    traits=Trait.REREADS,
)
def bitcast(operand: Array, shape: ArrayShape, source: ArrayShape) -> Array:
    """The same memory, read by another layout. Tiles are ignored, as in XLA's evaluator."""
    memory = operand.transpose(source.minor_to_major[::-1]).reshape(-1)
    if source.type is not shape.type:
        memory = _reinterpreted(np.ascontiguousarray(memory), stored_bits(source), shape.type, stored_bits(shape))
    order = shape.minor_to_major[::-1]
    return memory.reshape([shape.dims[axis] for axis in order]).transpose(np.argsort(order))


def _reinterpreted(memory: Array, width: int, target: ElementType, target_width: int) -> Array:
    stored = memory.view(np.uint8)
    if min(width, target_width) < 8:
        bits = np.unpackbits(stored[:, None], axis=1, count=min(width, 8), bitorder="little")
        stored = np.packbits(bits.reshape(-1, min(target_width, 8)), axis=1, bitorder="little").reshape(-1)
    if target is PRED:
        return np.asarray(stored != 0)
    return from_bits(stored, target) if target.bits < 8 else stored.view(target.dtype)


def _stochastic_shape(operand: ArrayShape, random: ArrayShape, shape: ArrayShape) -> ArrayShape:
    checks.of_kind(operand, Kind.FLOAT)
    checks.same_dims(operand, random)
    if random.type.kind is not Kind.UNSIGNED or random.type.bits != operand.type.bits:
        raise Error(f"the random bits are {random}, but must be of u{operand.type.bits}")
    if shape.type.kind is not Kind.SIGNED:
        raise Error(f"the result is {shape}, but XLA defines this op only for signed integer results")
    return ArrayShape(shape.type, operand.dims)


@op("stochastic-convert", OpClass.DISCRETE, _stochastic_shape, arity=2, needs_shape=True, kinds=Kind.FLOAT)
def stochastic_convert(operand: Array, random: Array, shape: ArrayShape) -> Array:
    """Away from zero if the random bits, as a fraction, are less than the operand's fraction."""
    values = operand.astype(np.float64)
    fraction, whole = np.modf(np.abs(values))
    threshold = element_types.convert(np.asarray(fraction * 2.0 ** type_of(random).bits), type_of(random))
    rounds_away = element_types.widen(random) < element_types.widen(threshold)
    return element_types.convert(np.asarray(np.copysign(whole + rounds_away, values)), shape.type)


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
        bias = 2 ** (exponent_bits - 1) - 1
        size = np.abs(values)
        overflows = size >= 2.0 ** (bias + 1)
        underflows = size < 2.0 ** (1 - bias)
        size = np.where(overflows, np.inf, np.where(underflows, 0.0, size))
        values = np.copysign(size, values)
    return np.where(np.isnan(element_types.widen(operand)), operand, element_types.convert(values, element))


def _round_mantissa(operand: Array, element: ElementType, mantissa_bits: int) -> Array:
    """To nearest, and on a tie to the even bit pattern."""
    dropped = element.mantissa_bits - mantissa_bits
    if dropped <= 0:
        return operand
    bits = to_bits(operand)
    just_under_half = 2 ** (dropped - 1) - 1
    last_kept_bit = (bits >> dropped) & 1
    kept = (bits + just_under_half + last_kept_bit) >> dropped
    return from_bits(kept << dropped, element)
