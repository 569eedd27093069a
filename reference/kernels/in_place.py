"""Updates that reuse their operand's memory when nothing else can read it.

Python's reference count says so exactly: a tuple, a view, a caller or a later instruction would each hold a reference.
"""

import sys
from typing import Any

import numpy as np

from reference.ir.element_types import Array
from reference.ir.shapes import Dims
from reference.ops.gather import clamped_window, dynamic_slice


def _references(values: list[Any], index: int) -> int:
    return sys.getrefcount(values[index])


_ALONE = _references([np.empty(1)], 0)


def is_spare(operands: list[Any], index: int) -> bool:
    """Whether this list holds the only way to reach the array's memory."""
    if _references(operands, index) != _ALONE or type(operands[index]) is not np.ndarray:
        return False
    flags = operands[index].flags
    return bool(flags.owndata and flags.writeable and flags.c_contiguous)


def writable(operands: list[Any], index: int) -> Array:
    return operands[index] if is_spare(operands, index) else np.array(operands[index], order="C")


def update_slice(operands: list[Any]) -> Array:
    result = writable(operands, 0)
    update = operands[1]
    starts = operands[2:]
    result[clamped_window(result.shape, starts, update.shape)] = update
    return result


def copied_slice(operand: Array, *starts: Array, dynamic_slice_sizes: Dims) -> Array:
    """A view would hold its whole operand, and so make the next update copy that."""
    found = dynamic_slice(operand, *starts, dynamic_slice_sizes=dynamic_slice_sizes)
    return np.array(found) if found.size < operand.size else found
