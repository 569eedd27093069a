"""The bound from which a walk goes on after a cut."""

from collections.abc import Callable
from functools import cache, partial
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Known, Plain, allowed, as_plain, from_parts, sets_of
from reference.bounds.sets.intervals import (
    Interval,
    anywhere,
    greatest,
    has_intervals,
    holds_everywhere,
    hull_of,
    least,
    step_of,
)
from reference.bounds.sets.rounding import near
from reference.bounds.sets.spans import between
from reference.bounds.sets.summaries import median_size
from reference.instrument.sums import sum_of
from reference.ir.element_types import F64, Array, ElementType, type_of, widen
from reference.ir.module import Instruction
from reference.ir.shapes import flatten, unflatten
from reference.kernels.blocks import blocks
from reference.verdict.bounded.deferring import Deferred, forced

# Another run is followed through those legal values of each cut that share this much of the recorded one's digits.
_SHARED_DIGITS = 2 / 3
_FEW_DIGITS = 1 / 3
# In elements. A block's temporaries stay in a core's cache.
_BLOCK = 2**14


class _Room(NamedTuple):
    """How far from a value others may lie: a share of its size, or of a typical size if that is larger."""

    share: float
    typical: float

    def at(self, sizes: Array) -> Array:
        return np.asarray(np.maximum(sizes, self.typical) * self.share)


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
        return _around(value, bound, _Room(0.0, 0.0))
    return value


def _nearby(bound: Bound, received: Array, shared_digits: float = _SHARED_DIGITS) -> Bound:
    value = Known(np.asarray(received), bound.is_constant)
    if not _may_round(bound):
        return value
    return _around(value, bound, _Room(bound.element.part.unit_roundoff**shared_digits, median_size(received)))


def _may_round(bound: Bound) -> bool:
    return not isinstance(bound, Known) and bound.element.part.is_float


def _around(value: Known, bound: Bound, room: _Room) -> Bound:
    return _plain_around(value, bound, room) or _sets_around(value, bound, room)


def _sets_around(value: Known, bound: Bound, room: _Room) -> Bound:
    reach = room.at(np.abs(value.array.astype(value.element.widest))) if room.share else 0.0
    pairs = zip(value.parts, sets_of(bound), strict=True)
    sets = [near(own, whole, reach).with_history(is_product=whole.history.is_product) for own, whole in pairs]
    return from_parts(sets)


def _plain_around(value: Known, bound: Bound, room: _Room) -> Plain | None:
    """The same set, if the value is finite and within a bound that is plain or holds every number."""
    element = value.element
    dims = value.dims
    if not has_intervals(element) or 0 in dims:
        return None
    plain = None if bound is _everything(element) else as_plain(bound)
    if bound is not _everything(element) and (plain is None or plain.dims != dims):
        return None
    found = Interval(np.empty(dims), np.empty(dims))
    for index in blocks(dims, len(dims), _BLOCK):
        centre = np.asarray(widen(np.asarray(value.array[index])), np.float64)
        nearby = _interval_around(centre, element, room)
        if not nearby.is_finite:
            return None
        if plain:
            whole = hull_of([each.mapped(itemgetter(index)) for each in plain.intervals])
            if not holds_everywhere(whole, centre):
                return None
            nearby = Interval(greatest([nearby.low, whole.low]), least([nearby.high, whole.high]))
        found.low[index] = nearby.low
        found.high[index] = nearby.high
    return Plain(element, (found,), is_product=bool(plain and plain.is_product))


def _interval_around(centre: Array, element: ElementType, room: _Room) -> Interval:
    sizes = np.abs(centre)
    reach = step_of(sizes, element) / 2
    is_zero = sizes == 0
    if anywhere(is_zero):  # It may have been flushed.
        reach = np.maximum(reach, is_zero * element.smallest_normal)
    if room.share:
        reach = np.maximum(reach, room.at(sizes))
    return Interval(centre - reach, centre + reach)


def _rounds_past_shared_digits(context: Context, instruction: Instruction) -> bool:
    """Whether it is a product so long that its bound would not narrow what another run may hold."""
    found = sum_of(instruction)
    if found is None or not found.is_product:
        return False
    error = found.terms * context.profile.coarsest_partial_sum(found.coarsest).unit_roundoff
    return bool(error >= found.element.unit_roundoff**_SHARED_DIGITS)
