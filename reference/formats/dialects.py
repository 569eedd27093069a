"""A module and its instructions, in the dialect that it was written in."""

import re
from dataclasses import replace

from reference.formats.hlo.printer import print_hlo, print_instruction
from reference.formats.stablehlo.forms import BY_OP
from reference.formats.stablehlo.printer import print_stablehlo
from reference.ir import spelling
from reference.ir.module import Dialect, Instruction, Module
from reference.ops import OPS
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction

_VALUE = re.compile(r"%\w+")
SUFFIXES = {Dialect.HLO: ".hlo", Dialect.STABLEHLO: ".mlir"}


def text_as_written(module: Module) -> str:
    return print_hlo(module) if module.written_in is Dialect.HLO else print_stablehlo(module)


def op_name(instruction: Instruction, dialect: Dialect) -> str:
    if dialect is Dialect.HLO:
        return instruction.op.name
    usual = BY_OP[instruction.op].name if instruction.op in BY_OP else instruction.op.name
    return instruction.annotations.get(spelling.WRITTEN_AS, usual)


def value_name(instruction: Instruction, dialect: Dialect) -> str:
    """The reader calls an instruction by its op and then its value, as in "add.5" for %5."""
    if dialect is Dialect.HLO:
        return instruction.name
    return f"%{instruction.name.partition('.')[2] or instruction.name}"


def instruction_text(instruction: Instruction, dialect: Dialect) -> str:
    """On one line, with no metadata."""
    if dialect is Dialect.HLO:
        return print_instruction(replace(instruction, annotations={}))
    parameters = [
        make_instruction(f"in{number}", OPS["parameter"], operand.shape, (), {"number": number})
        for number, operand in enumerate(instruction.operands)
    ]
    kept = {key: text for key, text in instruction.annotations.items() if key != "metadata"}
    root = replace(instruction, operands=tuple(parameters), annotations=kept)
    text = print_stablehlo(link("one", make_computation("main", [*parameters, root], root)))
    lines = [line.strip() for line in text.partition("\n  }")[0].splitlines()]
    names = {f"%arg{number}": value_name(operand, dialect) for number, operand in enumerate(instruction.operands)}
    returned = _VALUE.findall(lines[-1])
    if returned:
        names[returned[0]] = value_name(instruction, dialect)
    return _VALUE.sub(lambda found: names.get(found[0], found[0]), " ".join(lines[2:-1]))
