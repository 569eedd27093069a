"""Reduce-window on whole arrays. The schedule depends on shapes and the reducer alone."""

import math
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from reference.fast.folding import Arrays, combine, fold_left
from reference.fast.monoids import monoids_of
from reference.fast.reduce import fold_dimensions
from reference.fast.window_slices import by_offset, by_position
from reference.hlo.element_types import Array
from reference.hlo.window import Window, WindowAxis, window_result_dims
from reference.ops import reduction
from reference.ops.record import Region

# About what a checked scan costs, in reducer calls.
_CALLS_PER_SCAN = 32


def fast_reduce_window(*operands: Array, window: Window, to_apply: Region) -> Any:
    inputs, inits = reduction.halves(operands)
    if monoids := monoids_of(to_apply.computation):
        fold = partial(fold_windows, window=window)
        return reduction.one_or_tuple([m.reduce(fold, *pair) for m, *pair in zip(monoids, inputs, inits, strict=True)])
    if not to_apply.is_elementwise:
        return reduction.reduce_window(*operands, window=window, to_apply=to_apply)
    results = [np.full(window_result_dims(window, inputs[0].shape), init, init.dtype) for init in inits]
    if results[0].size and inputs[0].size:
        moving = [index for index, axis in enumerate(window) if not _is_trivial(axis)]
        positions, cells = math.prod(results[0].shape[i] for i in moving), math.prod(axis.size for axis in window)
        fold_into = _fold_each_window if positions * _CALLS_PER_SCAN < cells else _fold_each_offset
        fold_into(results, inputs, window, to_apply)
    return reduction.one_or_tuple(results)


def _is_trivial(axis: WindowAxis) -> bool:
    return (axis.size, axis.stride, axis.low, axis.high, axis.base_dilation) == (1, 1, 0, 0, 1)


def _fold_each_offset(results: Arrays, inputs: Arrays, window: Window, reducer: Region) -> None:
    """One reducer call for each cell of the window: the same order, so the same bits."""
    for pairs in product(*map(by_offset, window, inputs[0].shape)):
        source, target = tuple(pair[0] for pair in pairs), tuple(pair[1] for pair in pairs)
        # Contiguous copies compute faster, and stay intact if the reducer returns its own arguments.
        totals = [np.array(result[target]) for result in results]
        totals = combine(reducer, totals, [np.array(operand[source]) for operand in inputs])
        for result, total in zip(results, totals, strict=True):
            result[target] = total


def _fold_each_window(results: Arrays, inputs: Arrays, window: Window, reducer: Region) -> None:
    """For few, large windows: each is a reduce, taken for all of the untouched dimensions at once."""
    moving = [index for index, axis in enumerate(window) if not _is_trivial(axis)]
    results, inputs = ([np.moveaxis(a, moving, range(len(moving))) for a in arrays] for arrays in (results, inputs))
    for pairs in product(*(by_position(window[i], length) for i, length in zip(moving, inputs[0].shape, strict=False))):
        source, target = zip(*pairs, strict=True)
        totals = [result[*target, ...].copy() for result in results]
        rows = [operand[source].reshape(-1, *totals[0].shape) for operand in inputs]
        for result, total in zip(results, fold_left(reducer, totals, rows), strict=True):
            result[target] = total


def fold_windows(ufunc: np.ufunc, values: Array, identity: Any, window: Window) -> Array:
    """An associative, commutative ufunc splits into one pass for each axis; those that shrink most go first."""
    dims = window_result_dims(window, values.shape)
    if not values.size or 0 in dims:
        return np.full(dims, identity, values.dtype)
    for index in sorted(range(len(window)), key=lambda index: dims[index] / values.shape[index]):
        if not _is_trivial(window[index]):
            values = _fold_axis(ufunc, values, identity, index, window[index])
    return values


def _fold_axis(ufunc: np.ufunc, values: Array, identity: Any, index: int, axis: WindowAxis) -> Array:
    length, lead = values.shape[index], (slice(None),) * index
    count = axis.positions(length)
    if (running := _running_totals(ufunc, values, index, axis)) is not None:
        return running
    result = np.empty((*values.shape[:index], count, *values.shape[index + 1 :]), values.dtype)
    if 4 * count < axis.size:
        result[...] = identity
        for source, position in by_position(axis, length):
            np.moveaxis(result, index, 0)[position] = fold_dimensions(ufunc, values[*lead, source], identity, (index,))
        return result
    pairs = list(by_offset(axis, length))
    whole = next((pair for pair in pairs if pair[1] == slice(0, count, 1)), None)
    result[...] = identity if whole is None else values[*lead, whole[0]]
    for pair in pairs:
        if pair is not whole:
            totals = result[*lead, pair[1]]
            ufunc(totals, values[*lead, pair[0]], out=totals)
    return result


def _running_totals(ufunc: np.ufunc, values: Array, index: int, axis: WindowAxis) -> Array | None:
    """Applies where the windows are exactly the prefixes of the axis, or exactly its suffixes."""
    length = values.shape[index]
    if (axis.stride, axis.base_dilation, axis.window_dilation) != (1, 1, 1) or axis.size < length:
        return None
    if (axis.low, axis.high) == (axis.size - 1, 0):
        return np.asarray(ufunc.accumulate(values, index, values.dtype))
    if (axis.low, axis.high) == (0, axis.size - 1):
        return np.flip(ufunc.accumulate(np.flip(values, index), index, values.dtype), index)
    return None
