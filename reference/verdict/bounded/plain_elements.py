"""The usual case of `judge_array`, in blocks: each element has one interval of finite numbers, and lies in it."""

import enum
import math
from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from reference.bounds.rules.plain.rounding import nearest
from reference.bounds.sets.allowed import Bound, Plain
from reference.bounds.sets.intervals import Interval, anywhere, everywhere, holds, holds_everywhere, step_of
from reference.bounds.sets.summaries import median_in_place, median_size_of, sample_of
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims
from reference.kernels.blocks import Index, blocks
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
    width_ulps: float = 0.0
    strays: bool = False


def lies_inside(bound: Plain, received: Array) -> bool:
    """If so, it lies inside the rounded bound too. If not, it still may."""
    if bound.dims != received.shape:
        return False
    for index in _blocks(bound.dims):
        values = received[index].astype(np.float64)
        held = (holds(each.mapped(itemgetter(index)), values) for each in bound.intervals)
        if not everywhere(reduce(np.logical_or, held)):
            return False
    return True


def measured_inside(bound: Plain, received: Array, term_size: Callable[[], float]) -> Inside | None:
    """None if it is not the usual case."""
    if len(bound.intervals) > 1 or bound.dims != received.shape:
        return None
    element = bound.element
    (interval,) = bound.intervals
    if interval.low is interval.high:
        parts = _rounded_blocks(element, interval, received)
        is_inside = all(block.ends.is_finite and block.holds for block in parts)
        return Inside(np.broadcast_to(False, received.shape)) if is_inside else None

    floor = median_size_of(partial(_middle, element), *interval)
    found = _measured(element, interval, received, floor, goes_past_wide=False)
    if found is _Stop.TOO_WIDE:
        found = _measured(element, interval, received, max(floor, term_size()), goes_past_wide=True)
    return found if isinstance(found, Inside) else None


class _Stop(enum.Enum):
    OUTSIDE = enum.auto()
    TOO_WIDE = enum.auto()


def _measured(
    element: ElementType, interval: Interval, received: Array, floor: float, goes_past_wide: bool
) -> Inside | _Stop:
    room = _room(floor, element)
    too_wide = np.zeros(received.shape, bool)
    middle_squares = 0.0
    offset_squares = 0.0
    for block in _rounded_blocks(element, interval, received):
        low, high = block.ends
        widths = high - low
        widest = widths.max()
        if not math.isfinite(widest) or not block.holds:
            return _Stop.OUTSIDE
        middle = (low + high) / 2
        if widest > room:
            is_too_wide = widths > np.maximum(np.abs(middle), room)
            if not goes_past_wide and anywhere(is_too_wide):
                return _Stop.TOO_WIDE
            too_wide[block.place] = is_too_wide
        middle_squares += _sum_of_squares(middle)
        offset_squares += _sum_of_squares(block.values - middle)
    count = received.size
    strays = math.sqrt(offset_squares / count) > FAR * max(math.sqrt(middle_squares / count), floor)
    return Inside(too_wide, _width_ulps(element, interval, received, floor), strays)


def summing_shown(bound: Bound, received: Array) -> Summing:
    if not isinstance(bound, Plain) or bound.if_summed_in_f32 is None:
        return Summing.UNKNOWN
    middle_squares = 0.0
    offset_squares = 0.0
    for block in _rounded_blocks(bound.element, bound.if_summed_in_f32, received):
        if not block.holds:
            return Summing.UNKNOWN
        middle = (block.ends.low + block.ends.high) / 2
        middle_squares += _sum_of_squares(middle)
        offset_squares += _sum_of_squares(block.values - middle)
    if not math.isfinite(middle_squares):
        return Summing.UNKNOWN
    room = _NEARLY_EXACT_ROUNDOFFS * bound.element.unit_roundoff * math.sqrt(middle_squares)
    return Summing.NEARLY_EXACT if math.sqrt(offset_squares) <= room else Summing.IN_F32


class _Block(NamedTuple):
    """In f64."""

    place: Index
    ends: Interval
    values: Array

    @property
    def holds(self) -> bool:
        return holds_everywhere(self.ends, self.values)


def _rounded_blocks(element: ElementType, interval: Interval, received: Array) -> Iterator[_Block]:
    for index in _blocks(received.shape):
        ends = interval.mapped(itemgetter(index)).mapped(partial(nearest, element=element))
        yield _Block(index, ends, received[index].astype(np.float64))


def _blocks(dims: Dims) -> list[Index]:
    return blocks(dims, len(dims), _BLOCK)


def _middle(element: ElementType, low: Array, high: Array) -> Array:
    return (nearest(low, element) + nearest(high, element)) / 2


def _sum_of_squares(values: Array) -> float:
    """BLAS would wake its threads for this."""
    flat = values.reshape(-1)
    return float(np.einsum("i,i", flat, flat))


def _room(floor: float, element: ElementType) -> float:
    """No interval of two steps is too wide. That is more than its middle only among the least subnormals."""
    return max(floor, 2 * element.smallest_normal * 2.0**-element.mantissa_bits)


def _width_ulps(element: ElementType, interval: Interval, received: Array, floor: float) -> float:
    low, high = (nearest(sample_of(end), element) for end in interval)
    sizes = np.maximum(np.abs(sample_of(received).astype(np.float64)), floor)
    return min(median_in_place((high - low) / step_of(sizes, element)), WIDEST_ULPS)
