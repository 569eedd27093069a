"""Contexts that change how a program is called: with donated buffers, with arguments returned, or a second time."""

from dataclasses import replace

from numpy.random import Generator

from cases.building.demands import demands_of
from cases.case import Content
from cases.contexts.transforms.record import Context, Need
from cases.contexts.transforms.stage import Stage, array_shape, is_plain, staged, varied
from reference.transforms.tensors import Tensor

# An optimizer has this many arrays for each weight: the weight, and two moments.
_STATES = 3


def _second_call(content: Content, random: Generator) -> Content | None:
    """A backend that keeps anything from one call to the next then gives the earlier answer."""
    if not is_plain(content):
        return None
    step = int(random.integers(1, 4))
    pairs = zip(content.inputs[0], demands_of(content.module), strict=True)
    return replace(content, inputs=[*content.inputs, [varied(array, demand, step) for array, demand in pairs]])


def _lend(stage: Stage, operands: list[Tensor], results: list[Tensor]) -> None:
    """Each result takes an operand's buffer, or else that of a new argument which is not read."""
    free = list(operands)
    for place, result in enumerate(results):
        fitting = [each for each in free if array_shape(each) == array_shape(result)]
        donor = fitting[0] if fitting else stage.modest(result.type, result.shape)
        free = [each for each in free if each is not donor]
        stage.donate(donor, place)


def _donated(stage: Stage) -> list[Tensor]:
    operands = stage.arguments()
    results = stage.results(operands)
    _lend(stage, operands, results)
    return results


def _donated_and_returned(stage: Stage) -> list[Tensor]:
    """The old values must be copied out before the results overwrite them."""
    operands = stage.arguments()
    results = stage.results(operands)
    _lend(stage, operands, results)
    return [*results, *operands]


def _donated_state(stage: Stage) -> list[Tensor]:
    """Several donated arrays of one shape are each updated by a result, and their old values are returned too."""
    first, *others = stage.results(stage.arguments())
    states = [stage.modest(first.type, first.shape) for _ in range(_STATES)]
    for place, state in enumerate(states):
        stage.donate(state, place)
    return [*(state + first for state in states), *states, *others]


def _traded(stage: Stage) -> list[Tensor]:
    """Each operand and a twin are returned in each other's buffers, while the program still reads the operand."""
    operands = stage.arguments()
    returned: list[Tensor] = []
    for operand in operands:
        twin = stage.modest(operand.type, operand.shape)
        stage.donate(operand, len(returned))
        stage.donate(twin, len(returned) + 1)
        returned += [twin, operand]
    return [*returned, *stage.results(operands)]


def _arguments_returned(stage: Stage) -> list[Tensor]:
    """With each result twice, so that several outputs have one value."""
    operands = stage.arguments()
    results = stage.results(operands)
    return [*results, *operands[::-1], *results]


SECOND_CALL = Context(_second_call)
CONTEXTS = {
    "second-call": SECOND_CALL,
    "donated": staged(_donated),
    "donated-and-returned": staged(_donated_and_returned),
    "donated-state": staged(_donated_state),
    "donated-and-traded": staged(_traded, Need.OPERANDS),
    "arguments-returned": staged(_arguments_returned),
}
