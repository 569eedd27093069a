"""Slices whose starts are values. A start is clamped, so that the whole slice lies within the operand.

StableHLO: https://openxla.org/stablehlo/spec#gather, #dynamic_slice, #dynamic_update_slice
XLA: https://openxla.org/xla/operation_semantics#gather, #dynamicslice, #dynamicupdateslice
"""

from collections.abc import Sequence
from types import EllipsisType
from typing import Any

import numpy as np

from reference.base.errors import Error, counted
from reference.ir.element_types import Array
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape, Dims, other_axes
from reference.ir.syntax.attributes import BOOLEAN, INTEGER, INTEGERS
from reference.ir.traits import Trait
from reference.ops import checks


def _check_starts(operand: ArrayShape, starts: Sequence[ArrayShape]) -> None:
    """A scalar for each dimension or, in older text, one vector."""
    for start in starts:
        checks.integers(start, "a start index")
    checks.same_type(*starts)
    if [start.dims for start in starts] not in ([()] * operand.rank, [(operand.rank,)]):
        raise Error(f"there must be a scalar start index for each of the {operand.rank} dimensions of {operand}")


def _check_sizes(operand: ArrayShape, sizes: Dims, attribute: str) -> None:
    checks.one_per_axis(sizes, operand, attribute)
    for axis, (size, length) in enumerate(zip(sizes, operand.dims, strict=True)):
        if not 0 <= size <= length:
            raise Error(f"a slice of size {size} does not fit dimension {axis} of {operand}")


def clamped_window(dims: Dims, starts: Sequence[Any], sizes: Dims) -> tuple[slice | EllipsisType, ...]:
    """An index for the slice. Its ellipsis keeps a result of rank 0 an array."""
    is_one_vector = len(starts) == 1 and np.ndim(starts[0])
    numbers = starts[0] if is_one_vector else starts
    slices = []
    for start, length, size in zip(numbers, dims, sizes, strict=True):
        first = min(max(int(start), 0), length - size)
        slices.append(slice(first, first + size))
    return (*slices, ...)


def _dynamic_slice_shape(*operands: ArrayShape, dynamic_slice_sizes: Dims) -> ArrayShape:
    checks.some(operands)
    _check_starts(operands[0], operands[1:])
    _check_sizes(operands[0], dynamic_slice_sizes, "dynamic_slice_sizes")
    return ArrayShape(operands[0].type, dynamic_slice_sizes)


@op(
    "dynamic-slice",
    OpClass.MOVEMENT,
    _dynamic_slice_shape,
    attributes={"dynamic_slice_sizes": INTEGERS},
    indices=slice(1, None),
)
def dynamic_slice(operand: Array, *starts: Array, dynamic_slice_sizes: Dims) -> Array:
    return operand[clamped_window(operand.shape, starts, dynamic_slice_sizes)]


def _update_slice_shape(*operands: ArrayShape) -> ArrayShape:
    if len(operands) < 2:
        raise Error("there must be an operand and an update")
    operand, update, *starts = operands
    checks.same_type(operand, update)
    _check_starts(operand, starts)
    _check_sizes(operand, update.dims, "the update")
    return operand


@op("dynamic-update-slice", OpClass.MOVEMENT, _update_slice_shape, indices=slice(2, None), traits=Trait.OVERWRITES)
def dynamic_update_slice(operand: Array, update: Array, *starts: Array) -> Array:
    result = np.array(operand)
    result[clamped_window(operand.shape, starts, update.shape)] = update
    return result


def check_indices(
    operand: ArrayShape, indices: ArrayShape, vector_axis: int, mapped: Dims, dropped: Dims, batching: tuple[Dims, Dims]
) -> Dims:
    """What gather and scatter share. Returns the dimensions of the indices, without that of the index vectors."""
    checks.integers(indices, "the array of indices")
    if not 0 <= vector_axis <= indices.rank:
        raise Error(f"index_vector_dim is {vector_axis}, but must be from 0 to the rank of {indices}")
    length = (*indices.dims, 1)[vector_axis]
    if length != len(mapped):
        raise Error(f"each index has {counted(length, 'number')}, but is mapped to {counted(len(mapped), 'dimension')}")
    checks.distinct_axes(mapped + batching[0], operand)
    checks.distinct_axes(dropped + batching[0], operand)
    checks.distinct_axes(batching[1], indices)
    if vector_axis in batching[1]:
        raise Error("index_vector_dim cannot be a batching dimension")
    checks.paired_axes(operand, batching[0], indices, batching[1], "batching")
    return tuple(indices.dims[axis] for axis in other_axes(indices.rank, (vector_axis,)))


def index_vectors(indices: Array, vector_axis: int) -> Array:
    """With the vectors along the last dimension."""
    return indices[..., None] if vector_axis == indices.ndim else np.moveaxis(indices, vector_axis, -1)


def start_at(
    position: Dims, vectors: Array, rank: int, vector_axis: int, mapped: Dims, batching: tuple[Dims, Dims]
) -> list[int]:
    """Where in the operand the window for this position among the indices begins."""
    start = [0] * rank
    for axis, index in zip(mapped, vectors[position], strict=True):
        start[axis] = int(index)
    for axis, indices_axis in zip(*batching, strict=True):
        # A position has no entry for the dimension of the index vectors.
        position_axis = indices_axis - 1 if indices_axis > vector_axis else indices_axis
        start[axis] = position[position_axis]
    return start


def _gather_shape(
    operand: ArrayShape,
    indices: ArrayShape,
    offset_dims: Dims,
    collapsed_slice_dims: Dims,
    start_index_map: Dims,
    operand_batching_dims: Dims,
    start_indices_batching_dims: Dims,
    index_vector_dim: int,
    slice_sizes: Dims,
    indices_are_sorted: bool,
) -> ArrayShape:
    batching = operand_batching_dims, start_indices_batching_dims
    batch = check_indices(operand, indices, index_vector_dim, start_index_map, collapsed_slice_dims, batching)
    _check_sizes(operand, slice_sizes, "slice_sizes")
    window = [slice_sizes[axis] for axis in other_axes(operand.rank, collapsed_slice_dims, operand_batching_dims)]
    if len(offset_dims) != len(window):
        raise Error(f"offset_dims has {counted(len(offset_dims), 'dimension')}, but each slice keeps {len(window)}")
    rank = len(batch) + len(window)
    checks.sorted_axes(offset_dims, rank, "offset_dims")
    dims = list(batch)
    for axis, size in zip(offset_dims, window, strict=True):
        dims.insert(axis, size)
    result = ArrayShape(operand.type, tuple(dims))
    for axis in collapsed_slice_dims + operand_batching_dims:
        if slice_sizes[axis] > 1 or (result.size and not slice_sizes[axis]):
            raise Error(
                f"dimension {axis} is collapsed or batching, so its slice size must be 1, not {slice_sizes[axis]}"
            )
    return result


@op(
    "gather",
    OpClass.MOVEMENT,
    _gather_shape,
    arity=2,
    attributes={
        "offset_dims": INTEGERS,
        "collapsed_slice_dims": INTEGERS,
        "start_index_map": INTEGERS,
        "operand_batching_dims": INTEGERS.optional(()),
        "start_indices_batching_dims": INTEGERS.optional(()),
        "index_vector_dim": INTEGER,
        "slice_sizes": INTEGERS,
        "indices_are_sorted": BOOLEAN.optional(False),
    },
    indices=slice(1, 2),
)
def gather(
    operand: Array,
    indices: Array,
    offset_dims: Dims,
    collapsed_slice_dims: Dims,
    start_index_map: Dims,
    operand_batching_dims: Dims,
    start_indices_batching_dims: Dims,
    index_vector_dim: int,
    slice_sizes: Dims,
    indices_are_sorted: bool,
) -> Array:
    vectors = index_vectors(indices, index_vector_dim)
    batching = (operand_batching_dims, start_indices_batching_dims)
    window = [slice_sizes[axis] for axis in other_axes(operand.ndim, collapsed_slice_dims, operand_batching_dims)]
    result = np.empty((*vectors.shape[:-1], *window), operand.dtype)
    positions = np.ndindex(vectors.shape[:-1]) if result.size else ()
    for position in positions:
        start = start_at(position, vectors, operand.ndim, index_vector_dim, start_index_map, batching)
        result[position] = operand[clamped_window(operand.shape, start, slice_sizes)].reshape(window)
    return np.moveaxis(result, range(vectors.ndim - 1, result.ndim), offset_dims)
