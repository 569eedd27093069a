"""Ops that can do more in StableHLO than in HLO.

https://openxla.org/stablehlo/spec#broadcast_in_dim, #bitcast_convert, #cbrt and #composite
"""

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME, PRED, Array, Kind, from_bits, to_bits, type_of
from reference.ir.module import Computation
from reference.ir.op import OPS, OpClass, Region, consuming_op, op
from reference.ir.shapes import ArrayShape, Dims, Shape
from reference.ir.syntax.attributes import COMPUTATION, INTEGER, INTEGERS, TEXT
from reference.ir.traits import Trait
from reference.ops import checks


def _broadcast_shape(operand: ArrayShape, dimensions: Dims, shape: ArrayShape) -> ArrayShape:
    checks.one_per_axis(dimensions, operand, "broadcast_dimensions")
    checks.distinct_axes(dimensions, shape)
    for size, axis in zip(operand.dims, dimensions, strict=True):
        if size not in (1, shape.dims[axis]):
            raise Error(f"a dimension of size {size} is mapped onto dimension {axis}, of size {shape.dims[axis]}")
    return ArrayShape(operand.type, shape.dims)


@op(
    "stablehlo.broadcast_in_dim",
    OpClass.MOVEMENT,
    _broadcast_shape,
    arity=1,
    attributes={"dimensions": INTEGERS},
    needs_shape=True,
    traits=Trait.BROADCASTS,
)
def broadcast_in_dim(operand: Array, dimensions: Dims, shape: ArrayShape) -> Array:
    """A dimension of size 1 may grow."""
    ordered = operand.transpose(np.argsort(dimensions))
    sizes = dict(zip(dimensions, operand.shape, strict=True))
    return np.broadcast_to(ordered.reshape([sizes.get(axis, 1) for axis in range(shape.rank)]), shape.dims)


def _bits_shape(operand: ArrayShape, shape: ArrayShape) -> ArrayShape:
    packed = shape.type if operand.type is PRED else operand.type
    if PRED not in (operand.type, shape.type) or packed.is_complex or f"u{packed.bits}" not in BY_NAME:
        raise Error(f"{operand.type} cannot be reinterpreted as {shape.type}")
    if shape.type is PRED:
        return ArrayShape(PRED, (*operand.dims, packed.bits))
    if operand.dims[-1:] != (packed.bits,):
        raise Error(f"to make {packed}, the last dimension of {operand} must be {packed.bits}")
    return ArrayShape(packed, operand.dims[:-1])


@op("stablehlo.bitcast_convert", OpClass.EXACT, _bits_shape, arity=1, needs_shape=True, traits=Trait.KEEPS_STORAGE)
def to_or_from_bits(operand: Array, shape: ArrayShape) -> Array:
    """In StableHLO a boolean is one bit. The last dimension counts them from the least significant."""
    if shape.type is PRED:
        places = np.arange(type_of(operand).bits, dtype=np.uint64)
        return np.asarray(to_bits(operand).astype(np.uint64)[..., None] >> places & 1 != 0)
    places = np.arange(shape.type.bits, dtype=np.uint64)
    return from_bits(np.bitwise_or.reduce(operand.astype(np.uint64) << places, axis=-1), shape.type)


def _cbrt_shape(operand: ArrayShape) -> ArrayShape:
    checks.of_kind(operand, Kind.COMPLEX)
    return operand


@op("stablehlo.cbrt", OpClass.APPROXIMATE, _cbrt_shape, arity=1, kinds=Kind.COMPLEX, annotations=("result_accuracy",))
def complex_cbrt(operand: Array) -> Array:
    """The principal root."""
    wide = operand.astype(np.complex128)
    return np.asarray(np.cbrt(np.abs(wide)) * np.exp(1j * np.angle(wide) / 3), type_of(operand).dtype)


def _composite_shape(*operands: Shape, to_apply: Computation, **_: object) -> Shape:
    return OPS["call"].infer(*operands, to_apply=to_apply)


@consuming_op(
    "stablehlo.composite",
    OpClass.STRUCTURE,
    _composite_shape,
    attributes={"name": TEXT, "version": INTEGER, "composite_attributes": TEXT, "to_apply": COMPUTATION},
    traits=Trait.CALLS,
)
def composite(operands: list[object], to_apply: Region, **_: object) -> object:
    """A backend may know it by its name, but it means what its decomposition does."""
    return to_apply.run(operands)
