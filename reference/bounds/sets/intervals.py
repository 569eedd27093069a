"""Intervals of finite numbers, as two f64 arrays. They hold what spans do, and need no keys and no flags.

As in a span, -0 is below +0.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from reference.ir.element_types import F32, F64, Array, ElementType

_EXPONENT = np.int64(0x7FF << F64.mantissa_bits)


class Interval(NamedTuple):
    """`low is high` marks one that is a point everywhere."""

    low: Array
    high: Array

    @property
    def ends(self) -> tuple[Array, ...]:
        return (self.low,) if self.low is self.high else (self.low, self.high)

    def mapped(self, function: Callable[[Array], Array]) -> "Interval":
        low = function(self.low)
        return Interval(low, low if self.low is self.high else function(self.high))

    def moved(self, function: Callable[[Array], Array]) -> "Interval":
        """Arithmetic on arrays of rank 0 gives scalars, and a function that moves elements needs arrays."""
        low = np.asarray(function(np.asarray(self.low)))
        return Interval(low, low if self.low is self.high else np.asarray(function(np.asarray(self.high))))

    @property
    def is_finite(self) -> bool:
        return everywhere(np.isfinite(self.low)) and (self.low is self.high or everywhere(np.isfinite(self.high)))


def has_intervals(element: ElementType) -> bool:
    """Of f16, bf16 and f32. Their exact results fit f64, and they overflow to infinity."""
    return element.is_float and 16 <= element.bits <= F32.bits


def anywhere(mask: Array) -> bool:
    """On a small array it takes a third of the time of `any`."""
    return bool(mask if mask.size == 1 else np.count_nonzero(mask))


def everywhere(mask: Array) -> bool:
    return bool(mask if mask.size == 1 else np.count_nonzero(mask) == mask.size)


def least(values: Sequence[Array]) -> Array:
    """NumPy takes either of two zeros. The least of some numbers has a minus sign just if one of them has."""
    return _extreme(np.minimum, np.bitwise_or, values)


def greatest(values: Sequence[Array]) -> Array:
    return _extreme(np.maximum, np.bitwise_and, values)


def _extreme(pick: np.ufunc, join_signs: np.ufunc, values: Sequence[Array]) -> Array:
    found = reduce(pick, values)
    if len(values) == 1 or not anywhere(found == 0):
        return found
    signs = reduce(join_signs, (each.view(np.int64) for each in values))
    return np.copysign(found, signs.view(np.float64))


def spanning(values: Sequence[Array]) -> Interval:
    return Interval(least(values), greatest(values))


def hull_of(intervals: Sequence[Interval]) -> Interval:
    return Interval(least([each.low for each in intervals]), greatest([each.high for each in intervals]))


def joined(intervals: Iterable[Interval]) -> tuple[Interval, ...]:
    """The same union. Two that overlap everywhere become one."""
    kept: list[Interval] = []
    for new in intervals:
        for place, old in enumerate(kept):
            if everywhere((new.low <= old.high) & (old.low <= new.high)):
                kept[place] = hull_of([old, new])
                break
        else:
            kept.append(new)
    return tuple(kept)


def holds(interval: Interval, values: Array) -> Array:
    is_between = (interval.low <= values) & (values <= interval.high)
    if not anywhere(values == 0):
        return is_between
    is_negative = np.signbit(values)
    has_its_sign = (np.signbit(interval.low) >= is_negative) & (is_negative >= np.signbit(interval.high))
    return np.asarray(is_between & has_its_sign)


def holds_everywhere(interval: Interval, values: Array) -> bool:
    return everywhere(holds(interval, values))


def step_of(sizes: Array, element: ElementType) -> Array:
    """As `ElementType.ulp`, for finite magnitudes in f64."""
    normal = np.maximum(sizes, element.smallest_normal)
    power_of_two = (normal.view(np.int64) & _EXPONENT).view(np.float64)
    return power_of_two * 2.0**-element.mantissa_bits
