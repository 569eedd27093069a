"""Bounds of scatter. Where an index is not settled, or breaks a promise, other answers are unproven."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.indexing import breaks_promise
from reference.bounds.rules.reductions.monoids import monoid_rule
from reference.bounds.sets.allowed import (
    Bound,
    Bounds,
    as_known,
    exactly,
    from_parts,
    is_certain,
    move,
    parts,
    typical,
    with_waivers,
)
from reference.bounds.sets.unions import either
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.op import Region
from reference.ir.shapes import Dims, flatten
from reference.kernels.monoids import Monoid, monoids_of
from reference.kernels.scatter import Routes, overwrites, scatter_routes
from reference.ops.reduction import one_or_tuple

_MOST_SPANS = 12
_SHUFFLES = 2


@dataclass(frozen=True)
class Targets:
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


def scatter_rule(
    context: Context, instruction: Instruction, *operands: Bound, to_apply: Region, **attributes: Any
) -> Bounds:
    count = len(operands) // 2
    inputs = operands[:count]
    index_bound = operands[count]
    updates = operands[count + 1 :]
    dims = inputs[0].dims
    indices = typical(index_bound)

    routes_of = partial(scatter_routes, dims, indices, updates[0].dims, attributes)
    usual = routes_of(attributes["by_element"])
    other = routes_of(not attributes["by_element"])
    ways = [usual]
    if len(other.targets) != len(usual.targets) and context.allows(Allowance.PARTIAL_SCATTER):
        ways = sorted([usual, other], key=lambda routes: len(routes.targets))
    by_way = [scattered(context, inputs, updates, routes, to_apply) for routes in ways]

    is_not_unique = attributes["unique_indices"] & (Targets(dims, ways[-1]).counts > 1)
    has_bad_indices = not as_known(index_bound) or breaks_promise(indices, attributes)
    waived = flag(is_not_unique | has_bad_indices, UNDECIDED)
    results = [with_waivers(either(each, _MOST_SPANS), waived) for each in zip(*by_way, strict=True)]
    return one_or_tuple(results)


def scattered(
    context: Context, inputs: Sequence[Bound], updates: Sequence[Bound], routes: Routes, combiner: Region
) -> list[Bound]:
    """Only the elements that get an update are worked on, and the rest pass unchanged."""
    touched, targets = np.unique(routes.targets, return_inverse=True)
    if not len(touched):
        return list(inputs)
    currents = [move(lambda array: array.ravel()[touched], each) for each in inputs]
    values = [move(lambda array: array.ravel()[routes.sources], each) for each in updates]
    totals = _combined(context, currents, values, Routes(targets, np.arange(len(targets))), combiner)
    return [_written(whole, touched, total) for whole, total in zip(inputs, totals, strict=True)]


def _combined(
    context: Context, currents: Sequence[Bound], values: Sequence[Bound], routes: Routes, combiner: Region
) -> list[Bound]:
    monoids = monoids_of(combiner.computation)
    if monoids:
        by_input = zip(monoids, currents, values, strict=True)
        return [_by_monoid(context, monoid, current, value, routes) for monoid, current, value in by_input]
    if overwrites(combiner.computation):
        return [_any_update(context, value, routes) for value in values]
    if context.allows(Allowance.SCATTER_ORDER):
        return _in_several_orders(currents, values, routes, combiner)
    return _in_order(currents, values, routes, combiner, np.arange(len(routes.targets)))


def _taken(bound: Bound, places: Array) -> Bound:
    return move(partial(np.take, indices=places), bound)


def _written(whole: Bound, places: Array, values: Bound) -> Bound:
    def write(old: Array, new: Array) -> Array:
        result = np.array(old, order="C")
        result.reshape(-1)[places] = new
        return result

    return move(write, whole, values)


def _by_monoid(context: Context, monoid: Monoid, current: Bound, values: Bound, routes: Routes) -> Bound:
    """A target's current value is one more term."""
    terms = move(np.append, current, values)
    targets = np.append(np.arange(current.dims[0]), routes.targets)
    groups = Targets(current.dims, Routes(targets, np.arange(len(targets))))
    identity = exactly(monoid.identity(monoid.element.part.working), monoid.element.part)
    strict = context.without(Allowance.INIT_COUNT)  # There is no init value here to enter again.
    return from_parts([monoid_rule(strict, monoid, groups, part, identity) for part in parts(terms)])


def _any_update(context: Context, values: Bound, routes: Routes) -> Bound:
    """The last update to each target, or with `scatter-order` any of them. The first round reaches every target."""
    first, *later = routes.rounds()
    result = _taken(values, first.sources[np.argsort(first.targets)])
    for targets, sources in later:
        update = _taken(values, sources)
        if context.allows(Allowance.SCATTER_ORDER):
            update = either([_taken(result, targets), update], _MOST_SPANS)
        result = _written(result, targets, update)
    return result


def _in_order(
    currents: Sequence[Bound], values: Sequence[Bound], routes: Routes, combiner: Region, order: Array
) -> list[Bound]:
    totals = list(currents)
    for targets, sources in Routes(routes.targets[order], routes.sources[order]).rounds():
        so_far = [_taken(total, targets) for total in totals]
        updates = [_taken(value, sources) for value in values]
        combined = flatten(combiner(*so_far, *updates))
        totals = [_written(total, targets, new) for total, new in zip(totals, combined, strict=True)]
    return totals


def _in_several_orders(
    currents: Sequence[Bound], values: Sequence[Bound], routes: Routes, combiner: Region
) -> list[Bound]:
    """Forward and backward are all the orders of two updates. With more, the orders that are run must agree."""
    counts = np.bincount(routes.targets)
    forward = np.arange(len(routes.targets))
    orders = [forward]
    if counts.max() > 1:
        orders.append(forward[::-1])
    if counts.max() > 2:
        random = np.random.default_rng(0)
        orders += [random.permutation(forward) for _ in range(_SHUFFLES)]
    by_order = [_in_order(currents, values, routes, combiner, order) for order in orders]
    results = [either(each, _MOST_SPANS) for each in zip(*by_order, strict=True)]
    orders_agree = reduce(np.logical_and, map(is_certain, results))
    waived = flag((counts > 2) & ~orders_agree, UNDECIDED)
    return [with_waivers(result, waived) for result in results]
