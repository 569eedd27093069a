"""The pretty forms of ops on arrays that spell their attributes in a way of their own."""

import re

from reference.formats.stablehlo.operations import Attribute, Raw
from reference.formats.stablehlo.reading.pretty.usual import (
    Parts,
    Reader,
    expect_keyword,
    form,
    read_ending,
    read_item,
    read_operands,
    read_usual,
    value_name,
)
from reference.ir.syntax.scanner import token

_CONVOLUTION_LABELS = token(r"\[[^][]*\]\s*x\s*\[[^][]*\]\s*->\s*\[[^][]*\]")
_FORMAT = re.compile(r"e([0-9]{1,9})m([0-9]{1,9})")


@form("stablehlo.slice")
def _slice(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.operands = [value_name(tokens)]

    def one_range() -> tuple[int, int, int]:
        start = tokens.integer()
        tokens.expect(":")
        limit = tokens.integer()
        return start, limit, tokens.integer() if tokens.take(":") else 1

    ranges = tokens.sequence("[", one_range)
    for place, key in enumerate(("start_indices", "limit_indices", "strides")):
        parts.attributes[key] = tuple(each[place] for each in ranges)
    read_ending(tokens, parts, result_count)


@form("stablehlo.get_tuple_element")
def _tuple_element(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.operands = [value_name(tokens)]
    tokens.expect("[")
    parts.attributes["index"] = tokens.integer()
    tokens.expect("]")
    read_ending(tokens, parts, result_count)


@form("stablehlo.reduce_precision")
def _reduce_precision(reader: Reader, parts: Parts, result_count: int) -> None:
    start = reader.tokens.position
    read_usual(reader.tokens, parts, "stablehlo.reduce_precision", result_count)
    written = parts.attributes.pop("format", "")
    found = _FORMAT.fullmatch(written) if isinstance(written, str) else None
    if not found:
        raise reader.tokens.error("reduce_precision needs a format such as e5m10", start)
    parts.attributes |= {"exponent_bits": int(found[1]), "mantissa_bits": int(found[2])}


@form("stablehlo.dot_general")
def _dot_general(reader: Reader, parts: Parts, result_count: int) -> None:
    start = reader.tokens.position
    read_usual(reader.tokens, parts, "stablehlo.dot_general", result_count)
    numbers: dict[str, Attribute] = {}
    for role in ("batching", "contracting"):
        pair = parts.attributes.pop(f"{role}_dims", ((), ()))
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise reader.tokens.error(f"{role}_dims must be two lists, as in [1] x [0]", start)
        numbers[f"lhs_{role}_dimensions"], numbers[f"rhs_{role}_dimensions"] = pair
    parts.attributes["dot_dimension_numbers"] = numbers


_WINDOW_KEYS = {
    "stride": "window_strides",
    "pad": "padding",
    "lhs_dilate": "lhs_dilation",
    "rhs_dilate": "rhs_dilation",
    "reverse": "window_reversal",
}


@form("stablehlo.convolution", "stablehlo.dynamic_conv")
def _convolution(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    read_operands(tokens, parts)
    expect_keyword(tokens, "dim_numbers")
    tokens.expect("=")
    labels = tokens.require(_CONVOLUTION_LABELS, "dimensions such as [b, 0, f]x[0, i, o]->[b, 0, f]")[0]
    parts.attributes["dimension_numbers"] = Raw(labels)
    tokens.expect(",")
    expect_keyword(tokens, "window")
    tokens.expect("=")
    start = tokens.position
    for key, value in tokens.dictionary().items():
        if key not in _WINDOW_KEYS:
            raise tokens.error(f"a window has {', '.join(_WINDOW_KEYS)}, but no '{key}'", start)
        parts.attributes[_WINDOW_KEYS[key]] = value
    read_ending(tokens, parts, result_count)


@form("chlo.top_k")
def _top_k(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    tokens.sequence("(", lambda: read_item(tokens, parts, "chlo.top_k", next_key=str))
    read_ending(tokens, parts, result_count)
