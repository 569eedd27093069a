"""One instruction of a program, as a program of its own."""

from collections.abc import Sequence
from dataclasses import replace

from conformance.tools.reproducers.reproducer import Reproducer, stand_in
from reference.ir.element_types import Array
from reference.ir.module import Instruction


def alone(reproducer: Reproducer, instruction: Instruction, operands: Sequence[Sequence[Array]]) -> Reproducer:
    """Any instruction of the program as one of its own, on these arrays for each operand."""
    values: dict[Instruction, Sequence[Array]] = {}
    given = dict(zip(instruction.operands, operands, strict=True))
    new = {}
    for operand, arrays in given.items():
        new[operand] = operand if operand.is_constant else stand_in(operand.shape, arrays, values)
    root = replace(instruction, operands=tuple(new[operand] for operand in instruction.operands))
    return reproducer.edited({}, values, [root])
