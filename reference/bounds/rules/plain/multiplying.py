"""The sums that a product's bound is made from. One BLAS product gives its terms', and one their magnitudes'.

An operand that is not known costs a third, and zeros in both operands a fourth.
"""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from reference.bounds.rules.plain.thin import thin_blocks
from reference.bounds.rules.product_sums import Bilinear
from reference.bounds.sets.intervals import Interval
from reference.bounds.sets.summaries import Summary
from reference.ir.element_types import F32, F64, Array, ElementType, widen

# In elements. Weights are widened a block at a time, so that the block stays in a core's cache.
_LEAST_WEIGHTS_IN_A_BLOCK = 2**15
_RESULTS_AT_ONCE = 2**16
# BLAS repacks the other operand for each block of weights, so a block is this many times its size.
_BLOCK_OVER_OTHER = 4
# Weights are thin, as those of probes are, if no more than this share of them is not zero.
_THIN_SHARE = 1 / 64
# Products of numbers between this and its reciprocal are far from the limits of f32.
_MODERATE = 2.0**40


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
    """An operand, or a block of one, in the type of the sums."""

    def __init__(self, middle: Array, size: Array, radius: Array | None, has_zero: bool) -> None:
        self.middle = middle
        self.size = size
        self.radius = radius
        self.has_zero = has_zero

    @classmethod
    def of(cls, operand: Operand, wide: ElementType) -> "_Factor":
        low, high = operand.ends
        summary = operand.summary
        if operand.is_known:
            values = widen(low).astype(wide.dtype, copy=False)
            return cls(values, np.abs(values) if summary.has_negative else values, None, summary.has_zero)
        middle = (low + high) / 2
        return cls(middle, np.maximum(-low, high), np.maximum(high - middle, middle - low), summary.has_zero)

    def mapped(self, function: Callable[[Array], Array]) -> "_Factor":
        middle = function(self.middle)
        size = middle if self.size is self.middle else function(self.size)
        return _Factor(middle, size, None if self.radius is None else function(self.radius), self.has_zero)

    @cached_property
    def is_nonzero(self) -> Array:
        return (self.size > 0).astype(np.float32)


def sums_of_any_product(summed: Bilinear, left: Operand, right: Operand, most_terms: int) -> Sums:
    wide = _type_of_sums(left, right, most_terms)
    a = _Factor.of(left, wide)
    b = _Factor.of(right, wide)
    return _sums(summed, a, b, summed(a.is_nonzero, b.is_nonzero))


def sums_of_matrices(left: Operand, right: Operand) -> Iterator[tuple[slice, Sums]]:
    """Of two stacks of matrices, for some columns at a time."""
    batches, rows, depth = left.ends.low.shape
    columns = right.ends.low.shape[-1]
    wide = _type_of_sums(left, right, depth)
    a = _Factor.of(left, wide)
    if batches == 1 and right.is_known and right.summary.nonzero <= _THIN_SHARE * depth * columns:
        yield from _sums_with_thin_weights(a, right, wide)
        return

    def of_block(first: int) -> Sums:
        b = _Factor.of(right.mapped(itemgetter((..., slice(first, first + width)))), wide)
        return _sums(np.matmul, a, b, _terms(a, b))

    width = max(1, max(_LEAST_WEIGHTS_IN_A_BLOCK, _BLOCK_OVER_OTHER * a.middle.size) // (batches * depth))
    stride = width * max(1, _RESULTS_AT_ONCE // (batches * rows * width))
    for start in range(0, columns, stride):
        firsts = range(start, min(start + stride, columns), width)
        yield slice(start, start + stride), _side_by_side(list(map(of_block, firsts)))


def _type_of_sums(left: Operand, right: Operand, most_terms: int) -> ElementType:
    """It is f32 if nothing can round there, as with the whole numbers of a probe."""
    if not left.is_known or not right.is_known:
        return F64
    summaries = (left.summary, right.summary)
    lowest_bit = math.prod(each.lowest_bit for each in summaries)
    largest_sum = most_terms * math.prod(each.largest for each in summaries)
    are_moderate = all(each.lowest_bit >= 1 / _MODERATE and each.largest <= _MODERATE for each in summaries)
    return F32 if are_moderate and largest_sum * F32.unit_roundoff <= lowest_bit else F64


def _sums_with_thin_weights(a: _Factor, weights: Operand, wide: ElementType) -> Iterator[tuple[slice, Sums]]:
    _, rows, _ = a.middle.shape
    by_term = a.mapped(lambda figure: np.ascontiguousarray(figure[0].T))
    for columns, thin in thin_blocks(weights.ends.low[0], max(1, _RESULTS_AT_ONCE // rows)):
        b = _Factor.of(Operand(Interval(thin.values, thin.values), weights.summary), wide)
        terms = thin.summed(by_term.is_nonzero, b.is_nonzero) if a.has_zero else thin.counts[None, None]
        yield columns, _sums(thin.summed, by_term, b, terms)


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
    return Sums(*(each.astype(np.float64, copy=False) for each in (middle, size, inherited, terms)))


def _side_by_side(blocks: list[Sums]) -> Sums:
    if len(blocks) == 1:
        return blocks[0]

    def whole(figures: tuple[Array, ...]) -> Array:
        is_the_same_in_every_column = figures[0].shape[-1:] != blocks[0].middle.shape[-1:]
        return figures[0] if is_the_same_in_every_column else np.concatenate(figures, -1)

    return Sums(*map(whole, zip(*blocks, strict=True)))
