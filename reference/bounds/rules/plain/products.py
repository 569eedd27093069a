"""Plain bounds of dots and convolutions, from the sums of their terms."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any

import numpy as np

from reference.bounds.policy.algorithms import algorithm_of
from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.plain.multiplying import Operand, Sums, sums_of_any_product, sums_of_matrices
from reference.bounds.rules.plain.rounding import finished, flushed_below, plain_operand, require
from reference.bounds.rules.plain.sums import error_of_flushing
from reference.bounds.sets.accumulations.base import any_order_error
from reference.bounds.sets.allowed import Bound, Known, Plain
from reference.bounds.sets.intervals import Interval, everywhere, has_intervals, hull_of
from reference.bounds.sets.spans import Numbers
from reference.bounds.sets.summaries import Summary
from reference.ir.element_types import F32, F64, Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, leaves
from reference.kernels.blocks import blocks
from reference.kernels.products import as_matrices, convolve
from reference.ops import OPS

_MOST_COUNTED_IN_F32 = 2**24
# In elements. A block's temporaries stay in a core's cache.
_RESULTS_IN_A_BLOCK = 2**14


def plain_product_rule(
    context: Context, instruction: Instruction, attributes: dict[str, Any]
) -> Callable[..., Bound] | None:
    (shape,) = leaves(instruction.shape)
    operands = leaves(*(each.shape for each in instruction.operands))
    if not all(has_intervals(each.type) and each.size for each in (shape, *operands)) or algorithm_of(instruction):
        return None
    if not all(each.type in (shape.type, F32) or shape.type is F32 for each in operands):
        return None
    has_f32_operand = any(each.type is F32 for each in operands)
    if has_f32_operand and (shape.type is not F32 or Allowance.DOT_PRECISION in context.granted):
        return None
    if min(each.size for each in operands) > _MOST_COUNTED_IN_F32:
        return None
    contexts = [context]
    if context.tells_summing and context.profile.accumulator(shape.type).bits < F32.bits:
        contexts.append(replace(context, profile=replace(context.profile, accumulators={shape.type.name: F32.name})))
    if instruction.op is OPS["dot"]:
        return partial(_dot, contexts, shape, attributes)
    if instruction.op is OPS["convolution"]:
        return partial(_convolution, contexts, shape, attributes)
    return None


def _operand(context: Context, bound: Bound) -> Operand:
    if isinstance(bound, Known):
        summary = bound.summary
        require(math.isfinite(summary.largest))
        tiny = flushed_below(context, bound.element)
        require(not tiny or summary.least_nonzero >= tiny)
        return Operand(Interval(bound.array, bound.array), summary)
    low, high = hull_of(plain_operand(context, bound).intervals)
    if low is high or everywhere(low == high):
        return Operand(Interval(low, low), Summary(low))
    return Operand(Interval(low, high), Summary(np.maximum(np.abs(low), np.abs(high))))


def _convolution(
    contexts: Sequence[Context], shape: ArrayShape, attributes: dict[str, Any], lhs: Bound, rhs: Bound
) -> Bound:
    left = _operand(contexts[0], lhs)
    right = _operand(contexts[0], rhs)
    most_terms = math.prod(rhs.dims) // rhs.dims[attributes["dim_labels"].rhs[0]]
    sums = sums_of_any_product(partial(convolve, **attributes), left, right, most_terms)
    results = [Interval(np.empty(shape.dims), np.empty(shape.dims)) for _ in contexts]
    _fill(results, contexts, shape.type, sums, left, right)
    return _as_bound(shape.type, *results)


def _dot(contexts: Sequence[Context], shape: ArrayShape, numbers: dict[str, Any], lhs: Bound, rhs: Bound) -> Bound:
    left = _operand(contexts[0], lhs)
    right = _operand(contexts[0], rhs)
    lows = as_matrices(left.ends.low, right.ends.low, **numbers)
    highs = lows if left.is_known and right.is_known else as_matrices(left.ends.high, right.ends.high, **numbers)
    left = Operand(Interval(lows[0], lows[0] if left.is_known else highs[0]), left.summary)
    right = Operand(Interval(lows[1], lows[1] if right.is_known else highs[1]), right.summary)

    wholes = [Interval(np.empty(shape.dims), np.empty(shape.dims)) for _ in contexts]
    results = [whole.mapped(lambda end: end.reshape(*lows[0].shape[:2], -1)) for whole in wholes]
    if left.is_known and lows[0].size > lows[1].size:  # The weights come first.
        left, right = right.mapped(np.matrix_transpose), left.mapped(np.matrix_transpose)
        results = [result.mapped(np.matrix_transpose) for result in results]
    for columns, sums in sums_of_matrices(left, right):
        _fill([each.mapped(itemgetter((..., columns))) for each in results], contexts, shape.type, sums, left, right)
    return _as_bound(shape.type, *wholes)


def _as_bound(element: ElementType, interval: Interval, if_summed_in_f32: Interval | None = None) -> Plain:
    low, high = interval
    if low.flat[0] == high.flat[0] and everywhere(low.view(np.int64) == high.view(np.int64)):
        interval = Interval(low, low)
    return Plain(element, (interval,), if_summed_in_f32=if_summed_in_f32)


def _fill(
    results: Sequence[Interval], contexts: Sequence[Context], element: ElementType, sums: Sums, a: Operand, b: Operand
) -> None:
    """The first result is the bound. A second is only held against stored values, and so is left unrounded."""
    lowest_bit = a.summary.lowest_bit * b.summary.lowest_bit if a.is_known and b.is_known else 0.0
    largest = a.summary.largest * b.summary.largest
    dims = sums.middle.shape
    for index in blocks(dims, len(dims), _RESULTS_IN_A_BLOCK):
        block = _Block(Sums(*(_part(figure, index) for figure in sums)), lowest_bit, largest)
        for result, context in zip(results, contexts, strict=True):
            ends = block.exact(context, element)
            low, high = finished(context, ends, element) if context is contexts[0] else ends
            result.low[index] = low
            result.high[index] = high + 0.0  # A negative term may be flushed, and then added to +0.


def _part(figure: Array, index: tuple[slice, ...]) -> Array:
    """The figure may be one that broadcasts to the results."""
    if not index or not figure.ndim:
        return figure
    return figure[*(part if length > 1 else slice(None) for part, length in zip(index, figure.shape, strict=False))]


class _Block:
    """Some results. Every product is a multiple of `lowest_bit`, and none is larger than `largest`."""

    def __init__(self, sums: Sums, lowest_bit: float, largest: float) -> None:
        self._sums = sums
        self._lowest_bit = lowest_bit
        self._largest = largest
        self._least_size = float(sums.size.min())
        self._most_size = float(sums.size.max())

    def exact(self, context: Context, element: ElementType) -> Interval:
        """The results of every order, before the last rounding."""
        middle, size, _, _ = self._sums
        of_products = self._error_of_products(context.profile.accumulator(element))
        of_order = self._error_of_order(context, element, of_products)
        radius = of_products + of_order
        require(self._most_size + 3 * np.max(radius) <= element.highest)
        # So written, a low end of zero is -0, and a high one +0.
        low = np.asarray(-(radius - middle))
        high = np.asarray(middle + radius)
        if not np.min(of_products) and np.max(of_order):
            # No rounding takes exact terms of one sign past zero.
            are_exact = of_products == 0
            np.copyto(low, -0.0, where=are_exact & (middle >= size) & (low < 0))
            np.copyto(high, 0.0, where=are_exact & (-middle >= size) & (high > 0))
        return Interval(low, high)

    def _error_of_products(self, accumulator: ElementType) -> Numbers:
        """A product rounds, in the backend and here, unless all of its bits fit."""
        _, size, inherited, terms = self._sums
        relative = self._unless_it_fits(3 * F64.unit_roundoff, F64)
        if self._largest * accumulator.unit_roundoff > self._lowest_bit:
            relative = relative + self._unless_it_fits(accumulator.unit_roundoff, accumulator)
        least_subnormal = accumulator.smallest_normal * 2.0**-accumulator.mantissa_bits
        underflow = terms * least_subnormal if self._lowest_bit < least_subnormal else 0.0
        if np.ndim(relative) or relative:
            return inherited + relative * size + underflow
        return inherited + underflow

    def _unless_it_fits(self, error: float, holder: ElementType) -> Numbers:
        room = self._lowest_bit / holder.unit_roundoff
        if self._least_size > room or not room:
            return error
        return 0.0 if self._most_size <= room else (self._sums.size > room) * error

    def _error_of_order(self, context: Context, element: ElementType, of_products: Numbers) -> Numbers:
        middle, size, _, terms = self._sums
        flushing = error_of_flushing(context, element, self._lowest_bit, terms)
        # If the furthest partial sum is within this, none rounds.
        room = self._lowest_bit / context.profile.coarsest_partial_sum(element).unit_roundoff
        if self._most_size <= room and self._most_size + np.max(of_products) <= room:
            return flushing
        relative = any_order_error(context, element, terms)
        own_error = (terms + 1) * F64.unit_roundoff
        if context.profile.partitions == 1:  # Then two terms take one step, which is the last.
            own_error = own_error * (terms > 2)
        error = (relative + own_error) * size + 2 * relative * of_products
        if room and self._least_size <= 2 * room:
            error = error * ((size + np.abs(middle)) / 2 + of_products > room)
        return error + flushing if np.ndim(flushing) or flushing else error
