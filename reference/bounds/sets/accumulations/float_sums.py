"""The set of a sum of floats, in any order."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.accumulations.base import ADD, ANY, LEAST, SIGNED_ADD, Accumulation, any_order_error
from reference.bounds.sets.allowed import Allowed, allowed, hull_ends
from reference.bounds.sets.bits import bits_that_sum_exactly, lowest_bit_of, split_on_grid
from reference.bounds.sets.rounding import flush_threshold, flushed
from reference.bounds.sets.spans import Span, between, point
from reference.ir.element_types import F64, Array, ElementType
from reference.kernels.monoids import Fold


@dataclass(frozen=True)
class FloatSum(Accumulation):
    low: Array  # The sums of the terms' low and high ends. A term that can only be infinite or NaN counts as zero.
    high: Array
    positive: Array  # The most that any partial sum can reach, upward and downward.
    negative: Array
    nonzero: Array  # How many terms may be other than zero.
    lowest_bit: Array  # Every term is a multiple of it.
    has_plus_infinity: Array
    has_minus_infinity: Array
    may_be_nan: Array
    is_nan: Array
    own_error: Array  # The most that `low` and `high` have lost to f64 arithmetic here.
    COMBINE = (SIGNED_ADD, SIGNED_ADD, ADD, ADD, ADD, LEAST, ANY, ANY, ANY, ANY, ADD)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(flushed(context, terms))
        is_plus_infinity = low == np.inf
        is_minus_infinity = high == -np.inf
        is_nan = np.isnan(low)
        is_special = is_plus_infinity | is_minus_infinity | is_nan
        if is_special.any():
            low = np.where(is_special, 0.0, low)
            high = np.where(is_special, 0.0, high)
        return cls(
            low=low,
            high=high,
            positive=np.maximum(high, 0),
            negative=np.maximum(-low, 0),
            nonzero=((low != 0) | (high != 0)).astype(np.float64),
            lowest_bit=lowest_bit_of(low, high),
            has_plus_infinity=is_plus_infinity,
            has_minus_infinity=is_minus_infinity,
            may_be_nan=terms.nan,
            is_nan=is_nan,
            own_error=np.zeros(()),
        )

    @property
    def _size(self) -> Array:
        """At least the sum of the terms' magnitudes."""
        return np.asarray(self.positive + self.negative)

    def _with_own_error(self, rounded_size: Array) -> Self:
        return replace(self, own_error=self.own_error + rounded_size * F64.unit_roundoff)

    def folded(self, fold: Fold, element: ElementType) -> Self:
        """An f64 sum is done in two parts, of which the leading one is exact, so it errs far less than a backend's."""
        total = super().folded(fold, element)
        if element is not F64:
            return total._with_own_error(total.nonzero * total._size)
        low, low_rests = _in_two_parts(fold, self.low, total.low, total.nonzero)
        high, high_rests = _in_two_parts(fold, self.high, total.high, total.nonzero)
        # Each step of the rests' sum rounds, and so does the one that joins the two parts.
        rests = fold(np.add, np.maximum(low_rests, high_rests), 0.0)
        rounded_size = total.nonzero * rests + np.maximum(np.abs(low), np.abs(high))
        return replace(total, low=low, high=high)._with_own_error(rounded_size)

    def joined(self, other: Self) -> Self:
        total = super().joined(other)
        rounds = (self.nonzero > 0) & (other.nonzero > 0)
        size = np.maximum(np.abs(total.low), np.abs(total.high))
        return total._with_own_error(np.where(rounds, size, 0.0))

    def times(self, count: Array) -> Self:
        total = super().times(count)
        return total._with_own_error(total._size)

    def inverse(self) -> Self:
        return replace(
            self,
            low=-self.high,
            high=-self.low,
            positive=self.negative,
            negative=self.positive,
            has_plus_infinity=self.has_minus_infinity,
            has_minus_infinity=self.has_plus_infinity,
        )

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        radius = self._radius(context, element)
        finite = self._finite_span(radius)
        has_plus = self.has_plus_infinity
        has_minus = self.has_minus_infinity

        # With two terms the only partial sum is the result, whose rounding shows any overflow.
        has_partial_sums = self.nonzero + has_plus + has_minus > 2

        def may_overflow(reach: Array) -> Array:
            return (reach == np.inf) | ((reach + radius > element.highest) & has_partial_sums)

        can_rise = may_overflow(self.positive) | has_plus
        can_fall = may_overflow(self.negative) | has_minus
        if not (can_rise.any() or can_fall.any() or self.is_nan.any()):
            # The last two hold nowhere, and only give the set its full shape.
            return allowed(F64, [finite], self.may_be_nan | can_rise | self.is_nan)
        spans = [
            finite.only_where(~(has_plus | has_minus | self.is_nan)),
            point(np.inf, F64).only_where(can_rise & ~(has_minus | self.is_nan)),
            point(-np.inf, F64).only_where(can_fall & ~(has_plus | self.is_nan)),
        ]
        return allowed(F64, spans, self.may_be_nan | (can_rise & can_fall))

    def _radius(self, context: Context, element: ElementType) -> Array:
        """How far any order may be from `low` or `high`, before the last rounding."""
        error = any_order_error(context, element, self.nonzero) * self._size + self.own_error
        # Every partial sum is a multiple of the lowest bit. If the largest fits the mantissa, none rounds.
        reach = np.maximum(self.positive, self.negative)
        is_exact = reach * context.profile.coarsest_partial_sum(element).unit_roundoff <= self.lowest_bit
        is_one_step = (self.nonzero <= 2) & (context.profile.partitions == 1)
        radius = np.where(is_exact | is_one_step, 0.0, error)

        # Each partial sum that is flushed loses less than `tiny`.
        tiny = flush_threshold(context, element)
        may_flush = (self.lowest_bit < tiny) & (self.nonzero > 1)
        if may_flush.any() and context.allows(Allowance.FLUSH_SUBNORMALS):
            radius = radius + np.where(may_flush, self.nonzero * tiny, 0.0)
        return radius

    def _finite_span(self, radius: Array) -> Span:
        low = self.low - radius
        high = self.high + radius
        rounds = radius > 0
        is_plain = rounds & (self.negative > 0) & (self.positive > 0) & (low <= high)
        if is_plain.all():
            return between(low, high, F64)
        # Adding a radius of zero could change the sign of a zero.
        low = np.where(rounds, low, self.low)
        high = np.where(rounds, high, self.high)
        # An end is NaN where infinities met, and is then no limit.
        low = np.where(np.isnan(low), -np.inf, low)
        high = np.where(np.isnan(high), np.inf, high)
        # No rounding takes terms of one sign past zero.
        low = np.where(rounds & (self.negative == 0), np.fmax(low, -0.0), low)
        high = np.where(rounds & (self.positive == 0), np.fmin(high, 0.0), high)
        return between(low, high, F64)

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        middle = (self.low + self.high) / 2
        step = (term.low + term.high) / 2
        return np.asarray((values - middle) / step)


def _in_two_parts(fold: Fold, terms: Array, plain_sum: Array, count: Array) -> tuple[Array, Array]:
    """The sum, and the size of each term's rest: the part of it that is not summed exactly."""
    leading, rest = split_on_grid(terms, bits_that_sum_exactly(count))
    precise_sum = fold(np.add, leading, 0.0) + fold(np.add, rest, 0.0)
    # The plain sum of two terms is correctly rounded, and only the plain sum keeps the sign of a zero.
    keeps_plain = (count <= 2) | (precise_sum == plain_sum) | ~np.isfinite(precise_sum)
    return np.where(keeps_plain, plain_sum, precise_sum), np.abs(rest)
