"""Writing constants, tuples and the ops that only pass values on."""

from reference.base.errors import Error
from reference.formats.stablehlo.printing.functions import Body, held_as, is_as_written, writes
from reference.formats.stablehlo.printing.values import (
    Group,
    Held,
    Value,
    Writer,
    flat,
    names,
    signature,
    types,
)
from reference.formats.stablehlo.types import type_text
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ir.syntax.literals import Value as Literal


@writes("constant")
def _constant(body: Body, instruction: Instruction) -> Held:
    def held(value: Literal, shape: Shape) -> Held:
        if isinstance(value, tuple):
            assert isinstance(shape, TupleShape)
            return Group(list(map(held, value, shape.parts)))
        assert isinstance(shape, ArrayShape)
        return body.writer.constant(value, shape)

    return held(instruction.attributes["value"], instruction.shape)


@writes("copy", "domain", "add-dependency", "async-update", "all-reduce-done")
def _identity(body: Body, instruction: Instruction) -> Held:
    return body.held[instruction.operands[0]]


@writes("tuple")
def _tuple(body: Body, instruction: Instruction) -> Held:
    group = Group([body.held[each] for each in instruction.operands])
    if is_as_written(instruction):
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


@writes("get-tuple-element")
def _tuple_element(body: Body, instruction: Instruction) -> Held:
    whole = body.held[instruction.operands[0]]
    index = instruction.attributes["index"]
    if not isinstance(whole, Group):
        raise Error("StableHLO cannot take apart what an asynchronous start gives")
    part = whole.parts[index]
    if not is_as_written(instruction):
        return part
    packed = _packed(body.writer, Group(whole.parts, whole.packed))
    assert isinstance(packed.type, TupleShape)
    result = [packed.type.parts[index]]
    pretty = f" {packed.name}[{index}] : {signature([packed], result)}"
    (value,) = body.writer.op("stablehlo.get_tuple_element", [packed], result, {"index": f"{index} : i32"}, (), pretty)
    return Group(part.parts, value) if isinstance(part, Group) else value


@writes("opt-barrier")
def _barrier(body: Body, instruction: Instruction) -> Held:
    operands = body.operands(instruction)
    if not operands:
        return body.held[instruction.operands[0]]
    pretty = f" {names(operands)} : {types(operands)}"
    results = [each.type for each in operands]
    return held_as(instruction, body.writer.op("stablehlo.optimization_barrier", operands, results, pretty=pretty))
