"""Bounds of compare and select. A compare that is not settled is both true and false; select then takes both."""

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Known,
    all_known,
    allowed,
    components,
    from_parts,
    hull_ends,
    parts,
)
from reference.bounds.sets.corners import Ends, image
from reference.bounds.sets.rounding import flush_threshold, flushed
from reference.bounds.sets.spans import FIRST_KEY, LAST_KEY, Span, point, to_keys
from reference.bounds.sets.unions import union
from reference.ir.element_types import BY_NAME, F64, PRED, Array, total_order, widen
from reference.ops import comparison

_KEYS = BY_NAME["s64"]


def compare_rule(context: Context, a: Bound, b: Bound, direction: str, type: str | None) -> Bound:
    known = all_known([a, b])
    if known and not any(may_flush(context, each) for each in known):
        answer = comparison.compare(known[0].array, known[1].array, direction, type)
        return Known(answer, a.is_constant and b.is_constant)
    if type == "TOTALORDER":
        return _compare_sets(_keys(context, a), _keys(context, b), direction)
    left = [flushed(context, part) for part in parts(a)]
    right = left if b is a else [flushed(context, part) for part in parts(b)]
    by_real = _compare_sets(left[0], right[0], direction)
    if len(left) == 1:
        return by_real
    by_imaginary = _compare_sets(left[1], right[1], direction)
    real_parts_tie = _compare_sets(left[0], right[0], "EQ")
    return select_rule(real_parts_tie, by_imaginary, by_real)


def may_flush(context: Context, value: Known) -> bool:
    tiny = flush_threshold(context, value.element.part)
    if not tiny:
        return False
    sizes = map(np.abs, components(widen(value.array), value.element))
    has_subnormal = any(((size > 0) & (size < tiny)).any() for size in sizes)
    return has_subnormal and context.allows(Allowance.FLUSH_SUBNORMALS)


def _compare_sets(a: Allowed, b: Allowed, direction: str) -> Allowed:
    holds = comparison.DIRECTIONS[direction]
    if a is b:
        return image(lambda x: holds(x, x), [a], PRED)

    def where_they_overlap(left: Ends, right: Ends) -> tuple[Span, bool]:
        """Two spans may hold equal values although no two of their ends are equal."""
        left_low, left_high = left
        right_low, right_high = right
        overlap = (left_low <= right_high) & (right_low <= left_high)
        return point(holds(0, 0), PRED).only_where(overlap), False

    return image(holds, [a, b], PRED, patch=where_they_overlap)


def _keys(context: Context, bound: Bound) -> Allowed:
    """Floats as integers in total order. A computed NaN may lie at either end."""
    values = flushed(context, parts(bound)[0])
    if isinstance(bound, Known):
        nans = [point(_nan_keys(bound.array), _KEYS)]
    else:
        negative_nans = Span(np.asarray(FIRST_KEY), to_keys(-np.inf, F64) - 1)
        positive_nans = Span(to_keys(np.inf, F64) + 1, np.asarray(LAST_KEY))
        nans = [negative_nans, positive_nans]
    nans = [span.only_where(values.nan) for span in nans]
    return allowed(_KEYS, [*values.spans, *nans], waived=values.waived)


def _nan_keys(array: Array) -> Array:
    """Past the infinity of the same sign, in the order of their payloads."""
    order = total_order(array)
    if array.dtype == np.float64:
        return order
    infinity = np.where(order < 0, to_keys(-np.inf, F64), to_keys(np.inf, F64))
    return np.asarray(order + infinity)


def select_rule(condition: Bound, on_true: Bound, on_false: Bound) -> Bound:
    known = all_known([condition, on_true, on_false])
    if known:
        array = comparison.select(*(each.array for each in known))
        return Known(array, all(each.is_constant for each in known))
    (choice,) = parts(condition)
    always, sometimes = hull_ends(choice)
    results = []
    for if_true, if_false in zip(parts(on_true), parts(on_false), strict=True):
        chosen = union([if_true.only_where(sometimes), if_false.only_where(~always)])
        results.append(chosen.extended(waived=choice.waived))
    return from_parts(results)
