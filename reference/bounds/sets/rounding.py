"""From exact results to what a backend may hold: error, rounding, excess precision and flushing."""

from dataclasses import replace
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, allowed, flag
from reference.bounds.sets.spans import Span, between, ends, hull, point, to_keys
from reference.ir.element_types import F16, F32, F64, Array, ElementType, convert


def nearest(values: Array, element: ElementType) -> Array:
    return convert(values, element).astype(np.float64, copy=False)


def rounded(exact: Allowed, element: ElementType | None = None) -> Allowed:
    """Each end to its nearest value of the type. Rounding is monotone, so that is the whole set's image."""
    element = element or exact.element
    if element is F64 or not element.is_float:
        return replace(exact, element=element)
    spans = []
    nan = exact.nan
    unfit = exact.nan & (not element.has_nan)
    for span in exact.spans:
        low, high = ends(span, F64)
        if element.has_infinity:
            first = point(nearest(low, element), F64)
            spans.append(first if low is high else Span(first.low, point(nearest(high, element), F64).high))
            continue
        # Past its range such a type gives NaN, or saturates if it has none.
        least, most = (nearest(np.clip(end, element.lowest, element.highest), element) for end in (low, high))
        fitting = between(least, most, F64)
        lost_low, lost_high = (np.isnan(nearest(end, element)) & ~span.is_empty for end in (low, high))
        spans.append(fitting.only_where(~(lost_low & lost_high) | ((low < element.lowest) & (high > element.highest))))
        nan = nan | lost_low | lost_high
        beyond = (low < element.lowest) | (high > element.highest)
        unfit = unfit | lost_low | lost_high | (beyond & (not element.has_nan or element.lowest > 0))
    if not element.has_nan:
        spans.append(between(-0.0, 0.0, F64).only_where(nan))
        nan = np.zeros((), bool)
    return allowed(element, spans, nan, exact.waived | flag(unfit, OPEN_FLAGS["out-of-range"]), max(4, len(spans)))


def wider_types(element: ElementType) -> list[ElementType]:
    """The types that a backend may compute this one in."""
    candidates = (wide for wide in (F16, F32) if wide.bits > element.bits)
    return [wide for wide in candidates if wide.exponent_bits >= element.exponent_bits]


def finished(context: Context, exact: Allowed, element: ElementType, is_product: bool = False) -> Allowed:
    """An op's result: rounded, or where allowed left unrounded or flushed."""
    result = rounded(exact, element)
    if element is not F64 and _differ(exact, result):
        is_fused = is_product and context.allows("fma")
        if context.allows("excess-precision") or is_fused:
            ways = [exact, result, *(rounded(exact, wide) for wide in wider_types(element))]
            result = _spanning(ways, result)
    return flushed(context, result, exact)


def _differ(a: Allowed, b: Allowed) -> bool:
    return len(a.spans) != len(b.spans) or not all(
        np.array_equal(x.low, y.low) and np.array_equal(x.high, y.high) for x, y in zip(a.spans, b.spans, strict=True)
    )


def _spanning(ways: list[Allowed], result: Allowed) -> Allowed:
    """A value held in some other precision lies between the exact one and the rounded ones."""
    if all(len(way.spans) == len(result.spans) for way in ways):
        return result.extended(hull(spans) for spans in zip(*(way.spans for way in ways), strict=True))
    return result.extended(span for way in ways for span in way.spans)


def near(value: Allowed, bound: Allowed, room: Any = 0.0) -> Allowed:
    """The one value of each element, with what else in the bound rounds to it, or is within `room` of it."""
    element = value.element
    x = ends(value.hull, F64)[0]
    size = np.minimum(np.abs(x), element.highest)
    step = np.where(x == 0, element.smallest_normal, element.ulp(size) / (1 if element is F64 else 2))
    room = np.fmax(step, room)
    whole = (bound.held or bound).hull
    around = between(np.where(x == np.inf, size, x - room), np.where(x == -np.inf, -size, x + room), F64)
    span = Span(np.maximum(around.low, whole.low), np.minimum(around.high, whole.high))
    overflowed = whole.only_where(value.nan & (not element.has_infinity))
    return value.extended([span.only_where(~span.is_empty), overflowed])


def flush_threshold(context: Context, element: ElementType) -> float:
    """Magnitudes below this may be flushed; it is 0 for a type that never is."""
    if element.name not in context.profile.flushed_types:
        return 0.0
    # The least f8e8m0fnu is a subnormal of f32, in which backends compute it.
    return max(element.smallest_normal, F32.smallest_normal if element.bits < 32 else 0.0)


def flushed(context: Context, values: Allowed, unrounded: Allowed | None = None) -> Allowed:
    """With a zero of the same sign beside each subnormal."""
    tiny = flush_threshold(context, values.element)
    # f64 results arrive rounded, so the least normal may stand for something smaller.
    last = int(to_keys(tiny, F64)) - (values.element is not F64 or unrounded is None or not unrounded.is_product)
    zeros = []
    for span in (unrounded or values).spans if tiny else ():
        is_near_zero = (span.low <= last) & (span.high >= ~last)
        if not is_near_zero.any():
            continue
        positive = is_near_zero & (span.high > 0)
        negative = is_near_zero & (span.low < -1)
        zeros += [point(zero, F64).only_where(m) for zero, m in ((0.0, positive), (-0.0, negative)) if m.any()]
    if not zeros or not context.allows("flush-subnormals"):
        return values
    extended = values.extended(zeros)
    return replace(values, spans=extended.spans)


def widened(values: Allowed, ulps: Any, element: ElementType) -> Allowed:
    """Each end moved outward. Zeros and infinities stay, and no value changes its sign."""

    def moved(end: Array, direction: int) -> Array:
        far = end + direction * ulps * element.ulp(end)
        far = np.where(np.signbit(far) == np.signbit(end), far, np.copysign(0.0, end))
        return np.where((end == 0) | np.isinf(end), end, far)

    limits = (ends(span, F64) for span in values.spans)
    spans = [between(moved(low, -1), moved(high, 1), F64) for low, high in limits]
    return allowed(values.element, spans, values.nan, values.waived)
