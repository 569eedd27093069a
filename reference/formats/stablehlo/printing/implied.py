"""Folding back into an op the conversions that its quantized tensors or its wider reducer implied."""

from collections.abc import Sequence
from dataclasses import replace

from reference.formats.stablehlo.printing.functions import Body
from reference.formats.stablehlo.printing.values import (
    Value,
    flat,
)
from reference.ir import spelling
from reference.ir.module import Instruction
from reference.ir.op import OpClass
from reference.ir.quantization import Quantization
from reference.ir.shapes import ArrayShape, TupleShape, leaves
from reference.ir.spelling import Role


def quantizers_of(body: Body, inner: Instruction) -> list[Instruction]:
    """The quantize that follows each result. There are none if anything else needs the floats."""
    is_several = isinstance(inner.shape, TupleShape)
    results = sorted(body.users[inner], key=lambda each: each.attributes.get("index", 0)) if is_several else [inner]
    users = [user for each in results for user in body.users[each]]
    is_hidden = body.computation.root not in (inner, *results) and has_its_conversions(inner)
    are_quantizers = all(each.annotations.get(spelling.ROLE) == Role.RESULT for each in users)
    return users if is_hidden and are_quantizers and len(users) == len(results) == len(leaves(inner.shape)) else []


def fused_numbers(instruction: Instruction) -> list[int]:
    return [int(each) for each in instruction.annotations.get(spelling.FUSED_OPERANDS, "").split(",") if each]


def has_its_conversions(instruction: Instruction) -> bool:
    """Whether it still has all of the conversions that it was read with. A piece or a shrunk program may not."""
    roles = [each.annotations.get(spelling.ROLE) for each in instruction.operands]
    return all(roles[number : number + 1] == [Role.OPERAND] for number in fused_numbers(instruction))


def quantized_shape(instruction: Instruction) -> ArrayShape:
    """Of a quantize."""
    return replace(leaves(instruction.shape)[0], quantization=instruction.attributes["quantization"])


def _source(body: Body, conversion: Instruction) -> Value:
    """What implied conversions start from."""
    (operand,) = conversion.operands
    if operand.annotations.get(spelling.ROLE) == Role.OPERAND:
        return _source(body, operand)
    return operands_of(body, conversion)[0]


def operands_of(body: Body, instruction: Instruction, fused: Sequence[int] = ()) -> list[Value]:
    values = []
    for number, operand in enumerate(instruction.operands):
        if number in fused:
            values.append(_source(body, operand))
            continue
        (value,) = flat(body.held[operand])
        if isinstance(value.type, ArrayShape):
            value = body.writer.cast(value, replace(value.type, quantization=_wanted(instruction, number)))
        values.append(value)
    return values


def _wanted(instruction: Instruction, number: int) -> Quantization | None:
    """How an operand must be quantized. An op that computes would mean something else on a quantized one."""
    op = instruction.op
    own = leaves(instruction.operands[number].shape)[0]
    if "quantization" in instruction.attributes:
        return instruction.attributes["quantization"] if own.type.is_integer else None
    if not op.works_on_storage:
        return None
    is_data = op.indices is None or number < op.indices.start
    result = (
        leaves(instruction.shape)[0].quantization if op.op_class is OpClass.MOVEMENT and is_data else own.quantization
    )
    return own.quantization if result and result.axis is not None else result
