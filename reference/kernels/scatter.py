"""Scatter and select-and-scatter. Each target gets its updates in the literal order, so the bits are the same."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from reference.interpreter.core import Attributes
from reference.ir.element_types import Array
from reference.ir.module import Computation
from reference.ir.op import Region
from reference.ir.shapes import Dims, other_axes
from reference.ir.traits import Trait
from reference.ir.window import Window, window_result_dims
from reference.kernels import blocks
from reference.kernels.folding import Arrays, Results, combine, fold_left
from reference.kernels.gather import starts_by_axis
from reference.kernels.in_place import Writable, copied
from reference.kernels.monoids import Monoid, monoids_of
from reference.kernels.reduce_window import fold_each_offset, window_blocks
from reference.kernels.select import fast_select
from reference.kernels.sort import stable_order
from reference.kernels.window_slices import by_offset
from reference.ops import OPS
from reference.ops import scatter as literal
from reference.ops.reduction import one_or_tuple

NOTHING = -1
# With fewer targets than this left, each is folded alone.
_FEW = 8
# In elements: a row that is worth moving as one, and a round that costs less than ufunc.at would.
_WIDE_ROW = 8
_WIDE_ROUND = 4096


class Routes(NamedTuple):
    """For each update that lands, in order: its flat index in the result, and in the updates."""

    targets: Array
    sources: Array

    def rounds(self) -> Iterator["Routes"]:
        """Round k holds the k-th update of every target that has so many. Its targets begin those of the last."""
        order = stable_order(self.targets)
        targets = self.targets[order]
        sources = self.sources[order]
        places = np.flatnonzero(np.diff(targets, prepend=NOTHING))
        ends = np.append(places[1:], len(targets))[: len(places)]
        # Each target's count of updates, negated so that the busiest sorts first.
        fewer = places - ends
        order = stable_order(fewer)
        places = places[order]
        fewer = fewer[order]
        targets = targets[places]
        most = -fewer[0] if len(fewer) else 0
        for done in range(most):
            count = fewer.searchsorted(-done)
            yield Routes(targets[:count], sources[places[:count] + done])


def scatter_routes(dims: Dims, indices: Array, update_dims: Dims, numbers: Attributes, in_part: bool = False) -> Routes:
    """With `in_part`, a window that is partly outside keeps the elements that are inside."""
    if not math.prod(update_dims):
        return Routes(np.zeros(0, np.intp), np.zeros(0, np.intp))
    window_axes = numbers["update_window_dims"]
    batching = numbers["input_batching_dims"], numbers["scatter_indices_batching_dims"]
    positions, starts = starts_by_axis(
        indices, numbers["index_vector_dim"], numbers["scatter_dims_to_operand_dims"], batching
    )
    spanned = other_axes(len(dims), numbers["inserted_window_dims"], batching[0])
    window = [update_dims[a] for a in window_axes]
    offsets = dict(zip(spanned, np.ix_(*map(np.arange, window)), strict=True))
    bases = np.zeros((), np.intp)
    steps = np.zeros((), np.intp)
    inside = np.ones((), bool)
    for axis, length in enumerate(dims):
        offset = offsets.get(axis, np.zeros((), np.intp))
        start = starts.get(axis, np.zeros((), np.intp)).clip(-length - 1, length)[..., *[None] * len(window)]
        first = start + offset if in_part else start
        last = first if in_part else start + offset.size - 1
        bases = bases * length + start
        steps = steps * length + offset
        inside = inside & (first >= 0) & (last < length)
    sources = np.arange(math.prod(update_dims)).reshape(update_dims)
    sources = np.moveaxis(sources, window_axes, range(len(positions), len(update_dims)))
    targets = np.broadcast_to(bases + steps, sources.shape)
    if inside.all():
        return Routes(targets.ravel(), sources.ravel())
    inside = np.broadcast_to(inside, sources.shape)
    return Routes(targets[inside], sources[inside])


def overwrites(combiner: Computation) -> bool:
    root = combiner.root
    count = len(combiner.parameters) // 2
    results = root.operands if root.is_tuple else (root,)
    return results == combiner.parameters[count:]


def _is_native(monoid: Monoid) -> bool:
    """Whether NumPy's own ufunc gives the op's bits in this type."""
    element = monoid.element
    if element.part.is_float:
        return element.bits >= 32 and OPS[monoid.opcode].has(Trait.ADDS | Trait.MULTIPLIES)
    return element.dtype == element.working


def _scatter_into(wholes: Arrays, updates: Arrays, routes: Routes, combiner: Region, row: Dims = ()) -> Arrays:
    """With `row`, each route moves that many neighbouring elements."""
    results = [each.reshape(-1, *row) for each in wholes]
    values = [each.reshape(-1, *row) for each in updates]
    monoids = monoids_of(combiner.computation)
    if overwrites(combiner.computation):
        for result, value in zip(results, values, strict=True):
            result[routes.targets] = value[routes.sources]
    elif monoids and all(map(_is_native, monoids)) and not (row and _has_wide_rounds(routes, row[0])):
        targets = routes.targets
        if row:
            targets = (targets[:, None] * row[0] + np.arange(row[0])).ravel()
        for monoid, result, value in zip(monoids, results, values, strict=True):
            monoid.ufunc.at(result.reshape(-1), targets, value[routes.sources].ravel())
    else:
        _in_rounds(results, values, routes, combiner)
    return wholes


def _has_wide_rounds(routes: Routes, width: int) -> bool:
    ordered = np.sort(routes.targets)
    most_rounds = max(1, len(ordered) * width // _WIDE_ROUND)
    return not (ordered[most_rounds:] == ordered[:-most_rounds]).any()


def _in_rounds(results: Arrays, values: Arrays, routes: Routes, combiner: Region) -> None:
    def store(targets: Array, totals: Arrays) -> None:
        for result, total in zip(results, totals, strict=True):
            result[targets] = total

    totals: Arrays = []
    open_targets = routes.targets[:0]
    for done, (targets, sources) in enumerate(routes.rounds()):
        count = len(targets)
        if not done:
            totals = [result.take(targets, 0) for result in results]
        elif count < len(open_targets):
            store(open_targets[count:], [total[count:] for total in totals])
        totals = [total[:count] for total in totals]
        open_targets = targets
        if count < _FEW <= done:
            for place, target in enumerate(targets):
                rest = routes.sources[routes.targets == target][done:]
                own = [total[place, ...] for total in totals]
                store(target, fold_left(combiner, own, [value[rest] for value in values]))
            return
        totals = combine(combiner, totals, [value.take(sources, 0) for value in values])
    if totals:
        store(open_targets, totals)


def fast_scatter(*operands: Array, to_apply: Region, writable: Writable = copied, **numbers: Any) -> Results:
    if not to_apply.is_elementwise:
        return literal.scatter(*operands, to_apply=to_apply, **numbers)
    count = len(operands) // 2
    dims = operands[0].shape
    update_dims = operands[-1].shape
    whole = _whole_minor_axes(dims, update_dims, numbers)
    row = (math.prod(dims[-whole:]),) if whole else ()
    if whole:
        dims = dims[:-whole]
        update_dims = update_dims[:-whole]
        numbers["update_window_dims"] = numbers["update_window_dims"][:-whole]
    routes = scatter_routes(dims, operands[count], update_dims, numbers, numbers.get("by_element", False))
    wholes = [writable(operand) for operand in operands[:count]]
    return one_or_tuple(_scatter_into(wholes, operands[count + 1 :], routes, to_apply, row))


def _whole_minor_axes(dims: Dims, update_dims: Dims, numbers: Attributes) -> int:
    """How many last axes every window covers in full, if they make a wide row."""
    taken = numbers["inserted_window_dims"] + numbers["input_batching_dims"] + numbers["scatter_dims_to_operand_dims"]
    count = 0
    for axis, update_axis in zip(reversed(range(len(dims))), reversed(range(len(update_dims))), strict=False):
        if axis in taken or update_axis not in numbers["update_window_dims"] or dims[axis] != update_dims[update_axis]:
            break
        count += 1
    return count if math.prod(dims[len(dims) - count :]) >= _WIDE_ROW else 0


def window_cells(window: Window, dims: Dims) -> Iterator[tuple[Any, Any]]:
    """For each cell of the window in order: an index of the operand's elements, and of the windows that they are in."""
    for pairs in product(*map(by_offset, window, dims)):
        yield (*(pair[0] for pair in pairs), ...), (*(pair[1] for pair in pairs), ...)


def selections(operand: Array, window: Window, select: Region) -> Array:
    """For each window, the flat index of the element that it selects, or NOTHING."""

    def choose(best: Array, chosen: Array, value: Array, place: Array) -> tuple[Array, Array]:
        keeps = np.asarray(select(best, value) & (chosen != NOTHING))
        return fast_select(keeps, best, value), fast_select(keeps, chosen, place)

    places = np.arange(operand.size, dtype=np.int32 if operand.size < 2**31 else np.int64).reshape(operand.shape)
    chosen = np.full(window_result_dims(window, operand.shape), NOTHING, places.dtype)
    return fold_each_offset([np.zeros(chosen.shape, operand.dtype), chosen], [operand, places], window, choose)[1]


def routes_to(chosen: Array) -> Routes:
    sources = np.flatnonzero(chosen != NOTHING)
    return Routes(chosen.ravel()[sources].astype(np.intp), sources)


def fast_select_and_scatter(
    operand: Array, source: Array, init: Array, window: Window, select: Region, scatter: Region
) -> Array:
    if not (select.is_elementwise and scatter.is_elementwise):
        return literal.select_and_scatter(operand, source, init, window, select, scatter)

    def scattered(values: Array, updates: Array) -> Arrays:
        routes = routes_to(selections(values, window, select))
        return _scatter_into([np.full(values.shape, init, init.dtype)], [updates], routes, scatter)

    indices = window_blocks(window, source.shape, blocks.BLOCK)
    return blocks.blockwise(scattered, [operand, source], indices, operand.shape, [init.dtype])[0]
