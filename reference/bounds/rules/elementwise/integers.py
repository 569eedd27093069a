"""Bounds of elementwise ops on integers and pred."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import NOT_WAIVED, Allowed, Bound, Known, all_known, flag, parts
from reference.bounds.sets.corners import at_any_corner, image
from reference.ir.element_types import Array, ElementType, convert, widen
from reference.ir.op import Op, OpClass


def integer_rule(context: Context, op: Op, bounds: Sequence[Bound], result: ElementType) -> Bound:
    element = bounds[0].element

    def define(*values: Array) -> Array:
        return np.asarray(op.define(*(convert(value, element) for value in values)))

    tests: dict[str, Callable[..., Array]] = {n: partial(test, element=element) for n, test in op.open_where.items()}
    if op.wraps and element.is_integer:
        tests["integer-overflow"] = lambda *values: _overflows(op, element, values, define(*values))
    known = all_known(bounds)
    if known:
        values = [widen(each.array) for each in known]
        left_open = (test for name, test in tests.items() if name not in context.profile.denied)
        if not any(test(*values).any() for test in left_open):
            return Known(define(*values), all(each.is_constant for each in known))
    operands = [parts(bound)[0] for bound in bounds]
    masks = {name: at_any_corner(test, operands, op.turns) for name, test in tests.items()}
    waived = reduce(np.bitwise_or, (flag(mask, OPEN_FLAGS[name]) for name, mask in masks.items()), NOT_WAIVED)
    is_monotone = op.op_class in (OpClass.MONOTONE, OpClass.ROUNDED) and waived == 0
    doubtful = has_inner_values(operands) & np.logical_not(is_monotone)
    return image(define, operands, result, op.turns).extended(waived=waived | flag(doubtful, UNDECIDED))


def has_inner_values(operands: Sequence[Allowed]) -> Array:
    """Where the ends of the spans are not all of the values."""
    widths = (np.asarray(span.high - span.low).view(np.uint64) for each in operands for span in each.spans)
    return np.asarray(reduce(np.logical_or, (width > 1 for width in widths)))


def _overflows(op: Op, element: ElementType, values: Sequence[Array], wrapped: Array) -> Array:
    """A wrapped result is off by a multiple of the type's range, which dwarfs any rounding in f64."""
    assert op.formula is not None
    true = op.formula(*(np.asarray(value, np.float64) for value in values), element=element)
    return np.asarray(np.abs(true - widen(wrapped).astype(np.float64)) > 2.0 ** (element.bits - 1))
