"""What `unsigned-zero` admits: -0 may be read or stored as +0, and a computed zero may have either sign."""

from dataclasses import replace

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, Bound, from_parts, sets_of
from reference.bounds.sets.spans import Span, point
from reference.ir.element_types import F64, Array


def both_zeros(where: Array) -> list[Span]:
    """They stay apart, so that their reciprocals are two values, and not all that lies between those."""
    return [point(zero, F64).only_where(where) for zero in (-0.0, 0.0)]


def as_read(context: Context, bound: Bound) -> Bound:
    """If nothing is added, it is the same object."""
    return _with_both_zeros(context, bound, (-0.0,))


def as_computed(context: Context, bound: Bound) -> Bound:
    return _with_both_zeros(context, bound, (-0.0, 0.0))


def _with_both_zeros(context: Context, bound: Bound, zeros: tuple[float, ...]) -> Bound:
    if not context.profile.permits(Allowance.UNSIGNED_ZERO) or not bound.element.part.is_float:
        return bound
    sets = sets_of(bound)
    changed = [_set_with_both_zeros(context, each, zeros) for each in sets]
    is_same = all(new is old for new, old in zip(changed, sets, strict=True))
    return bound if is_same else from_parts(changed)


def _set_with_both_zeros(context: Context, values: Allowed, zeros: tuple[float, ...]) -> Allowed:
    has_zero = np.logical_or.reduce([values.holds(np.asarray(zero)) for zero in zeros])
    if not has_zero.any() or not context.allows(Allowance.UNSIGNED_ZERO):
        return values
    if values.history.held:
        values = values.with_history(held=_set_with_both_zeros(context, values.history.held, zeros))
    return replace(values, spans=values.extended(both_zeros(has_zero)).spans)
