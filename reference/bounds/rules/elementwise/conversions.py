"""Bounds of convert, reduce-precision and bitcast-convert."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.policy.rounding_modes import RoundingMode
from reference.bounds.rules.elementwise.integers import has_inner_values
from reference.bounds.rules.elementwise.unrounded import before_rounding
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Known,
    allowed,
    exactly,
    from_parts,
    hull_ends,
    move,
    parts,
    waivers,
)
from reference.bounds.sets.corners import Ends, at_any_corner, image
from reference.bounds.sets.rounding import finished, flushed, rounded, wider_types
from reference.bounds.sets.spans import Numbers, Span, between, ends
from reference.bounds.sets.unions import any_nan, union
from reference.ir.element_types import F64, PRED, Array, ElementType, Kind, convert, make_complex, round_to_odd, to_bits
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape
from reference.ops.conversion import bitcast_convert

_ZEROS = (-0.0, 0.0)
# What frexp gives halfway between two powers of two. With no mantissa bits, neither neighbour of that tie is even.
_TIE_FRACTION = 0.75


def convert_rule(context: Context, operand: Bound, target: ElementType) -> Bound:
    if operand.element is target:
        return operand
    sets = parts(operand)
    is_complex = len(sets) == 2
    real = _convert_set(context, sets[0], target.part)
    if target.is_complex:
        imaginary = _convert_set(context, sets[1], target.part) if is_complex else exactly(0.0, target.part)
        return from_parts([real, imaginary])
    if target is PRED and is_complex:  # StableHLO ignores the imaginary part; C does not.
        _, may_be_imaginary = hull_ends(_convert_set(context, sets[1], PRED))
        is_surely_true, _ = hull_ends(real)
        return real.extended(waived=flag(may_be_imaginary & ~is_surely_true, OPEN_FLAGS[Allowance.UNSPECIFIED]))
    return real


def _convert_set(context: Context, source: Allowed, target: ElementType) -> Allowed:
    if source.element.is_float:
        source = flushed(context, source)
    if target.is_float:
        return _to_float(context, source, target)
    if target is PRED:
        return image(partial(convert, target=PRED), [source], PRED, _ZEROS)
    return _to_integer(source, target)


def _to_integer(source: Allowed, target: ElementType) -> Allowed:
    element = source.element

    def does_not_fit(values: Array) -> Array:
        if element.is_float:
            whole = np.trunc(values)
            return ~((whole >= target.lowest) & (whole < float(target.highest + 1)))
        if element.is_integer:
            return np.asarray((values < target.lowest) | (values > target.highest))
        return np.zeros_like(values, bool)

    result = image(partial(convert, target=target), [source], target)
    is_unfit = at_any_corner(does_not_fit, [source])
    if element.is_float:
        return result.extended(waived=flag(is_unfit, OPEN_FLAGS[Allowance.OUT_OF_RANGE]))
    # Wrapping is not monotone, so the ends say nothing of the values between them.
    is_torn = is_unfit & has_inner_values([source])
    return result.extended(waived=flag(is_unfit, OPEN_FLAGS[Allowance.INTEGER_OVERFLOW]) | flag(is_torn, UNDECIDED))


def _to_float(context: Context, source: Allowed, target: ElementType) -> Allowed:
    in_f64 = source
    exact = source
    if not source.element.is_float:
        in_f64 = image(lambda values: values.astype(np.float64), [source], F64)
        # An integer may not fit f64. Rounded to odd there, it still rounds to a narrower type as it should.
        exact = in_f64 if target is F64 else image(round_to_odd, [source], F64)
    result = finished(context, exact, target)
    if target.mantissa_bits == 0:
        is_tie = at_any_corner(lambda values: np.frexp(values)[0] == _TIE_FRACTION, [exact])
        result = result.extended(waived=flag(is_tie, OPEN_FLAGS[Allowance.OUT_OF_RANGE]))
    stops = []
    if source.element.bits > target.bits and context.allows(Allowance.DOUBLE_ROUNDING):
        stops = [in_f64, *(rounded(in_f64, wide) for wide in wider_types(target))]
        result = union([result, *(rounded(stop, target) for stop in stops)])
    mode = context.profile.rounding.get(target.name)
    if mode and context.allows(Allowance.CONVERT_MODE):
        result = union([result, *(_directed(mode, each, target) for each in (exact, *stops))])
    if context.allows(Allowance.CONVERT_ROUNDING):
        result = union([result, _neighbours(source, exact, target)])
    return result


def _directed(mode: RoundingMode, exact: Allowed, target: ElementType) -> Allowed:
    return rounded(image(partial(mode.to_digits_of, target), [exact], F64), target)


def _neighbours(source: Allowed, exact: Allowed, target: ElementType) -> Allowed:
    """What any direction of rounding gives. Past the range, the neighbours are the largest number and infinity."""
    if target is F64:
        return before_rounding(exact, at_any_corner(partial(_loses_digits_in_f64, source.element), [source]))

    def toward(to_whole: Callable[[Array], Array], values: Array) -> Array:
        step = target.ulp(values)
        return np.asarray(to_whole(values / step) * step)

    spans = []
    for span in exact.spans:
        low, high = ends(span, F64)
        below = np.where(low == np.inf, low, np.minimum(toward(np.floor, low), target.highest))
        above = np.where(high == -np.inf, high, np.maximum(toward(np.ceil, high), target.lowest))
        if not target.has_infinity:
            below = below.clip(target.lowest, target.highest)
            above = above.clip(target.lowest, target.highest)
        spans.append(between(below, above, F64))
    return rounded(allowed(target, spans, exact.nan), target)


def _loses_digits_in_f64(element: ElementType, values: Array) -> Array:
    if not element.is_integer:
        return np.zeros(values.shape, bool)
    as_floats = values.astype(np.float64)
    return np.asarray((convert(as_floats, element) != values) | (as_floats >= float(element.highest + 1)))


def reduce_precision_rule(op: Op, operand: Allowed, attributes: Mapping[str, Any]) -> Allowed:
    """The op looks at bits, so its operand must be values of their type."""
    element = operand.element
    settled = rounded(operand)
    result = image(lambda values: op.define(convert(values, element), **attributes), [settled], element)
    if attributes["mantissa_bits"] != 0:
        return result
    is_tie = at_any_corner(lambda values: np.abs(np.frexp(values)[0]) == _TIE_FRACTION, [settled])
    # A format with no mantissa has no NaN either. XLA keeps it, and StableHLO's interpreter gives infinity.
    return result.extended(waived=flag(is_tie | settled.nan, OPEN_FLAGS[Allowance.UNSPECIFIED]))


def bitcast_rule(context: Context, operand: Bound, shape: ArrayShape) -> Bound:
    source = operand.element
    target = shape.type
    if source.bits == target.bits or source.is_complex or not context.allows(Allowance.BYTE_ORDER):
        return _bitcast(operand, shape)
    # The narrower side has the wider one's parts along its last axis.
    reverse_parts = partial(np.flip, axis=-1)
    if source.bits > target.bits:
        return move(reverse_parts, _bitcast(operand, shape))
    return _bitcast(move(reverse_parts, operand), shape)


def _bitcast(operand: Bound, shape: ArrayShape) -> Bound:
    if isinstance(operand, Known):
        return Known(np.asarray(bitcast_convert(operand.array, shape)), operand.is_constant)
    source = operand.element
    sets = [rounded(each) for each in parts(operand)]
    waived = waivers(sets) | flag(any_nan(sets), OPEN_FLAGS[Allowance.NAN_BITS])
    if source.bits == shape.type.bits and not source.is_complex:
        return _bitcast_spans(sets[0], shape, waived)
    return _bitcast_one_value(source, sets, shape, waived)


def _bitcast_spans(values: Allowed, shape: ArrayShape, waived: Array) -> Allowed:
    """Patterns of one sign are in order as integers, but a run of integers may hold NaNs."""
    source = values.element
    target = shape.type
    patch = None if target.is_float else partial(_top_bit_patch, source, target)
    result = image(lambda corner: bitcast_convert(convert(corner, source), shape), [values], target, _ZEROS, patch)
    is_doubtful = has_inner_values([values]) & target.is_float
    return result.extended(waived=waived | flag(is_doubtful, UNDECIDED))


def _bitcast_one_value(source: ElementType, sets: Sequence[Allowed], shape: ArrayShape, waived: Array) -> Bound:
    """Splitting or joining patterns keeps no order. So one value is followed, and any others are unproven."""
    varies = reduce(np.logical_or, (~each.is_single for each in sets))
    waived = waived | flag(varies, UNDECIDED)
    if source.bits > shape.type.bits:
        waived = waived[..., None]
    elif source.bits < shape.type.bits:
        waived = np.bitwise_or.reduce(waived, axis=-1)
    lows = [hull_ends(each)[0] for each in sets]
    lowest = make_complex(*lows) if source.is_complex else lows[0]
    result = Known(bitcast_convert(convert(lowest, source), shape))
    return from_parts([each.extended(waived=waived) for each in result.parts])


def _top_bit_patch(source: ElementType, target: ElementType, limits: Ends) -> tuple[Span, bool]:
    """Patterns jump where the top bit changes. In unsigned types and those with one zero, no turn marks the place."""

    def top_bit(values: Numbers) -> Array:
        return to_bits(convert(np.asarray(values), source)) >> (source.bits - 1)

    low, high = limits
    has_minus_zero = bool(top_bit(-0.0)) and source.lowest < 0
    is_marked = source.kind is Kind.SIGNED or has_minus_zero
    jumps = (top_bit(low) != top_bit(high)) & (not is_marked)
    return between(target.lowest, target.highest, target).only_where(jumps), False
