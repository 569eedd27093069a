"""Contexts that change where a program's operands come from: constants, or another op just before."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import TypeAlias

import numpy as np

from cases.building import inputs
from cases.building.demands import Demand
from cases.contexts.transforms.conversions import other_kind, other_width
from cases.contexts.transforms.record import Context, Need
from cases.contexts.transforms.stage import Given, Stage, some_order, staged
from reference.ir.element_types import PRED, Array, ElementType, widen
from reference.ir.shapes import other_axes
from reference.transforms.tensors import Tensor, concatenate, constant, elementwise, full, hlo, iota

# Makes an operand in another way, or gives None if it cannot.
Source: TypeAlias = Callable[[Stage, Given], Tensor | None]
# Says which operands that is tried on.
Choice: TypeAlias = Callable[[Stage], list[Given]]

# An iota along a longer axis would take the data far from the values that it had.
_LONGEST_IOTA = 16


def _every(stage: Stage) -> list[Given]:
    return stage.given


def _first(stage: Stage) -> list[Given]:
    """Of those that may take other values."""
    free = [each for each in stage.given if each.demand is not Demand.STRUCTURE]
    return [each for each in free if each.is_first] or free[:1]


def _rest(stage: Stage) -> list[Given]:
    """All but the first, unless that is the only one."""
    first = _first(stage)
    free = [each for each in stage.given if each.demand is not Demand.STRUCTURE]
    return [each for each in free if each not in first] or first


def _fed(source: Source, choice: Choice, stage: Stage) -> list[Tensor] | None:
    made = {each: source(stage, each) for each in choice(stage) if each.values.size}
    if not any(made.values()):
        return None
    return stage.results([made.get(each) or stage.argument(each.values) for each in stage.given])


def _typical(stage: Stage, given: Given) -> Array:
    """One of its elements, and not a zero if it has others."""
    values = given.values[0].reshape(-1)
    nonzero = values[widen(values) != 0]
    return np.asarray(stage.random.choice(nonzero if nonzero.size else values))


def _constant(stage: Stage, given: Given) -> Tensor:
    return constant(given.values[0])


def _splat(stage: Stage, given: Given) -> Tensor:
    return full(given.dims, _typical(stage, given), given.type)


def _iota(stage: Stage, given: Given) -> Tensor:
    if not given.dims:
        return _splat(stage, given)
    longest = max(min(given.dims), _LONGEST_IOTA)
    axes = [axis for axis, size in enumerate(given.dims) if size <= longest or given.demand is Demand.RANGE]
    axis = int(stage.random.choice(axes))
    if given.type is PRED:
        return iota(given.dims, axis) < given.dims[axis] // 2
    if given.type.is_complex:
        return iota(given.dims, axis, given.type.part).astype(given.type)
    return iota(given.dims, axis, given.type)


def _transpose(stage: Stage, given: Given) -> Tensor | None:
    if len(given.dims) < 2:
        return None
    order = some_order(stage.random, len(given.dims))
    stored = given.values.transpose(0, *(np.argsort(order) + 1))
    return stage.argument(stored).transpose(*order)


def _reshape(stage: Stage, given: Given) -> Tensor:
    """From one axis, from the same axes in reverse, or from one more of size 1."""
    forms = [(given.values[0].size,), given.dims[::-1], (*given.dims[:1], 1, *given.dims[1:])]
    others = [dims for dims in forms if dims != given.dims]
    dims = others[stage.random.integers(len(others))]
    return stage.argument(given.values.reshape(stage.rows, *dims)).reshape(*given.dims)


def _surrounded(given: Given, index: tuple[slice, ...]) -> Array:
    """A larger array that has the values at this index, and others all around."""
    dims = [each.stop + 1 for each in index]
    larger = np.resize(given.values.reshape(-1)[::-1], (len(given.values), *dims))
    larger[:, *index] = given.values
    return larger


def _slice(stage: Stage, given: Given) -> Tensor | None:
    if not given.dims:
        return None
    strided = stage.random.integers(len(given.dims) + 1)
    steps = [2 if axis == strided else 1 for axis in range(len(given.dims))]
    index = tuple(slice(1, 1 + size * step, step) for size, step in zip(given.dims, steps, strict=True))
    return stage.argument(_surrounded(given, index))[index]


def _dynamic_slice(stage: Stage, given: Given) -> Tensor | None:
    if not given.dims:
        return None
    larger = stage.argument(_surrounded(given, tuple(slice(1, 1 + size) for size in given.dims)))
    starts = stage.starts([1] * len(given.dims))
    return hlo("dynamic-slice", larger, *starts, dynamic_slice_sizes=given.dims)


def _reverse(stage: Stage, given: Given) -> Tensor | None:
    if not given.dims:
        return None
    axis = int(stage.random.integers(len(given.dims)))
    return hlo("reverse", stage.argument(np.flip(given.values, axis + 1)), dimensions=[axis])


def _concatenate(stage: Stage, given: Given) -> Tensor | None:
    if not given.dims:
        return None
    axes = [axis for axis, size in enumerate(given.dims) if size > 1] or [0]
    axis = int(stage.random.choice(axes))
    parts = np.array_split(given.values, min(given.dims[axis], int(stage.random.integers(2, 4))), axis + 1)
    return concatenate(list(map(stage.argument, parts)), axis)


def _broadcast(stage: Stage, given: Given) -> Tensor:
    if not given.dims:
        return hlo("broadcast", stage.argument(given.values), shape=given.shape, dimensions=[])
    axis = int(stage.random.integers(len(given.dims)))
    narrow = stage.argument(given.values.take(0, axis + 1))
    return hlo("broadcast", narrow, shape=given.shape, dimensions=other_axes(len(given.dims), (axis,)))


def _margins(given: Given) -> list[tuple[int, int]]:
    """What to leave out at the two ends of each axis."""
    return [(int(size > 1), 2 * int(size > 4)) for size in given.dims]


def _inner_part(stage: Stage, given: Given) -> Tensor:
    index = (slice(low, size - high) for size, (low, high) in zip(given.dims, _margins(given), strict=True))
    return stage.argument(given.values[:, *index])


def _pad(stage: Stage, given: Given, is_zero: bool) -> Tensor | None:
    if not given.dims:
        return None
    return _inner_part(stage, given).pad(_margins(given), 0 if is_zero else _typical(stage, given))


def _update(stage: Stage, given: Given, is_zero: bool) -> Tensor | None:
    if not given.dims:
        return None
    ground = full(given.dims, 0, given.type) if is_zero else _splat(stage, given)
    starts = stage.starts([low for low, _ in _margins(given)])
    return hlo("dynamic-update-slice", ground, _inner_part(stage, given), *starts)


def _convert(stage: Stage, given: Given, source_of: Callable[[ElementType], ElementType]) -> Tensor | None:
    stored = inputs.typed(given.values, source_of(given.type))
    is_exact = np.array_equal(inputs.typed(stored, given.type), given.values)
    if not is_exact and given.demand in (Demand.RANGE, Demand.STRUCTURE):
        return None
    return stage.argument(stored).astype(given.type)


def _folded(stage: Stage) -> list[Tensor]:
    """With an elementwise op after it, so that a folder reads what a folder wrote."""
    results = stage.results([_constant(stage, each) for each in stage.given])
    return [elementwise("add", each, 1) if each.type is not PRED else each ^ True for each in results]


def _same_operands(stage: Stage) -> list[Tensor] | None:
    """The later operand stands for the earlier, since it is the one that may be a divisor or a count."""
    given = dict(zip(stage.module.entry.parameters, stage.given, strict=True))
    stand_ins: dict[Given, Given] = {}
    for instruction in stage.module.entry.live:
        own = [given[each] for each in instruction.operands if each in given]
        free = [each for each in own if each.demand is not Demand.STRUCTURE]
        for earlier, later in pairwise(free):
            if earlier is not later and earlier.shape == later.shape and later not in stand_ins:
                stand_ins[earlier] = later
                break
    if not stand_ins:
        return None
    kept = {each: stage.argument(each.values) for each in stage.given if each not in stand_ins}
    for earlier, later in reversed(stand_ins.items()):
        kept[earlier] = kept[later]
    return stage.results([kept[each] for each in stage.given])


def _from(source: Source, choice: Choice = _every, needs: Need = Need.NOTHING) -> Context:
    return staged(partial(_fed, source, choice), Need.OPERANDS | needs, writes_out_arrays=source is _constant)


CONTEXTS = {
    "constants": _from(_constant),
    "constant-first": _from(_constant, _first, Need.FREEDOM),
    "constant-rest": _from(_constant, _rest, Need.FREEDOM),
    "folded": staged(_folded, writes_out_arrays=True),
    "splat-first": _from(_splat, _first, Need.FREEDOM),
    "splat-rest": _from(_splat, _rest, Need.FREEDOM),
    "iota-first": _from(_iota, _first, Need.FREEDOM | Need.ZEROS),
    "iota-rest": _from(_iota, _rest, Need.FREEDOM | Need.ZEROS),
    "same-operands": staged(_same_operands, Need.PAIR),
    "from-transpose": _from(_transpose),
    "from-reshape": _from(_reshape),
    "from-slice": _from(_slice),
    "from-dynamic-slice": _from(_dynamic_slice),
    "from-reverse": _from(_reverse),
    "from-concatenate": _from(_concatenate),
    "from-broadcast": _from(_broadcast, _first, Need.FREEDOM),
    "from-broadcast-rest": _from(_broadcast, _rest, Need.FREEDOM),
    "from-pad": _from(partial(_pad, is_zero=False), _first, Need.FREEDOM),
    "from-zero-pad": _from(partial(_pad, is_zero=True), _first, Need.FREEDOM | Need.ZEROS),
    "from-updated-splat": _from(partial(_update, is_zero=False), _first, Need.FREEDOM),
    "from-updated-zeros": _from(partial(_update, is_zero=True), _first, Need.FREEDOM | Need.ZEROS),
    "from-convert": _from(partial(_convert, source_of=other_width), needs=Need.FREEDOM),
    "from-other-kind": _from(partial(_convert, source_of=other_kind), needs=Need.FREEDOM | Need.ZEROS),
}
