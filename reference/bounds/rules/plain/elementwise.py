"""Plain bounds of elementwise ops."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import TypeAlias

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.floats import formula_of, is_division, is_multiplication, is_negation
from reference.bounds.rules.elementwise.patches import ERRATIC_WHERE, PATCHES
from reference.bounds.rules.plain.rounding import NotPlain, finished, flushed_below, plain_operand, require, widened
from reference.bounds.sets.allowed import Bound, Known, Plain
from reference.bounds.sets.intervals import Interval, anywhere, has_intervals, joined, spanning
from reference.bounds.sets.spans import MOST_SPANS, without_repeats
from reference.ir.element_types import Array, ElementType
from reference.ir.module import Instruction
from reference.ir.op import Op, OpClass
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.kernels.blocks import blocks
from reference.ops import OPS

# The intervals of a result, from one interval of each operand.
_OnBox: TypeAlias = Callable[..., Sequence[Interval]]

_ONE = Interval(*[np.ones(())] * 2)
# In elements. A block's temporaries stay in a core's cache.
_BLOCK = 2**14


def plain_elementwise_rule(context: Context, instruction: Instruction) -> Callable[..., Bound] | None:
    op = instruction.op
    result = leaves(instruction.shape)[0].type
    source = leaves(instruction.operands[-1].shape)[0].type
    if not has_intervals(result) or not has_intervals(source) or context.tolerance:
        return None
    if op is OPS["select"]:
        return partial(_select, context)
    if op.has(Trait.CONVERTS):
        may_round_twice = source.bits > result.bits and Allowance.DOUBLE_ROUNDING in context.granted
        return None if source is result or may_round_twice else partial(_convert, context, result)
    is_unusual = op.passes_on != slice(0) or op.name in ERRATIC_WHERE or context.profile.stated_errors(op, result)
    return None if op.formula is None or is_unusual else _Arithmetic(context, op, result)


def _select(context: Context, condition: Bound, *choices: Bound) -> Bound:
    if not isinstance(condition, Known) or all(isinstance(each, Known) for each in choices):
        raise NotPlain
    on_true, on_false = (plain_operand(context, each) for each in choices)

    def chosen(a: Interval, b: Interval) -> Interval:
        low = np.where(condition.array, a.low, b.low)
        is_point = a.low is a.high and b.low is b.high
        return Interval(low, low if is_point else np.where(condition.array, a.high, b.high))

    intervals = joined(chosen(a, b) for a, b in product(on_true.intervals, on_false.intervals))
    require(len(intervals) <= MOST_SPANS)
    return Plain(on_true.element, intervals, condition.is_constant and on_true.is_constant and on_false.is_constant)


def _convert(context: Context, target: ElementType, operand: Bound) -> Bound:
    return _applied(lambda exact: [finished(context, exact, target)], [plain_operand(context, operand)], target, False)


class _Arithmetic:
    """An op that has a formula. What depends on the op alone is worked out once."""

    def __init__(self, context: Context, op: Op, element: ElementType) -> None:
        self._context = context
        self._op = op
        self._element = element
        self._formula = formula_of(context, op, element)
        self._multiplies = is_multiplication(op)
        self._adds = op.has(Trait.ADDS)
        self._picks = op.has(Trait.PICKS_EXTREME)
        self._subtracts = self._adds and op.has(Trait.INVERTS_SECOND)
        self._divides = is_division(op)
        self._by_reciprocal = self._divides and Allowance.RECIPROCAL_DIVISION in context.granted
        self._may_drop_zero = self._adds and Allowance.CONSTANT_ZERO in context.granted
        rounds = op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)
        self._ulps = context.profile.error_in_ulps(op, element) if rounds else 0.0

    def __call__(self, *bounds: Bound) -> Bound:
        is_square = self._multiplies and bounds[0] is bounds[1]
        operands = [plain_operand(self._context, each) for each in (bounds[:1] if is_square else bounds)]
        if self._picks or self._may_drop_zero:
            self._require_no_special_zeros(operands)
        is_product = self._multiplies or (is_negation(self._op) and operands[0].is_product)
        if self._by_reciprocal:
            self._context.allows(Allowance.RECIPROCAL_DIVISION)
            multiplication = _Arithmetic(self._context, OPS["multiply"], self._element)
            return _applied(partial(self._both_quotients, multiplication), operands, self._element, True)
        exact = self._square if is_square else self._exact
        return _applied(lambda *box: [self._finished(exact(*box), is_product)], operands, self._element, is_product)

    def _require_no_special_zeros(self, operands: Sequence[Plain]) -> None:
        """A constant zero that may be dropped, or a subnormal that ties with zero if it is flushed."""
        tiny = flushed_below(self._context, self._element) if self._picks else 0.0
        for operand in operands:
            for end in (end for interval in operand.intervals for end in interval.ends):
                if self._may_drop_zero and operand.is_constant:
                    require(not anywhere(end == 0))
                if tiny:
                    require(not anywhere((np.abs(end) < tiny) & (end != 0)))

    def _finished(self, exact: Interval, is_product: bool) -> Interval:
        if self._ulps:
            exact = widened(exact, self._ulps, self._element)
        return finished(self._context, exact, self._element, is_product)

    def _both_quotients(self, multiplication: "_Arithmetic", a: Interval, b: Interval) -> list[Interval]:
        reciprocal = self._finished(self._exact(_ONE, b), False)
        by_reciprocal = multiplication._finished(multiplication._exact(a, reciprocal), True)
        return [self._finished(self._exact(a, b), False), by_reciprocal]

    def _square(self, interval: Interval) -> Interval:
        low, high = interval
        if low is high:
            return interval.mapped(np.square)
        nearest_to_zero = np.maximum(np.maximum(low, -high), 0.0)
        return Interval(np.square(nearest_to_zero), np.square(np.maximum(-low, high)))

    def _exact(self, *box: Interval) -> Interval:
        formula = self._formula
        if box[0].low is box[0].high and box[-1].low is box[-1].high:
            value = formula(*[each.low for each in box])
            return Interval(value, value)
        if self._adds or self._picks:
            a, b = box
            if self._subtracts:
                return Interval(formula(a.low, b.high), formula(a.high, b.low))
            return Interval(formula(a.low, b.low), formula(a.high, b.high))
        # Among finite numbers, a product has no turn, and a quotient has one only in its divisor.
        if not self._multiplies:
            require(self._op.name not in PATCHES)
            for interval in box[1:] if self._divides else box:
                self._require_no_turn(interval)
        return spanning([formula(*corner) for corner in product(*(each.ends for each in box))])

    def _require_no_turn(self, interval: Interval) -> None:
        if interval.low is not interval.high:
            for turn in set(self._op.turns):
                require(not anywhere((interval.low <= turn) & (turn <= interval.high)))


def _applied(on_box: _OnBox, operands: Sequence[Plain], element: ElementType, is_product: bool) -> Plain:
    found: list[Interval] = []
    for box in product(*[operand.intervals for operand in operands]):
        found += _in_blocks(on_box, box)
    intervals = joined(found)
    require(len(intervals) <= MOST_SPANS)
    return Plain(element, intervals, operands[0].is_constant and operands[-1].is_constant, is_product)


def _in_blocks(on_box: _OnBox, box: Sequence[Interval]) -> Sequence[Interval]:
    """A reducer may be given a scalar beside an array."""
    dims = box[0].low.shape
    if dims != box[-1].low.shape:
        dims = np.broadcast_shapes(dims, box[-1].low.shape)
        box = [each.mapped(partial(np.broadcast_to, shape=dims)) for each in box]
    if box[0].low.size <= _BLOCK:
        return on_box(*box)
    unique = [each.mapped(without_repeats) for each in box]
    unique_dims = np.broadcast_shapes(*(end.shape for each in unique for end in each))
    if unique_dims != dims:
        return [each.mapped(partial(np.broadcast_to, shape=dims)) for each in _in_blocks(on_box, unique)]

    results: list[Interval] = []
    for index in blocks(dims, len(dims), _BLOCK):
        found = on_box(*(each.mapped(lambda end: end[index]) for each in box))  # noqa: B023
        results = results or [each.mapped(lambda _: np.empty(dims)) for each in found]
        results = [_with_block(whole, index, block) for whole, block in zip(results, found, strict=True)]
    return results


def _with_block(whole: Interval, index: tuple[slice, ...], block: Interval) -> Interval:
    """The whole stays a point for as long as its blocks are."""
    high: Array = whole.high
    if whole.low is whole.high and block.low is not block.high:
        high = whole.low.copy()
    whole.low[index] = block.low
    if high is not whole.low:
        high[index] = block.high
    return Interval(whole.low, high)
