"""The pretty forms of modules, functions, calls and shardings."""

from reference.formats.stablehlo.operations import Argument, Raw, Signature
from reference.formats.stablehlo.reading.pretty.usual import (
    Parts,
    Reader,
    expect_keyword,
    form,
    read_attributes,
    read_ending,
    read_marked_attributes,
    read_operands,
    value_name,
)
from reference.formats.stablehlo.reading.tokens import Tokens
from reference.ir.syntax.scanner import token

_VISIBILITY = token(r"(public|private|nested)\b")


@form("builtin.module")
def _module(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    if tokens.sees("@"):
        parts.attributes["sym_name"] = tokens.symbol()
    read_marked_attributes(tokens, parts)
    parts.regions = [reader.region()]


@form("func.func")
def _function(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    visibility = tokens.match(_VISIBILITY)
    parts.attributes["sym_visibility"] = visibility[1] if visibility else "public"
    parts.attributes["sym_name"] = tokens.symbol()

    def unnamed() -> Argument:
        return Argument("", tokens.type(), tokens.dictionary() if tokens.sees("{") else {})

    def argument() -> Argument:
        """A function that is only declared need not name them."""
        return reader.argument() if tokens.sees("%") else unnamed()

    arguments = list(tokens.sequence("(", argument))
    results: tuple[Argument, ...] = ()
    if tokens.take("->"):
        results = tokens.sequence("(", unnamed) if tokens.sees("(") else (Argument("", tokens.type()),)
    types = [tuple(each.type for each in listed) for listed in (arguments, results)]
    parts.attributes["function_type"] = Signature(*types)
    parts.attributes["res_attrs"] = tuple(each.attributes for each in results)
    read_marked_attributes(tokens, parts)
    is_declaration = parts.attributes["sym_visibility"] != "public" and not tokens.sees("{")
    if not is_declaration:
        parts.regions = [reader.region(arguments)]


@form("func.return", "stablehlo.return", "sdy.return", "stablehlo.optimization_barrier")
def _any_number(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    read_attributes(tokens, parts)
    if tokens.sees("%"):
        parts.operands = tokens.listed(lambda: value_name(tokens))
        read_ending(tokens, parts, result_count)
    elif tokens.take("("):
        tokens.expect(")")


@form("func.call")
def _call(reader: Reader, parts: Parts, result_count: int) -> None:
    parts.attributes["callee"] = reader.tokens.symbol()
    read_operands(reader.tokens, parts)
    read_ending(reader.tokens, parts, result_count)


@form("stablehlo.custom_call")
def _custom_call(reader: Reader, parts: Parts, result_count: int) -> None:
    parts.attributes["call_target_name"] = reader.tokens.symbol()
    read_operands(reader.tokens, parts)
    read_ending(reader.tokens, parts, result_count)


@form("stablehlo.composite")
def _composite(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.attributes["name"] = tokens.attribute()
    if tokens.sees("%"):
        parts.operands = tokens.listed(lambda: value_name(tokens))
    if tokens.sees("("):
        parts.regions = list(tokens.sequence("(", reader.region))
    read_ending(tokens, parts, result_count)


def _bracketed_text(tokens: Tokens, opening: str = "<") -> Raw:
    if not tokens.sees(opening):
        raise tokens.unexpected(f"'{opening}'")
    return Raw(tokens.bracketed())


@form("sdy.mesh")
def _mesh(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.attributes["sym_name"] = tokens.symbol()
    tokens.expect("=")
    parts.attributes["mesh"] = _bracketed_text(tokens)
    read_attributes(tokens, parts)


@form("sdy.sharding_constraint", "sdy.reshard")
def _sharding_constraint(reader: Reader, parts: Parts, result_count: int) -> None:
    parts.operands = [value_name(reader.tokens)]
    parts.attributes["sharding"] = _bracketed_text(reader.tokens)
    read_ending(reader.tokens, parts, result_count)


@form("sdy.manual_computation")
def _manual_computation(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    read_operands(tokens, parts)
    for key, opening in ("in_shardings", "["), ("out_shardings", "["), ("manual_axes", "{"):
        expect_keyword(tokens, key)
        tokens.expect("=")
        parts.attributes[key] = _bracketed_text(tokens, opening)
    parts.regions = [reader.region(list(tokens.sequence("(", reader.argument)))]
    read_ending(tokens, parts, result_count)
