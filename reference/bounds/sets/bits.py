"""Which bits floats use. A sum or a product whose bits all fit its type does not round."""

import math

import numpy as np

from reference.ir.element_types import Array


def lowest_bit_of(low: Array, high: Array) -> Array:
    """The largest power of two that divides a term: infinite for zero, and 0 if the term is not one value."""
    fraction, exponent = np.frexp(np.where(np.isfinite(low), low, 0.0))
    digits = np.ldexp(fraction, 53).astype(np.int64)
    last_digit = (digits & -digits).astype(np.float64)
    bit = np.where(digits == 0, np.inf, np.ldexp(last_digit, exponent - 53))
    return np.where(low < high, 0.0, bit)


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
