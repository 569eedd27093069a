"""Which bits floats use. A sum or a product whose bits all fit its type does not round."""

import math

import numpy as np

from reference.ir.element_types import Array

_SAMPLE = 1024


def lowest_bit_of(low: Array, high: Array) -> Array:
    """The largest power of two that divides a term: infinite for zero, and 0 if the term is not one value."""
    fraction, exponent = np.frexp(np.where(np.isfinite(low), low, 0.0))
    digits = np.ldexp(fraction, 53).astype(np.int64)
    last_digit = (digits & -digits).astype(np.float64)
    bit = np.where(digits == 0, np.inf, np.ldexp(last_digit, exponent - 53))
    return np.where(low < high, 0.0, bit)


def lowest_bit_among(sizes: Array, mantissa_bits: int, at_most: float = math.inf) -> float:
    """A sample's lowest bit rules out most elements: they are too large to have a lower one, or are its multiples."""

    def lowest(values: Array, at_most: float) -> float:
        values = values.astype(np.float64)
        return float(lowest_bit_of(values, values).min(initial=at_most))

    if sizes.size <= _SAMPLE:
        return lowest(sizes, at_most)
    so_far = lowest(sizes.flat[:_SAMPLE], at_most) if at_most == math.inf else at_most
    is_small = (sizes > 0) & (sizes <= so_far * 2.0**mantissa_bits)
    if np.count_nonzero(is_small) < sizes.size // 8:
        sizes = sizes[is_small]
    is_no_multiple = np.floor(sizes / so_far) * so_far != sizes
    return lowest(sizes[is_no_multiple], so_far)


def split_on_grid(values: Array, bits: int) -> tuple[Array, Array]:
    """As a leading part, with so many bits below the array's largest element, and the exact rest."""
    is_finite = np.isfinite(values)
    largest = np.abs(values).max(initial=0, where=is_finite)
    _, top_exponent = math.frexp(largest)
    grid = math.ldexp(1.0, max(top_exponent - bits, -1074))
    leading = np.where(is_finite, np.trunc(values / grid) * grid, values)
    rest = np.where(is_finite, values - leading, 0.0)
    return leading, rest


def bits_that_sum_exactly(terms: Array) -> int:
    """How many bits each of so many terms may have, for their sum to fit f64."""
    return 52 - int(terms.max(initial=1)).bit_length()
