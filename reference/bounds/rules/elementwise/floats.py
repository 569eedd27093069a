"""Bounds of elementwise ops on real floats, from each op's formula and class."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.policy.stated_errors import StatedError, is_unspecified, stated_room
from reference.bounds.policy.tolerances import Tolerance
from reference.bounds.rules.elementwise.patches import ERRATIC_WHERE, PATCHES
from reference.bounds.rules.elementwise.unrounded import before_rounding
from reference.bounds.rules.elementwise.zeros import both_zeros
from reference.bounds.sets.allowed import Allowed, allowed, hull_ends
from reference.bounds.sets.corners import at_any_corner, image
from reference.bounds.sets.rounding import finished, flush_threshold, flushed, nearest, widened
from reference.bounds.sets.spans import between, ends, hull
from reference.bounds.sets.unions import union
from reference.ir.element_types import F32, F64, Array, ElementType
from reference.ir.op import Op, OpClass
from reference.ir.traits import Trait

# NumPy's f64 functions are not exact either.
_OWN_ULPS = 2.0
# A tie of f32, or of any narrower type, has none of these bits set in f64.
_BITS_BELOW_TIES = (1 << (F64.mantissa_bits - F32.mantissa_bits - 1)) - 1
_LEAVE_TERMS_UNROUNDED = frozenset({Allowance.FMA, Allowance.EXCESS_PRECISION})


def is_negation(op: Op) -> bool:
    return op.ufunc is np.negative


def is_multiplication(op: Op) -> bool:
    return op.has(Trait.MULTIPLIES) and not op.has(Trait.INVERTS_SECOND)


def is_division(op: Op) -> bool:
    return op.has(Trait.MULTIPLIES) and op.has(Trait.INVERTS_SECOND)


def float_rule(context: Context, op: Op, operands: Sequence[Allowed], result: ElementType) -> Allowed:
    """The op as it is written: its exact values, its error, and then its rounding."""
    element = operands[0].element
    multiplies = is_multiplication(op)
    is_square = multiplies and operands[0] is operands[1]
    if element is F64 and op.has(Trait.ADDS):
        operands = [_as_f64_term(context, operand) for operand in operands]
    operands = [flushed(context, operand) for operand in operands]

    formula = formula_of(context, op, element)
    if is_square:
        exact = image(lambda x: formula(x, x), operands[:1], result, op.turns)
    else:
        exact = image(formula, operands, result, op.turns, PATCHES.get(op.name))
    if not result.is_float:
        return exact

    if op.has(Trait.PICKS_EXTREME):
        exact = _with_flushed_ties(context, exact, operands)
        exact = _with_tied_zeros(context, exact, operands)
        exact = _with_ignored_nans(context, exact, operands)
    if context.tolerance:
        exact = _within(context.tolerance, exact)
    if op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE):
        exact = _with_its_error(context, op, operands, exact)
    is_erratic = ERRATIC_WHERE.get(op.name)
    if is_erratic:
        exact = exact.extended(waived=flag(is_erratic(*operands), UNDECIDED))

    # A quotient underflows as a product does, but only a product, or its negation, can be fused into a sum.
    exact = exact.with_history(is_product=op.has(Trait.MULTIPLIES))
    can_be_fused = multiplies or (is_negation(op) and operands[0].history.is_product)
    return finished(context, exact, result, can_be_fused).with_history(is_product=can_be_fused)


def _as_f64_term(context: Context, operand: Allowed) -> Allowed:
    if operand.history.is_product and context.allows(Allowance.FMA):
        return before_rounding(operand)
    return operand


def formula_of(context: Context, op: Op, element: ElementType) -> Callable[..., Array]:
    assert op.formula is not None
    if op.has(Trait.ADDS) and element is not F64 and context.granted & _LEAVE_TERMS_UNROUNDED:
        return partial(_sum_without_false_ties, element, op.has(Trait.INVERTS_SECOND))
    return partial(op.formula, element=element)


def _with_its_error(context: Context, op: Op, operands: Sequence[Allowed], exact: Allowed) -> Allowed:
    element = operands[0].element
    other_ulps = context.slack
    if element is F64 and op.op_class is OpClass.APPROXIMATE:
        other_ulps += _OWN_ULPS

    def moved(values: Allowed, ulps: float) -> Allowed:
        return widened(values, ulps, element) if ulps else values

    if context.tolerance:
        return moved(exact, other_ulps)
    by_ulps = moved(exact, other_ulps + context.profile.error_in_ulps(op, element))
    stated = context.profile.stated_errors(op, element)
    if not stated:
        return by_ulps
    return union([by_ulps, moved(_within_stated(stated, operands, exact), other_ulps)])


def _within_stated(errors: Sequence[StatedError], operands: Sequence[Allowed], exact: Allowed) -> Allowed:
    given = [hull_ends(each) for each in operands]

    def moved(end: Array, direction: int) -> Array:
        room = stated_room(errors, given, end, exact.element)
        return np.where(room > 0, end + direction * room, end)

    spans = []
    for span in exact.spans:
        low, high = ends(span, F64)
        spans.append(between(moved(low, -1), moved(high, 1), F64))
    return allowed(exact.element, spans, exact.nan, exact.waived | flag(is_unspecified(errors, given), UNDECIDED))


def _within(tolerance: Tolerance, exact: Allowed) -> Allowed:
    """Both ends move both ways, since a relative tolerance above 1 reverses their order."""
    element = exact.element
    spans = []
    for span in exact.spans:
        around_each_end = []
        for end in ends(span, F64):
            around_each_end.append(
                between(tolerance.furthest(end, -1, element), tolerance.furthest(end, 1, element), F64)
            )
        spans.append(hull(around_each_end))
    return allowed(element, spans, exact.nan, exact.waived)


def _sum_without_false_ties(element: ElementType, subtracts: bool, a: Array, b: Array) -> Array:
    """Unrounded terms may sum in f64 to a tie of a narrower type, which the exact sum is just to one side of."""
    if subtracts:
        b = -b
    total = np.asarray(a + b)
    looks_like_a_tie = total.view(np.int64) & _BITS_BELOW_TIES == 0
    was_rounded = (total - a != b) | (total - b != a)
    is_suspect = looks_like_a_tie & was_rounded
    if not is_suspect.any():
        return total
    a = np.broadcast_to(a, total.shape)[is_suspect]
    b = np.broadcast_to(b, total.shape)[is_suspect]
    suspect = total[is_suspect]
    lost = np.where(np.abs(a) > np.abs(b), b - (suspect - a), a - (suspect - b))  # Exact, by Dekker's Fast2Sum.
    may_tie = np.isfinite(suspect) & (nearest(suspect, element) != suspect)
    toward_exact = np.nextafter(suspect, np.copysign(np.inf, lost))
    total[is_suspect] = np.where(may_tie, toward_exact, suspect)
    return total


def _with_flushed_ties(context: Context, extreme: Allowed, operands: Sequence[Allowed]) -> Allowed:
    """To a backend that flushes, subnormals tie with zero, and it may pass either operand on unflushed."""
    tiny = flush_threshold(context, extreme.element)

    def ties_if_flushed(a: Array, b: Array) -> Array:
        return (np.abs(a) < tiny) & (np.abs(b) < tiny) & ((a != 0) | (b != 0))

    is_tie = at_any_corner(ties_if_flushed, operands)
    if not is_tie.any() or not context.allows(Allowance.FLUSH_SUBNORMALS):
        return extreme
    small = between(-tiny, tiny, F64)
    passed_on = [span.within(small) for operand in operands for span in operand.spans]
    passed_on = [span.only_where(is_tie & ~span.is_empty) for span in passed_on]
    return union([extreme, allowed(extreme.element, passed_on)])


def _with_tied_zeros(context: Context, extreme: Allowed, operands: Sequence[Allowed]) -> Allowed:
    if not context.profile.permits(Allowance.TIED_ZEROS):
        return extreme
    a, b = operands
    minus, plus = np.asarray(-0.0), np.asarray(0.0)
    is_tie = (a.holds(minus) & b.holds(plus)) | (a.holds(plus) & b.holds(minus))
    if not is_tie.any() or not context.allows(Allowance.TIED_ZEROS):
        return extreme
    return extreme.extended(both_zeros(is_tie))


def _with_ignored_nans(context: Context, extreme: Allowed, operands: Sequence[Allowed]) -> Allowed:
    a, b = operands
    if not (a.nan.any() or b.nan.any()) or not context.allows(Allowance.IGNORED_NAN):
        return extreme
    return union([extreme, a.only_where(b.nan), b.only_where(a.nan)])
