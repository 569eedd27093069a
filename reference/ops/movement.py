"""Ops that move elements and never look at them. Results may be views of their operands.

StableHLO: https://openxla.org/stablehlo/spec#broadcast_in_dim, #reshape, #transpose, #reverse, #slice, #pad,
    #concatenate, #iota
XLA: https://openxla.org/xla/operation_semantics#broadcastindim, #reshape, #transpose, #rev_reverse, #slice, #pad,
    #iota
XLA has concatenate under the heading "ConcatInDim (Concatenate)".
"""

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import Array, Kind, convert
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape, Dims
from reference.ir.syntax.attributes import INTEGER, INTEGERS, PADDING, RANGES, Padding, Range
from reference.ir.traits import Trait
from reference.ir.window import dilated
from reference.ops import checks

_MOVEMENT = OpClass.MOVEMENT
_DIMENSIONS = {"dimensions": INTEGERS}


def _broadcast_shape(operand: ArrayShape, dimensions: Dims, shape: ArrayShape) -> ArrayShape:
    checks.one_per_axis(dimensions, operand, "dimensions")
    checks.distinct_axes(dimensions, shape)
    for size, axis in zip(operand.dims, dimensions, strict=True):
        if size != shape.dims[axis]:
            raise Error(f"a dimension of size {size} is mapped onto dimension {axis}, of size {shape.dims[axis]}")
    return ArrayShape(operand.type, shape.dims)


@op(
    "broadcast",
    _MOVEMENT,
    _broadcast_shape,
    arity=1,
    attributes={"dimensions": INTEGERS.optional(())},
    needs_shape=True,
    traits=Trait.BROADCASTS,
)
def broadcast(operand: Array, dimensions: Dims, shape: ArrayShape) -> Array:
    ordered = operand.transpose(sorted(range(operand.ndim), key=dimensions.__getitem__))
    sizes = [size if axis in dimensions else 1 for axis, size in enumerate(shape.dims)]
    return np.broadcast_to(ordered.reshape(sizes), shape.dims)


def _reshape_shape(operand: ArrayShape, shape: ArrayShape, inferred_dimension: int | None) -> ArrayShape:
    if operand.size != shape.size:
        raise Error(f"{operand} has {operand.size} elements, but {shape} has {shape.size}")
    return ArrayShape(operand.type, shape.dims)


@op(
    "reshape",
    _MOVEMENT,
    _reshape_shape,
    arity=1,
    attributes={"inferred_dimension": INTEGER.optional()},
    needs_shape=True,
)
def reshape(operand: Array, shape: ArrayShape, inferred_dimension: int | None) -> Array:
    return operand.reshape(shape.dims)


def _transpose_shape(operand: ArrayShape, dimensions: Dims) -> ArrayShape:
    checks.one_per_axis(dimensions, operand, "dimensions")
    checks.distinct_axes(dimensions, operand)
    return ArrayShape(operand.type, tuple(operand.dims[axis] for axis in dimensions))


@op("transpose", _MOVEMENT, _transpose_shape, arity=1, attributes=_DIMENSIONS)
def transpose(operand: Array, dimensions: Dims) -> Array:
    return operand.transpose(dimensions)


def _reverse_shape(operand: ArrayShape, dimensions: Dims) -> ArrayShape:
    checks.distinct_axes(dimensions, operand)
    return operand


@op("reverse", _MOVEMENT, _reverse_shape, arity=1, attributes=_DIMENSIONS)
def reverse(operand: Array, dimensions: Dims) -> Array:
    return np.asarray(np.flip(operand, dimensions))


def _slice_shape(operand: ArrayShape, slice: tuple[Range, ...]) -> ArrayShape:
    checks.one_per_axis(slice, operand, "slice")
    for axis, ((start, limit, stride), size) in enumerate(zip(slice, operand.dims, strict=True)):
        if not 0 <= start <= limit <= size:
            raise Error(f"the range [{start}:{limit}] does not lie within dimension {axis}, of size {size}")
        if stride < 1:
            raise Error(f"the stride of dimension {axis} is {stride}; it must be at least 1")
    return ArrayShape(operand.type, tuple(len(range(*each)) for each in slice))


@op("slice", _MOVEMENT, _slice_shape, arity=1, attributes={"slice": RANGES})
def slice_(operand: Array, slice: tuple[Range, ...]) -> Array:
    return np.asarray(operand[tuple(np.s_[start:limit:stride] for start, limit, stride in slice)])


def _padded_dims(dims: Dims, padding: tuple[Padding, ...]) -> Dims:
    return tuple(low + dilated(size, gap + 1) + high for size, (low, high, gap) in zip(dims, padding, strict=True))


def _pad_shape(operand: ArrayShape, value: ArrayShape, padding: tuple[Padding, ...]) -> ArrayShape:
    checks.same_type(operand, value)
    checks.scalar(value, "the padding value")
    checks.one_per_axis(padding, operand, "padding")
    if any(each.interior < 0 for each in padding):
        raise Error("interior padding cannot be negative")
    dims = _padded_dims(operand.dims, padding)
    if any(size < 0 for size in dims):
        raise Error(f"negative padding removes more than there is, leaving dimensions {list(dims)}")
    return ArrayShape(operand.type, dims)


@op("pad", _MOVEMENT, _pad_shape, arity=2, attributes={"padding": PADDING})
def pad(operand: Array, value: Array, padding: tuple[Padding, ...]) -> Array:
    """Element i lands at low + i * (interior + 1), if that is within the result."""
    result = np.full(_padded_dims(operand.shape, padding), value, operand.dtype)
    kept = []
    places = []
    for size, room, (low, _, interior) in zip(operand.shape, result.shape, padding, strict=True):
        step = interior + 1
        first = max(0, -(low // step))
        limit = min(size, -((low - room) // step))
        if first >= limit:
            return result
        kept.append(np.s_[first:limit])
        places.append(np.s_[low + first * step : low + (limit - 1) * step + 1 : step])
    result[*places] = operand[*kept]
    return result


def _concatenate_shape(*operands: ArrayShape, dimensions: Dims) -> ArrayShape:
    checks.some(operands)
    checks.same_type(*operands)
    axis = checks.one_axis(dimensions, operands[0])
    first = operands[0]
    before = first.dims[:axis]
    after = first.dims[axis + 1 :]
    for other in operands:
        if other.rank != first.rank or (other.dims[:axis], other.dims[axis + 1 :]) != (before, after):
            raise Error(f"{first} and {other} differ in more than dimension {axis}")
    return ArrayShape(first.type, (*before, sum(operand.dims[axis] for operand in operands), *after))


@op("concatenate", _MOVEMENT, _concatenate_shape, attributes=_DIMENSIONS)
def concatenate(*operands: Array, dimensions: Dims) -> Array:
    return np.concatenate(operands, dimensions[0])


def _iota_shape(iota_dimension: int, shape: ArrayShape) -> ArrayShape:
    checks.distinct_axes((iota_dimension,), shape)
    if shape.type.kind not in Kind.NUMBER:
        raise Error(f"the result cannot be of {shape.type}")
    return shape


@op(
    "iota",
    OpClass.EXACT,
    _iota_shape,
    arity=0,
    attributes={"iota_dimension": INTEGER},
    needs_shape=True,
    kinds=Kind.NUMBER,
)
def iota(iota_dimension: int, shape: ArrayShape) -> Array:
    if not shape.size:
        return np.empty(shape.dims, shape.type.dtype)
    return broadcast(convert(np.arange(shape.dims[iota_dimension]), shape.type), (iota_dimension,), shape)
