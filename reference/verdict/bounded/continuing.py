"""The bound from which a walk goes on after a cut."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Known, Plain, allowed, as_plain, from_parts, sets_of
from reference.bounds.sets.intervals import Interval, greatest, holds_everywhere, hull_of, least, step_of
from reference.bounds.sets.rounding import near
from reference.bounds.sets.spans import between
from reference.bounds.sets.summaries import median_size
from reference.instrument.sums import sum_of
from reference.ir.element_types import F64, Array, ElementType, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import flatten, unflatten
from reference.verdict.bounded.deferring import Deferred, forced

# Another run is followed through those legal values of each cut that share this much of the recorded one's digits.
_SHARED_DIGITS = 2 / 3
_FEW_DIGITS = 1 / 3


def from_recorded(context: Context, mark: Instruction, bound: Any, value: Any) -> Any:
    """What the cut's users may have seen: its value or, where that is allowed, anything that rounds to it."""
    return _for_each_array(partial(_recorded, context), mark, bound, value)


def near_another_run(context: Context, mark: Instruction, bound: Any, value: Any) -> Any:
    """What another run of the same program may have held there, if it agrees with the recorded one."""
    if isinstance(bound, Deferred) and _rounds_past_shared_digits(context, mark):
        bound = anything_like(value)
    return _for_each_array(_nearby, mark, bound, value)


def part_of_the_bound(mark: Instruction, bound: Any, value: Any) -> Any:
    """The part around the recorded value. It is wide, but stays finite however deep the program is."""
    return _for_each_array(partial(_nearby, shared_digits=_FEW_DIGITS), mark, bound, value)


def anything_like(received: Array) -> Bound:
    element = type_of(received)
    if not element.part.is_float:
        return Known(received)
    return _everything(element)


@cache
def _everything(element: ElementType) -> Bound:
    numbers = allowed(element.part, [between(-np.inf, np.inf, F64)])
    return from_parts([numbers, numbers] if element.is_complex else [numbers])


def _for_each_array(rule: Callable[[Bound, Array], Bound], mark: Instruction, bound: Any, value: Any) -> Any:
    if isinstance(bound, Deferred):
        return Deferred(rule, (bound, value))
    return unflatten([mark.shape], map(rule, flatten(forced(bound)), flatten(value)))[0]


def _recorded(context: Context, bound: Bound, received: Array) -> Bound:
    value = Known(np.asarray(received), bound.is_constant)
    if not _may_round(bound):
        return value
    is_product = bound.is_product if isinstance(bound, Plain) else sets_of(bound)[0].history.is_product
    if context.allows(Allowance.EXCESS_PRECISION) or (is_product and context.allows(Allowance.FMA)):
        return _around(value, bound, room=np.zeros(()))
    return value


def _nearby(bound: Bound, received: Array, shared_digits: float = _SHARED_DIGITS) -> Bound:
    value = Known(np.asarray(received), bound.is_constant)
    if not _may_round(bound):
        return value
    sizes = np.abs(received.astype(bound.element.widest))
    room = np.maximum(sizes, median_size(sizes)) * bound.element.part.unit_roundoff**shared_digits
    return _around(value, bound, room)


def _may_round(bound: Bound) -> bool:
    return not isinstance(bound, Known) and bound.element.part.is_float


def _around(value: Known, bound: Bound, room: Array) -> Bound:
    plain = _plain_around(value, bound, room)
    if plain:
        return plain
    pairs = zip(value.parts, sets_of(bound), strict=True)
    sets = [near(own, whole, room).with_history(is_product=whole.history.is_product) for own, whole in pairs]
    return from_parts(sets)


def _plain_around(value: Known, bound: Bound, room: Array) -> Plain | None:
    """What `near` gives, if the value is finite and within a bound that is plain or holds every number."""
    own = as_plain(value)
    if own is None:
        return None
    ((centre, _),) = own.intervals
    step = np.where(centre == 0, own.element.smallest_normal, step_of(np.abs(centre), own.element) / 2)
    room = np.maximum(step, room)
    nearby = Interval(centre - room, centre + room)
    if bound is _everything(own.element):
        return Plain(own.element, (nearby,))
    plain = as_plain(bound)
    if plain is None:
        return None
    whole = hull_of(plain.intervals)
    if not holds_everywhere(whole, centre):
        return None
    within = Interval(greatest([nearby.low, whole.low]), least([nearby.high, whole.high]))
    return Plain(own.element, (within,), is_product=plain.is_product)


def _rounds_past_shared_digits(context: Context, instruction: Instruction) -> bool:
    """Whether it is a product so long that its bound would not narrow what another run may hold."""
    found = sum_of(instruction)
    if found is None or not found.is_product:
        return False
    error = found.terms * context.profile.coarsest_partial_sum(found.coarsest).unit_roundoff
    return bool(error >= found.element.unit_roundoff**_SHARED_DIGITS)
