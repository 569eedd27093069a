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
from reference.bounds.rules.plain.sums import PlainSum
from reference.bounds.rules.product_sums import Bilinear
from reference.bounds.sets.allowed import Bound, Known, Plain
from reference.bounds.sets.intervals import Interval, anywhere, everywhere, has_intervals, hull_of
from reference.bounds.sets.rounding import with_both_zeros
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
    if context.profile.accumulator(shape.type).bits < F32.bits:  # The same sums tell whether that is needed.
        contexts.append(replace(context, profile=replace(context.profile, accumulators={shape.type.name: F32.name})))
    if instruction.op is OPS["dot"]:
        return partial(_dot, contexts, shape, attributes)
    if instruction.op is OPS["convolution"]:
        return partial(_convolution, contexts, shape, partial(convolve, **attributes))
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


def _convolution(contexts: Sequence[Context], shape: ArrayShape, summed: Bilinear, lhs: Bound, rhs: Bound) -> Bound:
    left = _operand(contexts[0], lhs)
    right = _operand(contexts[0], rhs)
    sums = sums_of_any_product(summed, left, right)
    results = [Interval(np.empty(shape.dims), np.empty(shape.dims)) for _ in contexts]
    for result, context in zip(results, contexts, strict=True):
        _fill(result, context, shape.type, sums, left, right)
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
        for result, context in zip(results, contexts, strict=True):
            _fill(result.mapped(itemgetter((..., columns))), context, shape.type, sums, left, right)
    return _as_bound(shape.type, *wholes)


def _as_bound(element: ElementType, interval: Interval, if_summed_in_f32: Interval | None = None) -> Plain:
    return Plain(element, (interval,), if_summed_in_f32=if_summed_in_f32)


def _fill(result: Interval, context: Context, element: ElementType, sums: Sums, a: Operand, b: Operand) -> None:
    lowest_bit = a.summary.lowest_bit * b.summary.lowest_bit if a.is_known and b.is_known else 0.0
    largest = a.summary.largest * b.summary.largest
    dims = sums.middle.shape
    for index in blocks(dims, len(dims), _RESULTS_IN_A_BLOCK):
        block = Sums(*(_part(figure, index) for figure in sums))
        exact = _as_one_sum(context, element, block, lowest_bit, largest).exact(context, element)
        low, high = finished(context, exact, element)
        result.low[index] = low
        result.high[index] = high + 0.0  # A negative term may be flushed, and then added to +0.


def _part(figure: Array, index: tuple[slice, ...]) -> Array:
    """The figure may be one that broadcasts to the results."""
    if not index or not figure.ndim:
        return figure
    return figure[*(part if length > 1 else slice(None) for part, length in zip(index, figure.shape, strict=False))]


def _as_one_sum(context: Context, element: ElementType, sums: Sums, lowest_bit: float, largest: float) -> PlainSum:
    """Every product is a multiple of `lowest_bit`, and none is larger than `largest`."""
    middle, size, inherited, terms = sums
    accumulator = context.profile.accumulator(element)

    def unless_it_fits(error: float, holder: ElementType) -> Numbers:
        rounds = size > lowest_bit / holder.unit_roundoff
        return error if everywhere(rounds) else np.where(rounds, error, 0.0)

    # A product rounds, in the backend and here, unless all of its bits fit.
    relative_error = unless_it_fits(3 * F64.unit_roundoff, F64)
    if largest * accumulator.unit_roundoff > lowest_bit:
        relative_error = relative_error + unless_it_fits(accumulator.unit_roundoff, accumulator)
    radius = inherited + relative_error * size
    least_subnormal = accumulator.smallest_normal * 2.0**-accumulator.mantissa_bits
    if lowest_bit < least_subnormal:  # Each product may underflow.
        radius = radius + terms * least_subnormal

    low = middle - radius
    high = middle + radius
    if anywhere((low == 0) | (high == 0)):
        low, high = with_both_zeros(low, high)
    positive = np.maximum(size + middle, 0) / 2 + radius
    negative = np.maximum(size - middle, 0) / 2 + radius
    return PlainSum(low, high, positive, negative, terms, lowest_bit, (terms + 1) * F64.unit_roundoff * size)
