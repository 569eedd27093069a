"""Writing the broadcasts and reshapes that their usual forms do not cover."""

from reference.formats.stablehlo.fields.field import integer_array, listed
from reference.formats.stablehlo.printing.functions import Body, is_as_written, writes
from reference.formats.stablehlo.printing.usual import by_form
from reference.formats.stablehlo.printing.values import (
    Held,
    names,
    signature,
)
from reference.ir.element_types import BY_NAME
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, leaves


@writes("broadcast")
def _broadcast(body: Body, instruction: Instruction) -> Held:
    (operand,) = instruction.operands
    source, result = leaves(operand.shape, instruction.shape)
    dimensions = instruction.attributes["dimensions"]
    if not is_as_written(instruction) or dimensions != tuple(range(result.rank - source.rank, result.rank)):
        return by_form(body, instruction)
    sizes = result.dims[: result.rank - source.rank]
    operands = body.operands(instruction)
    pretty = f" {names(operands)}, sizes = {listed(sizes)} : {signature(operands, [result])}"
    attributes = {"broadcast_sizes": integer_array(sizes)}
    return body.writer.op("stablehlo.broadcast", operands, [result], attributes, pretty=pretty)[0]


@writes("dynamic-reshape")
def _dynamic_reshape(body: Body, instruction: Instruction) -> Held:
    """StableHLO takes the sizes as one vector."""
    writer = body.writer
    operand, *sizes = body.operands(instruction)
    (result,) = leaves(instruction.shape)
    if not sizes:
        return writer.plain_op("stablehlo.reshape", [operand], result)
    rows = [writer.plain_op("stablehlo.reshape", [each], ArrayShape(BY_NAME["s32"], (1,))) for each in sizes]
    vector_shape = ArrayShape(BY_NAME["s32"], (len(rows),))
    vector = writer.op("stablehlo.concatenate", rows, [vector_shape], {"dimension": "0 : i64"})
    return writer.plain_op("stablehlo.dynamic_reshape", [operand, *vector], result)
