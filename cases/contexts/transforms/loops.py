"""Contexts that put a program inside a loop, where its operands change from trip to trip."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from cases.building.demands import Demand
from cases.contexts.transforms.record import Context, Need
from cases.contexts.transforms.stage import Given, Stage, staged, varied
from reference.ir.element_types import Array
from reference.ir.shapes import leaves
from reference.transforms.tensors import S32, Tensor, constant, elementwise, full, hlo, loop

# From the counter and the loop's other arguments, the program's operands on one trip.
_Operands: TypeAlias = Callable[[Tensor, Sequence[Tensor]], list[Tensor]]
_Formula: TypeAlias = Callable[[Tensor], Tensor]

_TRIPS = 3
# Indices, from the counter. The last is out of range at both ends of a short axis.
FORMULAS: dict[str, _Formula] = {
    "forward": lambda i: i,
    "backward": lambda i: _TRIPS - 1 - i,
    "strided": lambda i: 2 * i + 1,
    "wrapped": lambda i: elementwise("remainder", i + 2, _TRIPS),
    "overshooting": lambda i: 19 * i - 2,
}


def _layer(stack: Tensor, place: Tensor) -> Tensor:
    dims = stack.shape[1:]
    rest = [constant(0, S32)] * len(dims)
    layer: Tensor = hlo("dynamic-slice", stack, place, *rest, dynamic_slice_sizes=(1, *dims))
    return layer.reshape(*dims)


def _with_layer(stack: Tensor, place: Tensor, layer: Tensor) -> Tensor:
    rest = [constant(0, S32)] * layer.ndim
    return hlo("dynamic-update-slice", stack, layer.reshape(1, *layer.shape), place, *rest)


def _stacked_results(stage: Stage, arguments: list[Tensor], operands: _Operands) -> list[Tensor]:
    """The results of every trip, gathered as a framework's scan gathers them."""
    count = len(arguments)

    def step(i: Tensor, *state: Tensor) -> list[Tensor]:
        results = stage.results(operands(i, state[:count]))
        stacks = [_with_layer(stack, i, result) for stack, result in zip(state[count:], results, strict=True)]
        return [i + 1, *state[:count], *stacks]

    blanks = [full((_TRIPS, *each.dims), 0, each.type) for each in leaves(stage.module.result_shape)]
    return loop(lambda i, *_: i < _TRIPS, step, [constant(0, S32), *arguments, *blanks])[1 + count :]


def _for_each_trip(given: Given) -> Array:
    return np.stack([varied(given.values, given.demand, trip) for trip in range(_TRIPS)], axis=1)


def _scanning(stage: Stage) -> list[Tensor]:
    """First operands take a layer of a stack on each trip. The others do not change, and so may be hoisted."""
    formula = FORMULAS[stage.random.choice(["forward", "backward"])]
    scanned = [each.is_first for each in stage.given]
    arguments = [
        stage.argument(_for_each_trip(each) if is_scanned else each.values)
        for each, is_scanned in zip(stage.given, scanned, strict=True)
    ]

    def operands(i: Tensor, state: Sequence[Tensor]) -> list[Tensor]:
        place = formula(i)
        return [_layer(each, place) if is_scanned else each for each, is_scanned in zip(state, scanned, strict=True)]

    return _stacked_results(stage, arguments, operands)


def _counting(formula: _Formula, stage: Stage) -> list[Tensor] | None:
    """A scalar index is the formula's value. An array of indices is moved along by it."""
    indices = [each.demand is Demand.RANGE and each.type.is_integer for each in stage.given]
    if not any(indices):
        return None

    def operands(i: Tensor, state: Sequence[Tensor]) -> list[Tensor]:
        place = formula(i)

        def moved(index: Tensor) -> Tensor:
            return index + place.astype(index.type) if index.ndim else place.astype(index.type)

        return [moved(each) if is_index else each for each, is_index in zip(state, indices, strict=True)]

    return _stacked_results(stage, stage.arguments(), operands)


def _carrying(stage: Stage) -> list[Tensor] | None:
    """Each result that can is a first operand of the next trip, so that its buffer may be both."""
    shapes = leaves(stage.module.result_shape)
    arguments = stage.arguments()
    sources: dict[int, int] = {}  # For an operand's number, its result's.
    for number, given in enumerate(stage.given):
        fitting = [place for place, shape in enumerate(shapes) if shape == given.shape]
        free = [place for place in fitting if place not in sources.values()]
        if free and given.is_first and given.demand is Demand.NOTHING:
            sources[number] = free[0]
    if not sources:
        return None

    def step(i: Tensor, *state: Tensor) -> list[Tensor]:
        results = stage.results(state)
        return [i + 1, *(results[sources[number]] if number in sources else each for number, each in enumerate(state))]

    _, *last = loop(lambda i, *_: i < _TRIPS, step, [constant(0, S32), *arguments])
    return [last[number] for number in sources]


def counting(formula: str) -> Context:
    return staged(partial(_counting, FORMULAS[formula]), Need.INDICES)


LOOP = staged(_scanning)
CARRIED = staged(_carrying, Need.FEEDBACK)
