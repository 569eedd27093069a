"""Bounds of sort. Elements whose order is not settled form a run, and each place in a run may hold any of them."""

from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Bounds,
    Known,
    allowed,
    as_known,
    from_parts,
    hull_ends,
    is_certain,
    move,
    parts,
    typical,
    waivers,
    with_waivers,
)
from reference.bounds.sets.spans import MOST_SPANS, Mask, Span
from reference.bounds.sets.unions import either
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array, convert, type_of
from reference.ir.module import Instruction
from reference.ir.op import Region
from reference.kernels.sort import fast_order, interleaved, is_unordered
from reference.kernels.table import fast_domain
from reference.ops.reduction import one_or_tuple


@dataclass(frozen=True)
class Rearrangement:
    """The law of a sort's result: each of a run's elements comes once."""

    runs: Array  # A number for each run. The sorted dimension is last here and in `members`.
    members: Array
    dimension: int
    is_all_that_holds: bool  # Not so if a run is one only because the bounds of its keys overlap.

    def misfit(self, values: Array) -> str:
        given = self._sorted_in_runs(self.members)
        taken = self._sorted_in_runs(np.moveaxis(values.astype(type_of(values).widest), self.dimension, -1))
        is_same = np.array_equal(given, taken, equal_nan=given.dtype.kind == "f")
        return "" if is_same else "among elements that tie, one is lost and another comes in its place"

    def _sorted_in_runs(self, rows: Array) -> Array:
        flat = rows.ravel()
        return flat[np.lexsort((flat, self.runs.ravel()))]


def sort_rule(
    context: Context,
    instruction: Instruction,
    *operands: Bound,
    dimensions: tuple[int],
    is_stable: bool,
    to_apply: Region,
) -> Bounds:
    (dimension,) = dimensions
    if operands[0].dims[dimension] < 2 or 0 in operands[0].dims:
        return one_or_tuple(operands)
    # Each operand with the sorted dimension last, in the order that its typical values take.
    rows = [move(lambda array: np.moveaxis(array, dimension, -1), operand) for operand in operands]
    exact = Interpreter(fast_domain).plan(to_apply.computation)
    order = fast_order(list(map(typical, rows)), exact)
    rows = [move(lambda array: np.take_along_axis(array, order, -1), row) for row in rows]

    # The comparator has two parameters for each operand.
    key_numbers = [each.attributes["number"] // 2 for each in to_apply.computation.live if each.is_parameter]
    compared = _with_known_nans(rows, key_numbers, to_apply)
    keys = [compared[number] for number in key_numbers]
    has_no_order: Mask = False
    if exact.is_elementwise:
        has_no_order = is_unordered(list(map(typical, rows)), exact)[..., None]
    has_waived_key = any(waivers(parts(key)).any() for key in keys if not isinstance(key, Known))
    waived = flag(has_no_order, OPEN_FLAGS[Allowance.UNORDERED]) | flag(has_waived_key, UNDECIDED)

    keeps_ties = is_stable or not context.allows(Allowance.TIE_ORDER)
    starts = _run_starts(compared, keys, keeps_ties, to_apply)
    has_known_keys = all(map(as_known, keys))
    results = [_sorted_operand(row, starts, waived, dimension, has_known_keys) for row in rows]
    return one_or_tuple(results)


def _with_known_nans(rows: list[Bound], key_numbers: list[int], comparator: Region) -> list[Bound]:
    """A computed NaN has no known sign. Where the comparator ignores that, as JAX's does, any sign can stand for it."""
    with_nans = {number for number in key_numbers if _is_known_but_for_nans(rows[number])}
    if not with_nans:
        return rows

    def signed(signs: Array) -> list[Bound]:
        return [_with_signs(row, signs) if number in with_nans else row for number, row in enumerate(rows)]

    alternating = np.resize([1.0, -1.0], rows[0].dims[-1])
    first, *others = (signed(signs) for signs in (np.ones(()), -np.ones(()), alternating, -alternating))
    answers = _compare_neighbours(comparator, first, first)
    ignores_signs = all(np.array_equal(answers, _compare_neighbours(comparator, each, each)) for each in others)
    return first if ignores_signs else rows


def _is_known_but_for_nans(row: Bound) -> bool:
    if isinstance(row, Known) or not row.element.is_float or not is_certain(row).all():
        return False
    (values,) = parts(row)
    # A value in excess precision is single, and yet no value of its type.
    is_of_its_type = typical(row).astype(np.float64) == hull_ends(values)[0]
    return bool(values.nan.any() and (values.nan | is_of_its_type).all())


def _with_signs(row: Bound, signs: Array) -> Known:
    values = typical(row).astype(np.float64)
    return Known(convert(np.where(parts(row)[0].nan, np.copysign(np.nan, signs), values), row.element))


def _sorted_operand(row: Bound, starts: Array, waived: Array, dimension: int, has_known_keys: bool) -> Bound:
    is_settled = starts.all()
    result = row if is_settled else _any_of_run(row, starts)
    result = move(lambda array: np.moveaxis(array, -1, dimension), with_waivers(result, waived))
    if is_settled or not isinstance(row, Known) or waived.any():
        return result
    runs = np.cumsum(starts).reshape(starts.shape)
    sets = []
    for part, given in zip(parts(result), row.parts, strict=True):
        members, _ = hull_ends(given)
        sets.append(part.with_history(law=Rearrangement(runs, members, dimension, has_known_keys)))
    return from_parts(sets)


class _Neighbours(NamedTuple):
    """For each element and the next, what the comparator may say: that the earlier precedes, or that the later does."""

    surely_before: Array
    possibly_before: Array
    surely_after: Array
    possibly_after: Array

    @property
    def are_definite(self) -> Array:
        return (self.surely_before == self.possibly_before) & (self.surely_after == self.possibly_after)


def _compare_neighbours(comparator: Region, earlier_rows: list[Bound], later_rows: list[Bound]) -> _Neighbours:
    earlier = [move(lambda array: array[..., :-1], row) for row in earlier_rows]
    later = [move(lambda array: array[..., 1:], row) for row in later_rows]

    def precedes(first: list[Bound], second: list[Bound]) -> list[Array]:
        answer = parts(comparator(*interleaved(first, second)))[0]
        return [np.broadcast_to(end, earlier[0].dims) for end in hull_ends(answer)]

    return _Neighbours(*precedes(earlier, later), *precedes(later, earlier))


def _with_first(between_neighbours: Array) -> Array:
    """A mask of the places after each pair's first element, and of each row's first place."""
    return np.concatenate([np.ones_like(between_neighbours[..., :1]), between_neighbours], axis=-1)


def _run_starts(rows: list[Bound], keys: list[Bound], keeps_ties: bool, comparator: Region) -> Array:
    """The places that no element can cross: all before them surely stay before."""
    pairs = _compare_neighbours(comparator, rows, rows)
    is_kept_tie = ~pairs.possibly_before & keeps_ties
    follows_neighbour = _with_first(~pairs.possibly_after & (pairs.surely_before | is_kept_tie))
    if all(isinstance(key, Known) for key in keys) and pairs.are_definite.all():
        return follows_neighbour

    # Neighbours are not enough: a wide set may reach past several narrow ones.
    up_to_here = [_running_hulls(row, step=1) for row in rows]
    from_here_on = [_running_hulls(row, step=-1) for row in rows]
    sides = _compare_neighbours(comparator, up_to_here, from_here_on)
    starts = _with_first(sides.surely_before & ~sides.possibly_after)

    # Within a run that holds no doubt at all, neighbours do settle the order.
    has_certain_keys = reduce(np.logical_and, map(is_certain, keys), np.ones((), bool))
    is_doubtful = ~has_certain_keys | (~starts & ~_with_first(pairs.are_definite))
    is_in_doubtful_run = _over_runs(np.logical_or, is_doubtful, starts)
    return np.asarray(starts | (follows_neighbour & ~is_in_doubtful_run))


def _running_hulls(row: Bound, step: int) -> Bound:
    """At each place, the hull of all the sets up to it, from the start or from the end."""

    def running(ufunc: np.ufunc, array: Array) -> Array:
        return np.asarray(ufunc.accumulate(array[..., ::step], axis=-1)[..., ::step])

    sets = []
    for part in parts(row):
        low, high = part.hull
        span = Span(running(np.minimum, low), running(np.maximum, high))
        sets.append(allowed(part.element, [span], running(np.logical_or, part.nan)))
    return from_parts(sets)


def _over_runs(ufunc: np.ufunc, values: Array, starts: Array) -> Array:
    """At each place, the values of its whole run, reduced."""
    flat = np.broadcast_to(values, starts.shape).ravel()
    totals = ufunc.reduceat(flat, np.flatnonzero(starts))
    run_numbers = np.cumsum(starts) - 1
    return np.asarray(totals[run_numbers].reshape(starts.shape))


def _any_of_run(row: Bound, starts: Array) -> Bound:
    """A short run keeps its elements apart; a long one is their hull."""
    places = np.arange(starts.size).reshape(starts.shape)
    first = _over_runs(np.minimum, places, starts)
    last = _over_runs(np.maximum, places, starts)
    is_long = last - first >= MOST_SPANS

    def member(number: int) -> Bound:
        chosen = np.minimum(first + number, last)
        return move(lambda array: array.ravel()[chosen], row)

    def hull_if_long(part: Allowed) -> Allowed:
        low, high = part.hull
        span = Span(_over_runs(np.minimum, low, starts), _over_runs(np.maximum, high, starts))
        nan = _over_runs(np.logical_or, part.nan, starts)
        waived = _over_runs(np.bitwise_or, part.waived, starts)
        return allowed(part.element, [span], nan, waived).only_where(is_long)

    members = [member(number) for number in range(MOST_SPANS)]
    hulls = from_parts([hull_if_long(part) for part in parts(row)])
    return either([*members, hulls])
