"""A few figures about all elements of a float array. A model's weights are searched for them once, in blocks."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np

from reference.bounds.sets.bits import lowest_bit_among
from reference.ir.element_types import Array, type_of, widen
from reference.kernels.blocks import BLOCK, blocks

# The median of a sample of this size is within about 2% of the whole's.
_SAMPLE_PLACES = np.sort(np.arange(2**12) * (5**0.5 - 1) / 2 % 1)
_LARGEST_WHOLE = 2**15
_LEAST_SAMPLE = 2**8


class Summary:
    def __init__(self, values: Array) -> None:
        self._values = values
        self.largest = 0.0  # It is not finite unless all elements are.
        self.has_negative = False
        self.nonzero = 0
        for block in self._blocks():
            least = block.min()
            self.largest = float(np.maximum(self.largest, np.maximum(block.max(), -least)))
            self.has_negative = self.has_negative or bool(least < 0)
            self.nonzero += int(np.count_nonzero(block != 0))
        self.has_zero = self.nonzero < values.size

    def _blocks(self) -> Iterator[Array]:
        values = self._values
        return (widen(values[index]) for index in blocks(values.shape, values.ndim, BLOCK))

    def _sizes(self) -> Iterator[Array]:
        return map(np.abs, self._blocks())

    @cached_property
    def lowest_bit(self) -> float:
        """The largest power of two that divides every element."""
        mantissa_bits = type_of(self._values).mantissa_bits
        lowest = math.inf
        for sizes in self._sizes():
            lowest = lowest_bit_among(sizes, mantissa_bits, lowest)
        return lowest

    @cached_property
    def least_nonzero(self) -> float:
        return min(float(np.where(sizes > 0, sizes, np.inf).min()) for sizes in self._sizes())

    @cached_property
    def median_size(self) -> float:
        return median_size(self._values)


def sample_of(values: Array) -> Array:
    """Flat. Of a large array, it has elements at multiples of the golden ratio, which favour no row and no column."""
    if values.size <= _LARGEST_WHOLE:
        return values.reshape(-1)
    return values[np.unravel_index((_SAMPLE_PLACES * values.size).astype(np.intp), values.shape)]


def median_size(values: Array) -> float:
    """Of those that are finite and not zero. A sample serves if it has enough of them."""
    return median_size_of(widen, values)


def median_size_of(function: Callable[..., Array], *arrays: Array) -> float:
    """As `median_size` of an elementwise function's result, which is seldom needed whole."""
    sizes = _counted_sizes(function(*map(sample_of, arrays)))
    if sizes.size < _LEAST_SAMPLE and arrays[0].size > _LARGEST_WHOLE:
        parts = blocks(arrays[0].shape, arrays[0].ndim, BLOCK)
        sizes = np.concatenate([_counted_sizes(function(*(each[part] for each in arrays))) for part in parts])
    return median_in_place(sizes)


def _counted_sizes(values: Array) -> Array:
    sizes = np.abs(values).reshape(-1)
    counts = np.isfinite(sizes) & (sizes > 0)
    return sizes if counts.all() else sizes[counts]


def median_in_place(values: Array) -> float:
    """Of a flat array with no NaN, which it reorders. NumPy's `median` looks for NaN, and so takes far longer."""
    if not values.size:
        return 0.0
    middle = values.size // 2
    values.partition(middle)
    above = float(values[middle])
    if values.size % 2:
        return above
    return (float(values[:middle].max()) + above) / 2
