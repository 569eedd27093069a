"""Scatter and select-and-scatter. Each target gets its updates in the literal order, so the bits are the same."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from reference.fast.folding import Arrays, combine, fold_left
from reference.fast.gather import starts_by_axis
from reference.fast.in_place import writable
from reference.fast.monoids import Monoid, monoids_of
from reference.fast.window_slices import by_offset
from reference.hlo.element_types import Array
from reference.hlo.module import Computation
from reference.hlo.shapes import Dims, other_axes
from reference.hlo.window import Window, window_result_dims
from reference.ops import scatter as literal
from reference.ops.record import Region
from reference.ops.reduction import one_or_tuple

NOTHING = -1
# With fewer targets than this left, each is folded alone.
_FEW = 8


class Routes(NamedTuple):
    """For each update that lands, in order: its flat index in the result, and in the updates."""

    targets: Array
    sources: Array

    def rounds(self) -> Iterator["Routes"]:
        """Round k holds the k-th update of every target that has so many."""
        order = np.argsort(self.targets, kind="stable")
        targets, sources = self.targets[order], self.sources[order]
        places = np.flatnonzero(np.diff(targets, prepend=NOTHING))
        limits = np.append(places[1:], len(targets))[: len(places)]
        while len(places):
            yield Routes(targets[places], sources[places])
            going_on = places + 1 < limits
            places, limits = places[going_on] + 1, limits[going_on]


def scatter_routes(
    dims: Dims, indices: Array, update_dims: Dims, numbers: dict[str, Any], in_part: bool = False
) -> Routes:
    """With `in_part`, a window that is partly outside keeps the elements that are inside."""
    if not math.prod(update_dims):
        return Routes(np.zeros(0, np.intp), np.zeros(0, np.intp))
    window_axes = numbers["update_window_dims"]
    batching = numbers["input_batching_dims"], numbers["scatter_indices_batching_dims"]
    positions, starts = starts_by_axis(
        indices, numbers["index_vector_dim"], numbers["scatter_dims_to_operand_dims"], batching
    )
    spanned, window = (
        other_axes(len(dims), numbers["inserted_window_dims"], batching[0]),
        [update_dims[a] for a in window_axes],
    )
    offsets = dict(zip(spanned, np.ix_(*map(np.arange, window)), strict=True))
    bases, steps, inside = np.zeros((), np.intp), np.zeros((), np.intp), np.ones((), bool)
    for axis, length in enumerate(dims):
        offset = offsets.get(axis, np.zeros((), np.intp))
        start = starts.get(axis, np.zeros((), np.intp)).clip(-length - 1, length)[..., *[None] * len(window)]
        first, last = (start + offset, start + offset) if in_part else (start, start + offset.size - 1)
        bases, steps, inside = bases * length + start, steps * length + offset, inside & (first >= 0) & (last < length)
    sources = np.arange(math.prod(update_dims)).reshape(update_dims)
    sources = np.moveaxis(sources, window_axes, range(len(positions), len(update_dims)))
    targets = np.broadcast_to(bases + steps, sources.shape)
    if inside.all():
        return Routes(targets.ravel(), sources.ravel())
    inside = np.broadcast_to(inside, sources.shape)
    return Routes(targets[inside], sources[inside])


def overwrites(combiner: Computation) -> bool:
    root, count = combiner.root, len(combiner.parameters) // 2
    return (root.operands if root.op.name == "tuple" else (root,)) == combiner.parameters[count:]


def _is_native(monoid: Monoid) -> bool:
    """Whether NumPy's own ufunc gives the op's bits in this type."""
    element = monoid.element
    if element.part.is_float:
        return element.bits >= 32 and monoid.opcode in ("add", "multiply")
    return element.dtype == element.working


def _scatter_into(wholes: Arrays, updates: Arrays, routes: Routes, combiner: Region) -> Arrays:
    results, values = [each.reshape(-1) for each in wholes], [each.reshape(-1) for each in updates]
    monoids = monoids_of(combiner.computation)
    if overwrites(combiner.computation):
        for result, value in zip(results, values, strict=True):
            result[routes.targets] = value[routes.sources]
    elif monoids and all(map(_is_native, monoids)):
        for monoid, result, value in zip(monoids, results, values, strict=True):
            monoid.ufunc.at(result, routes.targets, value[routes.sources])
    else:
        _in_rounds(results, values, routes, combiner)
    return wholes


def _in_rounds(results: Arrays, values: Arrays, routes: Routes, combiner: Region) -> None:
    for done, (targets, sources) in enumerate(routes.rounds()):
        if len(targets) < _FEW <= done:
            for target in targets:
                rest = routes.sources[routes.targets == target][done:]
                totals = fold_left(
                    combiner, [np.asarray(each[target]) for each in results], [each[rest] for each in values]
                )
                for result, total in zip(results, totals, strict=True):
                    result[target] = total
            return
        totals = combine(combiner, [result[targets] for result in results], [value[sources] for value in values])
        for result, total in zip(results, totals, strict=True):
            result[targets] = total


def fast_scatter(operands: list[Array], to_apply: Region, **numbers: Any) -> Any:
    if not to_apply.is_elementwise:
        return literal.scatter(*operands, to_apply=to_apply, **numbers)
    count = len(operands) // 2
    routes = scatter_routes(operands[0].shape, operands[count], operands[-1].shape, numbers)
    return one_or_tuple(
        _scatter_into([writable(operands, index) for index in range(count)], operands[count + 1 :], routes, to_apply)
    )


def window_cells(window: Window, dims: Dims) -> Iterator[tuple[Any, Any]]:
    """For each cell of the window in order: an index of the operand's elements, and of the windows that they are in."""
    for pairs in product(*map(by_offset, window, dims)):
        yield (*(pair[0] for pair in pairs), ...), (*(pair[1] for pair in pairs), ...)


def selections(operand: Array, window: Window, select: Region) -> Array:
    """For each window, the flat index of the element that it selects, or NOTHING."""
    places = np.arange(operand.size).reshape(operand.shape)
    chosen = np.full(window_result_dims(window, operand.shape), NOTHING)
    best = np.zeros(chosen.shape, operand.dtype)
    for elements, windows in window_cells(window, operand.shape):
        keeps = select(best[windows], operand[elements]) & (chosen[windows] != NOTHING)
        best[windows] = np.where(keeps, best[windows], operand[elements])
        chosen[windows] = np.where(keeps, chosen[windows], places[elements])
    return chosen


def routes_to(chosen: Array) -> Routes:
    sources = np.flatnonzero(chosen != NOTHING)
    return Routes(chosen.ravel()[sources], sources)


def fast_select_and_scatter(
    operand: Array, source: Array, init: Array, window: Window, select: Region, scatter: Region
) -> Array:
    if not (select.is_elementwise and scatter.is_elementwise):
        return literal.select_and_scatter(operand, source, init, window, select, scatter)
    routes = routes_to(selections(operand, window, select))
    return _scatter_into([np.full(operand.shape, init, operand.dtype)], [source], routes, scatter)[0]
