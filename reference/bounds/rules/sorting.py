"""Bounds of sort. Elements whose order is not settled form a run, and each place in a run may hold any of them."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import (
    Allowed,
    Bound,
    Known,
    allowed,
    either,
    flag,
    from_parts,
    hull_ends,
    is_certain,
    move,
    parts,
    typical,
    waivers,
    with_waivers,
)
from reference.bounds.sets.spans import MOST_SPANS, Span
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.op import Region
from reference.kernels.sort import fast_order, interleaved, is_unordered
from reference.kernels.table import fast_domain
from reference.ops.reduction import one_or_tuple


@dataclass(frozen=True)
class Rearrangement:
    """What sets for single elements cannot say: that each of a run's elements comes once."""

    runs: Array  # A number for each run. The sorted dimension is last here and in `members`.
    members: Array
    dimension: int

    def misfit(self, values: Array) -> str:
        given, taken = (
            each.ravel()[np.lexsort((each.ravel(), self.runs.ravel()))]
            for each in (self.members, np.moveaxis(values, self.dimension, -1))
        )
        is_same = np.array_equal(given, taken, equal_nan=given.dtype.kind == "f")
        return "" if is_same else "among elements that tie, one is lost and another comes in its place"


def sort_rule(
    context: Context,
    instruction: Instruction,
    *operands: Bound,
    dimensions: tuple[int],
    is_stable: bool,
    to_apply: Region,
) -> Any:
    if operands[0].dims[dimensions[0]] < 2 or 0 in operands[0].dims:
        return one_or_tuple(operands)
    rows = [move(lambda array: np.moveaxis(array, dimensions[0], -1), operand) for operand in operands]
    exact = Interpreter(fast_domain).plan(to_apply.computation)
    order = fast_order(list(map(typical, rows)), exact)
    rows = [move(lambda array: np.take_along_axis(array, order, -1), row) for row in rows]
    read = [rows[each.attributes["number"] // 2] for each in to_apply.computation.live if each.is_parameter]
    unordered = is_unordered(list(map(typical, rows)), exact)[..., None] if exact.is_elementwise else False
    excused = any(waivers(parts(row)).any() for row in read if not isinstance(row, Known))
    waived = flag(unordered, OPEN_FLAGS["unordered"]) | flag(excused, UNDECIDED)
    starts = _run_starts(rows, read, is_stable or not context.allows("tie-order"), to_apply)
    results = []
    for row in rows:
        result = with_waivers(row if starts.all() else _any_of_run(row, starts), waived)
        result = move(lambda array: np.moveaxis(array, -1, dimensions[0]), result)
        if isinstance(row, Known) and not starts.all() and not waived.any():
            runs = np.cumsum(starts).reshape(starts.shape)
            laws = (Rearrangement(runs, hull_ends(part)[0], dimensions[0]) for part in row.parts)
            result = from_parts([replace(part, law=law) for part, law in zip(parts(result), laws, strict=True)])
        results.append(result)
    return one_or_tuple(results)


def _run_starts(rows: list[Bound], read: list[Bound], is_stable: bool, comparator: Region) -> Array:
    def answers(earlier: list[Bound], later: list[Bound]) -> list[Array]:
        """Whether the earlier surely and possibly precedes, then the same of the later."""
        a = [move(lambda x: x[..., :-1], row) for row in earlier]
        b = [move(lambda x: x[..., 1:], row) for row in later]
        found = (hull_ends(parts(comparator(*interleaved(*pair)))[0]) for pair in ((a, b), (b, a)))
        return [np.broadcast_to(end, a[0].dims) for ends in found for end in ends]

    def as_starts(links: Array) -> Array:
        return np.concatenate([np.ones_like(links[..., :1]), links], axis=-1)

    surely, possibly, surely_back, possibly_back = answers(rows, rows)
    settled = as_starts(~possibly_back & (surely | (~possibly & is_stable)))
    if (
        all(isinstance(row, Known) for row in read)
        and (surely == possibly).all()
        and (surely_back == possibly_back).all()
    ):
        return settled
    # Neighbours are not enough: a wide set may reach past several narrow ones.
    hulls = [[from_parts([_running_hull(part, step) for part in parts(row)]) for row in rows] for step in (1, -1)]
    all_before, _, _, any_after = answers(*hulls)
    starts = as_starts(all_before & ~any_after)
    doubt = ~reduce(np.logical_and, map(is_certain, read), np.ones((), bool))
    doubt = doubt | (~starts & ~as_starts((surely == possibly) & (surely_back == possibly_back)))
    return np.asarray(starts | (settled & ~_over_runs(np.logical_or, doubt, starts)))


def _running_hull(values: Allowed, step: int) -> Allowed:
    def running(ufunc: np.ufunc, array: Array) -> Array:
        return np.asarray(ufunc.accumulate(array[..., ::step], axis=-1)[..., ::step])

    span = Span(running(np.minimum, values.hull.low), running(np.maximum, values.hull.high))
    return allowed(values.element, [span], running(np.logical_or, values.nan))


def _over_runs(ufunc: np.ufunc, values: Array, starts: Array) -> Array:
    totals = ufunc.reduceat(np.broadcast_to(values, starts.shape).ravel(), np.flatnonzero(starts))
    return np.asarray(totals[np.cumsum(starts) - 1].reshape(starts.shape))


def _any_of_run(row: Bound, starts: Array) -> Bound:
    """A short run keeps its elements apart; a long one is their hull."""
    places = np.arange(starts.size).reshape(starts.shape)
    first = _over_runs(np.minimum, places, starts)
    last = _over_runs(np.maximum, places, starts)
    members = [move(lambda a, k=k: a.ravel()[np.minimum(first + k, last)], row) for k in range(MOST_SPANS)]

    def whole(part: Allowed) -> Allowed:
        span = Span(_over_runs(np.minimum, part.hull.low, starts), _over_runs(np.maximum, part.hull.high, starts))
        nan = _over_runs(np.logical_or, part.nan, starts)
        waived = _over_runs(np.bitwise_or, part.waived, starts)
        return allowed(part.element, [span], nan, waived).only_where(last - first >= MOST_SPANS)

    return either([*members, from_parts(list(map(whole, parts(row))))])
