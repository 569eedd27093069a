"""The size of an array, for telling how far one is from another."""

import math

import numpy as np

from reference.ir.element_types import Array, type_of
from reference.ir.quantization import Quantization
from reference.ir.shapes import ArrayShape
from reference.ops.stablehlo.quantized import along_axis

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


def in_steps(stored: Array, quantization: Quantization) -> Array:
    """A quantized tensor's integers stand for sizes, so they are measured as floats are, from the zero point."""
    return np.asarray(stored.astype(np.float64) - along_axis(quantization.zero_points, quantization, stored.ndim))


def is_near(received: Array, other: Array, shape: ArrayShape) -> bool:
    """Within FAR of its norm, where both have numbers. Plain integers count by the share that differs."""
    if shape.quantization:
        received = in_steps(received, shape.quantization)
        other = in_steps(other, shape.quantization)
    element = type_of(other)
    with np.errstate(all="ignore"):
        differs = received != other
        if not element.part.is_float:
            return norm(differs.astype(np.float64)) <= FAR
        theirs = received.astype(element.widest)
        ours = other.astype(element.widest)
        are_numbers = np.isfinite(theirs) & np.isfinite(ours)
        return norm((theirs - ours)[are_numbers]) <= FAR * norm(ours[are_numbers])
