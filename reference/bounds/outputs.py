"""One array against its bound: which elements are outside it, and whether it is narrow enough to mean anything."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from reference.bounds.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.context import Context
from reference.bounds.rounding import rounded
from reference.bounds.sets import Allowed, Bound, sets_of
from reference.bounds.spans import ends, to_keys
from reference.hlo.element_types import F64, Array

_WIDEST_ULPS = 1e18


@dataclass(frozen=True)
class OutputVerdict:
    sets: tuple[Allowed, ...]  # One, or the real and imaginary parts.
    wrong: Array
    undecided: Array
    vague: Array  # Within a bound that is wider than the output's typical value.
    open_values: dict[str, int]  # How many elements differ from XLA's usual answer, by the reason that they may.
    width_ulps: float = 0.0  # The median width of the elements' bounds.
    misfit: str = ""  # How the array as a whole is wrong, if no one element is.


def judge_output(
    context: Context, bound: Bound, received: Array, term_size: Callable[[], float] = float
) -> OutputVerdict:
    """`term_size` gives a sum's typical term. However its terms cancel, a bound that would show one lost is narrow."""
    permitted = np.uint16(sum(int(bit) for name, bit in OPEN_FLAGS.items() if name not in context.profile.denied))
    wrong, undecided, vague = (np.zeros(received.shape, bool) for _ in range(3))
    components = (received.real, received.imag) if bound.element.is_complex else (received,)
    settled, used, misfit, width_ulps = tuple(map(rounded, sets_of(bound))), np.zeros((), np.uint16), "", 0.0
    typical = max(map(_typical_size, settled))
    for unsettled, allowed, component in zip(sets_of(bound), settled, components, strict=True):
        values = component.astype(allowed.element.widest)
        outside = ~allowed.holds(values)
        if unsettled.repeats and outside.any():
            explained, blurred = unsettled.repeats.explain(context, allowed.element, values)
            undecided |= outside & explained & blurred
            outside = outside & ~explained
        excused = outside & (allowed.waived & permitted != 0)
        doubtful = outside & ~excused & (allowed.waived & UNDECIDED != 0)
        used = used | (allowed.waived & permitted) * excused
        wrong |= outside & ~excused & ~doubtful
        undecided |= doubtful
        if unsettled.law:
            if not wrong.any() and (misfit := unsettled.law.misfit(values)):
                wrong = np.ones_like(wrong)
        elif (width := _width_around(allowed, values)).any():
            width, size = np.where(allowed.waived & permitted, 0, width), np.abs(values.astype(np.float64))
            size = np.fmax(np.where(size == np.inf, allowed.element.highest / 2, size), typical)
            step = allowed.element.ulp if allowed.element.is_float else np.ones_like
            if (width > np.maximum(size, 2 * step(size))).any():
                size = np.maximum(size, term_size())
                vague |= width > np.maximum(size, 2 * step(size))
            width_ulps = max(width_ulps, float(np.median(np.fmin(width / step(size), _WIDEST_ULPS))))
    present = np.bitwise_or.reduce(used, axis=None, initial=0)
    counts = {name: np.count_nonzero(used & bit) for name, bit in OPEN_FLAGS.items() if present & bit}
    return OutputVerdict(settled, wrong, undecided, vague, {n: int(c) for n, c in counts.items()}, width_ulps, misfit)


def median_size(values: Array) -> float:
    sizes = np.abs(values)
    sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
    return float(np.median(sizes)) if sizes.size else 0.0


def _typical_size(allowed: Allowed) -> float:
    if not allowed.element.is_float or allowed.hull.low is allowed.hull.high:
        return 0.0
    low, high = ends(allowed.hull, F64)
    return median_size(np.where(np.isinf(low), high, np.where(np.isinf(high), low, low / 2 + high / 2)))


def _width_around(allowed: Allowed, values: Array) -> Array:
    """Of the span that holds each value. Infinity counts as the largest number."""
    width, element = np.zeros(()), allowed.element
    for span in allowed.spans:
        if span.low is not span.high:
            low, high = (end.astype(np.float64).clip(element.lowest, element.highest) for end in ends(span, element))
            keys = to_keys(values, element)
            width = np.where((span.low <= keys) & (keys <= span.high) & (low < high), high - low, width)
    return width
