"""From exact results to the sets that a backend may hold: error, rounding, excess precision and flushing."""

from dataclasses import replace
from functools import cache

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, allowed
from reference.bounds.sets.spans import MOST_SPANS, Numbers, Span, between, ends, hull, point, to_keys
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
    is_unfit = exact.nan & (not element.has_nan)
    for span in exact.spans:
        if element.has_infinity:
            spans.append(_rounded_span(span, element))
        else:
            fitting, becomes_nan, is_out_of_range = _rounded_without_infinity(span, element)
            spans.append(fitting)
            nan = nan | becomes_nan
            is_unfit = is_unfit | is_out_of_range
    if not element.has_nan:
        spans.append(between(-0.0, 0.0, F64).only_where(nan))
        nan = np.zeros((), bool)
    waived = exact.waived | flag(is_unfit, OPEN_FLAGS[Allowance.OUT_OF_RANGE])
    return allowed(element, spans, nan, waived, most=max(MOST_SPANS, len(spans)))


def _rounded_span(span: Span, element: ElementType) -> Span:
    low, high = ends(span, F64)
    first = point(nearest(low, element), F64)
    if low is high:
        return first
    last = point(nearest(high, element), F64)
    return Span(first.low, last.high)


def _rounded_without_infinity(span: Span, element: ElementType) -> tuple[Span, Array, Array]:
    """The numbers that it rounds to, where it may become NaN, and where it may be out of range.

    Past its range such a type gives NaN, or saturates if it has none.
    """
    low, high = ends(span, F64)
    least = nearest(np.clip(low, element.lowest, element.highest), element)
    most = nearest(np.clip(high, element.lowest, element.highest), element)
    loses_low = np.isnan(nearest(low, element)) & ~span.is_empty
    loses_high = np.isnan(nearest(high, element)) & ~span.is_empty
    is_below = low < element.lowest
    is_above = high > element.highest

    has_numbers = ~(loses_low & loses_high) | (is_below & is_above)
    becomes_nan = loses_low | loses_high
    saturates = not element.has_nan or element.lowest > 0
    is_out_of_range = becomes_nan | ((is_below | is_above) & saturates)
    return between(least, most, F64).only_where(has_numbers), becomes_nan, is_out_of_range


@cache
def wider_types(element: ElementType) -> tuple[ElementType, ...]:
    """The types that a backend may compute this one in."""
    candidates = (wide for wide in (F16, F32) if wide.bits > element.bits)
    return tuple(wide for wide in candidates if wide.exponent_bits >= element.exponent_bits)


def finished(context: Context, exact: Allowed, element: ElementType, is_product: bool = False) -> Allowed:
    """An op's result: rounded, or where allowed left unrounded or flushed."""
    result = rounded(exact, element)
    if element is not F64 and _differ(exact, result):
        is_fused = is_product and context.allows(Allowance.FMA)
        if context.allows(Allowance.EXCESS_PRECISION) or is_fused:
            ways = [exact, result, *(rounded(exact, wide) for wide in wider_types(element))]
            result = _spanning(ways, result)
    return flushed(context, result, exact)


def _differ(a: Allowed, b: Allowed) -> bool:
    if len(a.spans) != len(b.spans):
        return True
    for first, second in zip(a.spans, b.spans, strict=True):
        if not np.array_equal(first.low, second.low) or not np.array_equal(first.high, second.high):
            return True
    return False


def _spanning(ways: list[Allowed], result: Allowed) -> Allowed:
    """A value held in some other precision lies between the exact one and the rounded ones."""
    if all(len(way.spans) == len(result.spans) for way in ways):
        matching_spans = zip(*(way.spans for way in ways), strict=True)
        return result.extended(map(hull, matching_spans))
    return result.extended(span for way in ways for span in way.spans)


def near(value: Allowed, bound: Allowed, room: Numbers = 0.0) -> Allowed:
    """The one value of each element, with what else in the bound rounds to it, or is within `room` of it."""
    element = value.element
    centre, _ = ends(value.hull, F64)
    size = np.minimum(np.abs(centre), element.highest)
    step = element.ulp(size)
    if element is not F64:  # Half a step of f64 has no f64 form.
        step = step / 2
    step = np.where(centre == 0, element.smallest_normal, step)  # A zero may have been flushed.
    room = np.fmax(step, room)

    # An infinity may have been anything past the largest number.
    low = np.where(centre == np.inf, size, centre - room)
    high = np.where(centre == -np.inf, -size, centre + room)
    whole = (bound.history.held or bound).hull
    span = between(low, high, F64).within(whole)
    overflowed = whole.only_where(value.nan & (not element.has_infinity))
    return value.extended([span.only_where(~span.is_empty), overflowed])


def flush_threshold(context: Context, element: ElementType) -> float:
    """Magnitudes below this may be flushed; it is 0 for a type that never is."""
    if element.name not in context.profile.flushed_types:
        return 0.0
    if element.bits < 32:  # The least f8e8m0fnu is a subnormal of f32, in which backends compute it.
        return max(element.smallest_normal, F32.smallest_normal)
    return element.smallest_normal


def flushed(context: Context, values: Allowed, unrounded: Allowed | None = None) -> Allowed:
    """With a zero of the same sign beside each subnormal. If no zero is added, it is the same object."""
    tiny = flush_threshold(context, values.element)
    if not tiny:
        return values
    last_key = int(to_keys(tiny, F64))
    # An f64 product arrives rounded, so the least normal may stand for something smaller.
    is_f64_product = values.element is F64 and unrounded is not None and unrounded.history.is_product
    if not is_f64_product:
        last_key -= 1
    zeros = []
    for span in (unrounded or values).spans:
        zeros += _flushed_zeros(span, last_key)
    if not zeros or not context.allows(Allowance.FLUSH_SUBNORMALS):
        return values
    return replace(values, spans=values.extended(zeros).spans)


def _flushed_zeros(span: Span, last_key: int) -> list[Span]:
    """The key of +0 is 0, that of -0 is -1, and to invert a key negates its value."""
    is_near_zero = (span.low <= last_key) & (span.high >= ~last_key)
    if not is_near_zero.any():
        return []
    zeros = []
    has_positive = is_near_zero & (span.high > 0)
    if has_positive.any():
        zeros.append(point(0.0, F64).only_where(has_positive))
    has_negative = is_near_zero & (span.low < -1)
    if has_negative.any():
        zeros.append(point(-0.0, F64).only_where(has_negative))
    return zeros


def widened(values: Allowed, ulps: float, element: ElementType) -> Allowed:
    """Each end moved outward. Zeros and infinities stay, and no value changes its sign."""

    def moved(end: Array, direction: int) -> Array:
        far = end + direction * ulps * element.ulp(end)
        far = np.where(np.signbit(far) == np.signbit(end), far, np.copysign(0.0, end))
        return np.where((end == 0) | np.isinf(end), end, far)

    spans = []
    for span in values.spans:
        low, high = ends(span, F64)
        spans.append(between(moved(low, -1), moved(high, 1), F64))
    return allowed(values.element, spans, values.nan, values.waived)


def with_both_zeros(low: Array, high: Array) -> tuple[Array, Array]:
    """The ends of an interval, such that an end at zero holds it with either sign."""
    return np.where(low == 0, -0.0, low), np.where(high == 0, 0.0, high)
