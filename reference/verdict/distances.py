"""The size of an array, for telling how far one is from another."""

import math

import numpy as np

from reference.ir.element_types import Array, type_of

# An error of this share of an array's norm is plain to any user, so it never passes on a wide bound alone.
FAR = 1 / 8
# An error of this share passes only on the evidence of verified cuts, even where it is legal.
GROSS = 1 / 4


def norm(values: Array) -> float:
    """The root mean square. It is scaled first, so that squares neither overflow nor vanish."""
    sizes = np.abs(values)
    largest = float(sizes.max(initial=0))
    if largest == 0 or not math.isfinite(largest):
        return largest
    return largest * math.sqrt(np.mean(np.square(sizes / largest)))


def is_near(received: Array, other: Array) -> bool:
    """Within FAR of its norm, where both have numbers. Integers count by the share that differs."""
    element = type_of(other)
    with np.errstate(all="ignore"):
        differs = received != other
        if not element.part.is_float:
            return norm(differs.astype(np.float64)) <= FAR
        theirs = received.astype(element.widest)
        ours = other.astype(element.widest)
        are_numbers = np.isfinite(theirs) & np.isfinite(ours)
        return norm((theirs - ours)[are_numbers]) <= FAR * norm(ours[are_numbers])
