"""Writing the ops that speak to a partitioner."""

from collections.abc import Sequence

from reference.formats.stablehlo.operations import GSPMD
from reference.formats.stablehlo.printing.functions import Body, held_as, writes
from reference.formats.stablehlo.printing.values import Held, declared, names, quoted, signature
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Sharding, axes_text


@writes("Sharding")
def _sharding(body: Body, instruction: Instruction) -> Held:
    """The body writes the sharding itself, as it does that of any instruction."""
    return body.held[instruction.operands[0]]


@writes("SPMDFullToShardShape", "SPMDShardToFullShape")
def _edge(body: Body, instruction: Instruction) -> Held:
    if not body.functions.shardings.are_written:
        return body.held[instruction.operands[0]]
    attributes = {GSPMD: quoted(instruction.annotations.get(stated.ANNOTATION, "{manual}"))}
    if "backend_config" in instruction.annotations:
        attributes["backend_config"] = instruction.annotations["backend_config"]
    (operand,) = body.operands(instruction)
    return body.writer.custom_call(instruction.op.name, operand, leaves(instruction.shape)[0], attributes)


@writes("manual_computation")
def _manual_computation(body: Body, instruction: Instruction) -> Held:
    def listed(shardings: Sequence[Sharding]) -> str:
        return f"[{', '.join(map(body.functions.shardings.text, shardings))}]"

    given = instruction.attributes
    operands = body.operands(instruction)
    results = leaves(instruction.shape)
    region = body.region(given["to_apply"], ending="sdy.return")
    ins = listed(given["in_shardings"])
    outs = listed(given["out_shardings"])
    axes = axes_text(given["manual_axes"])
    attributes = {
        "in_shardings": f"#sdy.sharding_per_value<{ins}>",
        "out_shardings": f"#sdy.sharding_per_value<{outs}>",
        "manual_axes": f"#sdy<manual_axes{axes}>",
    }
    head = f"({names(operands)}) in_shardings={ins} out_shardings={outs} manual_axes={axes}"
    block = f"({declared(region.arguments)}) {region.text(body.writer.indent, with_label=False)}"
    pretty = f"{head} {block} : {signature(operands, results)}"
    values = body.writer.op("sdy.manual_computation", operands, results, attributes, [region], pretty)
    return held_as(instruction, values)
