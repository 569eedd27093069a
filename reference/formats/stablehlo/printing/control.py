"""Writing calls, loops and branches."""

from reference.formats.stablehlo.fields.field import truth
from reference.formats.stablehlo.printing.functions import Body, held_as, writes
from reference.formats.stablehlo.printing.values import (
    Held,
    Value,
    braces,
    flat,
    grouped,
    names,
    quoted,
    signature,
    types,
)
from reference.formats.stablehlo.types import Future
from reference.ir import spelling
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Shape, TupleShape, leaves


def _arguments(body: Body, instruction: Instruction, callee: Computation) -> list[Value]:
    return body.writer.cast_all(body.operands(instruction), *(each.shape for each in callee.parameters))


@writes("call", "fusion")
def _call(body: Body, instruction: Instruction) -> Held:
    (callee,) = instruction.callees
    name = body.functions.name(callee)
    operands = _arguments(body, instruction, callee)
    results = leaves(callee.root.shape)
    pretty = f" @{name}({names(operands)}) : {signature(operands, results)}"
    return held_as(instruction, body.writer.op("func.call", operands, results, {"callee": f"@{name}"}, (), pretty))


@writes("stablehlo.composite")
def _composite(body: Body, instruction: Instruction) -> Held:
    given = instruction.attributes
    attributes = {"decomposition": f"@{body.functions.name(given['to_apply'])}", "version": f"{given['version']} : i32"}
    if given["composite_attributes"]:
        attributes["composite_attributes"] = given["composite_attributes"]
    operands = _arguments(body, instruction, given["to_apply"])
    results = leaves(given["to_apply"].root.shape)
    name = quoted(given["name"])
    pretty = f" {name} {names(operands)}".rstrip() + f"{braces(attributes)} : {signature(operands, results)}"
    values = body.writer.op("stablehlo.composite", operands, results, attributes | {"name": name}, (), pretty)
    return held_as(instruction, values)


@writes("while")
def _while(body: Body, instruction: Instruction) -> Held:
    writer = body.writer
    condition, step = instruction.attributes["condition"], instruction.attributes["body"]
    shape = step.parameters[0].shape
    state = writer.cast_all(body.operands(instruction), shape)
    carried_shape = _without_captured(instruction, shape)
    count = len(leaves(carried_shape))
    carried, captured = state[:count], state[count:]
    arguments = writer.arguments(leaves(carried_shape))
    regions = [
        body.inlined(condition, [grouped(shape, iter([*arguments, *captured]))], arguments),
        body.inlined(step, [grouped(shape, iter([*arguments, *captured]))], arguments, carried_shape),
    ]
    bindings = ", ".join(f"{inner.name} = {outer.name}" for inner, outer in zip(arguments, carried, strict=True))
    test_text, step_text = (each.text(writer.indent, with_label=False) for each in regions)
    stated = f" : {types(carried)}" if carried else ""
    pretty = f"({bindings}){stated}\n{writer.indent} cond {test_text} do {step_text}"
    values = writer.op("stablehlo.while", carried, leaves(carried_shape), None, regions, pretty)
    return held_as(instruction, [*values, *captured])


def _without_captured(loop: Instruction, state: Shape) -> Shape:
    """The last parts of the state, if they were values from outside, go back to being so."""
    count = int(loop.annotations.get(spelling.CAPTURED, 0))
    step: Computation = loop.attributes["body"]
    if not count or not isinstance(state, TupleShape) or not step.root.is_tuple:
        return state
    for index, part in list(enumerate(step.root.operands))[-count:]:
        if not part.is_tuple_element or not part.operands[0].is_parameter or part.attributes["index"] != index:
            return state
    return TupleShape(state.parts[:-count])


@writes("conditional")
def _conditional(body: Body, instruction: Instruction) -> Held:
    """A branch has no arguments: it takes its operand from outside."""
    choice, *operands = instruction.operands
    given = instruction.attributes
    branches = given["branch_computations"] or (given["true_computation"], given["false_computation"])
    (index,) = flat(body.held[choice])
    regions = []
    for branch, operand in zip(branches, operands, strict=True):
        shape = branch.parameters[0].shape
        values = body.writer.cast_all(flat(body.held[operand]), shape)
        regions.append(body.inlined(branch, [grouped(shape, iter(values))], result=instruction.shape))
    name = "stablehlo.case" if given["branch_computations"] else "stablehlo.if"
    return held_as(instruction, body.writer.op(name, [index], leaves(instruction.shape), regions=regions))


@writes("scan")
def _scan(body: Body, instruction: Instruction) -> Held:
    given = instruction.attributes
    operands = body.operands(instruction)
    results = leaves(instruction.shape)
    input_count = len(instruction.operands) - given["num_carries"]
    carried = len(operands) - input_count
    attributes = {
        "dimension": f"{given['dimensions'][0]} : i64",
        "is_reverse": truth(given["is_reverse"]),
        "operandSegmentSizes": f"array<i32: {input_count}, {carried}>",
        "resultSegmentSizes": f"array<i32: {len(results) - carried}, {carried}>",
    }
    if given["is_associative"] is not None:
        attributes["is_associative"] = truth(given["is_associative"])
    regions = [body.region(given["to_apply"])]
    return held_as(instruction, body.writer.op("chlo.scan", operands, results, attributes, regions))


@writes("async-start")
def _async_start(body: Body, instruction: Instruction) -> Held:
    (callee,) = instruction.callees
    future = Future(tuple(leaves(callee.root.shape)))
    operands = body.operands(instruction)
    return body.writer.op("stablehlo.async_start", operands, [future], regions=[body.region(callee)])[0]


@writes("async-done")
def _async_done(body: Body, instruction: Instruction) -> Held:
    operands = body.operands(instruction)
    return held_as(instruction, body.writer.op("stablehlo.async_done", operands, leaves(instruction.shape)))
