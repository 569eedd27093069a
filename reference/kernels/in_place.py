"""Updates that can reuse their operand's memory. They copy it, unless a caller that knows better says not to."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from reference.ir.element_types import Array
from reference.ir.shapes import Dims
from reference.ops.gather import clamped_window, dynamic_slice

# Gives an array with the operand's values, in row-major order, for an update to write into.
Writable: TypeAlias = Callable[[Array], Array]


def copied(operand: Array) -> Array:
    return np.array(operand, order="C")


def reused(operand: Array) -> Array:
    """For a caller that passes a view of each array that it still needs."""
    return operand if is_reusable(operand) else copied(operand)


def is_reusable(operand: Array) -> bool:
    """A view never is, nor a scalar."""
    flags = operand.flags
    return operand.ndim > 0 and flags.owndata and flags.writeable and flags.c_contiguous


def update_slice(operand: Array, update: Array, *starts: Array, writable: Writable = copied) -> Array:
    result = writable(operand)
    result[clamped_window(result.shape, starts, update.shape)] = update
    return result


def copied_slice(operand: Array, *starts: Array, dynamic_slice_sizes: Dims) -> Array:
    """A view would hold its whole operand, and so make the next update copy that."""
    found = dynamic_slice(operand, *starts, dynamic_slice_sizes=dynamic_slice_sizes)
    return np.array(found) if found.size < operand.size else found
