"""The usual case of `judge_array`, in blocks: each element has one interval of finite numbers, and lies in it."""

import enum
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from reference.bounds.rules.plain.rounding import nearest
from reference.bounds.sets.allowed import Bound, Plain
from reference.bounds.sets.intervals import anywhere, holds_everywhere, step_of
from reference.bounds.sets.summaries import median_in_place, median_size
from reference.ir.element_types import F32, Array, ElementType, widen
from reference.verdict.distances import FAR

# In elements. A block's temporaries stay in a core's cache.
_BLOCK = 2**14
WIDEST_ULPS = 1e18
_NEARLY_EXACT_ROUNDOFFS = 4


class Summing(enum.Enum):
    """What its values show of a product that may be summed in a narrow type."""

    UNKNOWN = enum.auto()
    IN_F32 = enum.auto()  # Each element is within the bound of a sum in f32.
    NEARLY_EXACT = enum.auto()  # And the whole is as near to the exact sums as a few roundings leave it.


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


def summing_shown(bound: Bound, received: Array) -> Summing:
    if not isinstance(bound, Plain) or bound.if_summed_in_f32 is None:
        return Summing.UNKNOWN
    values = widen(received).reshape(-1)
    ends = bound.if_summed_in_f32.mapped(partial(_rounded, bound.element))
    if not ends.is_finite or not holds_everywhere(ends, values):
        return Summing.UNKNOWN
    middle = (ends.low.astype(np.float64) + ends.high) / 2
    room = _NEARLY_EXACT_ROUNDOFFS * bound.element.unit_roundoff * np.linalg.norm(middle)
    return Summing.NEARLY_EXACT if np.linalg.norm(values - middle) <= room else Summing.IN_F32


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
