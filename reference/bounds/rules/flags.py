"""How waivers pass through an op that computes: open values spread, and choices blur."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

import numpy as np

from reference.bounds.policy.allowances import ANY_OPEN, BLURRED, SPREAD, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, Bound, Bounds, Known, from_parts, parts, sets_of
from reference.bounds.sets.widths import may_be_nan_or_number, too_wide, typical_size
from reference.ir.element_types import Array
from reference.ir.op import Op, OpClass
from reference.ir.shapes import flatten, map_leaves


def spread(context: Context, waived: Array) -> Array:
    """The flags of what is computed from these elements. An open value is open for its own element alone."""
    was_open = (waived & context.profile.open_flags) != 0
    return np.asarray((waived & ~ANY_OPEN) | flag(was_open, SPREAD))


def with_flags(context: Context, op: Op, rule: Callable[..., Bounds], *operands: Bounds) -> Bounds:
    """The rule's result. Operands that the op only passes on keep their flags as they are."""
    passed_on = range(len(operands))[op.passes_on]
    # Rules tell `x * x` from `x * y` by identity, so one operand must stay one object.
    changed: dict[int, Bounds] = {}
    given = []
    for number, operand in enumerate(operands):
        if number in passed_on:
            given.append(operand)
            continue
        if id(operand) not in changed:
            changed[id(operand)] = map_leaves(partial(_with_spread_flags, context), operand)
        given.append(changed[id(operand)])
    sources = tuple(changed.values()) if op.is_elementwise else operands
    return map_leaves(partial(_with_own_flags, context, op, flatten(sources)), rule(*given))


def _with_spread_flags(context: Context, operand: Bound) -> Bound:
    if not _has_flags(operand, ANY_OPEN):
        return operand
    return _reflagged(operand, partial(spread, context))


def _with_own_flags(context: Context, op: Op, sources: Sequence[Bound], result: Bound) -> Bound:
    closed = ANY_OPEN & ~context.profile.open_flags
    if _has_flags(result, closed):
        result = _reflagged(result, lambda waived: waived & ~closed)
    is_blurred = _blurred(op, sources, result)
    if is_blurred.any():
        result = _reflagged(result, lambda waived: waived | flag(is_blurred, BLURRED))
    return result


def _blurred(op: Op, sources: Sequence[Bound], result: Bound) -> Array:
    """Where the result has several answers, or may be NaN, only because an operand's bound is too wide.

    Such a set can look narrow, as "true or false" does, and yet hold no evidence.
    """
    nowhere = np.zeros((), bool)
    floats = [each for each in sources if not isinstance(each, Known) and each.element.part.is_float]
    if isinstance(result, Known) or not floats:
        return nowhere
    is_open = reduce(np.logical_or, (_is_open_choice(op, each) for each in sets_of(result)))
    if not is_open.any():
        return nowhere
    masks = [too_wide(each, typical_size(each)) for operand in floats for each in parts(operand)]
    if not op.is_elementwise:
        masks = [np.asarray(mask.any()) for mask in masks]
    return np.asarray(is_open & reduce(np.logical_or, masks))


def _is_open_choice(op: Op, values: Allowed) -> Array:
    if op.op_class is OpClass.DISCRETE or not values.element.is_float:
        return ~values.is_single
    return may_be_nan_or_number(values) if values.nan.any() else np.zeros((), bool)


def _has_flags(bound: Bound, flags: np.uint16) -> bool:
    if isinstance(bound, Known):
        return False
    return any(each.waived.any() and (each.waived & flags).any() for each in sets_of(bound))


def _reflagged(bound: Bound, change: Callable[[Array], Array]) -> Bound:
    def changed(values: Allowed) -> Allowed:
        if values.history.held:
            values = values.with_history(held=changed(values.history.held))
        return replace(values, waived=np.broadcast_to(change(values.waived), values.dims))

    return from_parts([changed(each) for each in sets_of(bound)])
