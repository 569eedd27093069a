"""Bounds of dot and other products. They are linear in each operand, so the op itself, run in f64, sums each figure."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any, TypeAlias

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.conversions import convert_rule
from reference.bounds.rules.factors import Factor, Rounding, real_factors
from reference.bounds.sets.accumulations import FloatSum, split_on_grid
from reference.bounds.sets.allowed import (
    NOT_WAIVED,
    Allowed,
    Bound,
    Known,
    allowed,
    exactly,
    flag,
    from_parts,
    hull_ends,
    parts,
    typical,
    union,
    waivers,
    with_waivers,
)
from reference.bounds.sets.rounding import finished
from reference.bounds.sets.spans import between, point
from reference.ir.element_types import BY_NAME, F32, F64, PRED, Array, ElementType, convert, widen
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape
from reference.kernels.products import unrounded_product
from reference.ops.dot import ALGORITHMS, precisions_of

Bilinear: TypeAlias = Callable[[Array, Array], Array]

_MOST_COUNTED_IN_F32 = 2**24


def product_rule(context: Context, instruction: Instruction, lhs: Bound, rhs: Bound, **attributes: Any) -> Bound:
    shape: ArrayShape = attributes.pop("shape", instruction.shape)
    exact = unrounded_product(instruction, attributes)

    def summed(a: Array, b: Array) -> Array:
        if not all(each.any() for each in (a, b) if each.dtype == bool or each.size <= min(a.size, b.size)):
            return np.zeros(shape.dims)
        counts = a.dtype == b.dtype == bool and min(math.prod(lhs.dims), math.prod(rhs.dims)) <= _MOST_COUNTED_IN_F32
        pairs = ((a, lhs.dims), (b, rhs.dims))
        x, y = (
            np.broadcast_to(each, dims).astype(np.float32 if counts else np.float64, copy=False) for each, dims in pairs
        )
        return exact(x, y).astype(np.float64, copy=False)

    element = shape.type
    factors = [_as_factor(context, operand, element) for operand in (lhs, rhs)]
    waived = _reached(summed, *(NOT_WAIVED if isinstance(f, Known) else waivers(parts(f)) for f in factors))
    if not element.part.is_float:
        narrow = lhs.element if lhs.element is rhs.element and lhs.element.is_integer else element
        return with_waivers(_integer_product(context, exact, summed, factors, element, narrow), waived)
    accumulator = BY_NAME[ALGORITHMS.get(attributes.get("algorithm", ""), (0, "f64"))[1]]
    ways = []
    for roundings in _roundings(context, attributes, factors):
        a, b = (real_factors(context, *pair) for pair in zip(factors, roundings, strict=True))
        pairs = {
            (i, j): _sum_of(context, summed, x, y, element.part, accumulator)
            for i, x in enumerate(a)
            for j, y in enumerate(b)
        }
        sums = [pairs[0, 0].joined(pairs[1, 1].inverse()) if (1, 1) in pairs else pairs[0, 0]]
        crossed = [pairs[key] for key in ((0, 1), (1, 0)) if key in pairs]
        if crossed:
            sums.append(reduce(FloatSum.joined, crossed))
        ways.append(sums)
    results = [_result(context, list(sums), element.part) for sums in zip(*ways, strict=True)]
    if "window" in attributes and not _is_finite(rhs):
        terms = summed(np.ones(()), np.ones(()))  # Padding may be a zero that meets an infinity.
        results = [
            each.extended(nan=terms < np.prod(rhs.dims) / rhs.dims[attributes["dim_labels"].rhs[0]]) for each in results
        ]
    if element.is_complex:
        exception = reduce(
            np.logical_or,
            (
                s.may_be_nan | (s.positive + s.negative == np.inf) | s.has_plus_infinity | s.has_minus_infinity
                for s in ways[0]
            ),
        )
        waived = waived | flag(exception, OPEN_FLAGS["complex-exception"])
        results = [*results, exactly(0.0, element.part)][:2]
    return with_waivers(from_parts(results), waived)


def _is_finite(operand: Bound) -> bool:
    may_be_nan = not isinstance(operand, Known) and parts(operand)[0].nan.any()
    return not may_be_nan and bool(np.isfinite(widen(typical(operand))).all())


def _as_factor(context: Context, operand: Bound, result: ElementType) -> Bound:
    """A float operand may be converted to a narrower result type first, or may not."""
    if not operand.element.part.is_float or not result.part.is_float:
        return convert_rule(context, operand, result.part)
    own = operand.element.part
    target = result.part
    if own.mantissa_bits <= target.mantissa_bits and own.exponent_bits <= target.exponent_bits:
        return operand
    return from_parts([union([part, parts(convert_rule(context, part, target))[0]]) for part in parts(operand)])


def _reached(summed: Bilinear, left: Array, right: Array) -> Array:
    """Each flag of an operand's element goes to the results that the element is in."""
    present = int(np.bitwise_or.reduce(left, None) | np.bitwise_or.reduce(right, None))
    found = NOT_WAIVED
    for bit in (np.uint16(1 << k) for k in range(16) if present >> k & 1):
        found = found | flag(summed(left & bit, np.ones(())) + summed(np.ones(()), right & bit) > 0, bit)
    return found


def _integer_product(
    context: Context, exact: Bilinear, summed: Bilinear, factors: list[Bound], element: ElementType, narrow: ElementType
) -> Bound:
    (a, a_high), (b, b_high) = (hull_ends(parts(factor)[0]) for factor in factors)
    if element is PRED:
        return allowed(PRED, [between(summed(a, b) > 0, summed(a_high, b_high) > 0, PRED)])
    value = convert(exact(a, b), element)
    sizes = [
        np.maximum(np.abs(x.astype(np.float64)), np.abs(y.astype(np.float64))) for x, y in ((a, a_high), (b, b_high))
    ]
    total = summed(*sizes)
    net = summed(a, b)
    overflows = (total + np.abs(net)) / 2 >= float(element.highest + 1) * (1 - 2.0**-40 * (element.bits == 64))
    varies = (
        np.zeros((), bool)
        if a is a_high and b is b_high
        else summed(a != a_high, sizes[1]) + summed(sizes[0], b != b_high) > 0
    )
    result: Bound = Known(value)
    if narrow.bits < element.bits and context.allows("narrow-accumulator"):
        result = allowed(element, [point(each, element) for each in (value, convert(convert(value, narrow), element))])
    return with_waivers(result, flag(overflows, OPEN_FLAGS["integer-overflow"]) | flag(varies, UNDECIDED))


def _to_bits(bits: int, downward: Callable[[Array], Array], upward: Callable[[Array], Array]) -> Rounding:
    """Each end of an interval to so many mantissa bits."""

    def one(values: Array, to_whole: Callable[[Array], Array]) -> Array:
        fraction, exponent = np.frexp(values)
        return np.asarray(np.ldexp(to_whole(np.ldexp(fraction, bits + 1)), exponent - bits - 1))

    return lambda low, high: (one(low, downward), one(high, upward))


def _nearest(bits: int) -> Rounding:
    """With ties going either way."""
    return _to_bits(bits, lambda x: np.ceil(x - 0.5), lambda x: np.floor(x + 0.5))


def _roundings(context: Context, attributes: dict[str, Any], factors: list[Bound]) -> list[list[Rounding | None]]:
    """The ways in which the two operands may be rounded. Each is tried apart, which keeps the bound narrow."""
    if attributes.get("algorithm") in ALGORITHMS:
        return [[_to_bits(ALGORITHMS[attributes["algorithm"]][0], np.floor, np.ceil)] * 2]
    ways: list[list[Rounding | None]] = [[None, None]]
    precisions = precisions_of(attributes)
    may_round = [f.element.part is F32 and p != "highest" for f, p in zip(factors, precisions, strict=True)]
    if any(may_round) and context.allows("dot-precision"):
        # At HIGH, the last is three passes of bf16.
        last = _nearest(7) if "high" not in precisions else _to_bits(14, np.floor, np.ceil)
        for rounding in (_nearest(10), _to_bits(10, np.trunc, np.trunc), last):
            ways.append([rounding if may else None for may in may_round])
    return ways


def _sum_of(
    context: Context, summed: Bilinear, a: Factor, b: Factor, element: ElementType, stated: ElementType
) -> FloatSum:
    """The products as the terms of a sum. `stated` is the accumulator that an algorithm names."""
    size = summed(a.size, b.size)
    terms = summed(a.is_nonzero, b.is_nonzero)
    middle, lossy = _precisely(summed, a, b, terms) if element is F64 else (summed(a.middle, b.middle), size)
    radius = np.zeros(())
    if a.radius is not None:
        radius = radius + summed(a.radius, b.size)
    if b.radius is not None:
        radius = radius + summed(np.abs(a.middle), b.radius)
    bit = a.lowest_bit * b.lowest_bit if a.lowest_bit and b.lowest_bit else 0.0
    accumulator = context.profile.accumulator(element)
    largest = np.minimum(size, a.largest * b.largest)
    # A product rounds, in the backend and here, unless all of its bits fit.
    roundoff = accumulator.unit_roundoff * (largest * accumulator.unit_roundoff > bit)
    roundoff = roundoff + 3 * F64.unit_roundoff * (size * F64.unit_roundoff > bit)
    if stated.unit_roundoff > accumulator.unit_roundoff:
        roundoff = roundoff + terms * stated.unit_roundoff * (size * stated.unit_roundoff > bit)
    least = float(accumulator.ulp(np.zeros(())))
    radius = radius + roundoff * size + terms * least * (bit < least)
    plus, minus, may_be_nan, is_nan, is_wild = _special_terms(summed, a, b)
    # A single product may overflow, which a sum of finite terms would not foresee.
    is_wild = is_wild | ~(largest <= element.highest) | ~np.isfinite(size)
    low = middle - radius
    high = middle + radius
    own = (terms + 1) * F64.unit_roundoff * lossy
    up, down = (np.maximum(reach, 0) / 2 + radius for reach in (size + middle, size - middle))
    if is_wild.any():
        up, down, high = (np.where(is_wild, np.inf, each) for each in (up, down, high))
        low = np.where(is_wild, -np.inf, low)
        own = np.where(is_wild, 0.0, own)
    return FloatSum(low, high, up, down, terms, np.asarray(bit), plus, minus, may_be_nan | is_wild, is_nan, own)


def _precisely(summed: Bilinear, a: Factor, b: Factor, terms: Array) -> tuple[Array, Array]:
    """The sum, and the size of that part of it which rounds: the factors' leading bits multiply and add exactly."""
    bits = (52 - int(terms.max(initial=1)).bit_length()) // 2
    (x, x_rest) = split_on_grid(a.middle, bits)
    (y, y_rest) = split_on_grid(b.middle, bits)
    rest = summed(x, y_rest) + summed(x_rest, b.middle)
    return summed(x, y) + rest, summed(np.abs(x), np.abs(y_rest)) + summed(np.abs(x_rest), b.size)


def _special_terms(summed: Bilinear, a: Factor, b: Factor) -> list[Array]:
    """Where a term is inf; is -inf; may be NaN; is NaN; and may be anything."""
    found = [np.zeros((), bool)] * 5
    one = np.ones((), bool)
    for x, y, paired in ((a, b, summed), (b, a, lambda p, q: summed(q, p))):
        if not x.is_ordinary:
            count = net = np.zeros(())
            is_nan = paired(x.is_nan, one) > 0
            is_wild = paired(x.is_unbounded, one) > 0
            infinite = x.infinity != 0
            if infinite.any():
                count = paired(infinite, y.sign != 0)
                net = paired(x.infinity, y.sign)
                is_nan = is_nan | (paired(infinite, y.is_zero) > 0)
                is_wild = is_wild | (paired(infinite, (y.sign == 0) & ~y.is_zero & ~y.is_nan) > 0)
            own = count + net > 0, count - net > 0, is_nan | (paired(x.may_be_nan, one) > 0), is_nan, is_wild
            found = [so_far | more for so_far, more in zip(found, own, strict=True)]
    return found


def _result(context: Context, sums: list[FloatSum], element: ElementType) -> Allowed:
    # A sum may start from +0 or from its first term, so a zero has either sign.
    sums = [replace(s, low=np.where(s.low == 0, -0.0, s.low), high=np.where(s.high == 0, 0.0, s.high)) for s in sums]
    result = union([finished(context, each.exact_set(context, element), element) for each in sums])
    may_vanish = result.holds(np.asarray(-0.0))
    if may_vanish.any():  # A negative term that is flushed, and then added to +0.
        result = result.extended([point(0.0, F64).only_where(may_vanish)])
    return replace(result, chain=sums[0]) if context.allows("regrouping") else result
