"""Bounds of compare and select. An undecided compare is both true and false; select then takes both."""

from collections.abc import Sequence

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, Bound, Known, all_known, allowed, from_parts, hull_ends, parts, union
from reference.bounds.sets.corners import image
from reference.bounds.sets.rounding import flush_threshold, flushed
from reference.bounds.sets.spans import FIRST_KEY, LAST_KEY, Span, point
from reference.ir.element_types import BY_NAME, F64, PRED, Array, total_order, widen
from reference.ops import comparison

_KEYS = BY_NAME["s64"]


def compare_rule(context: Context, a: Bound, b: Bound, direction: str, type: str | None) -> Bound:
    known = all_known([a, b])
    if known and not any(may_flush(context, each) for each in known):
        return Known(
            comparison.compare(known[0].array, known[1].array, direction, type), a.is_constant and b.is_constant
        )
    if type == "TOTALORDER":
        return _compare_sets(_keys(context, a), _keys(context, b), direction)
    left = [flushed(context, part) for part in parts(a)]
    right = left if b is a else [flushed(context, part) for part in parts(b)]
    if len(left) == 1:
        return _compare_sets(left[0], right[0], direction)
    by_real, by_imaginary = (_compare_sets(x, y, direction) for x, y in zip(left, right, strict=True))
    return select_rule(_compare_sets(left[0], right[0], "EQ"), by_imaginary, by_real)


def may_flush(context: Context, value: Known) -> bool:
    tiny = flush_threshold(context, value.element.part)
    if not tiny:
        return False
    values = widen(value.array)
    sizes = map(np.abs, (values.real, values.imag) if value.element.is_complex else (values,))
    return any(((size > 0) & (size < tiny)).any() for size in sizes) and context.allows("flush-subnormals")


def _compare_sets(a: Allowed, b: Allowed, direction: str) -> Allowed:
    holds = comparison.DIRECTIONS[direction]
    if a is b:
        return image(lambda x: holds(x, x), [a], PRED)

    def where_they_overlap(x: Sequence[Array], y: Sequence[Array]) -> tuple[Span, bool]:
        return point(holds(0, 0), PRED).only_where((x[0] <= y[1]) & (y[0] <= x[1])), False

    return image(holds, [a, b], PRED, patch=where_they_overlap)


def _keys(context: Context, bound: Bound) -> Allowed:
    """Floats as integers in total order. A computed NaN may lie at either end."""
    values = flushed(context, parts(bound)[0])
    if isinstance(bound, Known):
        nans = [point(_nan_keys(bound.array), _KEYS)]
    else:
        nans = [
            Span(np.asarray(FIRST_KEY), point(-np.inf, F64).low - 1),
            Span(point(np.inf, F64).low + 1, np.asarray(LAST_KEY)),
        ]
    return allowed(_KEYS, [*values.spans, *(span.only_where(values.nan) for span in nans)], waived=values.waived)


def _nan_keys(array: Array) -> Array:
    """Past the infinity of the same sign, in the order of their payloads."""
    order = total_order(array)
    if array.dtype == np.float64:
        return order
    return np.asarray(order + np.where(order < 0, point(-np.inf, F64).low, point(np.inf, F64).low))


def select_rule(condition: Bound, on_true: Bound, on_false: Bound) -> Bound:
    known = all_known([condition, on_true, on_false])
    if known:
        return Known(comparison.select(*(each.array for each in known)), all(each.is_constant for each in known))
    (choice,) = parts(condition)
    always, sometimes = hull_ends(choice)
    results = []
    for x, y in zip(parts(on_true), parts(on_false), strict=True):
        results.append(union([x.only_where(sometimes), y.only_where(~always)]).extended(waived=choice.waived))
    return from_parts(results)
