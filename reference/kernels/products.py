"""Dot and convolution as matrix products, which NumPy sends to BLAS."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from types import EllipsisType
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reference.ir.element_types import Array, convert, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.ir.syntax.attributes import Padding
from reference.ir.window import Window, window_result_dims
from reference.kernels import blocks
from reference.kernels.window_slices import by_cell
from reference.ops.convolution import Labels
from reference.ops.dot import as_factors
from reference.ops.movement import pad

# BLAS repacks the weights for each product.
_LEAST_ROWS = 512
_MOST_WIDENED = 2**18


def _matmul(a: Array, b: Array) -> Array:
    if a.shape[-1] == 1:  # BLAS gains nothing here. The sum starts from +0.
        return np.asarray(a * b + a.dtype.type(0))
    if a.dtype.kind in "biu" and a.size and b.size:
        # NumPy's own loop for integers is slow, and f64 is exact on small ones.
        largest = [max(-int(each.min()), int(each.max())) for each in (a, b)]
        if largest[0] * largest[1] * a.shape[-1] < 2**53:
            return np.matmul(a.astype(np.float64), b.astype(np.float64)).astype(np.int64).astype(a.dtype)
    return np.asarray(np.matmul(a, b))


def as_matrices(
    lhs: Array,
    rhs: Array,
    lhs_batch_dims: Dims,
    lhs_contracting_dims: Dims,
    rhs_batch_dims: Dims,
    rhs_contracting_dims: Dims,
    **_: object,
) -> tuple[Array, Array, Dims]:
    """A dot's operands as two stacks of matrices, and the dimensions of its result."""

    def grouped(operand: Array, *groups: Dims) -> Array:
        sizes = [math.prod(operand.shape[axis] for axis in axes) for axes in groups]
        return operand.transpose(sum(groups, ())).reshape(sizes)

    rows = other_axes(lhs.ndim, lhs_batch_dims, lhs_contracting_dims)
    columns = other_axes(rhs.ndim, rhs_batch_dims, rhs_contracting_dims)
    a = grouped(lhs, lhs_batch_dims, rows, lhs_contracting_dims)
    b = grouped(rhs, rhs_batch_dims, rhs_contracting_dims, columns)
    return a, b, (*(lhs.shape[axis] for axis in lhs_batch_dims + rows), *(rhs.shape[axis] for axis in columns))


def contract(lhs: Array, rhs: Array, **numbers: Any) -> Array:
    """A dot in the operands' own NumPy type."""
    a, b, dims = as_matrices(lhs, rhs, **numbers)
    return _matmul(a, b).reshape(dims)


def _has_narrow_weights(lhs: Array, rhs: Array) -> bool:
    """As in a step of decoding. Widening is then most of the work, and is quickest a block at a time."""
    return rhs.size > _MOST_WIDENED and rhs.itemsize < 4 and 0 < lhs.size < blocks.BLOCK // 16


def fast_dot(lhs: Array, rhs: Array, shape: ArrayShape, **numbers: Any) -> Array:
    factors = partial(as_factors, shape.type, algorithm=numbers.get("algorithm"))
    if _has_narrow_weights(lhs, rhs):
        rows, weights, dims = as_matrices(lhs, rhs, **numbers)
        width = max(1, blocks.BLOCK // weights[..., 0].size)
        starts = range(0, weights.shape[-1], width)
        products = [_matmul(*factors(rows, weights[..., start : start + width])) for start in starts]
        return convert(np.concatenate(products, -1).reshape(dims), shape.type)
    a, b = factors(lhs, rhs)
    return convert(contract(a, b, **numbers), shape.type)


def convolve(
    lhs: Array,
    rhs: Array,
    window: Window,
    dim_labels: Labels,
    feature_group_count: int,
    batch_group_count: int,
    **_: object,
) -> Array:
    """In the operands' own NumPy type."""
    image = lhs.transpose(dim_labels.lhs)
    kernel = rhs.transpose(dim_labels.rhs)
    kernel = np.flip(kernel, tuple(2 + index for index, axis in enumerate(window) if axis.reversed))
    if feature_group_count * batch_group_count == 1 and _can_unfold(image, kernel, window):
        result = _by_patches(image, kernel, window, features_last=dim_labels.lhs[1] == lhs.ndim - 1)
    else:
        result = _by_cells(np.moveaxis(image, 1, -1), kernel, window, feature_group_count, batch_group_count)
    return result.transpose(np.argsort(dim_labels.result))


def _can_unfold(image: Array, kernel: Array, window: Window) -> bool:
    """Padding is stored as zeros, so there must be little of it, and no weight that would make them NaN."""
    lengths = image.shape[2:]
    if not (window and image.size and kernel.size and all(window_result_dims(window, lengths))):
        return False
    if any(axis.base_dilation > 1 for axis in window) or image.dtype.kind != "f":
        return False
    padded = math.prod(axis.low + length + axis.high for axis, length in zip(window, lengths, strict=True))
    is_padded = any(axis.low > 0 or axis.high > 0 for axis in window)
    return not is_padded or (padded <= 4 * math.prod(lengths) and bool(np.isfinite(kernel).all()))


def _by_patches(image: Array, kernel: Array, window: Window, features_last: bool) -> Array:
    """One product for each block of results; only that block's windows are unfolded. Features stay where they are."""
    rank = len(window)
    terms = kernel[0].size
    if features_last:
        image = np.moveaxis(image, 1, -1)
        kernel = np.moveaxis(kernel, 1, -1)
    first = 1 if features_last else 2
    padding = [Padding(0, 0, 0)] * image.ndim
    padding[first : first + rank] = [Padding(axis.low, axis.high, 0) for axis in window]
    if any(map(any, padding)):
        image = pad(image, np.zeros((), image.dtype), tuple(padding))
    patches = sliding_window_view(image, [axis.extent for axis in window], range(first, first + rank))  # type: ignore[call-overload]
    # It becomes [batch, positions, features, cells].
    if not features_last:
        patches = np.moveaxis(patches, 1, 1 + rank)
    positions = [slice(None, None, axis.stride) for axis in window]
    cells = [slice(None, None, axis.window_dilation) for axis in window]
    patches = patches[:, *positions, :, *cells]
    dims = patches.shape[: 1 + rank]
    weights = kernel.reshape(len(kernel), terms)
    indices = blocks.blocks(dims, len(dims), max(_LEAST_ROWS, 2 * blocks.BLOCK // terms))
    if features_last:
        result = np.empty((*dims, len(kernel)), image.dtype)
        for index in indices:
            rows = np.moveaxis(patches[index], 1 + rank, -1).reshape(-1, terms)
            np.matmul(rows, weights.T, out=result[index].reshape(len(rows), -1))
        return np.moveaxis(result, -1, 1)
    result = np.empty((len(kernel), *dims), image.dtype)
    for index in indices:
        columns = np.moveaxis(patches[index], range(1 + rank), range(-1 - rank, 0)).reshape(terms, -1)
        np.matmul(weights, columns, out=result[:, *index].reshape(len(kernel), -1))
    return result.swapaxes(0, 1)


def _by_cells(image: Array, kernel: Array, window: Window, feature_group_count: int, batch_group_count: int) -> Array:
    """One product for each cell of the window, so nothing is unfolded or padded."""
    groups = feature_group_count * batch_group_count
    lengths = image.shape[1:-1]
    outputs, inputs = kernel.shape[:2]
    batch = len(image) // batch_group_count
    dims = window_result_dims(window, lengths)
    # Both become [group, ...]: the image [batch, places, input], and the kernel [output, input, cells].
    if batch_group_count > 1:
        image = image.reshape(groups, batch, *lengths, inputs)
    else:
        image = np.moveaxis(image.reshape(batch, *lengths, groups, inputs), -2, 0)
    kernel = kernel.reshape(groups, outputs // groups, *kernel.shape[1:])
    image = np.ascontiguousarray(image)
    result = np.zeros((groups, batch, *dims, outputs // groups), image.dtype)
    if result.size and image.size:
        for meetings in product(*map(by_cell, window, lengths)):
            cell: tuple[int | EllipsisType, ...] = (..., *(index for index, _, _ in meetings))
            patch = image[:, :, *(source for _, source, _ in meetings)]
            totals = result[:, :, *(target for _, _, target in meetings)]
            weights = np.ascontiguousarray(kernel[cell].mT)
            totals += _matmul(patch.reshape(groups, -1, inputs), weights).reshape(totals.shape)
    result = np.moveaxis(result, 0, -2).reshape(batch, *dims, outputs)
    return np.moveaxis(result, -1, 1)


def fast_convolution(lhs: Array, rhs: Array, shape: ArrayShape, **attributes: Any) -> Array:
    a, b = as_factors(shape.type, lhs, rhs)
    return convert(convolve(a, b, **attributes), shape.type)


_UNROUNDED: dict[str, Callable[..., Array]] = {"dot": contract, "convolution": convolve}


def unrounded_product(instruction: Instruction, attributes: Mapping[str, Any]) -> Callable[[Array, Array], Array]:
    """A product op as a function of two arrays of one wide type, in which it also sums and gives its result."""
    op = instruction.op
    if op.name in _UNROUNDED:
        return partial(_UNROUNDED[op.name], **attributes)

    def by_definition(lhs: Array, rhs: Array) -> Array:
        if not op.needs_shape:
            return np.asarray(op.define(lhs, rhs, **attributes))
        shape = ArrayShape(type_of(lhs), leaves(instruction.shape)[0].dims)
        return np.asarray(op.define(lhs, rhs, shape=shape, **attributes))

    return by_definition
