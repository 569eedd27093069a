"""What runs inside a program, and what the reference computes there, to feed its pieces and probes."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from reference.devices.device import current_device
from reference.evaluation import execute_flat
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction, Module
from reference.ir.traits import Trait
from reference.kernels.table import fast_domain


def computations_on_arrays(entry: Computation) -> list[Computation]:
    """Those that run, but for reducers and comparators."""
    computations = [entry]
    seen = {entry}
    for computation in computations:
        for each in computation.live:
            if each.op.has(Trait.RUNS_ON_ARRAYS):
                computations += [callee for callee in each.callees if callee not in seen]
                seen.update(each.callees)
    return computations


def first_values(module: Module, inputs: Sequence[Array], wanted: Collection[Instruction]) -> dict[Instruction, Any]:
    """Each one's value when the first device first uses it. One in a branch that is not taken has none."""
    found: dict[Instruction, Any] = {}

    def hook(instruction: Instruction, operands: list[Any], result: Any) -> Any:
        for operand, value in zip(instruction.operands, operands, strict=True):
            if operand in wanted and current_device().number == 0:
                found.setdefault(operand, value)
        return result

    if wanted:
        with np.errstate(all="ignore"):
            execute_flat(module, Interpreter(fast_domain, hook).plan(module.entry), inputs)
    return found
