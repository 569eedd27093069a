"""The operands of a dot or a convolution, as the figures that the bounds of its sums are made from."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.discrete import may_flush
from reference.bounds.sets.allowed import Bound, Known, hull_ends, parts
from reference.bounds.sets.bits import lowest_bit_among
from reference.bounds.sets.rounding import flush_threshold, flushed
from reference.ir.element_types import Array, widen

# From the ends of an interval to the ends of what it may be rounded to.
Rounding: TypeAlias = Callable[[Array, Array], tuple[Array, Array]]


class Factor:
    """One real operand: its finite part as a middle and a radius, and masks of the rest."""

    def __init__(self, low: Array, high: Array, may_be_nan: Array | None = None) -> None:
        """The ends are f64, or one array of known values in any NumPy float type."""
        self._low = low
        self._high = high
        size = _size(low, high)
        self.largest = float(size.max(initial=0))
        # An ordinary factor is finite throughout, and has no `may_be_nan`, `infinity` or `is_unbounded`.
        self.is_ordinary = math.isfinite(self.largest) and (may_be_nan is None or not may_be_nan.any())
        is_point = low is high or np.array_equal(low, high, equal_nan=not self.is_ordinary)
        if not self.is_ordinary:
            is_finite = np.isfinite(size)
            self.may_be_nan = self.is_nan if may_be_nan is None else may_be_nan
            self.infinity = np.where(np.isinf(low) & (low == high), np.sign(low), 0)  # Its sign, where it is sure.
            self.is_unbounded = ~is_finite & ~self.is_nan & (self.infinity == 0)
            low = np.where(is_finite, low, 0.0)
            high = np.where(is_finite, high, 0.0)
            size = np.where(is_finite, size, 0.0)
            self.largest = float(size.max(initial=0))

        self.radius: Array | None = None
        if is_point:
            self.middle = low.astype(np.float64, copy=False)
        else:
            self.middle = low / 2 + high / 2
            self.radius = np.maximum(high - self.middle, self.middle - low)
        self.size = size.astype(np.float64, copy=False)
        self.is_nonzero = np.asarray(size > 0)
        varies = not is_point and (low < high).any()
        self.lowest_bit = 0.0 if varies else lowest_bit_among(size, np.finfo(size.dtype).nmant)

    @cached_property
    def is_nan(self) -> Array:
        return np.asarray(np.isnan(self._low))

    @cached_property
    def is_zero(self) -> Array:
        return np.asarray((self._low == 0) & (self._high == 0))

    @cached_property
    def sign(self) -> Array:
        """It is 0 where the sign is not sure."""
        return np.select([self._low > 0, self._high < 0], [1.0, -1.0], 0.0)


def _size(low: Array, high: Array) -> Array:
    return np.asarray(np.abs(low) if low is high else np.maximum(np.abs(low), np.abs(high)))


def real_factors(context: Context, operand: Bound, rounding: Rounding | None) -> list[Factor]:
    """One, or two for a complex type."""
    if isinstance(operand, Known) and operand.element.is_float and not rounding:
        values = widen(operand.array)  # Weights are spared the making of sets.
        factor = Factor(values, values)
        if factor.lowest_bit >= flush_threshold(context, operand.element) or not may_flush(context, operand):
            return [factor]
    factors = []
    for part in parts(operand):
        low, high = hull_ends(flushed(context, part))
        may_be_nan = part.nan
        if rounding:
            low, high = rounding(low, high)
            may_be_nan = may_be_nan | np.isnan(low)  # A type with no infinity overflows to NaN.
        factors.append(Factor(low, high, may_be_nan))
    return factors
