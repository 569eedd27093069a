"""From exact intervals to those that a backend may hold, as `sets/rounding.py` does for spans."""

from functools import partial

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Plain, as_plain
from reference.bounds.sets.intervals import Interval, anywhere, everywhere, step_of
from reference.bounds.sets.rounding import flush_threshold, wider_types
from reference.ir.element_types import F32, F64, Array, ElementType

_LARGE = 1024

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
    """In f64. ml_dtypes takes ten times as long as Veltkamp's split, which rounds normal numbers the same way."""
    if element is F32 or values.size < _LARGE or not _are_normal_or_zero(values, element):
        return values.astype(element.dtype).astype(np.float64)
    scaled = values * (2.0 ** (F64.mantissa_bits - element.mantissa_bits) + 1)
    scaled -= scaled - values
    return scaled


def _are_normal_or_zero(values: Array, element: ElementType) -> bool:
    sizes = np.abs(values)
    if not sizes.max() <= element.highest:
        return False
    return sizes.min() >= element.smallest_normal or not anywhere((sizes < element.smallest_normal) & (sizes > 0))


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
    if everywhere(exact.low == result.low) and everywhere(exact.high == result.high):
        return result
    context.allows(Allowance.EXCESS_PRECISION)
    if is_product:
        context.allows(Allowance.FMA)

    # Rounding keeps signs, so no two zeros differ here.
    low = np.minimum(exact.low, result.low)
    high = np.maximum(exact.high, result.high)
    for wide in wider_types(element):
        held = exact.mapped(partial(nearest, element=wide))
        low = np.minimum(low, held.low)
        high = np.maximum(high, held.high)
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
