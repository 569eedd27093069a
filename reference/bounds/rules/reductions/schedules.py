"""Bounds of a reduction with a reducer of no known form, by running it in several orders.

If they all agree, the reducer is taken to be associative and commutative on these values, and anything else
is a fault. If they do not, no spec defines the result: theirs pass, and others are undecided.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import itemgetter
from typing import TypeAlias

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.discrete import select_rule
from reference.bounds.rules.reductions.groups import ABSENT, Groups
from reference.bounds.sets.allowed import Allowed, Bound, Known, either, flag, hull_ends, move, parts, with_waivers
from reference.ir.element_types import Array
from reference.ir.op import Region
from reference.ir.shapes import flatten

Bounds: TypeAlias = Sequence[Bound]

_LONGEST_FOLD = 64
_BLOCK_ELEMENTS = 2**18
_MOST_SPANS = 12
_SHUFFLES = 3


@dataclass(frozen=True)
class _Partial:
    """Partial results, one for each input. Where `present` is false they stand for no element at all."""

    values: Bounds
    present: Array

    def moved(self, function: Callable[[Array], Array]) -> "_Partial":
        return _Partial([move(function, value) for value in self.values], function(self.present))

    def __getitem__(self, index: int | slice) -> "_Partial":
        return self.moved(lambda array: array[index])


def _combine(reducer: Region, left: _Partial, right: _Partial) -> _Partial:
    present = left.present | right.present
    results = flatten(reducer(*left.values, *right.values))
    results = [move(lambda array: np.broadcast_to(array, present.shape), result) for result in results]
    for side, other in ((left, right), (right, left)):
        if not other.present.all():
            results = [select_rule(Known(other.present), *pair) for pair in zip(results, side.values, strict=True)]
    return _Partial(results, present)


def _or_else(way: _Partial, fallback: _Partial) -> _Partial:
    pairs = zip(way.values, fallback.values, strict=True)
    return _Partial([select_rule(Known(way.present), *pair) for pair in pairs], way.present)


def _fold(reducer: Region, rows: _Partial, radix: int) -> _Partial:
    """Fold each run of `radix` rows from the left, then the runs' results likewise."""
    while (length := len(rows.present)) > 1:
        places = np.arange(-(-length // radix) * radix).reshape(-1, radix).T[:length]
        taken = rows.moved(itemgetter(np.minimum(places, length - 1)))
        runs = _Partial(taken.values, taken.present & (places < length)[..., None, None])
        rows = reduce(lambda a, b: _combine(reducer, a, b), (runs[index] for index in range(len(places))))
    return rows[0]


def _radix(length: int) -> int:
    levels = max(1, math.ceil(math.log(max(length, 2), _LONGEST_FOLD) - 1e-9))
    return max(2, math.ceil(length ** (1 / levels)))


def _orders(members: Array, first_input: Bound) -> Array:
    """Row-major, reversed, rising, falling, and shuffled. Sorted orders give a sum its largest partial sums."""
    rising = np.take_along_axis(members, np.argsort(hull_ends(parts(first_input)[0])[0][members], axis=0), axis=0)
    random = np.random.default_rng(0)
    shuffled = (members[random.permutation(len(members))] for _ in range(_SHUFFLES))
    return np.stack([members, members[::-1], rising, rising[::-1], *shuffled], axis=1)


def _overlap(a: Allowed, b: Allowed) -> Array:
    return np.asarray((a.nan & b.nan) | ((a.hull.low <= b.hull.high) & (b.hull.low <= a.hull.high)))


def _agree(a: _Partial, b: _Partial) -> Array:
    pairs = (pair for x, y in zip(a.values, b.values, strict=True) for pair in zip(parts(x), parts(y), strict=True))
    return np.asarray(reduce(np.logical_and, (_overlap(*pair) for pair in pairs)))


class _Reduction:
    def __init__(self, groups: Groups, inputs: Bounds, inits: Bounds) -> None:
        self.groups = groups
        self.inits = inits
        # The init value goes last, so that ABSENT indexes it.
        self.flat = [move(lambda a, b: np.append(a, b), *pair) for pair in zip(inputs, inits, strict=True)]
        self.order_matters = False

    def _rows(self, members: Array, with_init: bool = False) -> _Partial:
        present = members != ABSENT
        if with_init:
            members = np.concatenate([np.full_like(members[:1], ABSENT), members])
            present = np.concatenate([np.ones_like(present[:1]), present])
        return _Partial([move(lambda array: array[members], each) for each in self.flat], present)

    def as_written(self, reducer: Region, members: Array) -> Bounds:
        return _fold(reducer, self._rows(members[:, None], with_init=True), _radix(len(members) + 1))[0].values

    def in_any_order(self, context: Context, reducer: Region, members: Array, usual: Bounds) -> Bounds:
        orders = _orders(members, self.flat[0])
        radix = _radix(len(members) + 1)
        init = _Partial(self.inits, np.ones((), bool))
        bare = [_fold(reducer, self._rows(orders), each) for each in (radix, 2)]
        once = [_fold(reducer, self._rows(orders, with_init=True), radix), _combine(reducer, bare[1], init)]
        ways = list(once)
        undecided = np.zeros((), bool)
        first = once[0][0]
        self.order_matters |= not all(_agree(first, way).all() for way in (*once, _Partial(usual, init.present)))
        if context.allows("init-count"):
            twice = _combine(reducer, init, once[0])
            undecided = np.asarray(~_agree(first, twice).all(axis=0))
            ways += [twice, *(_or_else(way, once[0]) for way in bare)]
        results = []
        for index, own in enumerate(usual):
            each = [own, *(way[order].values[index] for way in ways for order in range(orders.shape[1]))]
            results.append(with_waivers(either(each, _MOST_SPANS), flag(undecided, UNDECIDED)))
        return results


def schedules_rule(
    context: Context,
    region_in: Callable[[Context], Region],
    groups: Groups,
    inputs: Bounds,
    inits: Bounds,
    usual: Callable[[], Bounds | None],
) -> Bounds:
    """`region_in` gives the reducer under a context, and `usual` the exact left fold if the inputs are known."""
    count = math.prod(groups.dims)
    length = groups.most_elements + 1
    if not count:
        return [move(lambda array: np.broadcast_to(array, groups.dims), init) for init in inits]
    inner = replace(context, granted=context.granted - {"regrouping", "identities"})
    reduction = _Reduction(groups, inputs, inits)
    reducer = region_in(inner)
    any_order = context.allows("reducer-order")
    left_fold = usual() if any_order and length > _LONGEST_FOLD else None
    loose = region_in(replace(inner, slack=length / _radix(length)))
    blocks = []
    step = max(1, _BLOCK_ELEMENTS // length)
    for start in range(0, count, step):
        chosen = np.arange(start, min(start + step, count))
        members = groups.members(chosen)
        if left_fold:
            block: Bounds = [move(partial(np.take, indices=chosen), each) for each in left_fold]
        else:
            block = reduction.as_written(reducer, members)
        blocks.append(reduction.in_any_order(context, loose, members, block) if any_order else block)
    results = [move(lambda *arrays: np.concatenate(arrays).reshape(groups.dims), *b) for b in zip(*blocks, strict=True)]
    return [with_waivers(result, UNDECIDED) for result in results] if reduction.order_matters else results
