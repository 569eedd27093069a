"""The set of a product of floats, in any order."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.accumulations.base import ADD, ANY, MULTIPLY, PARITY, Accumulation, any_order_error
from reference.bounds.sets.allowed import Allowed, allowed, hull_ends
from reference.bounds.sets.bits import lowest_bit_of
from reference.bounds.sets.rounding import flushed
from reference.bounds.sets.spans import Span, between, point
from reference.ir.element_types import F64, Array, ElementType


@dataclass(frozen=True)
class FloatProduct(Accumulation):
    least: Array  # The products of the factors' least and greatest magnitudes.
    most: Array
    growth: Array  # In bits: the most that any partial product can grow, and shrink.
    decay: Array
    digits: Array  # The bits of the factors' odd parts: if they fit the mantissa, nothing rounds.
    inexact: Array  # How many factors are not powers of two.
    is_negative: Array
    has_either_sign: Array
    has_zero: Array
    has_infinity: Array
    may_be_nan: Array
    is_nan: Array
    COMBINE = (MULTIPLY, MULTIPLY, ADD, ADD, ADD, ADD, PARITY, ANY, ANY, ANY, ANY, ANY)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(flushed(context, terms))
        is_nan = np.isnan(low)
        has_either_sign = (np.signbit(low) != np.signbit(high)) & ~is_nan
        least = np.where(has_either_sign, 0.0, np.minimum(np.abs(low), np.abs(high)))
        most = np.maximum(np.abs(low), np.abs(high))
        is_zero = most == 0
        is_infinite = least == np.inf

        # The masks stand for these factors, which count as 1 in the other figures.
        is_special = is_zero | is_infinite | is_nan
        least = np.where(is_special, 1.0, np.nan_to_num(least, posinf=np.inf))
        most = np.where(is_special, 1.0, np.nan_to_num(most, posinf=np.inf))
        least_nonzero_end = np.where(least > 0, least, most)
        digits = np.log2(most / lowest_bit_of(least, most))
        return cls(
            least=least,
            most=most,
            growth=np.maximum(np.log2(most), 0),
            decay=np.maximum(-np.log2(least_nonzero_end), 0),
            digits=digits,
            inexact=(digits != 0).astype(np.float64),
            is_negative=np.signbit(high),
            has_either_sign=has_either_sign,
            has_zero=is_zero,
            has_infinity=is_infinite,
            may_be_nan=terms.nan,
            is_nan=is_nan,
        )

    def inverse(self) -> Self:
        # A reciprocal rounds, and may be taken of any partial product.
        rounds = self.inexact > 0
        swing = np.maximum(self.growth, self.decay)
        return replace(
            self,
            least=1 / self.most,
            most=1 / self.least,
            growth=np.where(self.least == 0, np.inf, swing),
            decay=swing,
            digits=np.where(rounds, np.inf, 0.0),
            inexact=np.where(rounds, self.inexact + 2, self.inexact),
            has_zero=self.has_infinity,
            has_infinity=self.has_zero,
        )

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        error = self._relative_error(context, element)
        least = np.nan_to_num(self.least * np.maximum(1 - error, 0), nan=0.0, posinf=np.inf)
        most = np.nan_to_num(self.most * (1 + error), nan=np.inf, posinf=np.inf)

        error_in_bits = np.log2(1 + error)
        may_overflow = self.growth + error_in_bits >= np.log2(element.highest)
        may_underflow = self.decay + error_in_bits > -np.log2(element.smallest_normal)
        may_vanish = may_underflow | self.has_zero | (least == 0)
        may_explode = may_overflow | self.has_infinity
        is_ordinary = ~(self.has_zero | self.has_infinity | self.is_nan)
        sizes = [
            between(least, most, F64).only_where(is_ordinary),
            point(0.0, F64).only_where(may_vanish & ~(self.has_infinity | self.is_nan)),
            point(np.inf, F64).only_where(may_explode & ~(self.has_zero | self.is_nan)),
        ]
        # A partial product among the subnormals loses digits without limit.
        waived = flag(may_underflow & is_ordinary, UNDECIDED)
        return allowed(F64, self._signed(sizes), self.may_be_nan | (may_vanish & may_explode), waived)

    def _relative_error(self, context: Context, element: ElementType) -> Array:
        """The backend's and ours. Roundings compound, and (1 + u)^n is at most exp(n u)."""
        own_roundings = np.where(self.inexact > 2, self.inexact, 0)
        margin = 1.5 if element is F64 else 1.0
        own_error = own_roundings * F64.unit_roundoff * margin
        error = np.expm1(any_order_error(context, element, self.inexact) + own_error)
        is_exact = self.digits <= element.mantissa_bits + 1 - 2.0**-30
        return np.where(is_exact, 0.0, error)

    def _signed(self, sizes: list[Span]) -> list[Span]:
        """To invert a float's key negates it."""
        may_be_positive = ~self.is_negative | self.has_either_sign
        may_be_negative = self.is_negative | self.has_either_sign
        positive = [size.only_where(may_be_positive) for size in sizes]
        negative = [Span(~size.high, ~size.low).only_where(may_be_negative) for size in sizes]
        return positive + negative

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray(np.log(np.abs(values) / self.most) / np.log(term.most))
