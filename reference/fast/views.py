"""Broadcast and iota, with what their shapes decide worked out once."""

import numpy as np

from reference.interpreter.core import Kernel
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape, Dims
from reference.ops.movement import broadcast, iota

_SMALL = 2048


def fast_broadcast(dimensions: Dims, shape: ArrayShape) -> Kernel:
    """A small array is quicker to fill than to view."""
    order = sorted(range(len(dimensions)), key=dimensions.__getitem__)
    index = (*(slice(None) if axis in dimensions else None for axis in range(shape.rank)), ...)
    dims = shape.dims

    def filled(operand: Array) -> Array:
        result = np.empty(dims, operand.dtype)
        result[...] = operand.transpose(order)[index]
        return result

    def viewed(operand: Array) -> Array:
        return np.broadcast_to(operand.transpose(order)[index], dims)

    return filled if shape.size <= _SMALL else viewed


def fast_iota(iota_dimension: int, shape: ArrayShape) -> Kernel:
    length = shape.dims[iota_dimension]
    if not shape.size or shape.type.dtype.kind not in "iu" or length > shape.type.highest:
        return lambda: iota(iota_dimension, shape)
    return lambda: broadcast(np.arange(length, dtype=shape.type.dtype), (iota_dimension,), shape)
