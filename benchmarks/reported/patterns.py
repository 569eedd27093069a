"""Recognizing instructions and their neighbours."""

from collections.abc import Iterator

from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import ArrayShape, leaves


def reachable(module: Module) -> Iterator[Computation]:
    called = {module.entry}
    for computation in reversed(module.computations):
        if computation in called:
            called.update(callee for each in computation.live for callee in each.callees)
            yield computation


def named(computation: Computation, opcode: str) -> Iterator[Instruction]:
    return (each for each in computation.live if each.op.name == opcode)


def array_of(instruction: Instruction) -> ArrayShape:
    """Of a tuple, its first."""
    return leaves(instruction.shape)[0]


def either_way(instruction: Instruction) -> list[tuple[Instruction, Instruction]]:
    first, second = instruction.operands
    return [(first, second), (second, first)]


def beneath(instruction: Instruction, *opcodes: str) -> Instruction:
    """What a chain of these ops starts from."""
    while instruction.op.name in opcodes:
        instruction = instruction.operands[0]
    return instruction


def unspread(instruction: Instruction) -> Instruction:
    return beneath(instruction, "broadcast", "reshape")


def splat(instruction: Instruction) -> float | None:
    """The one value of a real constant, or of a broadcast of one."""
    source = unspread(instruction)
    if not source.is_constant or not isinstance(source.shape, ArrayShape):
        return None
    if not source.shape.size or source.shape.type.is_complex:
        return None
    values = source.attributes["value"].astype(source.shape.type.widest)
    first: float = values.flat[0].item()
    return first if (values == first).all() else None


def combiner(instruction: Instruction) -> str:
    """The opcode that a reducer applies to its two parameters, if that is all it does."""
    root = instruction.attributes["to_apply"].root
    is_plain = len(root.operands) == 2 and all(each.is_parameter for each in root.operands)
    return root.op.name if is_plain else ""


def is_reduction(instruction: Instruction, opcode: str, operand: Instruction) -> bool:
    if instruction.op.name != "reduce" or len(instruction.operands) != 2:
        return False
    return instruction.operands[0] is operand and combiner(instruction) == opcode
