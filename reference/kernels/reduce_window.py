"""Reduce-window on whole arrays. The schedule depends on shapes and the reducer alone."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

from reference.ir.element_types import Array
from reference.ir.op import Region
from reference.ir.shapes import Dims
from reference.ir.window import Window, WindowAxis, window_result_dims
from reference.kernels import blocks
from reference.kernels.folding import Arrays, Results, combine, fold_left
from reference.kernels.monoids import Scalar, monoids_of
from reference.kernels.reduce import fold_dimensions
from reference.kernels.window_slices import by_offset, by_position
from reference.ops import reduction

# About what a checked scan costs, in reducer calls.
_CALLS_PER_SCAN = 32


def fast_reduce_window(*operands: Array, window: Window, to_apply: Region) -> Results:
    monoids = monoids_of(to_apply.computation)
    if not monoids and not to_apply.is_elementwise:
        return reduction.reduce_window(*operands, window=window, to_apply=to_apply)

    def reduced(*block: Array) -> Arrays:
        inputs, inits = reduction.halves(block)
        if not monoids:
            return fold_in_order(inputs, inits, window, to_apply)
        fold = partial(fold_windows, window=window)
        return [monoid.reduce(fold, *pair) for monoid, *pair in zip(monoids, inputs, inits, strict=True)]

    dims = window_result_dims(window, operands[0].shape)
    dtypes = [init.dtype for init in reduction.halves(operands)[1]]
    indices = window_blocks(window, dims, 2 * blocks.BLOCK if monoids else blocks.BLOCK)
    return reduction.one_or_tuple(blocks.blockwise(reduced, operands, indices, dims, dtypes))


def window_blocks(window: Window, dims: Dims, size: int) -> list[blocks.Index]:
    """Along the leading axes that the window leaves alone, such as a batch. They index operands and results alike."""
    leading = next((index for index, axis in enumerate(window) if not _is_trivial(axis)), len(window))
    return blocks.blocks(dims, leading, size)


def fold_in_order(inputs: Arrays, inits: Arrays, window: Window, reducer: Region) -> Arrays:
    results = [np.full(window_result_dims(window, inputs[0].shape), init, init.dtype) for init in inits]
    if not results[0].size or not inputs[0].size:
        return results
    moving = [index for index, axis in enumerate(window) if not _is_trivial(axis)]
    positions = math.prod(results[0].shape[i] for i in moving)
    cells = math.prod(axis.size for axis in window)
    if positions * _CALLS_PER_SCAN >= cells:
        return fold_each_offset(results, inputs, window, reducer)
    _fold_each_window(results, inputs, window, reducer)
    return results


def _is_trivial(axis: WindowAxis) -> bool:
    return (axis.size, axis.stride, axis.low, axis.high, axis.base_dilation) == (1, 1, 0, 0, 1)


def fold_each_offset(results: Arrays, inputs: Arrays, window: Window, reducer: Callable[..., Results]) -> Arrays:
    """One reducer call for each cell of the window: the same order, so the same bits. It may change `results`."""
    is_own = True
    for pairs in product(*map(by_offset, window, inputs[0].shape)):
        source = tuple(pair[0] for pair in pairs)
        target = tuple(pair[1] for pair in pairs)
        # Contiguous copies compute faster, and stay intact if the reducer returns its own arguments.
        elements = [np.array(operand[source]) for operand in inputs]
        if elements[0].shape == results[0].shape:
            results = combine(reducer, results, elements)
            is_own = False
            continue
        totals = combine(reducer, [np.array(result[target]) for result in results], elements)
        if not is_own:
            results = [np.array(result) for result in results]
            is_own = True
        for result, total in zip(results, totals, strict=True):
            result[target] = total
    return results


def _fold_each_window(results: Arrays, inputs: Arrays, window: Window, reducer: Region) -> None:
    """For few, large windows: each is a reduce, taken for all of the untouched dimensions at once."""
    moving = [index for index, axis in enumerate(window) if not _is_trivial(axis)]
    positions = [by_position(window[axis], inputs[0].shape[axis]) for axis in moving]
    results = [np.moveaxis(each, moving, range(len(moving))) for each in results]
    inputs = [np.moveaxis(each, moving, range(len(moving))) for each in inputs]
    for pairs in product(*positions):
        source, target = zip(*pairs, strict=True)
        totals = [result[*target, ...].copy() for result in results]
        rows = [operand[source].reshape(-1, *totals[0].shape) for operand in inputs]
        for result, total in zip(results, fold_left(reducer, totals, rows), strict=True):
            result[target] = total


def fold_windows(ufunc: np.ufunc, values: Array, identity: Scalar, window: Window) -> Array:
    """An associative, commutative ufunc splits into one pass for each axis; those that shrink most go first."""
    dims = window_result_dims(window, values.shape)
    if not values.size or 0 in dims:
        return np.full(dims, identity, values.dtype)
    for index in sorted(range(len(window)), key=lambda index: dims[index] / values.shape[index]):
        if not _is_trivial(window[index]):
            values = _fold_axis(ufunc, values, identity, index, window[index])
    return values


def _fold_axis(ufunc: np.ufunc, values: Array, identity: Scalar, index: int, axis: WindowAxis) -> Array:
    length = values.shape[index]
    lead = (slice(None),) * index
    count = axis.positions(length)
    running = _running_totals(ufunc, values, index, axis)
    if running is not None:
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
