"""Bounds of select-and-scatter. Where a window's choice is not settled, other answers are unproven."""

import math
from operator import itemgetter

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.reductions.monoids import monoid_rule_by_part
from reference.bounds.rules.scatter import Targets, scattered
from reference.bounds.sets.allowed import Bound, Known, broadcast, hull_ends, move, parts, typical, with_waivers
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.op import Region
from reference.ir.shapes import Dims
from reference.ir.window import Window
from reference.kernels.monoids import monoids_of
from reference.kernels.scatter import NOTHING, Routes, routes_to, selections, window_cells
from reference.kernels.table import fast_domain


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
    chosen = _usual_choices(operand, window, select)
    result = _scattered_source(context, operand.dims, source, init, routes_to(chosen), scatter)

    has_nan = isinstance(operand, Known) and bool((operand.array != operand.array).any())
    if_unsettled = OPEN_FLAGS[Allowance.UNORDERED] if has_nan else UNDECIDED
    waived = flag(_near_unsettled_choice(operand, window, select, chosen), if_unsettled)
    waived = waived | flag(_near_empty_window(operand.dims, window, chosen), OPEN_FLAGS[Allowance.UNSPECIFIED])
    return with_waivers(result, waived)


def _usual_choices(operand: Bound, window: Window, select: Region) -> Array:
    """For each window, the flat index of the element that it takes if the operand has its typical values."""
    exact = Interpreter(fast_domain).plan(select.computation)
    on_whole_arrays = exact if exact.is_elementwise else np.vectorize(exact)
    return selections(typical(operand), window, on_whole_arrays)  # type: ignore[arg-type]


def _scattered_source(
    context: Context, dims: Dims, source: Bound, init: Bound, routes: Routes, scatter: Region
) -> Bound:
    monoids = monoids_of(scatter.computation)
    if not monoids:
        (result,) = scattered(context, [broadcast(init, dims)], [source], routes, scatter)
        return result
    return monoid_rule_by_part(context, monoids[0], Targets(dims, routes), source, init)


def _near_empty_window(dims: Dims, window: Window, chosen: Array) -> Array:
    """StableHLO leaves open where the source goes if a window is all padding. These are the elements nearest to it."""
    is_near = np.zeros(dims, bool)
    for position in np.argwhere(chosen == NOTHING):
        cells = []
        for place, axis, length in zip(position, window, dims, strict=True):
            start = place * axis.stride - axis.low
            cells.append(np.arange(start, start + axis.size).clip(0, length - 1))
        is_near[np.ix_(*cells)] = True
    return is_near


def _near_unsettled_choice(operand: Bound, window: Window, select: Region, chosen: Array) -> Array:
    """The elements of each window whose choice does not surely beat every other."""
    places = np.arange(math.prod(operand.dims)).reshape(operand.dims)
    winners = move(lambda array: array.ravel()[chosen], operand)
    is_unsettled = np.zeros(chosen.shape, bool)
    for elements, windows in window_cells(window, operand.dims):
        winner = move(itemgetter(windows), winners)
        rival = move(itemgetter(elements), operand)
        beats_rival = _surely_beats(select, winner, rival, rival_is_later=places[elements] > chosen[windows])
        is_contest = (places[elements] != chosen[windows]) & (chosen[windows] != NOTHING)
        is_unsettled[windows] |= is_contest & ~beats_rival
    is_near = np.zeros(operand.dims, bool)
    for elements, windows in window_cells(window, operand.dims):
        is_near[elements] |= is_unsettled[windows]
    return is_near


def _surely_beats(select: Region, winner: Bound, rival: Bound, rival_is_later: Array) -> Array:
    """`select` takes the earlier element first, and says whether to keep it."""
    keeps_winner = parts(select(winner, rival))[0]
    keeps_rival = parts(select(rival, winner))[0]
    surely_keeps_winner, _ = hull_ends(keeps_winner)
    _, may_keep_rival = hull_ends(keeps_rival)
    return np.where(rival_is_later, surely_keeps_winner, ~may_keep_rival) & (keeps_winner.waived == 0)
