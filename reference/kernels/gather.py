"""Gather as one advanced index into a view of all windows."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reference.ir.element_types import Array, widen
from reference.ir.shapes import Dims, other_axes

_FAR = 2**62


def starts_by_axis(
    indices: Array, vector_axis: int, mapped: Dims, batching: tuple[Dims, Dims]
) -> tuple[Dims, dict[int, Array]]:
    """The positions' dimensions, and for each indexed axis of the operand the starts as s64, broadcastable to those."""
    numbers = widen(indices)
    if numbers.dtype == np.uint64:
        numbers = np.minimum(numbers, _FAR)
    numbers = np.asarray(numbers, np.int64)
    columns = np.moveaxis(numbers, vector_axis, 0) if vector_axis < numbers.ndim else numbers[None]
    positions = columns.shape[1:]
    starts = {axis: columns[k, ...] for k, axis in enumerate(mapped)}
    for axis, indices_axis in zip(*batching, strict=True):
        place = indices_axis - 1 if indices_axis > vector_axis else indices_axis
        starts[axis] = np.arange(positions[place]).reshape(-1, *[1] * (len(positions) - place - 1))
    return positions, starts


def fast_gather(operand: Array, indices: Array, offset_dims: Dims, slice_sizes: Dims, **numbers: Any) -> Array:
    batching = numbers["operand_batching_dims"], numbers["start_indices_batching_dims"]
    positions, starts = starts_by_axis(indices, numbers["index_vector_dim"], numbers["start_index_map"], batching)
    kept = other_axes(operand.ndim, numbers["collapsed_slice_dims"], batching[0])
    dims = (*positions, *(slice_sizes[axis] for axis in kept))
    if 0 in dims:
        gathered = np.empty(dims, operand.dtype)
    elif list(starts) == [0] and slice_sizes == (1, *operand.shape[1:]) and operand.flags.c_contiguous:
        gathered = operand.take(np.broadcast_to(starts[0], positions).ravel(), 0, mode="clip").reshape(dims)
    else:
        found = _windows_at(operand, starts, positions, slice_sizes)
        gathered = np.broadcast_to(found, (*positions, *slice_sizes)).reshape(dims)
    return np.moveaxis(gathered, range(len(positions), len(dims)), offset_dims)


def _windows_at(operand: Array, starts: dict[int, Array], positions: Dims, sizes: Dims) -> Array:
    moved = sorted(starts)
    # An axis that no index moves along has one window; it needs no view.
    reach = [slice(None) if axis in starts else slice(size) for axis, size in enumerate(sizes)]
    raw = operand[*reach, ...].view(f"V{operand.itemsize}")
    windows = sliding_window_view(raw, [sizes[axis] for axis in moved], moved)  # type: ignore[call-overload]
    inner = [operand.ndim + moved.index(axis) if axis in starts else axis for axis in range(operand.ndim)]
    clamped = [starts[axis].clip(0, operand.shape[axis] - sizes[axis]) for axis in moved]
    chosen = [np.broadcast_to(each, positions) for each in clamped]
    return windows.transpose(*moved, *inner).view(operand.dtype)[*chosen, ...]
