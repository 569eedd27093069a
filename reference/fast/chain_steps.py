"""A chain's steps on one block. NumPy's own ops write over a dead value, or straight into the chain's result."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reference.fast.inlining import array_shape
from reference.interpreter.core import Interpreter, Kernel, last_uses
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction


class _Step(NamedTuple):
    """Each number is a slot. The blocks of the results come first, then the operands, then each step's value."""

    kernel: Kernel
    operands: list[int]
    target: int | None
    dead: list[int]


class ChainSteps:
    def __init__(self, chain: Computation, interpreter: Interpreter) -> None:
        results = chain.root.operands
        work = [each for each in chain.live if not each.is_parameter and each is not chain.root]
        slots = {each: slot for slot, each in enumerate([*chain.parameters, *work], len(results))}
        kernels = {each: interpreter.kernel(each) for each in work}
        by_ufunc = {each for each in work if isinstance(kernels[each], np.ufunc)}
        # Any other kernel may return a view of its operand.
        shared = {operand for each in chain.live if each not in by_ufunc for operand in each.operands}
        own = by_ufunc - shared
        dead_after = last_uses(chain)

        def target_of(instruction: Instruction) -> int | None:
            if instruction not in by_ufunc:
                return None
            if instruction in results:
                return results.index(instruction)
            element = array_shape(instruction).type
            spare = (each for each in dead_after[instruction] if each in own and array_shape(each).type is element)
            return next(map(slots.get, spare), None)

        self._steps = [
            _Step(
                kernels[each],
                [slots[operand] for operand in each.operands],
                target_of(each),
                [slots[dead] for dead in dead_after[each]],
            )
            for each in work
        ]
        self._result_slots = [slots[each] for each in results]

    def fill(self, results: Sequence[Array], operands: Sequence[Array]) -> None:
        """If there is one result, it may be an operand's own memory, since only the last step writes to it."""
        values: list[Array | None] = [*results, *operands]
        for kernel, operand_slots, target, dead_slots in self._steps:
            given = [values[slot] for slot in operand_slots]
            values.append(kernel(*given) if target is None else kernel(*given, out=values[target]))
            for slot in dead_slots:
                values[slot] = None
        for result, slot in zip(results, self._result_slots, strict=True):
            if values[slot] is not result:
                result[...] = values[slot]
