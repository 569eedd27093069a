"""The pretty form that most operations have, and the parts that the other forms share with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from reference.formats.stablehlo.forms import PRETTY_KEYS
from reference.formats.stablehlo.operations import Argument, Attribute, Dense, Region
from reference.formats.stablehlo.reading.tokens import BARE, SUFFIX, WORD, Tokens
from reference.formats.stablehlo.types import Type
from reference.ir.syntax.scanner import token

VALUE = token(rf"(%{SUFFIX})(#[0-9]{{1,9}})?")
_PLAIN_VALUES = token(rf"\((%{SUFFIX}(?:, %{SUFFIX})*+)?\)")
_KEY = token(rf"({BARE})\s*=")
_TIMES = token(r"x\s*(?=\[)")
_ATTRIBUTES = token(r"attributes\b")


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

FORMS: dict[str, Form] = {}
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


def value_names(tokens: Tokens) -> list[str]:
    """In round brackets."""
    plain = tokens.match(_PLAIN_VALUES)
    if plain:
        return plain[1].split(", ") if plain[1] else []
    return list(tokens.sequence("(", lambda: value_name(tokens)))


def form(*names: str) -> Callable[[Form], Form]:
    def register(form: Form) -> Form:
        FORMS.update(dict.fromkeys(names, form))
        return form

    return register


def read_usual(tokens: Tokens, parts: Parts, name: str, result_count: int) -> None:
    """`%a, %b, key = value {attributes} : types`, which most ops have."""
    if tokens.take("("):  # A quantized constant is written much as in the generic form.
        tokens.expect(")")
        parts.attributes |= tokens.properties()
    read_attributes(tokens, parts)
    if not tokens.sees(":"):
        unkeyed = iter(_UNKEYED.get(name, ()))
        tokens.listed(lambda: read_item(tokens, parts, name, next_key=lambda: next(unkeyed, "")))
    value = parts.attributes.get("value")
    if isinstance(value, Dense) and not tokens.sees(":"):  # Its type is the op's.
        parts.result_types = [value.shape] * result_count
        read_attributes(tokens, parts)
    else:
        read_ending(tokens, parts, result_count)


def read_item(tokens: Tokens, parts: Parts, name: str, next_key: Callable[[], str]) -> None:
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


def read_attributes(tokens: Tokens, parts: Parts) -> None:
    if tokens.sees("{"):
        parts.attributes |= tokens.dictionary()


def read_marked_attributes(tokens: Tokens, parts: Parts) -> None:
    """Where a brace could open a region, the word `attributes` comes first."""
    if tokens.match(_ATTRIBUTES):
        parts.attributes |= tokens.dictionary()


def read_ending(tokens: Tokens, parts: Parts, result_count: int) -> None:
    """A short form lists only the types that do not follow from others. The results' come last."""
    read_attributes(tokens, parts)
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


def read_operands(tokens: Tokens, parts: Parts) -> None:
    parts.operands += value_names(tokens)


def expect_keyword(tokens: Tokens, word: str) -> None:
    found = tokens.peek(WORD)
    if not found or found[1] != word:
        raise tokens.unexpected(f"'{word}'")
    tokens.position = found.end()
