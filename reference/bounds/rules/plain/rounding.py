"""From exact intervals to those that a backend may hold, as `sets/rounding.py` does for spans."""

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Plain, as_plain
from reference.bounds.sets.intervals import Interval, anywhere, everywhere, step_of
from reference.bounds.sets.rounding import flush_threshold, wider_types
from reference.ir.element_types import F32, F64, Array, ElementType

_LARGE = 2048

# The plain rules know what each of these admits, or it does not touch their ops. Any other one turns them off.
_UNDERSTOOD = frozenset(
    {
        Allowance.FLUSH_SUBNORMALS,
        Allowance.FMA,
        Allowance.DOUBLE_ROUNDING,
        Allowance.RECIPROCAL_DIVISION,
        Allowance.CONSTANT_ZERO,
        Allowance.EXCESS_PRECISION,
        Allowance.INIT_COUNT,
        Allowance.REDUCER_ORDER,
        Allowance.DOT_PRECISION,
        Allowance.NARROW_ACCUMULATOR,
        Allowance.PARTIAL_SCATTER,
        Allowance.SCATTER_ORDER,
        Allowance.TIE_ORDER,
        Allowance.COMPENSATED_SUM,
    }
)


class NotPlain(Exception):
    """Something appeared that only the general rules can bound."""


def takes_plain_rules(context: Context) -> bool:
    return context.granted <= _UNDERSTOOD and not context.slack


def require(condition: object) -> None:
    if not condition:
        raise NotPlain


def plain_operand(context: Context, bound: Bound) -> Plain:
    plain = as_plain(bound)
    if plain is None:
        raise NotPlain
    tiny = flushed_below(context, plain.element)
    if tiny:
        for interval in plain.intervals:
            _require_no_flushing(interval, tiny)
    return plain


def flushed_below(context: Context, element: ElementType) -> float:
    """It is 0 unless flushing is granted."""
    return flush_threshold(context, element) if Allowance.FLUSH_SUBNORMALS in context.granted else 0.0


def _require_no_flushing(interval: Interval, tiny: float) -> None:
    """An interval that reaches zero holds all that flushing would add."""
    low, high = interval
    require(not anywhere(((low > 0) & (low < tiny)) | ((high < 0) & (high > -tiny))))


def nearest(values: Array, element: ElementType) -> Array:
    """ml_dtypes takes over twice as long to round an f64 as the same does on its bits."""
    if element is F32 or values.size < _LARGE:
        return values.astype(element.dtype).astype(np.float64)
    sizes = np.abs(values)
    if not sizes.max() <= element.highest or anywhere((sizes < element.smallest_normal) & (sizes > 0)):
        return values.astype(element.dtype).astype(np.float64)
    dropped = F64.mantissa_bits - element.mantissa_bits
    bits = values.view(np.int64)
    rounded = bits >> dropped
    rounded &= 1  # A tie goes up just if the last bit that is kept is odd.
    rounded += bits
    rounded += 2 ** (dropped - 1) - 1
    rounded &= -(2**dropped)
    return rounded.view(np.float64)


def finished(context: Context, exact: Interval, element: ElementType, is_product: bool = False) -> Interval:
    """An op's result: rounded, or where allowed left unrounded."""
    result = exact.mapped(lambda end: nearest(end, element))
    require(result.is_finite)
    tiny = flushed_below(context, element)
    if tiny:
        _require_no_flushing(exact, tiny)
    granted = context.granted
    if Allowance.EXCESS_PRECISION not in granted and not (is_product and Allowance.FMA in granted):
        return result
    if all(everywhere(ours == theirs) for ours, theirs in zip(exact.ends, result.ends, strict=True)):
        return result
    context.allows(Allowance.EXCESS_PRECISION)
    if is_product:
        context.allows(Allowance.FMA)

    # Rounding keeps signs, so no two zeros differ here.
    low = np.minimum(exact.low, result.low)
    high = np.maximum(exact.high, result.high)
    for wide in wider_types(element):
        low = np.minimum(low, nearest(exact.low, wide))
        high = np.maximum(high, nearest(exact.high, wide))
    return Interval(low, high)


def widened(exact: Interval, ulps: float, element: ElementType) -> Interval:
    """Each end moved outward. Zeros stay, and no value changes its sign."""
    require(exact.is_finite)

    def moved(end: Array, direction: int) -> Array:
        sizes = np.abs(end)
        room = ulps * step_of(sizes, element)
        far = end + room if direction > 0 else end - room
        if everywhere(sizes > room):
            return far
        stays = (end == 0) | (np.signbit(far) != np.signbit(end))
        return np.where(stays, np.copysign(0.0, end), far)

    low = moved(exact.low, -1)
    high = moved(exact.high, 1)
    return Interval(low, high)
