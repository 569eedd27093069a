"""The pretty forms of reduce, while and scan, which have regions."""

from dataclasses import replace

from reference.formats.stablehlo.operations import Argument, Operation, Region
from reference.formats.stablehlo.reading.pretty.usual import (
    Parts,
    Reader,
    expect_keyword,
    form,
    read_ending,
    read_marked_attributes,
    read_operands,
    value_name,
)
from reference.formats.stablehlo.reading.tokens import WORD, Tokens
from reference.formats.stablehlo.types import Unbounded
from reference.ir.shapes import ArrayShape


@form("stablehlo.reduce")
def _reduce(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    start = tokens.position

    def input_and_init() -> tuple[str, str]:
        tokens.expect("(")
        operand = value_name(tokens)
        expect_keyword(tokens, "init")
        tokens.expect(":")
        init = value_name(tokens)
        tokens.expect(")")
        return operand, init

    pairs = tokens.listed(input_and_init)
    parts.operands = [operand for operand, _ in pairs] + [init for _, init in pairs]
    applied = tokens.require(WORD, "the op to apply")[1] if tokens.take("applies") else ""
    expect_keyword(tokens, "across")
    expect_keyword(tokens, "dimensions")
    tokens.expect("=")
    parts.attributes["dimensions"] = tokens.attribute()
    read_ending(tokens, parts, result_count)
    if applied:
        parts.regions = [_region_of_one_op(tokens, applied, parts, start)]
        return
    expect_keyword(tokens, "reducer")
    arguments = []
    while tokens.sees("("):
        arguments.append(tokens.sequence("(", reader.argument))
    if any(len(pair) != 2 for pair in arguments):
        raise tokens.error("a reducer's arguments are written in pairs", start)
    parts.regions = [reader.region([pair[side] for side in (0, 1) for pair in arguments])]


def _region_of_one_op(tokens: Tokens, name: str, parts: Parts, start: int) -> Region:
    operand = parts.operand_types[0] if parts.operand_types else None
    if not isinstance(operand, ArrayShape | Unbounded):
        raise tokens.error("a reduce that applies one op must have a tensor as its input", start)
    scalar = ArrayShape(operand.type, quantization=operand.quantization)
    applied = Operation(name, ["%result"], ["%lhs", "%rhs"], {}, (), (), [scalar], start)
    returned = Operation("stablehlo.return", [], ["%result"], {}, (), (), (), start)
    return Region([Argument("%lhs", scalar), Argument("%rhs", scalar)], [applied, returned])


@form("stablehlo.while")
def _while(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    start = tokens.position

    def binding() -> str:
        name = value_name(tokens)
        tokens.expect("=", f"after {name}")
        parts.operands.append(value_name(tokens))
        return name

    names = tokens.sequence("(", binding)
    types = tokens.listed(tokens.type) if tokens.take(":") else []
    if len(types) != len(names):
        raise tokens.error(f"the loop has {len(names)} values, but {len(types)} types", start)
    parts.operand_types = parts.result_types = types
    read_marked_attributes(tokens, parts)
    arguments = list(map(Argument, names, types))
    for keyword in ("cond", "do"):
        expect_keyword(tokens, keyword)
        parts.regions.append(reader.region([replace(each) for each in arguments]))


@form("chlo.scan")
def _scan(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    read_operands(tokens, parts)
    input_count = len(parts.operands)
    expect_keyword(tokens, "inits")
    read_operands(tokens, parts)
    parts.attributes["operandSegmentSizes"] = input_count, len(parts.operands) - input_count
    expect_keyword(tokens, "dimension")
    tokens.expect("=")
    parts.attributes["dimension"] = tokens.integer()
    read_marked_attributes(tokens, parts)
    parts.regions = [reader.region()]
    read_ending(tokens, parts, result_count)
