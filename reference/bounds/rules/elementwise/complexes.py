"""Bounds of complex ops that mix the two parts. Error is measured against the result's modulus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.policy.stated_errors import is_unspecified, stated_room
from reference.bounds.rules.elementwise.discrete import compare_rule, select_rule
from reference.bounds.sets.allowed import Allowed, Bound, allowed, from_parts, hull_ends, parts, waivers
from reference.bounds.sets.rounding import finished, flush_threshold, flushed
from reference.bounds.sets.spans import between
from reference.bounds.sets.unions import any_nan, union
from reference.ir.element_types import F64, Array, ElementType, make_complex
from reference.ir.module import Instruction
from reference.ir.op import Op
from reference.ops import OPS

# NumPy's c128 functions are not exact either.
_OWN_ULPS = 4.0
# Past this relative size, an operand's box is too large to take the op as nearly linear on it.
_SMALL_BOX = 2.0**-7
# Equal values may still differ in the signs of their zeros, so a tie takes either.
_TAKES_FIRST_IF = {"maximum": ("GE", "GT"), "minimum": ("LE", "LT")}


class _Middle(NamedTuple):
    """The op at the middle of its operands' boxes, in c128."""

    operands: Sequence[Array]
    value: Array
    part: ElementType


def complex_extreme_rule(context: Context, op: Op, a: Bound, b: Bound) -> Bound:
    answers = [parts(compare_rule(context, a, b, direction, None))[0] for direction in _TAKES_FIRST_IF[op.name]]
    may_be_nan = any_nan([*parts(a), *parts(b)])
    takes_first = union(answers).extended(waived=flag(may_be_nan, OPEN_FLAGS[Allowance.COMPLEX_EXCEPTION]))
    first = from_parts([flushed(context, part) for part in parts(a)])
    second = from_parts([flushed(context, part) for part in parts(b)])
    return select_rule(takes_first, first, second)


def complex_cbrt_rule(context: Context, instruction: Instruction, z: Bound) -> Bound:
    """HLO's cbrt takes no complex numbers, but it is the name by which a profile knows this one."""
    op = replace(OPS["cbrt"], formula=lambda wide, element: instruction.op.define(wide))
    return complex_rule(context.at(instruction), op, [z], z.element)


def complex_rule(context: Context, op: Op, bounds: Sequence[Bound], result: ElementType) -> Bound:
    """A coordinate is the real or the imaginary part of one operand."""
    assert op.formula is not None
    element = bounds[0].element
    formula = op.formula

    def value_at(coordinates: Sequence[Array]) -> Array:
        return np.asarray(formula(*_paired(coordinates), element=element), np.complex128)

    sets = [flushed(context, part) for bound in bounds for part in parts(bound)]
    limits = [hull_ends(each) for each in sets]
    coordinates = [np.where(low == high, high, low / 2 + high / 2) for low, high in limits]
    value = value_at(coordinates)
    middle = _Middle(_paired(coordinates), value, element.part)

    stated = [] if context.tolerance else context.profile.stated_errors(op, element)
    moduli = _moduli(limits) if stated else []
    radius = np.maximum(_error(context, op, element, middle), stated_room(stated, moduli, value, element.part))

    # On a small box the op is nearly linear, so twice the effect of each coordinate alone holds them all.
    is_too_large = np.zeros((), bool)
    for index, (low, high) in enumerate(limits):
        if not (low < high).any():
            continue
        effect = np.zeros(())
        for end in (low, high):
            moved = value_at([*coordinates[:index], end, *coordinates[index + 1 :]])
            effect = np.fmax(effect, np.abs(moved - value))
        radius = radius + 2 * effect
        modulus = np.abs(middle.operands[index // 2])
        is_too_large = is_too_large | (high - low > _SMALL_BOX * modulus) | ~np.isfinite(radius)

    may_be_nan = reduce(np.logical_or, (each.nan & ~each.is_single for each in sets))
    meets_exception = _EXCEPTIONS.get(op.name, _usual_exception)(context, middle) | may_be_nan
    waived = waivers(sets) | flag(meets_exception, OPEN_FLAGS[Allowance.COMPLEX_EXCEPTION])
    waived = waived | flag(is_too_large | is_unspecified(stated, moduli), UNDECIDED)
    centres = (value.real, value.imag) if result.is_complex else (value.real,)
    radius = np.where(np.isfinite(radius) & np.isfinite(value), radius, 0.0)
    return from_parts([finished(context, _around(centre, radius, waived), result.part) for centre in centres])


def _error(context: Context, op: Op, element: ElementType, at: _Middle) -> Array:
    unit = _UNITS_OF_ERROR.get(op.name, _ulp)(at)
    own_ulps = context.slack + (_OWN_ULPS if at.part is F64 else 0)
    if context.tolerance:
        return np.asarray(context.tolerance.room(np.abs(at.value), at.part) + own_ulps * unit)
    for_all = context.profile.ulps_of_any_function(op, element)
    if for_all is None:
        return np.asarray((context.profile.error_in_ulps(op, element) + own_ulps) * unit)
    # A limit on gross errors is one of the result. Magnified, it would admit almost anything.
    usual = min(context.profile.usual_ulps(op, element), for_all)
    return np.asarray(np.maximum(for_all * _ulp(at), usual * unit) + own_ulps * unit)


def _moduli(limits: Sequence[tuple[Array, Array]]) -> list[tuple[Array, Array]]:
    """The least and the greatest in each operand's box."""
    least = _paired([np.maximum(np.maximum(low, -high), 0) for low, high in limits])
    most = _paired([np.maximum(-low, high) for low, high in limits])
    return [(np.abs(near), np.abs(far)) for near, far in zip(least, most, strict=True)]


def _paired(coordinates: Sequence[Array]) -> list[Array]:
    return list(map(make_complex, coordinates[::2], coordinates[1::2]))


def _around(centre: Array, radius: Array, waived: Array) -> Allowed:
    return allowed(F64, [between(centre - radius, centre + radius, F64)], np.isnan(centre), waived)


# The unit of error: an ULP of the result, times how much the op's formula magnifies the rounding of its own steps.


def _ulp(at: _Middle) -> Array:
    return at.part.ulp(np.abs(at.value))


def _unit_of_power(at: _Middle) -> Array:
    """It is exp(exponent * log(base))."""
    base, exponent = at.operands
    magnification = 1 + np.abs(exponent) * (1 + np.abs(np.log(base)))
    return np.asarray(_ulp(at) * magnification)


def _unit_of_cbrt(at: _Middle) -> Array:
    """It may be exp(log(z) / 3), but is exact at zero."""
    (z,) = at.operands
    magnification = 1 + np.abs(np.log(np.where(z == 0, 1, z))) / 3
    return np.asarray(_ulp(at) * magnification)


def _unit_of_atan2(at: _Middle) -> Array:
    """It is the log of a quotient: the error is absolute, and x * x + y * y may cancel."""
    y, x = at.operands
    scale = np.maximum(np.abs(y), np.abs(x))
    y = y / scale
    x = x / scale
    magnification = 1 + 1 / np.abs(x * x + y * y)
    return np.asarray((_ulp(at) + at.part.unit_roundoff) * magnification)


def _unit_near_poles(at: _Middle) -> Array:
    """Near a pole, the denominator cancels."""
    return np.asarray(_ulp(at) * (1 + np.abs(at.value)))


_UNITS_OF_ERROR: dict[str, Callable[[_Middle], Array]] = {
    "power": _unit_of_power,
    "cbrt": _unit_of_cbrt,
    "atan2": _unit_of_atan2,
    "logistic": _unit_near_poles,
    "tan": _unit_near_poles,
    "tanh": _unit_near_poles,
}

# Exceptions: where some step of a reasonable formula overflows, underflows or is invalid.


def _leaves_range(context: Context, part: ElementType, sizes: Sequence[Array]) -> Array:
    least = max(part.smallest_normal, flush_threshold(context, part)) / part.unit_roundoff
    found = np.zeros((), bool)
    for size in sizes:
        is_large_or_nan = ~(size < part.highest / 4)
        is_small = (size > 0) & (size < least)
        found = found | is_large_or_nan | is_small
    return found


def _usual_exception(context: Context, at: _Middle) -> Array:
    return _leaves_range(context, at.part, [np.abs(each) for each in (*at.operands, at.value)])


def _exception_of_abs(context: Context, at: _Middle) -> Array:
    """Its definition covers infinity and NaN, but for the two together."""
    (z,) = at.operands
    return (np.abs(z) > at.part.highest) & np.isnan(z)


def _exception_of_sign(context: Context, at: _Middle) -> Array:
    """Its definition covers NaN, but not a modulus that overflows."""
    (z,) = at.operands
    return (np.abs(z) > at.part.highest) & ~np.isnan(z)


def _exception_with_branch_cut(context: Context, at: _Middle, edge: int = 0) -> Array:
    """Along the real axis below `edge`, the sign of a zero picks the side."""
    z = at.operands[0]
    is_under_the_cut = np.signbit(z.imag) & (z.imag == 0) & (z.real < edge)
    return _usual_exception(context, at) | is_under_the_cut


def _exception_of_power(context: Context, at: _Middle) -> Array:
    return _exception_with_branch_cut(context, at) | (at.operands[0] == 0)


def _exception_of_atan2(context: Context, at: _Middle) -> Array:
    y, x = at.operands
    squared_sizes = [_squared_size(y), _squared_size(x)]
    leaves_range = _leaves_range(context, at.part, [*squared_sizes, np.abs(at.value)])
    # Its log has a branch cut where the angle is a half turn, and its square root too.
    squares = y**2 + x**2
    margin = 64 * at.part.unit_roundoff
    half_turn = np.pi * (1 - margin)
    is_near_a_cut = (np.abs(at.value.real) > half_turn) | (np.abs(np.angle(squares)) > half_turn)
    # The two meet where the squares cancel.
    cancels = np.abs(squares) < margin * np.maximum(*squared_sizes)
    return leaves_range | is_near_a_cut | cancels


def _squared_size(z: Array) -> Array:
    """It stays above zero where it underflows here."""
    size = np.abs(z)
    return size * size + np.where(size > 0, 2.0**-1074, 0.0)


_EXCEPTIONS: dict[str, Callable[[Context, _Middle], Array]] = {
    "abs": _exception_of_abs,
    "sign": _exception_of_sign,
    "sqrt": _exception_with_branch_cut,
    "rsqrt": _exception_with_branch_cut,
    "cbrt": _exception_with_branch_cut,
    "log": _exception_with_branch_cut,
    "log-plus-one": partial(_exception_with_branch_cut, edge=-1),
    "power": _exception_of_power,
    "atan2": _exception_of_atan2,
}
