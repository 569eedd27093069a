"""Sums and products in any order. Each is summed up by a few figures that combine term by term."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, allowed, flag, hull_ends
from reference.bounds.sets.rounding import flush_threshold, flushed, rounded
from reference.bounds.sets.spans import Span, between, point
from reference.ir.element_types import F64, Array, ElementType, convert
from reference.kernels.monoids import Fold

_ADD = (np.add, 0)
_MULTIPLY = (np.multiply, 1)
_SIGNED_ADD = (np.add, -0.0)
_LEAST = (np.minimum, np.inf)
_ANY = (np.logical_or, False)
_PARITY = (np.logical_xor, False)


class Accumulation:
    # For each field, the ufunc that combines it and that ufunc's identity.
    COMBINE: ClassVar[tuple[tuple[np.ufunc, Any], ...]]

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        raise NotImplementedError

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        """The results of every order, before the last rounding."""
        raise NotImplementedError

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        """How many more of `term` come nearest to `values`."""
        raise NotImplementedError

    def _figures(self) -> list[Array]:
        return list(vars(self).values())

    def mapped(self, function: Callable[[Array], Array]) -> Self:
        return type(self)(*map(function, self._figures()))

    def folded(self, fold: Fold, element: ElementType) -> Self:
        figures = np.broadcast_arrays(*self._figures())
        return type(self)(
            *(fold(ufunc, a, a.dtype.type(e)) for (ufunc, e), a in zip(self.COMBINE, figures, strict=True))
        )

    def joined(self, other: Self) -> Self:
        pairs = zip(self.COMBINE, self._figures(), other._figures(), strict=True)
        return type(self)(*(ufunc(a, b) for (ufunc, _), a, b in pairs))

    def times(self, count: Array) -> Self:
        """This term `count` times over; `count` is at least 1."""
        ways: dict[np.ufunc, Callable[[Array], Array]] = {
            np.add: lambda a: a * count.astype(a.dtype),
            np.multiply: lambda a: a ** count.astype(a.dtype),
            np.logical_xor: lambda a: a & (count % 2 == 1),
        }
        pairs = zip(self.COMBINE, self._figures(), strict=True)
        return type(self)(*(ways[ufunc](a) if ufunc in ways else a for (ufunc, _), a in pairs))


def lowest_bit_of(low: Array, high: Array) -> Array:
    """The largest power of two that divides a term: infinite for zero, and 0 if the term is not one value."""
    fraction, exponent = np.frexp(np.where(np.isfinite(low), low, 0.0))
    digits = np.ldexp(fraction, 53).astype(np.int64)
    bit = np.ldexp((digits & -digits).astype(np.float64), exponent - 53)
    return np.where(low < high, 0.0, np.where(digits == 0, np.inf, bit))


def _any_order_error(context: Context, element: ElementType, terms: Array) -> Array:
    """The relative error of all of a backend's roundings but the last (Jeannerod and Rump)."""
    accumulator = context.profile.accumulator(element)
    roundings = np.maximum(terms - 1 - (accumulator is element), 0) * (terms > 2)
    # A partial result may be rounded twice, in a wider type and then in its own.
    return np.asarray(roundings * accumulator.unit_roundoff * (1 + 2.0**-10))


def split_on_grid(values: Array, bits: int) -> tuple[Array, Array]:
    """As a leading part, with so many bits below the array's largest element, and the exact rest."""
    largest = np.abs(values).max(initial=0, where=np.isfinite(values))
    grid = math.ldexp(1.0, max(math.frexp(largest)[1] - bits, -1074))
    leading = np.where(np.isfinite(values), np.trunc(values / grid) * grid, values)
    return leading, np.where(np.isfinite(values), values - leading, 0.0)


@dataclass(frozen=True)
class FloatSum(Accumulation):
    low: Array
    high: Array
    positive: Array  # The most that any partial sum can reach, upward and downward.
    negative: Array
    nonzero: Array
    lowest_bit: Array
    has_plus_infinity: Array
    has_minus_infinity: Array
    may_be_nan: Array
    is_nan: Array
    own_error: Array  # The most that `low` and `high` have lost to f64 arithmetic here.
    COMBINE = (_SIGNED_ADD, _SIGNED_ADD, _ADD, _ADD, _ADD, _LEAST, _ANY, _ANY, _ANY, _ANY, _ADD)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(flushed(context, terms))
        plus = low == np.inf
        minus = high == -np.inf
        is_nan = np.isnan(low)
        special = plus | minus | is_nan
        if special.any():
            low = np.where(special, 0.0, low)
            high = np.where(special, 0.0, high)
        nonzero = ((low != 0) | (high != 0)).astype(np.float64)
        reach = np.maximum(high, 0), np.maximum(-low, 0)
        return cls(low, high, *reach, nonzero, lowest_bit_of(low, high), plus, minus, terms.nan, is_nan, np.zeros(()))

    @property
    def _size(self) -> Array:
        return np.asarray(self.positive + self.negative)

    def _with_own_error(self, more: Array) -> Self:
        return replace(self, own_error=self.own_error + more * F64.unit_roundoff)

    def folded(self, fold: Fold, element: ElementType) -> Self:
        """An f64 sum is done in two parts, of which the leading one is exact, so it errs far less than a backend's."""
        total = super().folded(fold, element)
        if element is not F64:
            return total._with_own_error(total.nonzero * total._size)
        bits = 52 - int(total.nonzero.max(initial=1)).bit_length()
        ends = {}
        rests = np.zeros(())
        for name in ("low", "high"):
            leading, rest = split_on_grid(getattr(self, name), bits)
            plain = getattr(total, name)
            precise = fold(np.add, leading, 0.0) + fold(np.add, rest, 0.0)
            keeps_plain = (total.nonzero <= 2) | (precise == plain) | ~np.isfinite(precise)
            ends[name] = np.where(keeps_plain, plain, precise)
            rests = np.maximum(rests, np.abs(rest))
        error = total.nonzero * fold(np.add, rests, 0.0) + np.maximum(np.abs(ends["low"]), np.abs(ends["high"]))
        return replace(total, **ends)._with_own_error(error)

    def joined(self, other: Self) -> Self:
        total = super().joined(other)
        rounds = (self.nonzero > 0) & (other.nonzero > 0)
        return total._with_own_error(np.where(rounds, np.maximum(np.abs(total.low), np.abs(total.high)), 0.0))

    def times(self, count: Array) -> Self:
        total = super().times(count)
        return total._with_own_error(total._size)

    def inverse(self) -> Self:
        flipped = {"positive": self.negative, "negative": self.positive}
        flipped |= {"has_plus_infinity": self.has_minus_infinity, "has_minus_infinity": self.has_plus_infinity}
        return replace(self, low=-self.high, high=-self.low, **flipped)

    def _radius(self, context: Context, element: ElementType) -> Array:
        error = _any_order_error(context, element, self.nonzero) * self._size + self.own_error
        is_exact = (
            np.maximum(self.positive, self.negative) * context.profile.accumulator(element).unit_roundoff
            <= self.lowest_bit
        )
        radius = np.where(is_exact | (self.nonzero <= 2), 0.0, error)
        tiny = flush_threshold(context, element)
        may_flush = (self.lowest_bit < tiny) & (self.nonzero > 1)
        if may_flush.any() and context.allows("flush-subnormals"):
            radius = radius + may_flush * self.nonzero * tiny
        return radius

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        radius = self._radius(context, element)
        low = self.low - radius
        high = self.high + radius
        is_plain = (radius > 0) & (self.negative > 0) & (self.positive > 0) & (low <= high)
        if not is_plain.all():
            low = np.where(radius > 0, low, self.low)
            high = np.where(radius > 0, high, self.high)
            low = np.where(
                (self.negative == 0) & (radius > 0), np.fmax(low, -0.0), np.where(np.isnan(low), -np.inf, low)
            )
            high = np.where(
                (self.positive == 0) & (radius > 0), np.fmin(high, 0.0), np.where(np.isnan(high), np.inf, high)
            )
        plus = self.has_plus_infinity
        minus = self.has_minus_infinity
        can_rise, can_fall = (
            (reach == np.inf) | ((reach + radius > element.highest) & (self.nonzero + plus + minus > 2))
            for reach in (self.positive, self.negative)
        )
        can_rise = can_rise | plus
        can_fall = can_fall | minus
        if not (can_rise.any() or can_fall.any() or self.is_nan.any()):
            return allowed(F64, [between(low, high, F64)], self.may_be_nan | can_rise | self.is_nan)
        spans = [
            between(low, high, F64).only_where(~(plus | minus | self.is_nan)),
            point(np.inf, F64).only_where(can_rise & ~(minus | self.is_nan)),
            point(-np.inf, F64).only_where(can_fall & ~(plus | self.is_nan)),
        ]
        return allowed(F64, spans, self.may_be_nan | (can_rise & can_fall))

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray((values - (self.low + self.high) / 2) / ((term.low + term.high) / 2))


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
    COMBINE = (_MULTIPLY, _MULTIPLY, _ADD, _ADD, _ADD, _ADD, _PARITY, _ANY, _ANY, _ANY, _ANY, _ANY)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(flushed(context, terms))
        either_sign = (np.signbit(low) != np.signbit(high)) & ~np.isnan(low)
        least = np.minimum(np.abs(low), np.abs(high)) * ~either_sign
        most = np.maximum(np.abs(low), np.abs(high))
        zero = most == 0
        infinite = least == np.inf
        is_nan = np.isnan(low)
        least, most = (
            np.where(zero | infinite | is_nan, 1.0, np.nan_to_num(end, posinf=np.inf)) for end in (least, most)
        )
        digits = np.log2(most / lowest_bit_of(least, most))
        growth = np.maximum(np.log2(most), 0)
        decay = np.maximum(-np.log2(np.where(least > 0, least, most)), 0)
        signs = np.signbit(high), either_sign
        return cls(least, most, growth, decay, digits, 1.0 * (digits != 0), *signs, zero, infinite, terms.nan, is_nan)

    def inverse(self) -> Self:
        # A reciprocal rounds, and may be taken of any partial product.
        rounds = self.inexact > 0
        either = np.maximum(self.growth, self.decay)
        return replace(
            self,
            least=1 / self.most,
            most=1 / self.least,
            growth=np.where(self.least == 0, np.inf, either),
            decay=either,
            digits=np.where(rounds, np.inf, 0.0),
            inexact=self.inexact + 2 * rounds,
            has_zero=self.has_infinity,
            has_infinity=self.has_zero,
        )

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        is_exact = self.digits <= element.mantissa_bits + 1 - 2.0**-30
        own_error = np.where(self.inexact > 2, self.inexact, 0) * F64.unit_roundoff * (1 + (element is F64) / 2)
        error = np.where(is_exact, 0.0, np.expm1(_any_order_error(context, element, self.inexact) + own_error))
        least = self.least * np.maximum(1 - error, 0)
        most = self.most * (1 + error)
        least = np.nan_to_num(least, nan=0.0, posinf=np.inf)
        most = np.nan_to_num(most, nan=np.inf, posinf=np.inf)
        may_overflow = self.growth + np.log2(1 + error) >= np.log2(element.highest)
        may_underflow = self.decay + np.log2(1 + error) > -np.log2(element.smallest_normal)
        may_vanish = may_underflow | self.has_zero | (least == 0)
        may_explode = may_overflow | self.has_infinity
        is_ordinary = ~(self.has_zero | self.has_infinity | self.is_nan)
        sizes = [
            between(least, most, F64).only_where(is_ordinary),
            point(0.0, F64).only_where(may_vanish & ~(self.has_infinity | self.is_nan)),
            point(np.inf, F64).only_where(may_explode & ~(self.has_zero | self.is_nan)),
        ]
        spans = [size.only_where(~self.is_negative | self.has_either_sign) for size in sizes]
        spans += [Span(~size.high, ~size.low).only_where(self.is_negative | self.has_either_sign) for size in sizes]
        # A partial product among the subnormals loses digits without limit.
        waived = flag(may_underflow & is_ordinary, UNDECIDED)
        return allowed(F64, spans, self.may_be_nan | (may_vanish & may_explode), waived)

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray(np.log(np.abs(values) / self.most) / np.log(term.most))


@dataclass(frozen=True)
class IntegerSum(Accumulation):
    low: Array
    high: Array
    positive: Array
    negative: Array
    COMBINE = (_ADD, _ADD, _ADD, _ADD)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(terms)
        return cls(low, high, np.maximum(high.astype(np.float64), 0), np.minimum(low.astype(np.float64), 0))

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        overflows = (self.positive >= float(element.highest + 1)) | (self.negative < element.lowest)
        if element.bits == 64:  # The reaches are rounded.
            overflows = np.maximum(self.positive / element.highest, self.negative / -(2.0**63)) > 1 - 2.0**-30
        low = convert(self.low, element)
        high = convert(self.high, element)
        waived = flag(overflows, OPEN_FLAGS["integer-overflow"]) | flag(overflows & (self.low != self.high), UNDECIDED)
        return allowed(element, [between(low, high, element)], waived=waived)

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray((values - self.low).view(np.int64) / np.asarray(term.low).view(np.int64))


@dataclass(frozen=True)
class IntegerProduct(Accumulation):
    value: Array
    size: Array  # The most that any partial product's magnitude can reach.
    varies: Array
    COMBINE = (_MULTIPLY, _MULTIPLY, _ANY)

    @classmethod
    def of(cls, context: Context, terms: Allowed) -> Self:
        low, high = hull_ends(terms)
        return cls(low, np.maximum(np.abs(low.astype(np.float64)), 1), low != high)

    def exact_set(self, context: Context, element: ElementType) -> Allowed:
        overflows = self.size >= float(element.highest + 1) * (1 - 2.0**-40)
        waived = flag(overflows, OPEN_FLAGS["integer-overflow"]) | flag(self.varies, UNDECIDED)
        return allowed(element, [point(convert(self.value, element), element)], waived=waived)

    def entries_to_reach(self, values: Array, term: Self) -> Array:
        return np.asarray(np.log(np.abs(values / self.value)) / np.log(term.size))


@dataclass(frozen=True)
class Repeats:
    """A reduction whose init value may have entered twice or more. No finite union holds all of those results."""

    without_init: Accumulation
    init: Accumulation

    def mapped(self, function: Callable[[Array], Array]) -> "Repeats":
        return Repeats(self.without_init.mapped(function), self.init.mapped(function))

    def explain(self, context: Context, element: ElementType, values: Array) -> tuple[Array, Array]:
        """Where some count gives these values, and where rounding is so coarse there that any value would do."""
        count = np.rint(self.without_init.entries_to_reach(values, self.init))
        is_count = (count >= 1) & (count < 2.0**32)
        count = np.where(is_count, count, 1)
        nearest, following = (
            rounded(self.without_init.joined(self.init.times(k)).exact_set(context, element), element)
            for k in (count, count + 1)
        )
        blurred = (nearest.hull.low <= following.hull.high) & (following.hull.low <= nearest.hull.high)
        return is_count & nearest.holds(values), blurred & (nearest.hull.low < nearest.hull.high)
