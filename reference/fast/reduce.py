"""Map and reduce on whole arrays."""

import math
from functools import partial
from typing import Any

import numpy as np

from reference.fast.folding import fold_left
from reference.fast.monoids import monoids_of
from reference.hlo.element_types import Array
from reference.hlo.shapes import Dims
from reference.ops import reduction
from reference.ops.record import Region


def fast_map(*operands: Array, dimensions: Dims | None, to_apply: Region) -> Any:
    if not to_apply.is_elementwise:
        return reduction.map_(*operands, dimensions=dimensions, to_apply=to_apply)
    return np.broadcast_to(to_apply(*operands), np.broadcast_shapes(*(operand.shape for operand in operands)))


def fast_reduce(*operands: Array, dimensions: Dims, to_apply: Region) -> Any:
    inputs, inits = reduction.halves(operands)
    if monoids := monoids_of(to_apply.computation):
        fold = partial(fold_dimensions, dimensions=dimensions)
        return reduction.one_or_tuple([m.reduce(fold, *pair) for m, *pair in zip(monoids, inputs, inits, strict=True)])
    if not to_apply.is_elementwise:
        return reduction.reduce(*operands, dimensions=dimensions, to_apply=to_apply)
    rows = [as_rows(operand, dimensions) for operand in inputs]
    totals = [np.broadcast_to(init, rows[0].shape[1:]) for init in inits]
    return reduction.one_or_tuple(fold_left(to_apply, totals, rows))


def as_rows(operand: Array, dimensions: Dims) -> Array:
    """The reduced dimensions as one leading axis, in row-major order."""
    moved = np.moveaxis(operand, sorted(dimensions), range(len(dimensions)))
    return moved.reshape(math.prod(moved.shape[: len(dimensions)]), *moved.shape[len(dimensions) :])


def fold_dimensions(ufunc: np.ufunc, values: Array, identity: Any, dimensions: Dims) -> Array:
    """NumPy's order of summing follows strides, so those are made standard first."""
    is_rounded = values.dtype.kind in "fc" and ufunc in (np.add, np.multiply)
    if not is_rounded:
        return np.asarray(ufunc.reduce(values, dimensions, values.dtype, initial=identity))
    # Along a major axis NumPy adds from the left, so it needs the wider accumulator to stay accurate.
    wide = np.result_type(values.dtype, np.float64)
    return np.asarray(ufunc.reduce(np.asarray(values, order="C"), dimensions, wide, initial=identity), values.dtype)
