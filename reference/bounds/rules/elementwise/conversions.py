"""Bounds of convert and bitcast-convert."""

from functools import partial

import numpy as np

from reference.bounds.policy.allowances import BYTE_ORDER, OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.integers import has_inner_values
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Known,
    exactly,
    flag,
    from_parts,
    hull_ends,
    move,
    parts,
    union,
    waivers,
)
from reference.bounds.sets.corners import at_any_corner, image
from reference.bounds.sets.rounding import finished, flushed, rounded, wider_types
from reference.bounds.sets.spans import Span, between
from reference.ir.element_types import F64, PRED, Array, ElementType, Kind, convert, make_complex, round_to_odd, to_bits
from reference.ir.shapes import ArrayShape
from reference.ops.conversion import bitcast_convert

_ZEROS = (-0.0, 0.0)


def convert_rule(context: Context, operand: Bound, target: ElementType) -> Bound:
    if operand.element is target:
        return operand
    sets = parts(operand)
    results = [_convert_set(context, each, target.part) for each in sets[: 1 + target.is_complex]]
    if target.is_complex and len(results) == 1:
        results.append(exactly(0.0, target.part))
    if target is PRED and len(sets) == 2:  # StableHLO ignores the imaginary part; C does not.
        is_open = hull_ends(_convert_set(context, sets[1], PRED))[1] & ~hull_ends(results[0])[0]
        results = [results[0].extended(waived=flag(is_open, OPEN_FLAGS["unspecified"]))]
    return from_parts(results)


def _convert_set(context: Context, source: Allowed, target: ElementType) -> Allowed:
    element = source.element
    if element.is_float:
        source = flushed(context, source)
    if target.is_float:
        return _to_float(context, source, target)
    result = image(partial(convert, target=target), [source], target, _ZEROS if target is PRED else ())
    if target is PRED:
        return result

    def does_not_fit(values: Array) -> Array:
        if element.is_float:
            return ~((np.trunc(values) >= target.lowest) & (np.trunc(values) < float(target.highest + 1)))
        return (
            np.asarray((values < target.lowest) | (values > target.highest)) if element.is_integer else values & False
        )

    unfit = at_any_corner(does_not_fit, [source])
    if element.is_float:
        return result.extended(waived=flag(unfit, OPEN_FLAGS["out-of-range"]))
    waived = flag(unfit, OPEN_FLAGS["integer-overflow"]) | flag(unfit & has_inner_values([source]), UNDECIDED)
    return result.extended(waived=waived)


def _to_float(context: Context, source: Allowed, target: ElementType) -> Allowed:
    in_f64 = source if source.element.is_float else image(lambda v: v.astype(np.float64), [source], F64)
    exact = in_f64 if source.element.is_float or target is F64 else image(round_to_odd, [source], F64)
    result = finished(context, exact, target)
    if target.mantissa_bits == 0:  # No neighbour of a tie is even.
        tie = at_any_corner(lambda values: np.frexp(values)[0] == 0.75, [exact])
        result = result.extended(waived=flag(tie, OPEN_FLAGS["out-of-range"]))
    if source.element.bits > target.bits and context.allows("double-rounding"):
        stops = [in_f64, *(rounded(in_f64, wide) for wide in wider_types(target))]
        result = union([result, *(rounded(stop, target) for stop in stops)])
    return result


def bitcast_rule(context: Context, operand: Bound, shape: ArrayShape) -> Bound:
    source = operand.element
    target = shape.type
    if source.bits == target.bits or source.is_complex or not context.allows(BYTE_ORDER):
        return _bitcast(operand, shape)
    flipped = partial(move, partial(np.flip, axis=-1))
    return flipped(_bitcast(operand, shape)) if source.bits > target.bits else _bitcast(flipped(operand), shape)


def _bitcast(operand: Bound, shape: ArrayShape) -> Bound:
    source = operand.element
    target = shape.type
    if isinstance(operand, Known):
        return Known(np.asarray(bitcast_convert(operand.array, shape)), operand.is_constant)
    sets = [rounded(each) for each in parts(operand)]
    waived = waivers(sets) | flag(np.logical_or.reduce([each.nan for each in sets]), OPEN_FLAGS["nan-bits"])
    if source.bits == target.bits and not source.is_complex:
        patch = None if target.is_float else partial(_top_bit_patch, source, target)
        result = image(lambda values: bitcast_convert(convert(values, source), shape), sets, target, _ZEROS, patch)
        # Patterns of one sign are in order as integers, but a run of integers may hold NaNs.
        doubtful = has_inner_values(sets) & target.is_float
        return result.extended(waived=waived | flag(doubtful, UNDECIDED))
    waived = waived | flag(np.logical_or.reduce([~each.is_single for each in sets]), UNDECIDED)
    if source.bits != target.bits:
        waived = waived[..., None] if source.bits > target.bits else np.bitwise_or.reduce(waived, axis=-1)
    lows = [hull_ends(each)[0] for each in sets]
    one_value = convert(make_complex(*lows) if source.is_complex else lows[0], source)
    return from_parts([each.extended(waived=waived) for each in Known(bitcast_convert(one_value, shape)).parts])


def _top_bit_patch(source: ElementType, target: ElementType, ends: tuple[Array, Array]) -> tuple[Span, bool]:
    """Patterns jump where the top bit changes. In unsigned types and those with one zero, no turn marks the place."""
    low, high, zero = (to_bits(convert(np.asarray(each), source)) >> source.bits - 1 for each in (*ends, -0.0))
    is_marked = source.kind is Kind.SIGNED or (zero and source.lowest < 0)
    return between(target.lowest, target.highest, target).only_where((low != high) & (not is_marked)), False
