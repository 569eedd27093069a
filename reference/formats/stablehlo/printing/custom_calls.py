"""Writing custom-calls."""

import re
from collections.abc import Sequence

from reference.formats.stablehlo.fields.field import listed
from reference.formats.stablehlo.printing.functions import Body, held_as, writes
from reference.formats.stablehlo.printing.values import (
    Held,
    braces,
    names,
    quoted,
    signature,
)
from reference.ir import spelling
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, compatible, leaves
from reference.ir.syntax.shape_text import parse_shape
from reference.ops.custom_calls.targets import API_VERSIONS, MARKERS, described

_TYPED_FFI = API_VERSIONS.index("API_VERSION_TYPED_FFI")


@writes("custom-call")
def _custom_call(body: Body, instruction: Instruction) -> Held:
    given = instruction.attributes
    target = given["custom_call_target"]
    shapes = [each.shape for each in instruction.operands]
    if target in MARKERS and len(shapes) == 1 and compatible(shapes[0], instruction.shape):
        return body.held[instruction.operands[0]]
    operands = body.operands(instruction)
    results = leaves(instruction.shape)
    attributes = _configuration(instruction) | _layouts(instruction)
    if given["custom_call_has_side_effect"]:
        attributes["has_side_effect"] = "true"
    if instruction.callees:
        attributes["called_computations"] = listed(f"@{body.functions.name(each)}" for each in instruction.callees)
    if spelling.ALIASES in instruction.annotations:
        attributes["output_operand_aliases"] = instruction.annotations[spelling.ALIASES]
    symbol = target if re.fullmatch(r"[A-Za-z_][\w.$]*", target, re.ASCII) else quoted(target)
    pretty = f" @{symbol}({names(operands)}){braces(attributes)} : {signature(operands, results)}"
    attributes["call_target_name"] = quoted(target)
    return held_as(instruction, body.writer.op("stablehlo.custom_call", operands, results, attributes, (), pretty))


def _configuration(instruction: Instruction) -> dict[str, str]:
    stated = instruction.annotations.get("api_version", "").upper()
    version = API_VERSIONS.index(stated) if stated in API_VERSIONS else 1
    attributes = {} if version == 1 else {"api_version": f"{version} : i32"}
    config = described(instruction).config
    if config and version == _TYPED_FFI:  # Then it is an MLIR dictionary already.
        attributes["backend_config"] = config
    elif config:
        attributes["backend_config"] = quoted(config)
    return attributes


def _layouts(instruction: Instruction) -> dict[str, str]:
    constraints = instruction.annotations.get("operand_layout_constraints")
    if constraints is None:
        return {}
    operands = leaves(parse_shape(f"({constraints.strip()[1:-1]})"))
    return {"operand_layouts": _layouts_text(operands), "result_layouts": _layouts_text(leaves(instruction.shape))}


def _layouts_text(shapes: Sequence[ArrayShape]) -> str:
    def one(shape: ArrayShape) -> str:
        return f"dense<{listed(shape.minor_to_major) if shape.rank else ''}> : tensor<{shape.rank}xindex>"

    return listed(map(one, shapes))
