"""The sums of a dot or a convolution: its products as the terms of an accumulation, and its bound on integers."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple, TypeAlias

import numpy as np

from reference.bounds.policy.algorithms import Algorithm
from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.factors import Factor
from reference.bounds.sets.accumulations.float_sums import FloatSum
from reference.bounds.sets.allowed import Bound, Known, allowed, hull_ends, parts, with_waivers
from reference.bounds.sets.bits import bits_that_sum_exactly, split_on_grid
from reference.bounds.sets.rounding import flush_threshold
from reference.bounds.sets.spans import Numbers, between, point
from reference.ir.element_types import F64, PRED, Array, ElementType, convert

# The op on two figures, such as the sizes of its operands' elements, or masks of them.
Bilinear: TypeAlias = Callable[[Array, Array], Array]


def sums_by_part(
    context: Context,
    summed: Bilinear,
    left: Sequence[Factor],
    right: Sequence[Factor],
    element: ElementType,
    algorithm: Algorithm | None,
) -> list[FloatSum]:
    """The result's real part and, if an operand is complex, its imaginary part. Each operand has one factor or two."""
    sum_of = partial(_sum_of_products, context, summed, element, algorithm)
    left_is_complex = len(left) == 2
    right_is_complex = len(right) == 2
    real = sum_of(left[0], right[0])
    if left_is_complex and right_is_complex:
        real = real.joined(sum_of(left[1], right[1]).inverse())
    crossed = []
    if right_is_complex:
        crossed.append(sum_of(left[0], right[1]))
    if left_is_complex:
        crossed.append(sum_of(left[1], right[0]))
    return [real, reduce(FloatSum.joined, crossed)] if crossed else [real]


def _sum_of_products(
    context: Context, summed: Bilinear, element: ElementType, algorithm: Algorithm | None, a: Factor, b: Factor
) -> FloatSum:
    size = summed(a.size, b.size)
    terms = summed(a.is_nonzero, b.is_nonzero)
    if element is F64:
        middle, rounded_size = _precisely(summed, a, b, terms)
    else:
        middle = summed(a.middle, b.middle)
        rounded_size = size
    own_error = (terms + 1) * F64.unit_roundoff * rounded_size

    # Every product is a multiple of `lowest_bit`, and none is larger than `largest`.
    lowest_bit = a.lowest_bit * b.lowest_bit if a.lowest_bit and b.lowest_bit else 0.0
    largest = np.minimum(size, a.largest * b.largest)
    accumulator = context.profile.accumulator(element)

    # A product rounds, in the backend and here, unless all of its bits fit.
    def unless_it_fits(error: Numbers, magnitude: Array, holder: ElementType) -> Array:
        return np.where(magnitude * holder.unit_roundoff > lowest_bit, error, 0.0)

    relative_error = unless_it_fits(accumulator.unit_roundoff, largest, accumulator)
    relative_error = relative_error + unless_it_fits(3 * F64.unit_roundoff, size, F64)
    if algorithm and (algorithm.passes > 1 or algorithm.coarsest_sum.unit_roundoff > accumulator.unit_roundoff):
        stated = algorithm.coarsest_sum
        roundings = algorithm.passes * terms
        relative_error = relative_error + unless_it_fits(roundings * stated.unit_roundoff, size, stated)
    radius = _inherited_radius(summed, a, b) + relative_error * size
    least_subnormal = float(accumulator.ulp(np.zeros(())))
    if lowest_bit < least_subnormal:  # Each product may underflow.
        radius = radius + terms * least_subnormal
    if algorithm:
        radius = radius + terms * _underflow_of_a_term(context, algorithm, lowest_bit)

    low = middle - radius
    high = middle + radius
    positive = np.maximum(size + middle, 0) / 2 + radius
    negative = np.maximum(size - middle, 0) / 2 + radius
    special = _special_terms(summed, a, b)
    # A single product may overflow, which a sum of finite terms would not foresee.
    is_wild = special.is_wild | ~(largest <= element.highest) | ~np.isfinite(size)
    if is_wild.any():
        low = np.where(is_wild, -np.inf, low)
        high = np.where(is_wild, np.inf, high)
        positive = np.where(is_wild, np.inf, positive)
        negative = np.where(is_wild, np.inf, negative)
        own_error = np.where(is_wild, 0.0, own_error)
    return FloatSum(
        low=low,
        high=high,
        positive=positive,
        negative=negative,
        nonzero=terms,
        lowest_bit=np.asarray(lowest_bit),
        has_plus_infinity=special.has_plus_infinity,
        has_minus_infinity=special.has_minus_infinity,
        may_be_nan=special.may_be_nan | is_wild,
        is_nan=special.is_nan,
        own_error=own_error,
    )


def _underflow_of_a_term(context: Context, algorithm: Algorithm, lowest_bit: float) -> float:
    """What the algorithm's accumulator may lose of one term, in each pass's product and in its sum."""
    accumulator = algorithm.accumulator
    if lowest_bit < flush_threshold(context, accumulator) and context.allows(Allowance.FLUSH_SUBNORMALS):
        return 2 * algorithm.passes * accumulator.smallest_normal
    least_subnormal = float(accumulator.ulp(np.zeros(())))
    return algorithm.passes * least_subnormal if lowest_bit < least_subnormal else 0.0


def _inherited_radius(summed: Bilinear, a: Factor, b: Factor) -> Array:
    """How far the exact sum moves as the operands move within their sets."""
    radius = np.zeros(())
    if a.radius is not None:
        radius = radius + summed(a.radius, b.size)
    if b.radius is not None:
        radius = radius + summed(np.abs(a.middle), b.radius)
    return radius


def _precisely(summed: Bilinear, a: Factor, b: Factor, terms: Array) -> tuple[Array, Array]:
    """The sum, and the size of that part of it which rounds: the factors' leading bits multiply and add exactly."""
    bits = bits_that_sum_exactly(terms) // 2
    a_leading, a_rest = split_on_grid(a.middle, bits)
    b_leading, b_rest = split_on_grid(b.middle, bits)
    rest = summed(a_leading, b_rest) + summed(a_rest, b.middle)
    rest_size = summed(np.abs(a_leading), np.abs(b_rest)) + summed(np.abs(a_rest), b.size)
    return summed(a_leading, b_leading) + rest, rest_size


class _SpecialTerms(NamedTuple):
    """For each result, whether it has a term that is no finite number."""

    has_plus_infinity: Array
    has_minus_infinity: Array
    may_be_nan: Array
    is_nan: Array
    is_wild: Array  # A term may be anything.

    def joined(self, other: "_SpecialTerms") -> "_SpecialTerms":
        return _SpecialTerms(*(ours | theirs for ours, theirs in zip(self, other, strict=True)))


def _special_terms(summed: Bilinear, a: Factor, b: Factor) -> _SpecialTerms:
    nowhere = np.zeros((), bool)
    found = _SpecialTerms(nowhere, nowhere, nowhere, nowhere, nowhere)
    if not a.is_ordinary:
        found = found.joined(_special_terms_from(summed, a, b))
    if not b.is_ordinary:
        found = found.joined(_special_terms_from(lambda of_b, of_a: summed(of_a, of_b), b, a))
    return found


def _special_terms_from(summed: Bilinear, own: Factor, other: Factor) -> _SpecialTerms:
    """Those that are due to the first factor."""

    def meet(own_mask: Array, other_mask: Array) -> Array:
        return summed(own_mask, other_mask) > 0

    everywhere = np.ones((), bool)
    is_nan = meet(own.is_nan, everywhere)
    is_wild = meet(own.is_unbounded, everywhere)
    # How many terms are infinite, and how many more of those are positive than negative.
    count = np.zeros(())
    surplus = np.zeros(())
    is_infinite = own.infinity != 0
    if is_infinite.any():
        count = summed(is_infinite, other.sign != 0)
        surplus = summed(own.infinity, other.sign)
        is_nan = is_nan | meet(is_infinite, other.is_zero)
        has_unsure_sign = (other.sign == 0) & ~other.is_zero & ~other.is_nan
        is_wild = is_wild | meet(is_infinite, has_unsure_sign)
    return _SpecialTerms(
        has_plus_infinity=count + surplus > 0,
        has_minus_infinity=count - surplus > 0,
        may_be_nan=is_nan | meet(own.may_be_nan, everywhere),
        is_nan=is_nan,
        is_wild=is_wild,
    )


def integer_product(
    context: Context, exact: Bilinear, summed: Bilinear, factors: list[Bound], element: ElementType, narrow: ElementType
) -> Bound:
    """The low ends are followed, and where an operand varies, other values are unproven."""
    a, a_high = hull_ends(parts(factors[0])[0])
    b, b_high = hull_ends(parts(factors[1])[0])
    if element is PRED:
        return allowed(PRED, [between(summed(a, b) > 0, summed(a_high, b_high) > 0, PRED)])
    a_size = _integer_size(a, a_high)
    b_size = _integer_size(b, b_high)
    # The furthest that a partial sum can go is the sum of all the terms of one sign.
    reach = (summed(a_size, b_size) + np.abs(summed(a, b))) / 2
    limit = float(element.highest + 1)
    if element.bits == 64:  # The reach is rounded, so coming near the limit counts.
        limit *= 1 - 2.0**-40
    varies = np.zeros((), bool)
    if a is not a_high or b is not b_high:
        varies = summed(a != a_high, b_size) + summed(a_size, b != b_high) > 0

    value = convert(exact(a, b), element)
    result: Bound = Known(value)
    if narrow.bits < element.bits and context.allows(Allowance.NARROW_ACCUMULATOR):
        wrapped = convert(convert(value, narrow), element)
        result = allowed(element, [point(value, element), point(wrapped, element)])
    return with_waivers(result, flag(reach >= limit, OPEN_FLAGS[Allowance.INTEGER_OVERFLOW]) | flag(varies, UNDECIDED))


def _integer_size(low: Array, high: Array) -> Array:
    return np.maximum(np.abs(low.astype(np.float64)), np.abs(high.astype(np.float64)))
