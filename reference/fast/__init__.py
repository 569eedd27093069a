"""Vectorized kernels. Each gives its literal definition's bits, but may regroup or widen float sums and products."""

from functools import partial
from typing import Any

from reference.fast.reduce import fast_map, fast_reduce
from reference.fast.reduce_window import fast_reduce_window
from reference.fast.select import fast_select
from reference.hlo.module import Instruction
from reference.interpreter import Kernel

__all__ = ["fast_domain"]

_KERNELS: dict[str, Kernel] = {
    "map": fast_map,
    "reduce": fast_reduce,
    "reduce-window": fast_reduce_window,
    "select": fast_select,
}


def fast_domain(instruction: Instruction, attributes: dict[str, Any]) -> Kernel:
    return partial(_KERNELS.get(instruction.op.name, instruction.op.define), **attributes)
