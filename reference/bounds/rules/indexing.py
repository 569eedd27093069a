"""Bounds of ops that read or write chosen places. Where a place is not settled, other answers are undecided."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.reductions.monoids import monoid_rule
from reference.bounds.sets.allowed import (
    Bound,
    Known,
    as_known,
    either,
    exactly,
    flag,
    from_parts,
    hull_ends,
    is_certain,
    move,
    parts,
    typical,
    with_waivers,
)
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array, convert, widen
from reference.ir.module import Instruction
from reference.ir.op import Region
from reference.ir.shapes import Dims, flatten
from reference.ir.window import Window
from reference.kernels.monoids import Monoid, monoids_of
from reference.kernels.scatter import NOTHING, Routes, overwrites, routes_to, scatter_routes, selections, window_cells
from reference.kernels.table import fast_domain
from reference.ops.gather import index_vectors
from reference.ops.reduction import one_or_tuple

_MOST_SPANS = 12
_SHUFFLES = 2


def _breaks_promise(indices: Array, attributes: dict[str, Any]) -> bool:
    """Whether indices that are said to be sorted are not."""
    if not attributes.get("indices_are_sorted") or not indices.size:
        return False
    vectors = widen(index_vectors(indices, attributes["index_vector_dim"]))
    return bool((np.diff(np.lexsort(vectors.reshape(-1, vectors.shape[-1]).T[::-1])) != 1).any())


def indexed_rule(context: Context, instruction: Instruction, *operands: Bound, **attributes: Any) -> Bound:
    assert instruction.op.indices
    data = operands[: instruction.op.indices.start]
    indices = operands[instruction.op.indices]
    kernel = fast_domain(instruction, attributes)

    def moved(starts: Sequence[Array]) -> Bound:
        return move(lambda *arrays: kernel(*arrays, *starts), *data)

    known = list(map(as_known, indices))
    if all(known):
        starts = [each.array for each in known if each]
        return with_waivers(moved(starts), flag(any(_breaks_promise(each, attributes) for each in starts), UNDECIDED))
    ends = [[convert(hull_ends(parts(each)[0])[side], each.element) for each in indices] for side in range(2)]
    return with_waivers(either([moved(ends[0]), moved(ends[1])]), UNDECIDED)


@dataclass(frozen=True)
class _Targets:
    """Which terms go into each result of a scatter."""

    dims: Dims
    routes: Routes
    holds_padding = np.zeros((), bool)

    @property
    def counts(self) -> Array:
        return np.bincount(self.routes.targets, minlength=math.prod(self.dims)).reshape(self.dims)

    @property
    def cells(self) -> int:
        return int(self.counts.max(initial=0))

    def fold(self, ufunc: np.ufunc, values: Array, identity: Any) -> Array:
        totals = np.full(math.prod(self.dims), identity, values.dtype)
        ufunc.at(totals, self.routes.targets, values.ravel()[self.routes.sources])
        return totals.reshape(self.dims)


def scatter_rule(context: Context, instruction: Instruction, *operands: Bound, to_apply: Region, **numbers: Any) -> Any:
    count = len(operands) // 2
    dims = operands[0].dims
    inputs = operands[:count]
    indices = typical(operands[count])
    updates = operands[count + 1 :]
    whole, in_part = (scatter_routes(dims, indices, updates[0].dims, numbers, each) for each in (False, True))
    ways = (
        [whole, in_part] if len(in_part.targets) > len(whole.targets) and context.allows("partial-scatter") else [whole]
    )
    found = [_scattered(context, inputs, updates, routes, to_apply) for routes in ways]
    doubt = numbers["unique_indices"] & (_Targets(dims, ways[-1]).counts > 1)
    doubt = doubt | (not as_known(operands[count]) or _breaks_promise(indices, numbers))
    return one_or_tuple(
        [with_waivers(either(each, _MOST_SPANS), flag(doubt, UNDECIDED)) for each in zip(*found, strict=True)]
    )


def _scattered(
    context: Context, inputs: Sequence[Bound], updates: Sequence[Bound], routes: Routes, combiner: Region
) -> list[Bound]:
    """Only the elements that get an update are worked on, and the rest pass unchanged."""
    touched, targets = np.unique(routes.targets, return_inverse=True)
    if not len(touched):
        return list(inputs)
    currents = [move(lambda array: array.ravel()[touched], each) for each in inputs]
    values = [move(lambda array: array.ravel()[routes.sources], each) for each in updates]
    routes = Routes(targets, np.arange(len(targets)))
    monoids = monoids_of(combiner.computation)
    if monoids:
        totals = [_by_monoid(context, *each, routes) for each in zip(monoids, currents, values, strict=True)]
    elif not overwrites(combiner.computation) and not context.allows("scatter-order"):
        totals = _in_order(currents, values, routes, combiner, np.arange(len(targets)))
    elif overwrites(combiner.computation):
        totals = [_any_update(context, value, routes) for value in values]
    else:
        totals = _in_several_orders(currents, values, routes, combiner)
    return [move(partial(_written, touched), *pair) for pair in zip(inputs, totals, strict=True)]


def _written(places: Array, whole: Array, values: Array) -> Array:
    result = np.array(whole, order="C")
    result.reshape(-1)[places] = values
    return result


def _by_monoid(context: Context, monoid: Monoid, current: Bound, values: Bound, routes: Routes) -> Bound:
    """A target's current value is one more term."""
    terms = move(np.append, current, values)
    targets = np.append(np.arange(current.dims[0]), routes.targets)
    groups = _Targets(current.dims, Routes(targets, np.arange(len(targets))))
    identity = exactly(monoid.identity(monoid.element.part.working), monoid.element.part)
    # There is no init value here to enter again.
    strict = Context(context.profile, context.granted - {"init-count"}, context.slack, context.consulted)
    return from_parts([monoid_rule(strict, monoid, groups, part, identity) for part in parts(terms)])


def _any_update(context: Context, values: Bound, routes: Routes) -> Bound:
    first, *later = routes.rounds()
    result = move(partial(np.take, indices=first.sources[np.argsort(first.targets)]), values)
    for targets, sources in later:
        pair = [move(partial(np.take, indices=places), each) for places, each in ((targets, result), (sources, values))]
        result = move(
            partial(_written, targets),
            result,
            either(pair if context.allows("scatter-order") else pair[1:], _MOST_SPANS),
        )
    return result


def _in_order(
    currents: Sequence[Bound], values: Sequence[Bound], routes: Routes, combiner: Region, order: Array
) -> list[Bound]:
    totals = list(currents)
    for targets, sources in Routes(routes.targets[order], routes.sources[order]).rounds():
        taken = [move(partial(np.take, indices=p), x) for p, xs in ((targets, totals), (sources, values)) for x in xs]
        found = flatten(combiner(*taken))
        totals = [move(partial(_written, targets), *pair) for pair in zip(totals, found, strict=True)]
    return totals


def _in_several_orders(
    currents: Sequence[Bound], values: Sequence[Bound], routes: Routes, combiner: Region
) -> list[Bound]:
    """Forward and backward are all the orders of two updates. With more, the orders that are run must agree."""
    in_order = partial(_in_order, currents, values, routes, combiner)
    counts = np.bincount(routes.targets)
    forward = np.arange(len(routes.targets))
    random = np.random.default_rng(0)
    orders = [forward, forward[::-1], *(random.permutation(forward) for _ in range(_SHUFFLES))]
    found = map(in_order, orders if counts.max() > 2 else orders[: counts.max()])
    results = [either(each, _MOST_SPANS) for each in zip(*found, strict=True)]
    doubt = (counts > 2) & ~reduce(np.logical_and, map(is_certain, results))
    return [with_waivers(result, flag(doubt, UNDECIDED)) for result in results]


def select_and_scatter_rule(
    context: Context,
    instruction: Instruction,
    operand: Bound,
    source: Bound,
    init: Bound,
    window: Window,
    select: Region,
    scatter: Region,
) -> Bound:
    if 0 in operand.dims:
        return operand
    exact = Interpreter(fast_domain).plan(select.computation)
    chosen = selections(typical(operand), window, exact if exact.is_elementwise else np.vectorize(exact))  # type: ignore[arg-type]
    routes = routes_to(chosen)
    monoids = monoids_of(scatter.computation)
    if monoids:
        groups = _Targets(operand.dims, routes)
        result = from_parts(
            [monoid_rule(context, monoids[0], groups, *pair) for pair in zip(parts(source), parts(init), strict=True)]
        )
    else:
        (result,) = _scattered(
            context, [move(lambda array: np.broadcast_to(array, operand.dims), init)], [source], routes, scatter
        )
    unsettled = _near_unsettled_choice(operand, window, select, chosen)
    has_nan = isinstance(operand, Known) and bool((operand.array != operand.array).any())
    waived = flag(_near_empty_window(operand.dims, window, chosen), OPEN_FLAGS["unspecified"])
    return with_waivers(result, waived | flag(unsettled, OPEN_FLAGS["unordered"] if has_nan else UNDECIDED))


def _near_empty_window(dims: Dims, window: Window, chosen: Array) -> Array:
    """StableHLO leaves open where the source goes if a window is all padding. These are the elements nearest to it."""
    near = np.zeros(dims, bool)
    for position in np.argwhere(chosen == NOTHING):
        starts = (place * axis.stride - axis.low for place, axis in zip(position, window, strict=True))
        cells = (np.arange(start, start + axis.size) for start, axis in zip(starts, window, strict=True))
        near[np.ix_(*(each.clip(0, length - 1) for each, length in zip(cells, dims, strict=True)))] = True
    return near


def _near_unsettled_choice(operand: Bound, window: Window, select: Region, chosen: Array) -> Array:
    """The elements of each window whose choice does not surely beat every other."""
    places = np.arange(math.prod(operand.dims)).reshape(operand.dims)
    winners = move(lambda array: array.ravel()[chosen], operand)
    unsettled = np.zeros(chosen.shape, bool)
    for elements, windows in window_cells(window, operand.dims):
        winner, other = (
            move(lambda array, index=index: array[index], x) for index, x in ((windows, winners), (elements, operand))
        )
        keeps = parts(select(winner, other))[0]
        loses = parts(select(other, winner))[0]
        beats = np.where(places[elements] > chosen[windows], hull_ends(keeps)[0], ~hull_ends(loses)[1]) & (
            keeps.waived == 0
        )
        unsettled[windows] |= ~beats & (places[elements] != chosen[windows]) & (chosen[windows] != NOTHING)
    near = np.zeros(operand.dims, bool)
    for elements, windows in window_cells(window, operand.dims):
        near[elements] |= unsettled[windows]
    return near
