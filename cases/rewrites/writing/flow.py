"""Loops, branches and calls, from Python functions of their operands."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from cases.rewrites.writing.functions import pack
from cases.rewrites.writing.values import Operand, Value, as_value, op, region
from reference.ir.module import Computation

Step: TypeAlias = Callable[..., Sequence[Value]]


def on_parts(function: Callable[..., Value], state: Value) -> Computation:
    """It takes a tuple like `state`, and gives the function its elements."""
    return region(lambda given: function(*given.parts()), state.instruction.shape)


def loop(goes_on: Callable[..., Value], step: Step, *start: Operand) -> list[Value]:
    """The last state. A number in `start` is an s32."""
    state = pack(*(as_value(each, "s32") for each in start))
    body = on_parts(lambda *parts: pack(*step(*parts)), state)
    return op("while", state, condition=on_parts(goes_on, state), body=body).parts()


def repeat(trips: int, step: Step, *start: Operand) -> list[Value]:
    """`step` takes a counter from 0 and the state, and gives the next state."""
    return loop(lambda i, *state: i < trips, lambda i, *state: [i + 1, *step(i, *state)], 0, *start)[1:]


def branch(condition: Value, if_true: Callable[..., Value], if_false: Callable[..., Value], *given: Value) -> Value:
    state = pack(*given)
    true, false = on_parts(if_true, state), on_parts(if_false, state)
    return op("conditional", condition, state, state, true_computation=true, false_computation=false)


def switch(index: Value, branches: Sequence[Callable[[Value], Value]], x: Value) -> Value:
    computations = [region(each, x.shape) for each in branches]
    return op("conditional", index, *[x] * len(branches), branch_computations=computations)


def callable_as(function: Callable[..., Value], *like: Value) -> Callable[..., Value]:
    """Every call goes to one computation."""
    callee = region(function, *(each.shape for each in like))
    return lambda *operands: op("call", *operands, to_apply=callee)
