"""The pretty forms of operations. Each is read into the operands, attributes and types of its generic form."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeAlias

from reference.formats.stablehlo.forms import PRETTY_KEYS
from reference.formats.stablehlo.operations import Argument, Attribute, Dense, Operation, Raw, Region, Signature
from reference.formats.stablehlo.reading.tokens import BARE, SUFFIX, WORD, Tokens
from reference.formats.stablehlo.types import Type, Unbounded
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.scanner import token

VALUE = token(rf"(%{SUFFIX})(#[0-9]{{1,9}})?")
_KEY = token(rf"({BARE})\s*=")
_TIMES = token(r"x\s*(?=\[)")
_CONVOLUTION_LABELS = token(r"\[[^][]*\]\s*x\s*\[[^][]*\]\s*->\s*\[[^][]*\]")
_VISIBILITY = token(r"(public|private|nested)\b")
_ATTRIBUTES = token(r"attributes\b")
_FORMAT = re.compile(r"e([0-9]{1,9})m([0-9]{1,9})")


class Reader(Protocol):
    tokens: Tokens

    def region(self, arguments: list[Argument] | None = None) -> Region: ...

    def argument(self) -> Argument: ...


@dataclass
class Parts:
    operands: list[str] = field(default_factory=list)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    regions: list[Region] = field(default_factory=list)
    operand_types: Sequence[Type] = ()
    result_types: Sequence[Type] = ()


Form: TypeAlias = Callable[[Reader, Parts, int], None]

_FORMS: dict[str, Form] = {}
# The names of attributes that a pretty form gives without a key, in order.
_UNKEYED = {
    "stablehlo.compare": ("comparison_direction", "compare_type"),
    "stablehlo.constant": ("value",),
    "chlo.constant": ("value",),
    "check.expect_eq_const": ("value",),
    "check.expect_almost_eq_const": ("value",),
}


def value_name(tokens: Tokens) -> str:
    name, number = tokens.require(VALUE, "a value such as %0").groups("")
    return name if number == "#0" else name + number


def read_pretty(reader: Reader, name: str, result_count: int) -> Parts:
    parts = Parts()
    if name in _FORMS:
        _FORMS[name](reader, parts, result_count)
    else:
        _usual(reader.tokens, parts, name, result_count)
    return parts


def _form(*names: str) -> Callable[[Form], Form]:
    def register(form: Form) -> Form:
        _FORMS.update(dict.fromkeys(names, form))
        return form

    return register


def _usual(tokens: Tokens, parts: Parts, name: str, result_count: int) -> None:
    """`%a, %b, key = value {attributes} : types`, which most ops have."""
    if tokens.sees("{"):
        parts.attributes |= tokens.dictionary()
    if not tokens.sees(":"):
        unkeyed = iter(_UNKEYED.get(name, ()))
        tokens.listed(lambda: _item(tokens, parts, name, next_key=lambda: next(unkeyed, "")))
    value = parts.attributes.get("value")
    if isinstance(value, Dense) and not tokens.sees(":"):  # Its type is the op's.
        parts.result_types = [value.shape] * result_count
        _attributes(tokens, parts)
    else:
        _ending(tokens, parts, result_count)


def _item(tokens: Tokens, parts: Parts, name: str, next_key: Callable[[], str]) -> None:
    if tokens.sees("%"):
        parts.operands.append(value_name(tokens))
        return
    keyed = tokens.match(_KEY)
    key = PRETTY_KEYS.get((name, keyed[1]), keyed[1]) if keyed else next_key()
    if not key:
        raise tokens.unexpected(f"an operand or an attribute of {name}")
    value = tokens.attribute(may_have_type=False)
    if tokens.match(_TIMES):
        value = value, tokens.attribute()
    parts.attributes[key] = value


def _attributes(tokens: Tokens, parts: Parts) -> None:
    if tokens.sees("{"):
        parts.attributes |= tokens.dictionary()


def _ending(tokens: Tokens, parts: Parts, result_count: int) -> None:
    """A short form lists only the types that do not follow from others. The results' come last."""
    _attributes(tokens, parts)
    tokens.expect(":", "before the operation's type")
    if tokens.sees("("):
        signature = tokens.signature()
        parts.operand_types = signature.operands
        parts.result_types = signature.results
        return
    types = tokens.listed(tokens.type)
    if tokens.take("->"):
        parts.operand_types = types
        parts.result_types = tokens.result_types()
    elif result_count:
        parts.result_types = types[-result_count:]
    elif len(types) == len(parts.operands):
        parts.operand_types = types


def _operands(tokens: Tokens, parts: Parts) -> None:
    parts.operands += tokens.sequence("(", lambda: value_name(tokens))


def _keyword(tokens: Tokens, word: str) -> None:
    tokens.require(token(rf"{word}\b"), f"'{word}'")


@_form("builtin.module")
def _module(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    if tokens.sees("@"):
        parts.attributes["sym_name"] = tokens.symbol()
    if tokens.match(_ATTRIBUTES):
        parts.attributes |= tokens.dictionary()
    parts.regions = [reader.region()]


@_form("func.func")
def _function(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    visibility = tokens.match(_VISIBILITY)
    parts.attributes["sym_visibility"] = visibility[1] if visibility else "public"
    parts.attributes["sym_name"] = tokens.symbol()
    arguments = list(tokens.sequence("(", reader.argument))

    def result() -> Type:
        stated = tokens.type()
        if tokens.sees("{"):
            tokens.dictionary()
        return stated

    results: tuple[Type, ...] = ()
    if tokens.take("->"):
        results = tokens.sequence("(", result) if tokens.sees("(") else (tokens.type(),)
    parts.attributes["function_type"] = Signature(tuple(each.type for each in arguments), results)
    if tokens.match(_ATTRIBUTES):
        parts.attributes |= tokens.dictionary()
    parts.regions = [reader.region(arguments)]


@_form("func.return", "stablehlo.return", "stablehlo.optimization_barrier")
def _any_number(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    _attributes(tokens, parts)
    if tokens.sees("%"):
        parts.operands = tokens.listed(lambda: value_name(tokens))
        _ending(tokens, parts, result_count)
    elif tokens.take("("):
        tokens.expect(")")


@_form("func.call")
def _call(reader: Reader, parts: Parts, result_count: int) -> None:
    parts.attributes["callee"] = reader.tokens.symbol()
    _operands(reader.tokens, parts)
    _ending(reader.tokens, parts, result_count)


@_form("stablehlo.custom_call")
def _custom_call(reader: Reader, parts: Parts, result_count: int) -> None:
    parts.attributes["call_target_name"] = reader.tokens.symbol()
    _operands(reader.tokens, parts)
    _ending(reader.tokens, parts, result_count)


@_form("stablehlo.composite")
def _composite(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.attributes["name"] = tokens.attribute()
    if tokens.sees("%"):
        parts.operands = tokens.listed(lambda: value_name(tokens))
    if tokens.sees("("):
        parts.regions = list(tokens.sequence("(", reader.region))
    _ending(tokens, parts, result_count)


@_form("stablehlo.slice")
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
    _ending(tokens, parts, result_count)


@_form("stablehlo.get_tuple_element")
def _tuple_element(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.operands = [value_name(tokens)]
    tokens.expect("[")
    parts.attributes["index"] = tokens.integer()
    tokens.expect("]")
    _ending(tokens, parts, result_count)


@_form("stablehlo.reduce_precision")
def _reduce_precision(reader: Reader, parts: Parts, result_count: int) -> None:
    start = reader.tokens.position
    _usual(reader.tokens, parts, "stablehlo.reduce_precision", result_count)
    found = _FORMAT.fullmatch(str(parts.attributes.pop("format", "")))
    if not found:
        raise reader.tokens.error("reduce_precision needs a format such as e5m10", start)
    parts.attributes |= {"exponent_bits": int(found[1]), "mantissa_bits": int(found[2])}


@_form("stablehlo.dot_general")
def _dot_general(reader: Reader, parts: Parts, result_count: int) -> None:
    start = reader.tokens.position
    _usual(reader.tokens, parts, "stablehlo.dot_general", result_count)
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


@_form("stablehlo.convolution", "stablehlo.dynamic_conv")
def _convolution(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    _operands(tokens, parts)
    _keyword(tokens, "dim_numbers")
    tokens.expect("=")
    labels = tokens.require(_CONVOLUTION_LABELS, "dimensions such as [b, 0, f]x[0, i, o]->[b, 0, f]")[0]
    parts.attributes["dimension_numbers"] = Raw(labels)
    tokens.expect(",")
    _keyword(tokens, "window")
    tokens.expect("=")
    start = tokens.position
    for key, value in tokens.dictionary().items():
        if key not in _WINDOW_KEYS:
            raise tokens.error(f"a window has {', '.join(_WINDOW_KEYS)}, but no '{key}'", start)
        parts.attributes[_WINDOW_KEYS[key]] = value
    _ending(tokens, parts, result_count)


@_form("stablehlo.reduce")
def _reduce(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    start = tokens.position

    def input_and_init() -> tuple[str, str]:
        tokens.expect("(")
        operand = value_name(tokens)
        _keyword(tokens, "init")
        tokens.expect(":")
        init = value_name(tokens)
        tokens.expect(")")
        return operand, init

    pairs = tokens.listed(input_and_init)
    parts.operands = [operand for operand, _ in pairs] + [init for _, init in pairs]
    applied = tokens.require(WORD, "the op to apply")[1] if tokens.take("applies") else ""
    _keyword(tokens, "across")
    _keyword(tokens, "dimensions")
    tokens.expect("=")
    parts.attributes["dimensions"] = tokens.attribute()
    _ending(tokens, parts, result_count)
    if applied:
        parts.regions = [_region_of_one_op(tokens, applied, parts, start)]
        return
    _keyword(tokens, "reducer")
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


@_form("stablehlo.while")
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
    if tokens.match(_ATTRIBUTES):
        parts.attributes |= tokens.dictionary()
    arguments = list(map(Argument, names, types))
    for keyword in ("cond", "do"):
        _keyword(tokens, keyword)
        parts.regions.append(reader.region([replace(each) for each in arguments]))


@_form("chlo.top_k")
def _top_k(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    tokens.sequence("(", lambda: _item(tokens, parts, "chlo.top_k", next_key=str))
    _ending(tokens, parts, result_count)


@_form("chlo.scan")
def _scan(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    _operands(tokens, parts)
    input_count = len(parts.operands)
    _keyword(tokens, "inits")
    _operands(tokens, parts)
    parts.attributes["operandSegmentSizes"] = input_count, len(parts.operands) - input_count
    _keyword(tokens, "dimension")
    tokens.expect("=")
    parts.attributes["dimension"] = tokens.integer()
    if tokens.match(_ATTRIBUTES):
        parts.attributes |= tokens.dictionary()
    parts.regions = [reader.region()]
    _ending(tokens, parts, result_count)


def _angled_text(tokens: Tokens) -> Raw:
    if not tokens.sees("<"):
        raise tokens.unexpected("'<'")
    return Raw(tokens.bracketed())


@_form("sdy.mesh")
def _mesh(reader: Reader, parts: Parts, result_count: int) -> None:
    tokens = reader.tokens
    parts.attributes["sym_name"] = tokens.symbol()
    tokens.expect("=")
    parts.attributes["mesh"] = _angled_text(tokens)
    _attributes(tokens, parts)


@_form("sdy.sharding_constraint", "sdy.reshard")
def _sharding_constraint(reader: Reader, parts: Parts, result_count: int) -> None:
    parts.operands = [value_name(reader.tokens)]
    parts.attributes["sharding"] = _angled_text(reader.tokens)
    _ending(reader.tokens, parts, result_count)
