"""Bounds of elementwise ops on integers and pred."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

import numpy as np

from reference.bounds.policy.allowances import NOT_WAIVED, OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, Bound, Known, all_known, parts
from reference.bounds.sets.corners import at_any_corner, image
from reference.ir.element_types import Array, ElementType, convert, widen
from reference.ir.op import Op, OpClass


def integer_rule(context: Context, op: Op, bounds: Sequence[Bound], result: ElementType) -> Bound:
    element = bounds[0].element
    define = partial(_defined, op, element)
    tests = _tests_for_open_values(op, element)
    known = all_known(bounds)
    if known:
        values = [widen(each.array) for each in known]
        left_open = (test for name, test in tests.items() if name not in context.profile.denied)
        if not any(test(*values).any() for test in left_open):
            return Known(define(*values), all(each.is_constant for each in known))

    operands = [parts(bound)[0] for bound in bounds]
    waived = NOT_WAIVED
    for name, test in tests.items():
        waived = waived | flag(at_any_corner(test, operands, op.turns), OPEN_FLAGS[name])
    # The corners speak for the values between them only where the op is monotone, and meets no open value.
    is_doubtful = has_inner_values(operands)
    if op.op_class in (OpClass.MONOTONE, OpClass.ROUNDED):
        is_doubtful = is_doubtful & (waived != 0)
    return image(define, operands, result, op.turns).extended(waived=waived | flag(is_doubtful, UNDECIDED))


def has_inner_values(operands: Sequence[Allowed]) -> Array:
    """Where the ends of the spans are not all of the values."""
    widths = (np.asarray(span.high - span.low).view(np.uint64) for each in operands for span in each.spans)
    return np.asarray(reduce(np.logical_or, (width > 1 for width in widths)))


def _defined(op: Op, element: ElementType, *values: Array) -> Array:
    return np.asarray(op.define(*(convert(value, element) for value in values)))


def _tests_for_open_values(op: Op, element: ElementType) -> dict[str, Callable[..., Array]]:
    """For each allowance that applies, a function from the operands to where the result is open."""
    tests: dict[str, Callable[..., Array]] = {}
    for name, test in op.open_where.items():
        tests[name] = partial(test, element=element)
    if op.wraps and element.is_integer:
        tests[Allowance.INTEGER_OVERFLOW] = partial(_overflows, op, element)
    return tests


def _overflows(op: Op, element: ElementType, *values: Array) -> Array:
    """A wrapped result is off by a multiple of the type's range, which dwarfs any rounding in f64."""
    assert op.formula is not None
    wrapped = widen(_defined(op, element, *values)).astype(np.float64)
    true = op.formula(*(np.asarray(value, np.float64) for value in values), element=element)
    return np.asarray(np.abs(true - wrapped) > 2.0 ** (element.bits - 1))
