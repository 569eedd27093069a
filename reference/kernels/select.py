"""Select without branches."""

import numpy as np

from reference.ir.element_types import Array
from reference.ops.comparison import select

_SMALL = 2048


def fast_select(condition: Array, on_true: Array, on_false: Array) -> Array:
    """np.where branches on each element, which costs several times more when the condition is erratic."""
    if condition.size < _SMALL or on_true.itemsize > 8:
        return np.asarray(select(condition, on_true, on_false))
    bits = f"u{on_true.itemsize}"
    result = (on_true.view(bits) ^ on_false.view(bits)) * condition
    result ^= on_false.view(bits)
    return np.asarray(result).view(on_true.dtype)
