"""The inner steps of one StableHLO op. A copy, a piece or a probe keeps them together, or it would run another op."""

from dataclasses import replace

from reference.ir import spelling
from reference.ir.module import Computation, Instruction
from reference.ir.quantization import Quantization


def is_hidden(instruction: Instruction) -> bool:
    """Whether no backend has its value."""
    if instruction.is_tuple_element:
        return instruction.operands[0].is_implied
    return instruction.is_implied


def conversions_before(operand: Instruction) -> list[Instruction]:
    """The implied steps that end in this operand, from the first. It is the last of them, if there are any."""
    steps: list[Instruction] = []
    while operand.annotations.get(spelling.ROLE) == spelling.Role.OPERAND:
        steps.insert(0, operand)
        (operand,) = operand.operands
    return steps


def inner_step(instruction: Instruction) -> Instruction:
    """For the quantize that ends an op on quantized tensors, that op. Any other instruction is its own."""
    is_result = instruction.annotations.get(spelling.ROLE) == spelling.Role.RESULT
    return instruction.operands[0] if is_result and instruction.operands[0].is_implied else instruction


def quantizers_in(computation: Computation) -> dict[Instruction, Instruction]:
    """For each op on quantized tensors that has one result, the quantize that ends it."""
    return {inner_step(each): each for each in computation.live if inner_step(each) is not each}


def quantization_in(instruction: Instruction) -> Quantization | None:
    """Of a quantize or a dequantize."""
    return instruction.attributes.get("quantization")


def as_identity(quantization: Quantization) -> Quantization:
    """With the same types and axis, but each integer stands for itself."""
    count = len(quantization.scales)
    storage = quantization.storage
    return replace(
        quantization, scales=(1.0,) * count, zero_points=(0,) * count, lowest=storage.lowest, highest=storage.highest
    )


def keeps_numbers(instruction: Instruction) -> bool:
    """Whether it is a quantize or a dequantize that only converts."""
    quantization = quantization_in(instruction)
    return quantization is not None and quantization == as_identity(quantization)
