"""The sums that a product's bound is made from. One BLAS product gives its terms', and one their magnitudes'.

An operand that is not known costs a third, and zeros in both operands a fourth.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from reference.bounds.rules.product_sums import Bilinear
from reference.bounds.sets.intervals import Interval
from reference.bounds.sets.summaries import Summary
from reference.ir.element_types import Array, to_bits

# In elements. Weights are widened a block at a time, so that the block stays in a core's cache.
_LEAST_WEIGHTS_IN_A_BLOCK = 2**15
_RESULTS_AT_ONCE = 2**16
# BLAS repacks the other operand for each block of weights, so a block is this many times its size.
_BLOCK_OVER_OTHER = 4
# Weights are thin, as those of probes are, if this many columns leave most rows empty.
_THIN_COLUMNS = 48
_LEAST_ROWS_FOR_THIN = 16


class Operand(NamedTuple):
    ends: Interval  # A known one's are in its own type.
    summary: Summary  # Of its values if it is known, and else of their magnitudes.

    @property
    def is_known(self) -> bool:
        return self.ends.low is self.ends.high

    def mapped(self, function: Callable[[Array], Array]) -> "Operand":
        return Operand(self.ends.mapped(function), self.summary)


class Sums(NamedTuple):
    """For each result. The last two may be arrays that broadcast to the results."""

    middle: Array
    size: Array  # The sum of the terms' magnitudes.
    inherited: Array  # How far the sum moves as the operands move within their intervals.
    terms: Array  # How many are not zero.


class _Factor:
    """An operand, or a block of one, in f64."""

    def __init__(self, middle: Array, size: Array, radius: Array | None, has_zero: bool) -> None:
        self.middle = middle
        self.size = size
        self.radius = radius
        self.has_zero = has_zero

    @classmethod
    def of(cls, operand: Operand) -> "_Factor":
        low, high = operand.ends
        summary = operand.summary
        if operand.is_known:
            values = low.astype(np.float64, copy=False)
            return cls(values, np.abs(values) if summary.has_negative else values, None, summary.has_zero)
        middle = low / 2 + high / 2
        return cls(middle, np.maximum(-low, high), np.maximum(high - middle, middle - low), summary.has_zero)

    def mapped(self, function: Callable[[Array], Array]) -> "_Factor":
        middle = function(self.middle)
        size = middle if self.size is self.middle else function(self.size)
        return _Factor(middle, size, None if self.radius is None else function(self.radius), self.has_zero)

    @cached_property
    def is_nonzero(self) -> Array:
        return (self.size > 0).astype(np.float32)


def sums_of_any_product(summed: Bilinear, left: Operand, right: Operand) -> Sums:
    a = _Factor.of(left)
    b = _Factor.of(right)
    return _sums(summed, a, b, summed(a.is_nonzero, b.is_nonzero))


def sums_of_matrices(left: Operand, right: Operand) -> Iterator[tuple[slice, Sums]]:
    """Of two stacks of matrices, for some columns at a time."""
    a = _Factor.of(left)
    batches, rows, depth = a.middle.shape
    columns = right.ends.low.shape[-1]
    is_thin = right.is_known and right.summary.nonzero * _THIN_COLUMNS < depth * columns / 2
    if is_thin and rows >= _LEAST_ROWS_FOR_THIN:
        a = a.mapped(lambda figure: np.ascontiguousarray(figure.mT).mT)
        of_block = _of_thin_block
        width = _THIN_COLUMNS
    else:
        of_block = _of_block
        width = max(1, max(_LEAST_WEIGHTS_IN_A_BLOCK, _BLOCK_OVER_OTHER * a.middle.size) // (batches * depth))

    stride = width * max(1, _RESULTS_AT_ONCE // (batches * rows * width))
    for start in range(0, columns, stride):
        firsts = range(start, min(start + stride, columns), width)
        found = [of_block(a, right.mapped(itemgetter((..., slice(first, first + width))))) for first in firsts]
        yield slice(start, start + stride), _side_by_side(found)


def _of_block(a: _Factor, weights: Operand) -> Sums:
    b = _Factor.of(weights)
    return _sums(np.matmul, a, b, _terms(a, b))


def _of_thin_block(a: _Factor, weights: Operand) -> Sums:
    """Rows that hold only zeros are left out."""
    rows = np.flatnonzero(np.bitwise_or.reduce(to_bits(weights.ends.low), (0, 2)))
    return _of_block(a.mapped(lambda figure: figure.mT[:, rows].mT), weights.mapped(lambda end: end[:, rows]))


def _terms(a: _Factor, b: _Factor) -> Array:
    if a.has_zero and b.has_zero:
        return np.asarray(a.is_nonzero @ b.is_nonzero)
    if a.has_zero:
        return np.asarray(a.is_nonzero.sum(-1, keepdims=True))
    if b.has_zero:
        return np.asarray(np.ones((1, b.size.shape[-2]), np.float32) @ b.is_nonzero)
    return np.asarray(a.size.shape[-1])


def _sums(summed: Bilinear, a: _Factor, b: _Factor, terms: Array) -> Sums:
    inherited = np.zeros(())
    if a.radius is not None:
        inherited = summed(a.radius, b.size)
    if b.radius is not None:
        inherited = inherited + summed(np.abs(a.middle), b.radius)
    middle = summed(a.middle, b.middle)
    size = middle if a.size is a.middle and b.size is b.middle else summed(a.size, b.size)
    return Sums(middle, size, inherited, terms.astype(np.float64))


def _side_by_side(blocks: list[Sums]) -> Sums:
    if len(blocks) == 1:
        return blocks[0]

    def whole(figures: tuple[Array, ...]) -> Array:
        is_the_same_in_every_column = figures[0].shape[-1:] != blocks[0].middle.shape[-1:]
        return figures[0] if is_the_same_in_every_column else np.concatenate(figures, -1)

    return Sums(*map(whole, zip(*blocks, strict=True)))
