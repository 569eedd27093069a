"""Whether a bound is too wide to mean anything. That depends on the bound alone, and never on the answer."""

import numpy as np

from reference.bounds.policy.allowances import BLURRED, MEASURED
from reference.bounds.sets.allowed import Allowed
from reference.bounds.sets.spans import Numbers, Span, ends
from reference.bounds.sets.summaries import median_size
from reference.ir.element_types import F64, Array, ElementType


def typical_size(allowed: Allowed) -> float:
    """It is 0 where nothing needs it: for integers, and if every element has one value."""
    hull = allowed.hull
    if not allowed.element.is_float or hull.low is hull.high:
        return 0.0
    low, high = ends(hull, F64)
    middle = low / 2 + high / 2
    middle = np.where(np.isinf(high), low, middle)
    middle = np.where(np.isinf(low), high, middle)
    return median_size(middle)


def least_size(allowed: Allowed) -> Array:
    """The least magnitude in each set. It is 0 where the set has no finite number, or has both signs."""
    low, high = ends(allowed.hull, F64)
    size = np.maximum(low, -high)
    return np.where(np.isfinite(size) & (size > 0), size, 0.0)


def finite_ends(span: Span, element: ElementType) -> tuple[Array, Array]:
    """In f64. Infinity counts as the largest number."""
    low, high = ends(span, element)
    lowest = float(element.lowest)
    highest = float(element.highest)
    return low.astype(np.float64).clip(lowest, highest), high.astype(np.float64).clip(lowest, highest)


def step_at(sizes: Array, element: ElementType) -> Array:
    """The gap between neighbouring values of the type."""
    return element.ulp(sizes) if element.is_float else np.ones_like(sizes)


def too_wide(allowed: Allowed, typical: Numbers) -> Array:
    """Where a span is wider than both its own middle and a typical value, or a blurred choice is still open."""
    found = np.zeros(allowed.dims, bool)
    for span in allowed.spans:
        if span.low is not span.high:
            found |= _is_wide(span, allowed.element, typical)
    if not allowed.element.is_float:
        found &= allowed.waived & MEASURED == 0
    is_blurred = allowed.waived & BLURRED != 0
    if is_blurred.any():
        found |= is_blurred & has_far_answers(allowed, typical)
    return found


def may_be_nan_or_number(allowed: Allowed) -> Array:
    return np.asarray(allowed.nan & ~allowed.spans[0].is_empty)


def _is_wide(span: Span, element: ElementType, typical: Numbers) -> Array:
    low, high = finite_ends(span, element)
    size = np.maximum(np.abs(low / 2 + high / 2), typical)
    room = np.maximum(size, 2 * step_at(size, element))
    return np.asarray((high - low > room) & ~span.is_empty)


def has_far_answers(allowed: Allowed, typical: Numbers) -> Array:
    if not allowed.element.is_float:
        return ~allowed.is_single
    return np.asarray(may_be_nan_or_number(allowed) | _is_wide(allowed.hull, allowed.element, typical))
