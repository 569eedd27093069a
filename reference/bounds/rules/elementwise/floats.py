"""Bounds of elementwise ops on real floats, from each op's formula and class."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.accumulations import lowest_bit_of
from reference.bounds.sets.allowed import Allowed, allowed, flag, hull_ends, union
from reference.bounds.sets.corners import Patch, at_any_corner, image
from reference.bounds.sets.rounding import finished, flush_threshold, flushed, nearest, rounded, widened
from reference.bounds.sets.spans import Span, between, hull, point
from reference.ir.element_types import F32, F64, Array, ElementType, convert
from reference.ir.op import Op, OpClass
from reference.ir.traits import Trait

Ends = tuple[Array, Array]

# NumPy's f64 functions are not exact either.
_OWN_ULPS = 2.0
_BITS_BELOW_TIES = (1 << F64.mantissa_bits - F32.mantissa_bits - 1) - 1


def float_rule(
    context: Context, op: Op, operands: Sequence[Allowed], result: ElementType, attributes: dict[str, Any]
) -> Allowed:
    element = operands[0].element
    if op.formula is None:  # The op looks at bits, so its operands must be values of their type.
        settled = [rounded(operand) for operand in operands]
        found = image(lambda *values: op.define(*(convert(v, element) for v in values), **attributes), settled, result)
        if attributes.get("mantissa_bits") != 0:
            return found
        is_tie = at_any_corner(lambda values: np.abs(np.frexp(values)[0]) == 0.75, settled)  # No neighbour is even.
        return found.extended(waived=flag(is_tie, OPEN_FLAGS["unspecified"]))
    formula: Callable[..., Array] = partial(op.formula, element=element)
    is_square = op.name == "multiply" and operands[0] is operands[1]
    if op.has(Trait.ADDS):
        if element is F64:
            operands = [_unrounded(o) if o.is_product and context.allows("fma") else o for o in operands]
        elif context.granted & {"fma", "excess-precision"}:
            formula = partial(_sum_without_false_ties, element, op.name == "subtract")
    operands = [flushed(context, operand) for operand in operands]
    if is_square:
        exact = image(lambda x: formula(x, x), operands[:1], result, op.turns)
    else:
        exact = image(formula, operands, result, op.turns, _PATCHES.get(op.name))
    if not result.is_float:
        return exact
    if op.has(Trait.PICKS_EXTREME):
        exact = _with_flushed_ties(context, exact, operands)
    if op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE):
        ulps = context.profile.error_in_ulps(op, element) + context.slack
        ulps += _OWN_ULPS * (element is F64 and op.op_class is OpClass.APPROXIMATE)
        exact = widened(exact, ulps, element) if ulps else exact
    if op.name == "power":
        exact = exact.extended(waived=flag(_has_erratic_sign(*operands), UNDECIDED))
    is_product = op.name == "multiply" or (op.name == "negate" and operands[0].is_product)
    exact = replace(exact, is_product=op.has(Trait.MULTIPLIES))
    return replace(finished(context, exact, result, is_product), is_product=is_product)


def with_unrounded(context: Context, op: Op, operands: Sequence[Allowed], result: Allowed) -> Allowed:
    """Narrower types hold their excess precision in their spans. An f64 result must hold it apart from its output."""
    if result.element is not F64 or op.op_class is not OpClass.ROUNDED or not context.allows("excess-precision"):
        return result
    a, b, r = (hull_ends(each)[0] for each in (operands[0], operands[-1], result))
    a_bit, b_bit, r_bit = (lowest_bit_of(each, each) for each in (a, b, r))
    # A product of odd numbers is odd, unless it was rounded.
    is_exact = {
        "add": (r - a == b) & (r - b == a),
        "subtract": (a - r == b) & (r + b == a),
        "multiply": r_bit == a_bit * b_bit,
        "divide": (r * b == a) & (r_bit * b_bit == a_bit),
        "sqrt": (r * r == a) & (r_bit * r_bit == a_bit),
    }.get(op.name, False)
    is_exact = (is_exact | np.isinf(a) | np.isinf(b)) & operands[0].is_single & operands[-1].is_single
    return replace(result, held=replace(result, spans=_unrounded(result, ~is_exact).spans))


def _unrounded(values: Allowed, where: Any = True) -> Allowed:
    """An f64 result before rounding has no f64 form, but lies between its neighbours."""
    first = point(-np.inf, F64).low
    last = point(np.inf, F64).low
    return values.extended(
        Span(np.maximum(s.low - 1, first), np.minimum(s.high + 1, last)).only_where(~s.is_empty & where)
        for s in values.spans
    )


def _sum_without_false_ties(element: ElementType, subtracts: bool, a: Array, b: Array) -> Array:
    """Unrounded terms may sum in f64 to a tie of a narrower type, which the exact sum is just to one side of."""
    b = -b if subtracts else b
    total = np.asarray(a + b)
    is_short = (total.view(np.int64) & _BITS_BELOW_TIES == 0) & ((total - a != b) | (total - b != a))
    if is_short.any():
        x, y, near = (np.broadcast_to(each, total.shape)[is_short] for each in (a, b, total))
        lost = np.where(np.abs(x) > np.abs(y), y - (near - x), x - (near - y))
        may_tie = np.isfinite(near) & (nearest(near, element) != near)
        total[is_short] = np.where(may_tie, np.nextafter(near, np.copysign(np.inf, lost)), near)
    return total


def _with_flushed_ties(context: Context, extreme: Allowed, operands: Sequence[Allowed]) -> Allowed:
    """To a backend that flushes, subnormals tie with zero, and it may pass either operand on unflushed."""
    tiny = flush_threshold(context, extreme.element)
    tie = at_any_corner(lambda a, b: (np.abs(a) < tiny) & (np.abs(b) < tiny) & ((a != 0) | (b != 0)), operands)
    if not tie.any() or not context.allows("flush-subnormals"):
        return extreme
    small = between(-tiny, tiny, F64)
    spans = (Span(np.maximum(s.low, small.low), np.minimum(s.high, small.high)) for o in operands for s in o.spans)
    return union([extreme, allowed(extreme.element, [span.only_where(tie & ~span.is_empty) for span in spans])])


def _has_erratic_sign(base: Allowed, exponent: Allowed) -> Array:
    """A negative base gives numbers only at whole exponents, which may lie anywhere in a span."""
    varies = np.logical_or.reduce([span.low < span.high for span in exponent.spans])
    return np.asarray(np.signbit(hull_ends(base)[0]) & varies)


def _wave(slope: Callable[[Array], Array]) -> Patch:
    """A span shorter than half a period holds a peak just if the slope changes sign in it."""

    def patch(x: Ends) -> tuple[Span, Array | bool]:
        low, high = x
        before = slope(low)
        after = slope(high)
        peak = point(np.where(before > after, 1.0, -1.0), F64).only_where((np.sign(before) * after <= 0) & (low < high))
        return hull([peak, between(-1.0, 1.0, F64).only_where(high - low >= 3)]), False

    return patch


def _tan_patch(x: Ends) -> tuple[Span, Array | bool]:
    has_pole = (x[1] - x[0] >= 3) | (np.tan(x[0]) > np.tan(x[1]))
    return between(-np.inf, np.inf, F64).only_where(has_pole), False


def _remainder_patch(a: Ends, b: Ends) -> tuple[Span, Array | bool]:
    """Where the whole quotient is not the same throughout, the remainder starts again from zero."""
    quotients = [np.abs(x / y) for x in a for y in b]
    least = np.minimum.reduce(np.broadcast_arrays(*quotients))
    most = np.maximum.reduce(np.broadcast_arrays(*quotients))
    holds_zero = (b[0] <= 0) & (b[1] >= 0)
    steady = (np.floor(least * (1 - 2.0**-50)) == np.floor(most * (1 + 2.0**-50))) & (most < np.inf) & ~holds_zero
    steady &= ((a[0] > 0) == (a[1] > 0)) | (most < 1)
    size = np.maximum(np.abs(b[0]), np.abs(b[1]))
    low = np.where(np.signbit(a[0]), np.maximum(-size, a[0]), 0.0)
    high = np.where(np.signbit(a[1]), -0.0, np.minimum(size, a[1]))
    varies = ((a[0] < a[1]) | (b[0] < b[1])) & ~np.isnan(a[0]) & ~np.isnan(size)
    return between(low, high, F64).only_where(varies & ~steady), holds_zero


_PATCHES: dict[str, Patch] = {
    "sine": _wave(np.cos),
    "cosine": _wave(lambda x: -np.sin(x)),
    "tan": _tan_patch,
    "remainder": _remainder_patch,
}
