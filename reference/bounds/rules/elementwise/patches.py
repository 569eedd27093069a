"""What the corners of their operands' spans miss, for float ops that are not monotone between a few turns."""

from collections.abc import Callable

import numpy as np

from reference.bounds.sets.allowed import Allowed, hull_ends
from reference.bounds.sets.corners import Ends, Patch
from reference.bounds.sets.spans import Mask, Span, between, hull, point
from reference.ir.element_types import F64, Array

# Less than pi. A span this long is taken to hold a wave's peaks, or a pole.
_HALF_PERIOD = 3


def _wave(slope: Callable[[Array], Array]) -> Patch:
    """A span shorter than half a period holds a peak just if the slope changes sign in it."""

    def patch(angle: Ends) -> tuple[Span, Mask]:
        low, high = angle
        before = slope(low)
        after = slope(high)
        has_peak = (np.sign(before) * after <= 0) & (low < high)
        peak = point(np.where(before > after, 1.0, -1.0), F64).only_where(has_peak)
        whole_range = between(-1.0, 1.0, F64).only_where(high - low >= _HALF_PERIOD)
        return hull([peak, whole_range]), False

    return patch


def _tan_patch(angle: Ends) -> tuple[Span, Mask]:
    """It rises everywhere but at a pole."""
    low, high = angle
    has_pole = (high - low >= _HALF_PERIOD) | (np.tan(low) > np.tan(high))
    return between(-np.inf, np.inf, F64).only_where(has_pole), False


def _remainder_patch(dividend: Ends, divisor: Ends) -> tuple[Span, Mask]:
    """Where the whole quotient is not the same throughout, the remainder starts again from zero."""
    dividend_low, dividend_high = dividend
    divisor_low, divisor_high = divisor
    quotients = np.broadcast_arrays(*(np.abs(a / b) for a in dividend for b in divisor))
    least = np.minimum.reduce(quotients)
    most = np.maximum.reduce(quotients)
    # The quotients were rounded, so they get a margin.
    has_one_quotient = (np.floor(least * (1 - 2.0**-50)) == np.floor(most * (1 + 2.0**-50))) & (most < np.inf)
    divides_by_zero = (divisor_low <= 0) & (divisor_high >= 0)
    keeps_its_sign = (dividend_low > 0) == (dividend_high > 0)
    is_steady = has_one_quotient & ~divides_by_zero & (keeps_its_sign | (most < 1))

    # A remainder has its dividend's sign, and is no larger than either operand.
    size = np.maximum(np.abs(divisor_low), np.abs(divisor_high))
    low = np.where(np.signbit(dividend_low), np.maximum(-size, dividend_low), 0.0)
    high = np.where(np.signbit(dividend_high), -0.0, np.minimum(size, dividend_high))
    varies = (dividend_low < dividend_high) | (divisor_low < divisor_high)
    has_numbers = ~np.isnan(dividend_low) & ~np.isnan(size)
    return between(low, high, F64).only_where(varies & has_numbers & ~is_steady), divides_by_zero


def _has_erratic_sign(base: Allowed, exponent: Allowed) -> Array:
    """A negative base gives numbers only at whole exponents, which may lie anywhere in a span."""
    varies = np.logical_or.reduce([span.low < span.high for span in exponent.spans])
    return np.asarray(np.signbit(hull_ends(base)[0]) & varies)


PATCHES: dict[str, Patch] = {
    "sine": _wave(np.cos),
    "cosine": _wave(lambda angle: -np.sin(angle)),
    "tan": _tan_patch,
    "remainder": _remainder_patch,
}
# From the operands' sets, where no patch can say what else the op reaches. Other values are unproven there.
ERRATIC_WHERE: dict[str, Callable[..., Array]] = {"power": _has_erratic_sign}
