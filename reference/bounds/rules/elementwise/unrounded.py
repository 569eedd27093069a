"""Sets for f64 results before they are rounded. Narrower types hold their excess precision in their spans."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, hull_ends
from reference.bounds.sets.bits import lowest_bit_of
from reference.bounds.sets.spans import Mask, Span, to_keys
from reference.ir.element_types import F64, Array
from reference.ir.op import Op, OpClass


def with_unrounded(context: Context, op: Op, operands: Sequence[Allowed], result: Allowed) -> Allowed:
    """An f64 result must hold its excess precision apart from its output."""
    if (
        result.element is not F64
        or op.op_class is not OpClass.ROUNDED
        or not context.allows(Allowance.EXCESS_PRECISION)
    ):
        return result
    first = operands[0]
    last = operands[-1]
    a, _ = hull_ends(first)
    b, _ = hull_ends(last)
    is_exact = np.isinf(a) | np.isinf(b)
    test = _EXACTNESS_TESTS.get(op.name)
    if test:
        is_exact = is_exact | test(a, b, hull_ends(result)[0])
    is_exact = is_exact & first.is_single & last.is_single
    held = replace(result, spans=before_rounding(result, ~is_exact).spans)
    return result.with_history(held=held)


def before_rounding(values: Allowed, where: Mask = True) -> Allowed:
    """An f64 result before rounding has no f64 form, but lies between its neighbours."""
    numbers = Span(to_keys(-np.inf, F64), to_keys(np.inf, F64))
    spans = []
    for span in values.spans:
        with_neighbours = Span(span.low - 1, span.high + 1).within(numbers)
        spans.append(with_neighbours.only_where(~span.is_empty & where))
    return values.extended(spans)


def _is_exact_sum(a: Array, b: Array, result: Array) -> Array:
    return (result - a == b) & (result - b == a)


def _is_exact_difference(a: Array, b: Array, result: Array) -> Array:
    return (a - result == b) & (result + b == a)


def _is_exact_product(a: Array, b: Array, result: Array) -> Array:
    """A product of odd numbers is odd, unless it was rounded."""
    return lowest_bit_of(result, result) == lowest_bit_of(a, a) * lowest_bit_of(b, b)


def _is_exact_quotient(a: Array, b: Array, result: Array) -> Array:
    return (result * b == a) & _is_exact_product(result, b, a)


def _is_exact_root(a: Array, _: Array, result: Array) -> Array:
    return (result * result == a) & _is_exact_product(result, result, a)


# An op that has no test is taken to round everywhere, which only widens its set.
_EXACTNESS_TESTS: dict[str, Callable[[Array, Array, Array], Array]] = {
    "add": _is_exact_sum,
    "subtract": _is_exact_difference,
    "multiply": _is_exact_product,
    "divide": _is_exact_quotient,
    "sqrt": _is_exact_root,
}
