"""Plain bounds of sums in any order, as `FloatSum` gives them, and of reductions."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.plain.rounding import finished, flushed_below, plain_operand, require
from reference.bounds.rules.reductions.groups import Groups
from reference.bounds.sets.accumulations.base import any_order_error
from reference.bounds.sets.allowed import Bound, Known, Plain
from reference.bounds.sets.bits import lowest_bit_of
from reference.bounds.sets.intervals import Interval, anywhere, everywhere, has_intervals, hull_of
from reference.bounds.sets.spans import Numbers
from reference.ir.element_types import F64, Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.kernels.monoids import monoids_of
from reference.ops import OPS


class _PlainSum(NamedTuple):
    """The figures of a `FloatSum` whose terms are all finite."""

    low: Array
    high: Array
    positive: Array
    negative: Array
    nonzero: Array
    lowest_bit: Numbers
    own_error: Array

    def exact(self, context: Context, element: ElementType) -> Interval:
        """The results of every order, before the last rounding."""
        size = self.positive + self.negative
        radius = self._radius(context, element, size)
        require(size.max() + radius.max() <= element.highest)
        low = self.low - radius
        high = self.high + radius
        rounds = radius > 0
        if not everywhere(rounds):  # Adding a radius of zero could change the sign of a zero.
            high = np.where(rounds, high, self.high)
        # No rounding takes terms of one sign past zero.
        if anywhere(self.negative == 0):
            low = np.where(rounds & (self.negative == 0), np.fmax(low, -0.0), low)
        if anywhere(self.positive == 0):
            high = np.where(rounds & (self.positive == 0), np.fmin(high, 0.0), high)
        return Interval(low, high)

    def _radius(self, context: Context, element: ElementType, size: Array) -> Array:
        radius = any_order_error(context, element, self.nonzero) * size + self.own_error
        reach = np.maximum(self.positive, self.negative)
        is_exact = reach <= self.lowest_bit / context.profile.coarsest_partial_sum(element).unit_roundoff
        if context.profile.partitions == 1:
            is_exact = is_exact | (self.nonzero <= 2)
        if anywhere(is_exact):
            radius = np.where(is_exact, 0.0, radius)
        return np.asarray(radius + error_of_flushing(context, element, self.lowest_bit, self.nonzero))


def error_of_flushing(context: Context, element: ElementType, lowest_bit: Numbers, terms: Array) -> Numbers:
    """Each partial sum that is flushed loses less than the least normal number."""
    tiny = flushed_below(context, element)
    if not tiny:
        return 0.0
    may_flush = (lowest_bit < tiny) & (terms > 1)
    if not anywhere(may_flush) or not context.allows(Allowance.FLUSH_SUBNORMALS):
        return 0.0
    return np.asarray(may_flush * terms * tiny)


def plain_reduction_rule(
    context: Context, instruction: Instruction, attributes: dict[str, Any]
) -> Callable[..., Bound] | None:
    """Of one array, by add, maximum or minimum."""
    monoids = monoids_of(attributes["to_apply"].computation)
    shape = leaves(instruction.operands[0].shape)[0]
    if not monoids or len(monoids) > 1 or not has_intervals(shape.type) or monoids[0].element is not shape.type:
        return None
    op = OPS[monoids[0].opcode]
    if not leaves(instruction.shape)[0].size:
        return None
    groups = Groups.of(shape.dims, attributes)
    if op.has(Trait.ADDS) and Allowance.COMPENSATED_SUM not in context.granted:
        return partial(_sum, context, groups)
    if op.has(Trait.PICKS_EXTREME):
        return partial(_extreme, context, groups, monoids[0].ufunc, monoids[0].identity(F64.dtype))
    return None


def _sum(context: Context, groups: Groups, bound: Bound, init: Bound) -> Bound:
    require(isinstance(init, Known) and init.array == 0 and Allowance.INIT_COUNT not in context.granted)
    assert isinstance(init, Known)
    terms = plain_operand(context, bound)
    hull = hull_of(terms.intervals)
    start = init.array.astype(np.float64)

    def added(figure: Array) -> Array:
        return groups.fold(np.add, figure, np.float64(0))

    low, high = hull.mapped(lambda end: groups.fold(np.add, end, np.float64(-0.0)) + start)
    positive = added(np.maximum(hull.high, 0))
    negative = added(np.maximum(-hull.low, 0))
    nonzero = added(((hull.low != 0) | (hull.high != 0)).astype(np.float64))
    own_error = nonzero * (positive + negative) * F64.unit_roundoff
    total = _PlainSum(low, high, positive, negative, nonzero, _lowest_bits(groups, hull), own_error)
    return Plain(terms.element, (finished(context, total.exact(context, terms.element), terms.element),))


def _lowest_bits(groups: Groups, terms: Interval) -> Numbers:
    if terms.low is not terms.high and everywhere(groups.fold(np.logical_or, terms.low < terms.high, False)):
        return 0.0
    return groups.fold(np.minimum, lowest_bit_of(*terms), np.float64(np.inf))


def _extreme(context: Context, groups: Groups, pick: np.ufunc, identity: Any, bound: Bound, init: Bound) -> Bound:
    require(isinstance(init, Known) and init.array == identity and not flushed_below(context, bound.element))
    terms = plain_operand(context, bound)
    result = hull_of(terms.intervals).mapped(lambda end: groups.fold(pick, end, identity))
    # NumPy takes either of two zeros.
    require(result.is_finite and not any(anywhere(end == 0) for end in result.ends))
    return Plain(terms.element, (result,))
