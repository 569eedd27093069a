"""Writing constants, tuples, calls, loops, branches and transfers."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from reference.base.errors import Error
from reference.devices.grid import listed_ids
from reference.formats.stablehlo.fields import Ids, channel_handle, integer_array, listed, truth
from reference.formats.stablehlo.hints import layouts_text
from reference.formats.stablehlo.printing.functions import RULES, Body, Rule
from reference.formats.stablehlo.printing.usual import by_form, constant
from reference.formats.stablehlo.printing.values import (
    Group,
    Held,
    Later,
    Value,
    Writer,
    braces,
    flat,
    grouped,
    names,
    quoted,
    signature,
    types,
)
from reference.formats.stablehlo.types import TOKEN_SHAPE, Future, type_text
from reference.ir import spelling
from reference.ir.element_types import BY_NAME
from reference.ir.module import Computation, Instruction
from reference.ir.op import OPS
from reference.ir.shapes import ArrayShape, Shape, TupleShape, compatible, leaves
from reference.ir.syntax.literals import Value as Literal
from reference.ir.syntax.shape_text import parse_shape
from reference.ops import record_of
from reference.ops.custom_calls.targets import API_VERSIONS, MARKERS, described

_TYPED_FFI = API_VERSIONS.index("API_VERSION_TYPED_FFI")
_DEVICE_TO_DEVICE = 1
_DEVICE_TO_HOST = 2
_HOST_TO_DEVICE = 3


def _writes(*opcodes: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(map(record_of, opcodes), rule))
        return rule

    return register


def _is_as_written(instruction: Instruction) -> bool:
    return spelling.WRITTEN_AS in instruction.annotations


def _results(instruction: Instruction, values: Sequence[Value]) -> Held:
    return grouped(instruction.shape, iter(values))


@_writes("constant")
def _constant(body: Body, instruction: Instruction) -> Held:
    def held(value: Literal, shape: Shape) -> Held:
        if isinstance(value, tuple):
            assert isinstance(shape, TupleShape)
            return Group(list(map(held, value, shape.parts)))
        assert isinstance(shape, ArrayShape)
        return constant(body.writer, value, shape)

    return held(instruction.attributes["value"], instruction.shape)


@_writes("copy", "domain", "add-dependency", "async-update", "all-reduce-done")
def _identity(body: Body, instruction: Instruction) -> Held:
    return body.held[instruction.operands[0]]


@_writes("tuple")
def _tuple(body: Body, instruction: Instruction) -> Held:
    group = Group([body.held[each] for each in instruction.operands])
    if _is_as_written(instruction):
        _packed(body.writer, group)
    return group


def _packed(writer: Writer, held: Held) -> Value:
    if not isinstance(held, Group):
        return flat(held)[0]
    if held.packed is None:
        parts = [_packed(writer, part) for part in held.parts]
        shape = TupleShape(tuple(each.type for each in parts if isinstance(each.type, ArrayShape | TupleShape)))
        (held.packed,) = writer.op("stablehlo.tuple", parts, [shape], pretty=f" {names(parts)} : {type_text(shape)}")
    return held.packed


@_writes("get-tuple-element")
def _tuple_element(body: Body, instruction: Instruction) -> Held:
    whole = body.held[instruction.operands[0]]
    index = instruction.attributes["index"]
    if not isinstance(whole, Group):
        raise Error("StableHLO cannot take apart what an asynchronous start gives")
    part = whole.parts[index]
    if not _is_as_written(instruction):
        return part
    packed = _packed(body.writer, Group(whole.parts, whole.packed))
    assert isinstance(packed.type, TupleShape)
    result = [packed.type.parts[index]]
    pretty = f" {packed.name}[{index}] : {signature([packed], result)}"
    (value,) = body.writer.op("stablehlo.get_tuple_element", [packed], result, {"index": f"{index} : i32"}, (), pretty)
    return Group(part.parts, value) if isinstance(part, Group) else value


@_writes("opt-barrier")
def _barrier(body: Body, instruction: Instruction) -> Held:
    operands = body.operands(instruction)
    if not operands:
        return _identity(body, instruction)
    pretty = f" {names(operands)} : {types(operands)}"
    results = [each.type for each in operands]
    return _results(instruction, body.writer.op("stablehlo.optimization_barrier", operands, results, pretty=pretty))


@_writes("broadcast")
def _broadcast(body: Body, instruction: Instruction) -> Held:
    (operand,) = instruction.operands
    source, result = leaves(operand.shape, instruction.shape)
    dimensions = instruction.attributes["dimensions"]
    if not _is_as_written(instruction) or dimensions != tuple(range(result.rank - source.rank, result.rank)):
        return by_form(body, instruction)
    sizes = result.dims[: result.rank - source.rank]
    operands = body.operands(instruction)
    pretty = f" {names(operands)}, sizes = {listed(sizes)} : {signature(operands, [result])}"
    attributes = {"broadcast_sizes": integer_array(sizes)}
    return body.writer.op("stablehlo.broadcast", operands, [result], attributes, pretty=pretty)[0]


@_writes("dynamic-reshape")
def _dynamic_reshape(body: Body, instruction: Instruction) -> Held:
    """StableHLO takes the sizes as one vector."""
    writer = body.writer
    operand, *sizes = body.operands(instruction)
    (result,) = leaves(instruction.shape)
    if not sizes:
        return writer.plain_op("stablehlo.reshape", [operand], result)
    rows = [writer.plain_op("stablehlo.reshape", [each], ArrayShape(BY_NAME["s32"], (1,))) for each in sizes]
    vector = writer.op(
        "stablehlo.concatenate", rows, [ArrayShape(BY_NAME["s32"], (len(rows),))], {"dimension": "0 : i64"}
    )
    return writer.plain_op("stablehlo.dynamic_reshape", [operand, *vector], result)


def _arguments(body: Body, instruction: Instruction, callee: Computation) -> list[Value]:
    return body.writer.cast_all(body.operands(instruction), *(each.shape for each in callee.parameters))


@_writes("call", "fusion")
def _call(body: Body, instruction: Instruction) -> Held:
    (callee,) = instruction.callees
    name = body.functions.name(callee)
    operands = _arguments(body, instruction, callee)
    results = leaves(callee.root.shape)
    pretty = f" @{name}({names(operands)}) : {signature(operands, results)}"
    return _results(instruction, body.writer.op("func.call", operands, results, {"callee": f"@{name}"}, (), pretty))


@_writes("stablehlo.composite")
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
    return _results(instruction, values)


@_writes("while")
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
    return _results(instruction, [*values, *captured])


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


@_writes("conditional")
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
    return _results(instruction, body.writer.op(name, [index], leaves(instruction.shape), regions=regions))


@_writes("scan")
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
    return _results(instruction, body.writer.op("chlo.scan", operands, results, attributes, regions))


@_writes("async-start")
def _async_start(body: Body, instruction: Instruction) -> Held:
    (callee,) = instruction.callees
    future = Future(tuple(leaves(callee.root.shape)))
    operands = body.operands(instruction)
    return body.writer.op("stablehlo.async_start", operands, [future], regions=[body.region(callee)])[0]


@_writes("async-done")
def _async_done(body: Body, instruction: Instruction) -> Held:
    operands = body.operands(instruction)
    return _results(instruction, body.writer.op("stablehlo.async_done", operands, leaves(instruction.shape)))


@_writes("infeed")
def _infeed(body: Body, instruction: Instruction) -> Held:
    operands = body.operands(instruction)
    return _results(instruction, body.writer.op("stablehlo.infeed", operands, leaves(instruction.shape)))


@_writes("outfeed")
def _outfeed(body: Body, instruction: Instruction) -> Held:
    return body.writer.op("stablehlo.outfeed", body.operands(instruction), [TOKEN_SHAPE])[0]


def _transfer_attributes(instruction: Instruction, host_kind: int) -> dict[str, str]:
    is_for_host = instruction.attributes["is_host_transfer"]
    attributes = channel_handle(
        instruction.attributes["channel_id"] or 0, host_kind if is_for_host else _DEVICE_TO_DEVICE
    )
    attributes["is_host_transfer"] = truth(is_for_host)
    pairs = listed_ids(instruction)
    if pairs:
        attributes |= Ids("source_target_pairs").generic({"source_target_pairs": pairs})
    return attributes


def _started(body: Body, data: Held, token: Value) -> Held:
    context = Later(lambda: constant(body.writer, np.zeros((), np.uint32)))
    return Group([data, context, token])


@_writes("send")
def _send(body: Body, instruction: Instruction) -> Held:
    attributes = _transfer_attributes(instruction, _DEVICE_TO_HOST)
    (token,) = body.writer.op("stablehlo.send", body.operands(instruction), [TOKEN_SHAPE], attributes)
    return _started(body, body.held[instruction.operands[0]], token)


@_writes("recv")
def _recv(body: Body, instruction: Instruction) -> Held:
    assert isinstance(instruction.shape, TupleShape)
    data = instruction.shape.parts[0]
    attributes = _transfer_attributes(instruction, _HOST_TO_DEVICE)
    *values, token = body.writer.op("stablehlo.recv", body.operands(instruction), leaves(data, TOKEN_SHAPE), attributes)
    return _started(body, grouped(data, iter(values)), token)


@_writes("send-done", "recv-done")
def _done(body: Body, instruction: Instruction) -> Held:
    started = body.held[instruction.operands[0]]
    assert isinstance(started, Group)
    data, _, token = started.parts[:3]
    return Group([data, token]) if instruction.op is OPS["recv-done"] else token


@_writes("custom-call")
def _custom_call(body: Body, instruction: Instruction) -> Held:
    given = instruction.attributes
    target = given["custom_call_target"]
    shapes = [each.shape for each in instruction.operands]
    if target in MARKERS and len(shapes) == 1 and compatible(shapes[0], instruction.shape):
        return _identity(body, instruction)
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
    return _results(instruction, body.writer.op("stablehlo.custom_call", operands, results, attributes, (), pretty))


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
    return {"operand_layouts": layouts_text(operands), "result_layouts": layouts_text(leaves(instruction.shape))}
