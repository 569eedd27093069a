"""The size of an array, for telling how far one is from another."""

import math

import numpy as np

from reference.ir.element_types import Array

# An error of this share of an array's norm is plain to any user, so it never passes on a wide bound alone.
FAR = 1 / 8


def norm(values: Array) -> float:
    """The root mean square. It is scaled first, so that squares neither overflow nor vanish."""
    sizes = np.abs(values)
    largest = float(sizes.max(initial=0))
    if largest == 0 or not math.isfinite(largest):
        return largest
    return largest * math.sqrt(np.mean(np.square(sizes / largest)))
