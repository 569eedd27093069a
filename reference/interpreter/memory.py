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
        if instruction.op.has(Trait.LOOPS):
            return sum(map(size, _changed_by(instruction.attributes["body"])))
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


def _changed_by(body: Computation) -> list[Shape]:
    """The parts of a loop's state that it does not just pass on, as it does a model's weights."""
    if not body.root.is_tuple:
        return [body.root.shape]

    def is_passed_on(place: int, part: Instruction) -> bool:
        return part.is_tuple_element and part.operands[0].is_parameter and part.attributes["index"] == place

    return [part.shape for place, part in enumerate(body.root.operands) if not is_passed_on(place, part)]


def check_memory(module: Module, needed: int) -> None:
    if needed > limits.MEMORY.value:
        arrays = ((leaf, each) for each in module.instructions() for leaf in leaves(each.shape))
        shape, instruction = max(arrays, key=lambda pair: pair[0].bytes)
        largest = f"the largest value is {instruction.name}, {shape}"
        raise CircumstanceError(f"{limits.MEMORY.refusal(needed)} ({largest})")
