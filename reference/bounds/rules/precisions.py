"""How a dot or a convolution may round its operands: as its algorithm says, or by the allowance `dot-precision`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from reference.bounds.policy.algorithms import Algorithm, Format
from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.factors import Rounding
from reference.bounds.sets.allowed import Bound, hull_ends, parts
from reference.bounds.sets.rounding import flush_threshold, wider_types
from reference.ir.element_types import F32, Array
from reference.ops.dot import precisions_of

_BF16_BITS = 7
_TF32_BITS = 10
_THREE_PASS_BITS = 14  # What three passes of bf16 keep.
# For each number of passes: each operand's share of a product's relative error, as a factor and a power of what one
# component may leave over. Three passes lose both second remainders and the product of the first ones. Six lose both
# third remainders and the products of a first and a second. Nine lose only the third remainders.
_SPLIT_ERRORS = {3: (1.5, 2), 6: (2.01, 3), 9: (1.0, 3)}


def operand_roundings(
    context: Context, attributes: Mapping[str, Any], factors: Sequence[Bound]
) -> list[Sequence[Rounding | None]]:
    """The ways in which the two operands may be rounded. Each is tried apart, which keeps the bound narrow."""
    ways: list[Sequence[Rounding | None]] = [[None, None]]
    precisions = precisions_of(attributes)
    may_round = []
    for factor, precision in zip(factors, precisions, strict=True):
        may_round.append(factor.element.part is F32 and precision != "highest")
    if any(may_round) and context.allows(Allowance.DOT_PRECISION):
        in_bf16 = _either_way(_THREE_PASS_BITS) if "high" in precisions else _to_nearest(_BF16_BITS)
        roundings = [_to_nearest(_TF32_BITS), _truncated(_TF32_BITS), in_bf16]
        mode = context.profile.rounding.get("bf16")
        if mode and "high" not in precisions and context.allows(Allowance.CONVERT_MODE):
            roundings.append(_to_bits(_BF16_BITS, mode.to_whole, mode.to_whole))
        for rounding in roundings:
            ways.append([rounding if may else None for may in may_round])
    are_f32 = all(factor.element.part is F32 for factor in factors)
    if are_f32 and "highest" in precisions and context.allows(Allowance.SIX_PASSES):
        bf16 = Format.named("bf16")
        may_overflow = any(_may_overflow(bf16, factor) for factor in factors)
        ways += [[partial(manner, bf16)] * 2 for manner in _manners(context, 6, may_overflow)]
    return ways


def _to_bits(bits: int, downward: Callable[[Array], Array], upward: Callable[[Array], Array]) -> Rounding:
    """Each end of an interval to so many mantissa bits."""

    def shortened(values: Array, to_whole: Callable[[Array], Array]) -> Array:
        fraction, exponent = np.frexp(values)
        digits = to_whole(np.ldexp(fraction, bits + 1))
        return np.asarray(np.ldexp(digits, exponent - bits - 1))

    return lambda low, high: (shortened(low, downward), shortened(high, upward))


def _to_nearest(bits: int) -> Rounding:
    """With ties going either way."""
    return _to_bits(bits, lambda digits: np.ceil(digits - 0.5), lambda digits: np.floor(digits + 0.5))


def _truncated(bits: int) -> Rounding:
    return _to_bits(bits, np.trunc, np.trunc)


def _either_way(bits: int) -> Rounding:
    return _to_bits(bits, np.floor, np.ceil)


# Algorithms.


def algorithm_roundings(
    context: Context, algorithm: Algorithm, factors: Sequence[Bound]
) -> list[Sequence[Rounding | None]]:
    """As `operand_roundings`. The first way rounds nothing, since a backend may be more precise than it is asked."""
    ways: list[Sequence[Rounding | None]] = [[None, None]]
    for formats in product(*algorithm.formats):
        pairs = list(zip(formats, factors, strict=True))
        rounds = [not form.holds(factor.element.part) for form, factor in pairs]
        may_overflow = any(_may_overflow(form, factor) for form, factor in pairs)
        if algorithm.passes == 1 and not any(rounds):
            continue
        for manner in _manners(context, algorithm.passes, may_overflow):
            ways.append([partial(manner, form) for form in formats])
    return ways


def _may_overflow(form: Format, factor: Bound) -> bool:
    ends = (end for part in parts(factor) for end in hull_ends(part))
    return any((np.abs(end) > form.highest).any() for end in ends)


def _manners(
    context: Context, passes: int, may_overflow: bool
) -> Iterator[Callable[[Format, Array, Array], tuple[Array, Array]]]:
    if passes == 1:
        yield partial(nearest_of, context, saturates=False)
        yield partial(truncated_to, context)
        if may_overflow:
            yield partial(nearest_of, context, saturates=True)
        return
    yield partial(split, passes)
    if may_overflow:  # An infinite component leaves a remainder that is NaN, unless the backend takes care.
        yield partial(split, passes, overflow=np.inf)
        yield partial(split, passes, overflow=np.nan)


def _on_grid(form: Format, values: Array, to_whole: Callable[[Array], Array]) -> Array:
    """Rounded to the format's digits, which are fewer for a subnormal. Nothing overflows here."""
    step = form.range_of.ulp(values) * form.widening
    return np.asarray(to_whole(values / step) * step)


def nearest_of(context: Context, form: Format, low: Array, high: Array, saturates: bool) -> tuple[Array, Array]:
    """A tie may go either way, and so may a value that a wider type would round to a tie."""
    slack = 0.0
    stops = wider_types(form.range_of)
    if stops and context.allows(Allowance.DOUBLE_ROUNDING):
        slack = stops[0].unit_roundoff / form.unit_roundoff / 2
    low = _on_grid(form, low, lambda steps: np.ceil(steps - 0.5 - slack))
    high = _on_grid(form, high, lambda steps: np.floor(steps + 0.5 + slack))
    low, high = _with_flushing(context, form, low, high)
    if saturates:
        return low.clip(-form.highest, form.highest), high.clip(-form.highest, form.highest)
    return _overflowed(form, low, high, np.inf if form.range_of.has_infinity else np.nan)


def truncated_to(context: Context, form: Format, low: Array, high: Array) -> tuple[Array, Array]:
    """Rounding toward zero never makes an infinity."""

    def truncated(values: Array) -> Array:
        in_range = _on_grid(form, values, np.trunc).clip(-form.highest, form.highest)
        return np.where(np.isinf(values), values, in_range)

    return _with_flushing(context, form, truncated(low), truncated(high))


def _with_flushing(context: Context, form: Format, low: Array, high: Array) -> tuple[Array, Array]:
    tiny = flush_threshold(context, form.range_of)
    may_fall = (low > 0) & (low < tiny)
    may_rise = (high < 0) & (high > -tiny)
    if not (may_fall | may_rise).any() or not context.allows(Allowance.FLUSH_SUBNORMALS):
        return low, high
    return np.where(may_fall, 0.0, low), np.where(may_rise, -0.0, high)


def _overflowed(form: Format, low: Array, high: Array, overflow: float) -> tuple[Array, Array]:
    """An interval that lies past the range becomes `overflow`, with its sign. One that reaches there has no end."""
    is_past = (low > form.highest) | (high < -form.highest)

    def moved(end: Array) -> Array:
        beyond = np.copysign(np.where(is_past, overflow, np.inf), end)
        return np.where(np.abs(end) > form.highest, beyond, end)

    return moved(low), moved(high)


def split(passes: int, form: Format, low: Array, high: Array, overflow: float | None = None) -> tuple[Array, Array]:
    """What the passes lose, as an error of the operand. A value that one component holds loses nothing."""
    factor, power = _SPLIT_ERRORS[passes]
    share = factor * (2 * form.unit_roundoff) ** power
    is_whole = (low == high) & (_on_grid(form, low, np.trunc) == low)

    def error(end: Array) -> Array:
        # The later components of a small value are subnormal, and may be lost.
        room = share * np.abs(end) + 2 * form.range_of.smallest_normal
        return np.where(is_whole | np.isinf(end), 0.0, room)

    least = low - error(low)
    most = high + error(high)
    if overflow is None:
        return least, most
    return _overflowed(form, least, most, overflow)
