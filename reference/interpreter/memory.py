"""How much memory a program needs, worked out before any is allocated."""

from collections.abc import Callable

from reference.base import limits
from reference.base.errors import CircumstanceError
from reference.devices.partitions import evaluated_grid
from reference.interpreter.core import last_uses
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import Shape, leaves
from reference.ir.traits import Trait

_ALIASES = Trait.PARAMETER | Trait.PACKS | Trait.UNPACKS | Trait.IDENTITY


def peak_bytes(module: Module, size: Callable[[Shape], int] = lambda shape: shape.bytes) -> int:
    """The arguments, and the most that live values take at once."""

    def own_bytes(instruction: Instruction) -> int:
        return 0 if instruction.op.has(_ALIASES) else size(instruction.shape)

    peaks: dict[Computation, int] = {}
    for computation in module.computations:
        dead_after = last_uses(computation)
        live = 0
        peak = 0
        for instruction in computation.live:
            own = own_bytes(instruction)
            peak = max(peak, live + max([own, *(peaks[callee] for callee in instruction.callees)]))
            live += own - sum(map(own_bytes, dead_after[instruction]))
        peaks[computation] = peak
    on_each_device = sum(map(size, module.parameter_shapes)) + max(peaks[module.entry], size(module.result_shape))
    return on_each_device * evaluated_grid(module).size


def check_memory(module: Module, needed: int) -> None:
    if needed > limits.MEMORY.value:
        arrays = ((leaf, each) for each in module.instructions() for leaf in leaves(each.shape))
        shape, instruction = max(arrays, key=lambda pair: pair[0].bytes)
        largest = f"the largest value is {instruction.name}, {shape}"
        raise CircumstanceError(f"{limits.MEMORY.refusal(needed)} ({largest})")
