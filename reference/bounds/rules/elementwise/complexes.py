"""Bounds of complex ops that mix the two parts. Error is measured against the result's modulus."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, Bound, allowed, flag, from_parts, hull_ends, parts, waivers
from reference.bounds.sets.rounding import finished, flush_threshold, flushed
from reference.bounds.sets.spans import between
from reference.ir.element_types import F64, Array, ElementType, make_complex
from reference.ir.op import Op

_OWN_ULPS = 4.0
# Past this relative size, an operand's box is too large to take the op as nearly linear on it.
_SMALL_BOX = 2.0**-7
_CUT_ALONG_NEGATIVE_AXIS = ("sqrt", "rsqrt", "log", "log-plus-one", "power")
# Their definitions cover infinity and NaN.
_ALWAYS_DEFINED = ("abs", "sign")


def complex_rule(context: Context, op: Op, bounds: Sequence[Bound], result: ElementType) -> Bound:
    assert op.formula is not None
    element = bounds[0].element
    formula = op.formula
    sets = [flushed(context, part) for bound in bounds for part in parts(bound)]
    limits = [hull_ends(each) for each in sets]
    middle = [np.where(low == high, high, low / 2 + high / 2) for low, high in limits]

    def value_at(coordinates: Sequence[Array]) -> Array:
        operands = map(make_complex, coordinates[::2], coordinates[1::2])
        return np.asarray(formula(*operands, element=element), np.complex128)

    value = value_at(middle)
    operands = list(map(make_complex, middle[::2], middle[1::2]))
    ulps = context.profile.error_in_ulps(op, element) + context.slack + _OWN_ULPS * (element.part is F64)
    radius = ulps * _unit_of_error(op, operands, value, element.part)
    too_wide = np.zeros((), bool)
    for index, (low, high) in enumerate(limits):
        if (low < high).any():
            moved = (value_at([*middle[:index], end, *middle[index + 1 :]]) for end in (low, high))
            radius = radius + 2 * reduce(np.fmax, (np.abs(each - value) for each in moved), np.zeros(()))
            too_wide = too_wide | (high - low > _SMALL_BOX * np.abs(operands[index // 2])) | ~np.isfinite(radius)
    may_be_nan = reduce(np.logical_or, (each.nan & ~each.is_single for each in sets))
    exception = _meets_exception(context, op, operands, value, element.part) | may_be_nan
    waived = waivers(sets) | flag(exception, OPEN_FLAGS["complex-exception"]) | flag(too_wide, UNDECIDED)
    centres = (value.real, value.imag) if result.is_complex else (value.real,)
    radius = np.where(np.isfinite(radius) & np.isfinite(value), radius, 0.0)
    return from_parts([finished(context, _around(centre, radius, waived), result.part) for centre in centres])


def _around(centre: Array, radius: Array, waived: Array) -> Allowed:
    return allowed(F64, [between(centre - radius, centre + radius, F64)], np.isnan(centre), waived)


def _unit_of_error(op: Op, operands: Sequence[Array], value: Array, part: ElementType) -> Array:
    """An ULP of the result, times how much the op's defining formula magnifies the rounding of its own steps."""
    ulp = part.ulp(np.abs(value))
    if op.name == "power":  # exp(b * log(a))
        return np.asarray(ulp * (1 + np.abs(operands[1]) * (1 + np.abs(np.log(operands[0])))))
    if op.name == "atan2":  # The log of a quotient: the error is absolute, and x * x + y * y may cancel.
        y, x = (z / np.maximum(np.abs(operands[0]), np.abs(operands[1])) for z in operands)
        return np.asarray((ulp + part.unit_roundoff) * (1 + 1 / np.abs(x * x + y * y)))
    if op.name in ("logistic", "tan", "tanh"):  # Near a pole, the denominator cancels.
        return np.asarray(ulp * (1 + np.abs(value)))
    return ulp


def _meets_exception(context: Context, op: Op, operands: Sequence[Array], value: Array, part: ElementType) -> Array:
    """Where some step of a reasonable formula overflows, underflows or is invalid."""
    if op.name in _ALWAYS_DEFINED:
        overflows = np.abs(operands[0]) > part.highest
        return np.asarray(overflows & (np.isnan(operands[0]) == (op.name == "abs")))
    sizes = [np.abs(operand) for operand in operands]
    if op.name == "atan2":
        sizes = [size * size + (size > 0) * 2.0**-1074 for size in sizes]
    least = max(part.smallest_normal, flush_threshold(context, part)) / part.unit_roundoff
    found = reduce(np.logical_or, (~(size < part.highest / 4) | ((size > 0) & (size < least)) for size in sizes))
    found = found | ~(np.abs(value) < part.highest / 4) | ((np.abs(value) > 0) & (np.abs(value) < least))
    if op.name == "atan2":  # Its log is cut where the angle is a half turn, and its square root too.
        squares = operands[0] ** 2 + operands[1] ** 2
        near = 64 * part.unit_roundoff
        found = found | (np.abs(squares) < near * np.maximum(*sizes))  # The cuts meet where the squares cancel.
        found = found | (np.abs(value.real) > np.pi * (1 - near)) | (np.abs(np.angle(squares)) > np.pi * (1 - near))
    elif op.name in _CUT_ALONG_NEGATIVE_AXIS:
        z = operands[0]
        edge = -1 if op.name == "log-plus-one" else 0
        found = found | (np.signbit(z.imag) & (z.imag == 0) & (z.real < edge)) | ((z == 0) & (op.name == "power"))
    return np.asarray(found)
