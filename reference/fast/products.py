"""Dot and convolution as matrix products, which NumPy sends to BLAS."""

import math
from itertools import product
from typing import Any

import numpy as np

from reference.fast.window_slices import by_cell
from reference.hlo.element_types import Array, convert
from reference.hlo.shapes import ArrayShape, Dims, other_axes
from reference.hlo.window import Window, window_result_dims
from reference.ops.convolution import Labels
from reference.ops.dot import as_factors


def _matmul(a: Array, b: Array) -> Array:
    if a.shape[-1] == 1:  # BLAS gains nothing here. The sum starts from +0.
        return np.asarray(a * b + a.dtype.type(0))
    if a.dtype.kind in "biu" and a.size and b.size:
        # NumPy's own loop for integers is slow, and f64 is exact on small ones.
        largest = [max(-int(each.min()), int(each.max())) for each in (a, b)]
        if largest[0] * largest[1] * a.shape[-1] < 2**53:
            return np.matmul(a.astype(np.float64), b.astype(np.float64)).astype(np.int64).astype(a.dtype)
    return np.asarray(np.matmul(a, b))


def contract(
    lhs: Array,
    rhs: Array,
    lhs_batch_dims: Dims,
    lhs_contracting_dims: Dims,
    rhs_batch_dims: Dims,
    rhs_contracting_dims: Dims,
    **_: Any,
) -> Array:
    """A dot in the operands' own NumPy type."""

    def grouped(operand: Array, *groups: Dims) -> Array:
        sizes = [math.prod(operand.shape[axis] for axis in axes) for axes in groups]
        return operand.transpose(sum(groups, ())).reshape(sizes)

    rows = other_axes(lhs.ndim, lhs_batch_dims, lhs_contracting_dims)
    columns = other_axes(rhs.ndim, rhs_batch_dims, rhs_contracting_dims)
    a, b = (
        grouped(lhs, lhs_batch_dims, rows, lhs_contracting_dims),
        grouped(rhs, rhs_batch_dims, rhs_contracting_dims, columns),
    )
    return _matmul(a, b).reshape(
        [*(lhs.shape[axis] for axis in lhs_batch_dims + rows), *(rhs.shape[axis] for axis in columns)]
    )


def fast_dot(lhs: Array, rhs: Array, shape: ArrayShape, **numbers: Any) -> Array:
    a, b = as_factors(shape.type, lhs, rhs)
    return convert(contract(a, b, **numbers), shape.type)


def convolve(
    lhs: Array,
    rhs: Array,
    window: Window,
    dim_labels: Labels,
    feature_group_count: int,
    batch_group_count: int,
    **_: Any,
) -> Array:
    """In the operands' own NumPy type: one product for each cell of the window, so the input is never unfolded."""
    groups = feature_group_count * batch_group_count
    image, kernel = np.moveaxis(lhs.transpose(dim_labels.lhs), 1, -1), rhs.transpose(dim_labels.rhs)
    lengths, (outputs, inputs) = image.shape[1:-1], kernel.shape[:2]
    batch, dims = len(image) // batch_group_count, window_result_dims(window, lengths)
    # Both become [group, ...]: the image [batch, places, input], and the kernel [output, input, cells].
    if batch_group_count > 1:
        image = image.reshape(groups, batch, *lengths, inputs)
    else:
        image = np.moveaxis(image.reshape(batch, *lengths, groups, inputs), -2, 0)
    kernel = kernel.reshape(groups, outputs // groups, *kernel.shape[1:])
    kernel = np.flip(kernel, tuple(3 + index for index, axis in enumerate(window) if axis.reversed))
    image, result = np.ascontiguousarray(image), np.zeros((groups, batch, *dims, outputs // groups), lhs.dtype)
    for meetings in product(*map(by_cell, window, lengths)) if result.size and image.size else ():
        cell, source, target = ([each[k] for each in meetings] for k in range(3))
        patch, totals = image[:, :, *source], result[:, :, *target]
        weights = np.ascontiguousarray(kernel[..., *cell].mT)
        totals += _matmul(patch.reshape(groups, -1, inputs), weights).reshape(totals.shape)
    result = np.moveaxis(result, 0, -2).reshape(batch, *dims, outputs)
    return np.moveaxis(result, -1, 1).transpose(np.argsort(dim_labels.result))


def fast_convolution(lhs: Array, rhs: Array, shape: ArrayShape, **attributes: Any) -> Array:
    a, b = as_factors(shape.type, lhs, rhs)
    return convert(convolve(a, b, **attributes), shape.type)
