"""Which elements meet which results along one axis of a window, as slices. Nothing is ever padded."""

import math
from collections.abc import Iterator

from reference.ir.window import WindowAxis


def _matches(offset: int, step: int, count: int, base_dilation: int, length: int) -> tuple[range, range]:
    """The k below `count` for which offset + k * step is a real element's place, and those elements."""
    common = math.gcd(step, base_dilation)
    if offset % common:
        return range(0), range(0)
    period = base_dilation // common
    phase = -(offset // common) * pow(step // common, -1, period) % period
    least = max(0, -(offset // step))
    most = min(count - 1, ((length - 1) * base_dilation - offset) // step)
    ks = range(least + (phase - least) % period, most + 1, period)
    first = (offset + ks.start * step) // base_dilation
    return ks, range(first, first + len(ks) * (step // common), step // common)


def _slice(indices: range) -> slice:
    return slice(indices[0], indices[-1] + 1, indices.step if len(indices) > 1 else 1)


def by_position(axis: WindowAxis, length: int) -> Iterator[tuple[slice, int]]:
    """For each result that covers real elements: those elements, and the result's index."""
    for position in range(axis.positions(length)):
        start = position * axis.stride - axis.low
        elements = _matches(start, axis.window_dilation, axis.size, axis.base_dilation, length)[1]
        if elements:
            yield _slice(elements), position


def by_cell(axis: WindowAxis, length: int) -> Iterator[tuple[int, slice, slice]]:
    """Each cell of the window in order, with the real elements that it meets, and in which results."""
    count = axis.positions(length)
    for cell in _useful_cells(axis, length):
        start = cell * axis.window_dilation - axis.low
        results, elements = _matches(start, axis.stride, count, axis.base_dilation, length)
        if results:
            yield cell, _slice(elements), _slice(results)


def by_offset(axis: WindowAxis, length: int) -> Iterator[tuple[slice, slice]]:
    return ((elements, results) for _, elements, results in by_cell(axis, length))


def _useful_cells(axis: WindowAxis, length: int) -> range | list[int]:
    """A window may be far larger than its operand; then only the cells that meet an element are visited."""
    count = axis.positions(length)
    if axis.size <= count * length:
        return range(axis.size)
    starts = (position * axis.stride - axis.low for position in range(count))
    each = (_matches(start, axis.window_dilation, axis.size, axis.base_dilation, length)[0] for start in starts)
    return sorted(set().union(*each))
