"""Map and reduce on whole arrays."""

import math
from functools import partial

import numpy as np

from reference.ir.element_types import Array
from reference.ir.op import Region
from reference.ir.shapes import Dims
from reference.kernels import blocks
from reference.kernels.folding import Arrays, Results, fold_left
from reference.kernels.monoids import Scalar, monoids_of
from reference.kernels.selection import fold_by_search
from reference.ops import reduction


def fast_map(*operands: Array, dimensions: Dims | None, to_apply: Region) -> Results:
    if not to_apply.is_elementwise:
        return reduction.map_(*operands, dimensions=dimensions, to_apply=to_apply)
    return np.broadcast_to(to_apply(*operands), np.broadcast_shapes(*(operand.shape for operand in operands)))


def fast_reduce(*operands: Array, dimensions: Dims, to_apply: Region) -> Results:
    monoids = monoids_of(to_apply.computation)
    if not monoids and not to_apply.is_elementwise:
        return reduction.reduce(*operands, dimensions=dimensions, to_apply=to_apply)

    def reduced(*block: Array) -> Arrays:
        inputs, inits = reduction.halves(block)
        if monoids:
            fold = partial(fold_dimensions, dimensions=dimensions)
            return [monoid.reduce(fold, *pair) for monoid, *pair in zip(monoids, inputs, inits, strict=True)]
        rows = [as_rows(operand, dimensions) for operand in inputs]
        totals = [np.broadcast_to(init, rows[0].shape[1:]) for init in inits]
        return fold_by_search(to_apply, totals, rows) or fold_left(to_apply, totals, rows)

    dims = operands[0].shape
    # Any other reducer needs many results in each call.
    leading = min(dimensions, default=len(dims)) if monoids else 0
    indices = blocks.blocks(dims, leading, 2 * blocks.BLOCK)
    kept = tuple(size for axis, size in enumerate(dims) if axis not in dimensions)
    dtypes = [init.dtype for init in reduction.halves(operands)[1]]
    return reduction.one_or_tuple(blocks.blockwise(reduced, operands, indices, kept, dtypes))


def as_rows(operand: Array, dimensions: Dims) -> Array:
    """The reduced dimensions as one leading axis, in row-major order."""
    moved = np.moveaxis(operand, sorted(dimensions), range(len(dimensions)))
    return moved.reshape(math.prod(moved.shape[: len(dimensions)]), *moved.shape[len(dimensions) :])


def fold_dimensions(ufunc: np.ufunc, values: Array, identity: Scalar, dimensions: Dims) -> Array:
    """NumPy's order of summing follows strides, so those are made standard first."""
    is_rounded = values.dtype.kind in "fc" and ufunc in (np.add, np.multiply)
    if not is_rounded:
        return np.asarray(ufunc.reduce(values, dimensions, values.dtype, initial=identity))
    # NumPy adds pairwise along the minor axes. Elsewhere it goes from the left, and needs the wider accumulator.
    is_pairwise = ufunc is np.add and min(dimensions, default=0) == values.ndim - len(dimensions)
    wide = values.dtype if is_pairwise else np.result_type(values.dtype, np.float64)
    return np.asarray(ufunc.reduce(np.asarray(values, order="C"), dimensions, wide, initial=identity), values.dtype)
