"""The usual case of `judge_array`, in blocks: each element has one interval of finite numbers, and lies in it."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from reference.bounds.rules.plain.rounding import nearest
from reference.bounds.sets.allowed import Plain
from reference.bounds.sets.intervals import anywhere, holds_everywhere, step_of
from reference.bounds.sets.summaries import median_in_place, median_size
from reference.ir.element_types import F32, Array, ElementType, widen
from reference.verdict.distances import FAR

# In elements. A block's temporaries stay in a core's cache.
_BLOCK = 2**14
WIDEST_ULPS = 1e18


class Inside(NamedTuple):
    """See `ArrayVerdict`."""

    too_wide: Array
    loose: Array
    width_ulps: float = 0.0
    strays: bool = False


def measured_inside(bound: Plain, received: Array, term_size: Callable[[], float], narrow_ulps: float) -> Inside | None:
    """None if it is not the usual case."""
    if len(bound.intervals) > 1 or bound.dims != received.shape:
        return None
    element = bound.element
    values = widen(received).reshape(-1)
    ends = bound.intervals[0].mapped(partial(_rounded, element))
    if not ends.is_finite or not holds_everywhere(ends, values):
        return None
    if ends.low is ends.high:
        nowhere = np.broadcast_to(False, received.shape)
        return Inside(nowhere, nowhere)

    sizes = np.empty(values.size)
    widths = np.empty(values.size)
    middle_squares = 0.0
    offset_squares = 0.0
    for block in _blocks(values.size):
        low = ends.low[block].astype(np.float64)
        high = ends.high[block].astype(np.float64)
        middle = (low + high) / 2
        offset = values[block] - middle
        np.abs(middle, out=sizes[block])
        np.subtract(high, low, out=widths[block])
        middle_squares += float(middle @ middle)
        offset_squares += float(offset @ offset)

    floor = median_size(sizes)
    exceeds_middle = widths > sizes
    too_wide = exceeds_middle & (widths > _room(floor, element))
    if anywhere(too_wide):
        floor = max(floor, term_size())
        too_wide = exceeds_middle & (widths > _room(floor, element))
    strays = math.sqrt(offset_squares / values.size) > FAR * max(math.sqrt(middle_squares / values.size), floor)

    ulps = _in_ulps(widths, values, floor, element)
    loose = too_wide | (ulps > (0 if strays else narrow_ulps))
    width_ulps = min(median_in_place(ulps), WIDEST_ULPS)
    return Inside(too_wide.reshape(received.shape), loose.reshape(received.shape), width_ulps, strays)


def is_summed_in_f32(bound: Plain, received: Array) -> bool:
    """False also if the bound cannot tell."""
    if bound.if_summed_in_f32 is None:
        return False
    ends = bound.if_summed_in_f32.mapped(partial(_rounded, bound.element))
    return holds_everywhere(ends, widen(received).reshape(-1))


def _rounded(element: ElementType, end: Array) -> Array:
    """Flat, and in f32."""
    if element is F32:
        return end.astype(np.float32, order="C").reshape(-1)
    flat = end.reshape(-1)
    return np.concatenate([nearest(flat[block], element) for block in _blocks(flat.size)], dtype=np.float32)


def _blocks(size: int) -> Iterator[slice]:
    return (slice(start, start + _BLOCK) for start in range(0, size, _BLOCK))


def _room(floor: float, element: ElementType) -> float:
    """No interval of two steps is too wide. That is more than its middle only among the least subnormals."""
    return max(floor, 2 * element.smallest_normal * 2.0**-element.mantissa_bits)


def _in_ulps(widths: Array, values: Array, floor: float, element: ElementType) -> Array:
    """It overwrites the widths."""
    for block in _blocks(values.size):
        widths[block] /= step_of(np.maximum(np.abs(values[block]), np.float64(floor)), element)
    return widths
