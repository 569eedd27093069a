"""Bounds of a reduction with a reducer of no known form, by running it in several orders.

If they all agree, the reducer is taken to be associative and commutative on these values, and anything else
is a fault. If they do not, no spec defines the result: theirs pass, and others are unproven.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import itemgetter

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.elementwise.discrete import select_rule
from reference.bounds.rules.reductions.contenders import contenders_among
from reference.bounds.rules.reductions.groups import ABSENT, Groups
from reference.bounds.sets.allowed import Allowed, Bound, Known, broadcast, hull_ends, move, parts, with_waivers
from reference.bounds.sets.unions import either
from reference.ir.element_types import Array
from reference.ir.op import Region
from reference.ir.shapes import flatten

_LONGEST_FOLD = 64
_BLOCK_ELEMENTS = 2**18
_MOST_SPANS = 12
_SHUFFLES = 3


@dataclass(frozen=True)
class _Partial:
    """Partial results, one for each input. Where `present` is false they stand for no element at all.

    Before a fold their axes are the place in the order, the order, and the result. A fold takes the first away.
    """

    values: Sequence[Bound]
    present: Array

    def moved(self, function: Callable[[Array], Array]) -> "_Partial":
        return _Partial([move(function, value) for value in self.values], function(self.present))

    def __getitem__(self, index: int | slice) -> "_Partial":
        return self.moved(lambda array: array[index])


def _chosen(mask: Array, on_true: Sequence[Bound], on_false: Sequence[Bound]) -> list[Bound]:
    return [select_rule(Known(mask), *pair) for pair in zip(on_true, on_false, strict=True)]


def _combine(reducer: Region, left: _Partial, right: _Partial) -> _Partial:
    """Where one side is absent, the result is the other."""
    present = left.present | right.present
    results = [broadcast(result, present.shape) for result in flatten(reducer(*left.values, *right.values))]
    if not right.present.all():
        results = _chosen(right.present, results, left.values)
    if not left.present.all():
        results = _chosen(left.present, results, right.values)
    return _Partial(results, present)


def _or_else(way: _Partial, fallback: _Partial) -> _Partial:
    return _Partial(_chosen(way.present, way.values, fallback.values), way.present)


def _fold(reducer: Region, rows: _Partial, radix: int) -> _Partial:
    """Fold each run of `radix` rows from the left, then the runs' results likewise."""
    while len(rows.present) > 1:
        length = len(rows.present)
        run_count = math.ceil(length / radix)
        # A row for each step of the fold, and a column for each run. The last run may be short.
        places = np.arange(run_count * radix).reshape(run_count, radix).T[:length]
        taken = rows.moved(itemgetter(np.minimum(places, length - 1)))
        is_real = (places < length)[..., None, None]
        steps = _Partial(taken.values, taken.present & is_real)
        rows = steps[0]
        for step in range(1, len(places)):
            rows = _combine(reducer, rows, steps[step])
    return rows[0]


def _radix(length: int) -> int:
    """The length of run that needs the fewest levels, with no run longer than the longest fold."""
    levels = max(1, math.ceil(math.log(max(length, 2), _LONGEST_FOLD) - 1e-9))
    return max(2, math.ceil(length ** (1 / levels)))


def _orders(members: Array, first_input: Bound) -> Array:
    """Row-major, reversed, rising, falling, and shuffled. Sorted orders give a sum its largest partial sums."""
    values, _ = hull_ends(parts(first_input)[0])
    rising = np.take_along_axis(members, np.argsort(values[members], axis=0), axis=0)
    random = np.random.default_rng(0)
    shuffled = (members[random.permutation(len(members))] for _ in range(_SHUFFLES))
    return np.stack([members, members[::-1], rising, rising[::-1], *shuffled], axis=1)


def _overlap(a: Allowed, b: Allowed) -> Array:
    return np.asarray((a.nan & b.nan) | a.hull.overlaps(b.hull))


def _agree(a: _Partial, b: _Partial) -> Array:
    overlaps: list[Array] = []
    for ours, theirs in zip(a.values, b.values, strict=True):
        overlaps += map(_overlap, parts(ours), parts(theirs))
    return np.asarray(reduce(np.logical_and, overlaps))


class _Reduction:
    def __init__(self, groups: Groups, inputs: Sequence[Bound], inits: Sequence[Bound]) -> None:
        self.groups = groups
        self.inits = inits
        # The init value goes last, so that ABSENT indexes it.
        self.flat = [move(np.append, values, init) for values, init in zip(inputs, inits, strict=True)]
        self.order_matters = False

    def _rows(self, members: Array, with_init: bool = False) -> _Partial:
        present = members != ABSENT
        if with_init:
            members = np.concatenate([np.full_like(members[:1], ABSENT), members])
            present = np.concatenate([np.ones_like(present[:1]), present])
        return _Partial([move(lambda array: array[members], each) for each in self.flat], present)

    def as_written(self, reducer: Region, members: Array) -> Sequence[Bound]:
        in_one_order = self._rows(members[:, None], with_init=True)
        return _fold(reducer, in_one_order, _radix(len(members) + 1))[0].values

    def in_any_order(self, context: Context, reducer: Region, members: Array, usual: Sequence[Bound]) -> list[Bound]:
        orders = _orders(members, self.flat[0])
        radix = _radix(len(members) + 1)
        init = _Partial(self.inits, np.ones((), bool))
        bare_in_runs = _fold(reducer, self._rows(orders), radix)
        bare_in_pairs = _fold(reducer, self._rows(orders), 2)
        init_first = _fold(reducer, self._rows(orders, with_init=True), radix)
        init_last = _combine(reducer, bare_in_pairs, init)

        row_major = init_first[0]
        to_compare = (init_first, init_last, _Partial(usual, init.present))
        if not all(_agree(row_major, way).all() for way in to_compare):
            self.order_matters = True

        ways = [init_first, init_last]
        init_count_matters = np.zeros((), bool)
        if context.allows(Allowance.INIT_COUNT):
            init_twice = _combine(reducer, init, init_first)
            init_count_matters = np.asarray(~_agree(row_major, init_twice).all(axis=0))
            ways += [init_twice, _or_else(bare_in_runs, init_first), _or_else(bare_in_pairs, init_first)]

        answers = [way[order] for way in ways for order in range(orders.shape[1])]
        results = []
        for index, own in enumerate(usual):
            any_answer = either([own, *(answer.values[index] for answer in answers)], _MOST_SPANS)
            results.append(with_waivers(any_answer, flag(init_count_matters, UNDECIDED)))
        return results


def schedules_rule(
    context: Context,
    region_in: Callable[[Context], Region],
    groups: Groups,
    inputs: Sequence[Bound],
    inits: Sequence[Bound],
    usual: Callable[[], Sequence[Bound] | None],
) -> Sequence[Bound]:
    """`region_in` gives the reducer under a context, and `usual` the exact left fold if the inputs are known."""
    count = math.prod(groups.dims)
    if not count:
        return [broadcast(init, groups.dims) for init in inits]
    length = groups.most_elements + 1
    reduction = _Reduction(groups, inputs, inits)
    inner = context.without(Allowance.REGROUPING, Allowance.IDENTITIES)
    reducer = region_in(inner)
    # An order that is not run may round more often on its way than those that are.
    loose_reducer = region_in(replace(inner, slack=length / _radix(length)))
    in_any_order = context.allows(Allowance.REDUCER_ORDER)
    is_long = length > _LONGEST_FOLD
    # Past the longest fold, `as_written` goes in runs, and is no longer the left fold.
    left_fold = usual() if in_any_order and is_long else None
    contenders = contenders_among(reducer.computation, inputs) if is_long and not in_any_order else None

    blocks = []
    block_size = max(1, _BLOCK_ELEMENTS // length)
    for start in range(0, count, block_size):
        chosen = np.arange(start, min(start + block_size, count))
        members = groups.members(chosen)
        block: Sequence[Bound]
        if left_fold:
            block = [move(partial(np.take, indices=chosen), each) for each in left_fold]
        else:
            block = reduction.as_written(reducer, contenders(members) if contenders else members)
        if in_any_order:
            block = reduction.in_any_order(context, loose_reducer, members, block)
        blocks.append(block)

    def assembled(*arrays: Array) -> Array:
        return np.concatenate(arrays).reshape(groups.dims)

    results = [move(assembled, *of_one_input) for of_one_input in zip(*blocks, strict=True)]
    if reduction.order_matters:
        return [with_waivers(result, UNDECIDED) for result in results]
    return results
