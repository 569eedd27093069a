"""How far each result of an elementwise op is from the exact one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reference import Builder, Module
from reference.bounds.policy.allowances import BYTE_ORDER, REWRITES
from reference.bounds.policy.profile import Profile
from reference.ir.element_types import Array, ElementType, Kind, convert, type_of
from reference.ir.op import Op, OpClass
from reference.verdict.bounded.search import judge_flat

_JUDGED_AT_ONCE = 2**18


@dataclass(frozen=True)
class Errors:
    # In ULPs, or for integers in ones. Infinite between NaN or infinity and a number; 0 where an allowance excuses it.
    sizes: Array
    wrong: Array  # Outside the profile's bounds.
    excused: Array  # Flushed to zero, or left open by the specs.
    unproven: Array  # Outside the bounds, at an input of which the profile promises nothing.
    distances: Array  # As `sizes`, but absolute.


def program_of(op: Op, element: ElementType, count: int) -> Module:
    b = Builder(f"sweep_{op.name}")
    return b.build(b.op(op.name, *[b.parameter(f"{element}[{count}]") for _ in range(op.arity or 1)]))


def exact_results(op: Op, operands: Sequence[Array]) -> Array:
    """In a type with more digits: f64 or, for f64 itself, the C compiler's long double."""
    assert op.formula
    element = type_of(operands[0])
    if element.kind not in Kind.INEXACT or op.op_class not in (OpClass.ROUNDED, OpClass.APPROXIMATE):
        exact = op.define(*operands)
        return np.asarray(exact, type_of(exact).widest)
    longer = np.clongdouble if element.is_complex else np.longdouble
    wide = longer if element.part.bits == 64 else element.widest
    return np.asarray(op.formula(*(each.astype(wide) for each in operands), element=element))


def errors_of(op: Op, operands: Sequence[Array], received: Array, profile: Profile) -> Errors:
    element = type_of(operands[0])
    result = type_of(received)
    exact = exact_results(op, operands)
    got = received.astype(result.widest)
    if result.kind in Kind.INEXACT:
        sizes, is_rounded = _in_ulps(got, exact, result)
        is_tiny = _is_flushable(profile, result, exact)
        for each in operands:
            is_tiny |= _is_flushable(profile, element, each.astype(element.widest))
        # Within this, the bounds need not be asked. An exact zero, infinity or NaN leaves no room.
        has_room = (exact != 0) & np.isfinite(exact) & (np.signbit(got.real) == np.signbit(exact.real))
        is_doubtful = ~is_rounded & (is_tiny | ~(has_room & (sizes <= profile.error_in_ulps(op, element))))
    else:
        sizes = np.abs(got.astype(np.longdouble) - exact.astype(np.longdouble)).astype(np.float64)
        is_doubtful = got != exact
        is_tiny = np.zeros(got.shape, bool)
    wrong, unproven, is_open = _judged(op, operands, received, np.flatnonzero(is_doubtful), profile)
    excused = is_doubtful & ~wrong & ~unproven & (is_tiny | is_open | np.isinf(sizes))
    distances = np.abs(got - exact).astype(np.float64) if result.kind in Kind.INEXACT else sizes
    return Errors(np.where(excused, 0, sizes), wrong, excused, unproven, distances)


def _in_ulps(got: Array, exact: Array, element: ElementType) -> tuple[Array, Array]:
    """And where the result is the exact one, rounded. A complex error counts in ULPs of the modulus."""
    part = element.part
    nearest = convert(exact.astype(element.widest), element).astype(element.widest)
    pairs = ((got.real, nearest.real), (got.imag, nearest.imag)) if element.is_complex else ((got, nearest),)
    is_rounded = np.all([_is_same(theirs, ours) for theirs, ours in pairs], 0)
    sizes = np.abs(got - exact) / part.ulp(np.minimum(np.abs(exact), part.highest).astype(np.float64))
    is_beyond = is_rounded & ~((np.abs(exact) <= part.highest) & (sizes <= 1))
    return np.where(is_beyond, 0, np.where(np.isnan(sizes), np.inf, sizes)).astype(np.float64), is_rounded


def _is_same(theirs: Array, ours: Array) -> Array:
    is_equal = (theirs == ours) & (np.signbit(theirs) == np.signbit(ours))
    return is_equal | (np.isnan(theirs) & np.isnan(ours))


def _is_flushable(profile: Profile, element: ElementType, values: Array) -> Array:
    least = element.part.smallest_normal if element.part.name in profile.flushed_types else 0.0
    parts = (values.real, values.imag) if element.is_complex else (values,)
    return np.asarray(np.any([(np.abs(each) <= least) & (each != 0) for each in parts], 0))


def _judged(
    op: Op, operands: Sequence[Array], received: Array, places: Array, profile: Profile
) -> tuple[Array, Array, Array]:
    """Which are wrong, which are unproven, and which the specs leave open."""
    wrong = np.zeros(received.shape, bool)
    unproven = np.zeros(received.shape, bool)
    is_open = np.zeros(received.shape, bool)
    for start in range(0, places.size, _JUDGED_AT_ONCE):
        some = places[start : start + _JUDGED_AT_ONCE]
        module = program_of(op, type_of(operands[0]), some.size)
        inputs = [each[some] for each in operands]
        (verdict,) = judge_flat(module, inputs, [received[some]], profile, None, {*REWRITES} - {BYTE_ORDER}).outputs
        wrong[some] = verdict.wrong
        unproven[some] = verdict.unproven
        is_open[some] = np.any([each.waived & profile.open_flags != 0 for each in verdict.sets], 0)
    return wrong, unproven, is_open
