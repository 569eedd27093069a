"""Bounds of dot and other products. They are linear in each operand, so the op itself, run in f64, sums each figure."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from reference.bounds.policy.algorithms import Algorithm, algorithm_of
from reference.bounds.policy.allowances import NOT_WAIVED, OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.conversions import convert_rule
from reference.bounds.rules.factors import Factor, real_factors
from reference.bounds.rules.precisions import algorithm_roundings, operand_roundings
from reference.bounds.rules.product_sums import Bilinear, integer_product, sums_by_part
from reference.bounds.rules.transformed import TRANSFORMS, TransformError, WithinTheWorst, transform_error
from reference.bounds.sets.accumulations.float_sums import FloatSum
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Known,
    allowed,
    exactly,
    from_parts,
    parts,
    typical,
    waivers,
    with_waivers,
)
from reference.bounds.sets.rounding import finished, with_both_zeros
from reference.bounds.sets.spans import MOST_SPANS, point
from reference.bounds.sets.unions import union
from reference.ir.element_types import F32, F64, Array, ElementType, widen
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims
from reference.kernels.products import unrounded_product

_MOST_COUNTED_IN_F32 = 2**24


@dataclass(frozen=True)
class _Summer:
    """The op on any two figures that broadcast to its operands, in f64."""

    exact: Bilinear
    lhs_dims: Dims
    rhs_dims: Dims
    result_dims: Dims

    def __call__(self, a: Array, b: Array) -> Array:
        if _is_plainly_zero(a, b) or _is_plainly_zero(b, a):
            return np.zeros(self.result_dims)
        # Two masks give a count, which f32 holds exactly and sums faster.
        most_terms = min(math.prod(self.lhs_dims), math.prod(self.rhs_dims))
        is_small_count = a.dtype == b.dtype == bool and most_terms <= _MOST_COUNTED_IN_F32
        dtype = np.float32 if is_small_count else np.float64
        lhs = np.broadcast_to(a, self.lhs_dims).astype(dtype, copy=False)
        rhs = np.broadcast_to(b, self.rhs_dims).astype(dtype, copy=False)
        return self.exact(lhs, rhs).astype(np.float64, copy=False)


def _is_plainly_zero(figure: Array, other: Array) -> bool:
    """Only masks and the smaller figure are cheap enough to look through."""
    is_cheap = figure.dtype == bool or figure.size <= other.size
    return is_cheap and not figure.any()


def product_rule(context: Context, instruction: Instruction, lhs: Bound, rhs: Bound, **attributes: Any) -> Bound:
    shape: ArrayShape = attributes.pop("shape", instruction.shape)
    element = shape.type
    exact = unrounded_product(instruction, attributes)
    summed = _Summer(exact, lhs.dims, rhs.dims, shape.dims)
    algorithm = algorithm_of(instruction)
    factors = [_as_factor(context, operand, element, algorithm) for operand in (lhs, rhs)]
    waived = _reached(summed, _waivers_of(factors[0]), _waivers_of(factors[1]))

    if not element.part.is_float:
        has_one_integer_type = lhs.element is rhs.element and lhs.element.is_integer
        narrow = lhs.element if has_one_integer_type else element
        return with_waivers(integer_product(context, exact, summed, factors, element, narrow), waived)

    if algorithm:
        context = _with_its_accumulator(context, algorithm, element.part)
        all_roundings = algorithm_roundings(context, algorithm, factors)
    else:
        all_roundings = operand_roundings(context, attributes, factors)
    ways = []
    for roundings in all_roundings:
        left = real_factors(context, factors[0], roundings[0])
        right = real_factors(context, factors[1], roundings[1])
        ways.append(sums_by_part(context, summed, left, right, element.part, algorithm))
    error = _transform_error(context, attributes, factors, element.part)
    by_part = zip(*ways, strict=True)
    if error:
        results = [_transformed_result(context, sums, element.part, error, waived) for sums in by_part]
    else:
        results = [_result(context, sums, element.part, algorithm) for sums in by_part]

    if "window" in attributes and not _is_finite(rhs):  # Padding may be a zero that meets an infinity.
        meets_padding = _meets_padding(summed, rhs.dims, attributes["dim_labels"].rhs[0])
        results = [each.extended(nan=meets_padding) for each in results]
    if element.is_complex:
        meets_exception = reduce(np.logical_or, map(_is_exceptional, ways[0]))
        waived = waived | flag(meets_exception, OPEN_FLAGS[Allowance.COMPLEX_EXCEPTION])
        if len(results) == 1:  # Both operands are real.
            results.append(exactly(0.0, element.part))
    return with_waivers(from_parts(results), waived)


def _with_its_accumulator(context: Context, algorithm: Algorithm, element: ElementType) -> Context:
    """It takes the place of the profile's. One that is coarser than the result adds its error to each term instead."""
    finer = min(element, algorithm.coarsest_sum, key=lambda each: each.unit_roundoff)
    if finer is F64 and element is not F64:  # XLA:CPU sums in f32 for such a result, which loses few of its digits.
        finer = F32
    return replace(context, profile=replace(context.profile, accumulators={element.name: finer.name}))


def _waivers_of(factor: Bound) -> Array:
    return NOT_WAIVED if isinstance(factor, Known) else waivers(parts(factor))


def _meets_padding(summed: Bilinear, kernel_dims: Dims, output_feature_axis: int) -> Array:
    """Where a convolution's result has fewer terms than a whole window gives."""
    terms = summed(np.ones(()), np.ones(()))
    return terms < np.prod(kernel_dims) / kernel_dims[output_feature_axis]


def _is_exceptional(total: FloatSum) -> Array:
    is_unbounded = total.positive + total.negative == np.inf
    return total.may_be_nan | is_unbounded | total.has_plus_infinity | total.has_minus_infinity


def _is_finite(operand: Bound) -> bool:
    may_be_nan = not isinstance(operand, Known) and parts(operand)[0].nan.any()
    return not may_be_nan and bool(np.isfinite(widen(typical(operand))).all())


def _as_factor(context: Context, operand: Bound, result: ElementType, algorithm: Algorithm | None) -> Bound:
    """A float operand may be converted to a narrower result type first, unless an algorithm says how it is rounded."""
    own = operand.element.part
    target = result.part
    if not own.is_float or not target.is_float:
        return convert_rule(context, operand, target)
    fits = own.mantissa_bits <= target.mantissa_bits and own.exponent_bits <= target.exponent_bits
    if fits or algorithm:
        return operand
    sets = []
    for part in parts(operand):
        (converted,) = parts(convert_rule(context, part, target))
        sets.append(union([part, converted]))
    return from_parts(sets)


def _reached(summed: Bilinear, left: Array, right: Array) -> Array:
    """Each flag of an operand's element goes to the results that the element is in."""
    present = int(np.bitwise_or.reduce(left, None) | np.bitwise_or.reduce(right, None))
    found = NOT_WAIVED
    for place in range(present.bit_length()):
        bit = np.uint16(1 << place)
        if present & bit:
            flagged_terms = summed(left & bit, np.ones(())) + summed(np.ones(()), right & bit)
            found = found | flag(flagged_terms > 0, bit)
    return found


def _result(context: Context, ways: Sequence[FloatSum], element: ElementType, algorithm: Algorithm | None) -> Allowed:
    """`ways` has a sum for each way to round the operands. The first is the op as it is written."""
    sums = [_with_either_zero(way) for way in ways]
    sets = [each.exact_set(context, element) for each in sums]
    if algorithm and algorithm.accumulator.highest < element.highest:
        sets = [_with_overflows(*pair, algorithm) for pair in zip(sets, sums, strict=True)]
    most = max(MOST_SPANS, len(sets) + 2)  # Joining two ways would admit all that lies between them.
    result = union([finished(context, each, element) for each in sets], most)
    may_vanish = result.holds(np.asarray(-0.0))
    if may_vanish.any():  # A negative term that is flushed, and then added to +0.
        zero = point(0.0, F64).only_where(may_vanish)
        result = allowed(element, [*result.spans, zero], result.nan, result.waived, most)
    if context.allows(Allowance.REGROUPING):
        return result.with_history(chain=sums[0])
    return result


def _transform_error(
    context: Context, attributes: Mapping[str, Any], factors: Sequence[Bound], element: ElementType
) -> TransformError | None:
    if "window" not in attributes:
        return None
    granted = [each for each in TRANSFORMS if context.allows(each)]
    if not granted:
        return None
    sizes = [reduce(np.add, map(_size, real_factors(context, each, None))) for each in factors]
    return transform_error(granted.__contains__, sizes, attributes, element)


def _size(factor: Factor) -> Array:
    """It is infinite where the factor may be no number."""
    if factor.is_ordinary:
        return factor.size
    return np.where(factor.may_be_nan | factor.is_unbounded | (factor.infinity != 0), np.inf, factor.size)


def _transformed_result(
    context: Context, ways: Sequence[FloatSum], element: ElementType, error: TransformError, waived: Array
) -> Allowed:
    """An error that would hide a lost term is unproven, and one past the worst case is wrong."""

    def within(room: Array) -> Allowed:
        return _result(context, [_loosened(way, room) for way in ways], element, None)

    is_wild = ~np.isfinite(error.worst)
    worst = np.where(is_wild, 0.0, error.worst)
    is_doubtful = is_wild | (worst > error.telling)
    if not is_doubtful.any():
        return within(worst)
    proven = within(worst).extended(waived=waived | flag(is_wild, UNDECIDED))
    result = within(np.minimum(worst, error.telling)).extended(waived=flag(is_doubtful, UNDECIDED))
    return result.with_history(law=WithinTheWorst(proven))


def _loosened(total: FloatSum, room: Array) -> FloatSum:
    return replace(
        total,
        low=total.low - room,
        high=total.high + room,
        positive=total.positive + room,
        negative=total.negative + room,
    )


def _with_overflows(exact: Allowed, total: FloatSum, algorithm: Algorithm) -> Allowed:
    """Where some order takes a partial sum past the range of the algorithm's accumulator."""
    highest = algorithm.accumulator.highest
    can_rise = total.positive > highest
    can_fall = total.negative > highest
    infinities = [point(np.inf, F64).only_where(can_rise), point(-np.inf, F64).only_where(can_fall)]
    meets_opposite = (can_rise | total.has_plus_infinity) & (can_fall | total.has_minus_infinity)
    return exact.extended(infinities, nan=meets_opposite)


def _with_either_zero(total: FloatSum) -> FloatSum:
    """A sum may start from +0 or from its first term, so a zero has either sign."""
    low, high = with_both_zeros(total.low, total.high)
    return replace(total, low=low, high=high)
