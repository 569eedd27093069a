"""Faults in the analysis of loops."""

from collections.abc import Iterator

from benchmarks.reported.backend import Fault
from benchmarks.reported.editing import Edit
from benchmarks.reported.patterns import array_of, either_way, named, splat
from reference.ir.module import Computation, Instruction, Module


class OvershootingLoopSkipped(Fault):
    """tensorflow/tensorflow#123067. The cause is stated in #123069 and openxla/xla#48454.

    An s32 or s64 counter runs while it is below a bound, and its start, step and bound are constants.
    The count of trips is rounded up only if it then stays below the bound itself. So a loop with a bound
    of 1 or less, whose first step passes that bound, is taken to make no trip and gives its initial state.
    """

    report = "tensorflow/tensorflow#123067"
    needs = frozenset({"while", "compare", "add"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for loop in named(computation, "while"):
            if not loop.has_effect and _is_miscounted(loop):
                yield Edit(loop, lambda new: new.operands[0])


def _is_miscounted(loop: Instruction) -> bool:
    (initial,) = loop.operands
    test = loop.attributes["condition"].root
    following = loop.attributes["body"].root
    if test.op.name != "compare" or test.attributes["direction"] != "LT":
        return False
    counter, limit = test.operands
    slot = _slot(counter)
    if slot is None or not initial.is_tuple or not following.is_tuple:
        return False
    update = following.operands[slot]
    if array_of(counter).type.name not in ("s32", "s64") or update.op.name != "add":
        return False
    start = splat(initial.operands[slot])
    bound = _invariant(limit, initial, following)
    steps = (_invariant(other, initial, following) for own, other in either_way(update) if _slot(own) == slot)
    step = next(steps, None)
    if start is None or bound is None or step is None:
        return False
    return bound <= 1 and 0 < bound - start < step


def _slot(instruction: Instruction) -> int | None:
    """Which element of the loop's state it is."""
    is_state = instruction.is_tuple_element and instruction.operands[0].is_parameter
    return instruction.attributes["index"] if is_state else None


def _invariant(instruction: Instruction, initial: Instruction, following: Instruction) -> float | None:
    """The value of a constant, which the state may carry unchanged."""
    slot = _slot(instruction)
    if slot is not None and _slot(following.operands[slot]) == slot:
        return splat(initial.operands[slot])
    return splat(instruction)
