"""A cursor over MLIR text that reads types and attributes."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from typing import TypeVar

from reference.base.errors import Error
from reference.formats.stablehlo.operations import Attribute, Dense, Raw, Signature
from reference.formats.stablehlo.types import TOKEN_SHAPE, Future, Type, tensor_type
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ir.syntax.scanner import STRING, Scanner, token

T = TypeVar("T")

BARE = r"[A-Za-z_][\w.$]*+"
SUFFIX = r"[\w.$\-]++"
WORD = token(f"({BARE})")
TEXT = token(f"({STRING})")
SYMBOL = token(rf"@(?:({SUFFIX})|({STRING}))")

_ANGLED = r"[^<>]*+(?:<[^<>]*+(?:<[^<>]*+>[^<>]*+)*+>[^<>]*+)*+"
_TENSOR = token(rf"(tensor|memref)\s*<({_ANGLED})>")
# Most signatures and lists are so plain that one match reads them.
_PLAIN_TENSORS = r"(?:tensor<\w++>(?:, tensor<\w++>)*+)?+"
_PLAIN_SIGNATURE = token(rf"\(({_PLAIN_TENSORS})\) -> (?:(tensor<\w++>)|\(({_PLAIN_TENSORS})\))")
_NUMBERS = r"-?[0-9]{1,18}(?:, -?[0-9]{1,18})*+"
_PLAIN_LIST = token(rf"\[({_NUMBERS})?\]|array<i64(?:: ({_NUMBERS}))?>")
_TOKEN = token(r"!(?:stablehlo|mhlo)\.token\b")
_TUPLE = token(r"tuple\s*(?=<)")
_FUTURE = token(r"!stablehlo\.future\s*(?=<)")
_TYPE_ALIAS = token(rf"!({SUFFIX})")
_SCALAR_TYPE = token(r":\s*((?:[su]?i|f|bf|tf)[0-9]\w*|index)\b")
_NUMBER = token(r"(-?0x[0-9a-fA-F]{1,16}|[-+]?[0-9]{1,300}(\.[0-9]*+(?:[eE][-+]?[0-9]+)?)?)(?!\w)")
_DENSE = token(r"dense\s*<([^<>]*+)>")
_RESOURCE = token(r"dense_resource\s*<([^<>]*+)>")
_ARRAY = token(r"array\s*<\s*\w+\s*:?")
_ENUM = token(r"#(?:stablehlo|chlo|mhlo)\s*<\s*\w+\s+(\w+)\s*>|#stablehlo\.result_accuracy_mode<(\w+)>")
_STRUCT = token(r"#(?:stablehlo|chlo|mhlo)\.(?!conv\b)\w+\s*(?=<\s*(?:\w+\s*=|>))")
_DIALECT_ATTRIBUTE = token(rf"#({SUFFIX})")
_KEY = token(rf"({BARE})|({STRING})")
_ESCAPE = re.compile(rb"\\(?:([0-9a-fA-F]{2})|(.))", re.DOTALL)
_BRACKET_OR_STRING = re.compile(r"->|[][(){}<>]|" + STRING + '|"', re.DOTALL)
_CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}
# These mean nothing here, and must reach a backend as they were written.
_KEPT_AS_TEXT = frozenset(
    {"backend_config", "mhlo.backend_config", "composite_attributes", "output_operand_aliases"}
    | {"mhlo.frontend_attributes"}
)
# A resource's bytes follow eight digits that give their alignment.
_BLOB = re.compile(r'(?<![\w.$\-])([\w.$\-]++)\s*+:\s*+"0x[0-9a-fA-F]{8}([0-9a-fA-F]*+)"')
_SUB_AXIS = token(r"\(([0-9]{1,9})\)([0-9]{1,9})")


class Tokens(Scanner):
    _bracket_or_string = _BRACKET_OR_STRING
    _closing = _CLOSING

    def __init__(self, text: str, file: str | None) -> None:
        super().__init__(text, file)
        self.type_aliases: dict[str, Type] = {}
        self.attribute_aliases: dict[str, Attribute] = {}

    def listed(self, read: Callable[[], T]) -> list[T]:
        """One item or more, with commas between them."""
        items = [read()]
        while self.take(","):
            items.append(read())
        return items

    def angled(self, read: Callable[[], T]) -> list[T]:
        self.expect("<")
        items = [] if self.sees(">") else self.nested(lambda: self.listed(read))
        self.expect(">")
        return items

    def bracketed(self) -> str:
        """The text from the bracket here to its partner."""
        start = self.position
        end = self._balanced_end(start)
        self.move_to(end)
        return self.text[start:end]

    def symbol(self) -> str:
        bare, quoted = self.require(SYMBOL, "a name such as @main").groups()
        return bare or unescaped(quoted)

    def type(self) -> Type:
        start = self.position
        tensor = self.match(_TENSOR)
        if tensor:
            try:
                return tensor_type(tensor[2], tensor[1] == "memref")
            except Error as error:
                raise self.locate(error, start) from None
        if self.match(_TOKEN):
            return TOKEN_SHAPE
        if self.match(_TUPLE):
            return self._tuple(start)
        if self.match(_FUTURE):
            return Future(tuple(self.angled(self._shape)))
        alias = self.peek(_TYPE_ALIAS)
        if alias and alias[1] in self.type_aliases:
            self.move_to(alias.end())
            return self.type_aliases[alias[1]]
        raise self.unexpected("a type such as tensor<2x3xf32>")

    def _tuple(self, start: int) -> TupleShape:
        """Through aliases, a tuple can double in size or grow deeper with each line."""
        shape = TupleShape(tuple(self.angled(self._shape)))
        try:
            shape.check()
        except Error as error:
            raise self.locate(error, start) from None
        return shape

    def _shape(self) -> Shape:
        start = self.position
        found = self.type()
        if not isinstance(found, ArrayShape | TupleShape):
            raise self.error("a part of a tuple or a future must have known or bounded sizes", start)
        return found

    def result_types(self) -> tuple[Type, ...]:
        return self.sequence("(", self.type) if self.sees("(") else (self.type(),)

    def signature(self) -> Signature:
        plain = self.peek(_PLAIN_SIGNATURE)
        known = plain and _plain_signature(plain[1], plain[2] or plain[3])
        if plain and known:
            self.position = plain.end()
            return known
        operands = self.sequence("(", self.type)
        self.expect("->", "before the results' types")
        return Signature(operands, self.result_types())

    def dictionary(self) -> dict[str, Attribute]:
        entries: dict[str, Attribute] = {}
        self.nested(partial(self.sequence, "{", partial(self._entry, entries)))
        return entries

    def properties(self) -> dict[str, Attribute]:
        """Attributes between `<{` and `}>`, if there are any."""
        if not self.take("<"):
            return {}
        entries = self.dictionary()
        self.expect(">", "to close the properties")
        return entries

    def _entry(self, entries: dict[str, Attribute]) -> None:
        start = self.position
        bare, quoted = self.require(_KEY, "an attribute's name").groups()
        key = bare or unescaped(quoted)
        if key in entries:
            raise self.error(f"the attribute {key} is given twice", start)
        if not self.take("="):
            entries[key] = True
        elif key in _KEPT_AS_TEXT and self.text.startswith(("{", "["), self.position):
            entries[key] = Raw(self.bracketed())
        else:
            entries[key] = self.attribute()

    def attribute(self, may_have_type: bool = True) -> Attribute:
        """In a pretty form, a colon after a number starts the op's types and not the number's."""
        number = self.match(_NUMBER)
        if number:
            if may_have_type:
                self.match(_SCALAR_TYPE)
            digits, fraction = number.groups()
            return float(digits) if fraction else int(digits, 16 if "x" in digits else 10)
        plain = self.match(_PLAIN_LIST)
        if plain:
            items = plain[1] or plain[2]
            return tuple(map(int, items.split(","))) if items else ()
        first = self.text[self.position : self.position + 1]
        if first == "[":
            return self.nested(lambda: self.sequence("[", self.attribute))
        if first == "{":
            return self.dictionary()
        if first == "@":
            return self.symbol()
        if first == "(":
            sub_axis = self.match(_SUB_AXIS)
            return (int(sub_axis[1]), int(sub_axis[2])) if sub_axis else self.signature()
        if first == "#":
            return self._dialect_attribute()
        if first == "<":
            return self.fields()
        text = self.match(TEXT)
        if text:
            return unescaped(text[1])
        return self._builtin_attribute()

    def fields(self) -> Mapping[str, Attribute]:
        """Such as `<handle = 1, type = 2>`. A comma may follow the last."""
        self.expect("<")
        fields = {}
        while not self.sees(">"):
            key = self.require(WORD, "a field's name")[1]
            self.expect("=", f"after {key}")
            fields[key] = self.nested(self.attribute)
            if not self.take(","):
                break
        self.expect(">", "or ','")
        return fields

    def _builtin_attribute(self) -> Attribute:
        start = self.position
        dense = self.match(_DENSE)
        resource = None if dense else self.match(_RESOURCE)
        if dense:
            return self._dense(dense[1], start)
        if resource:
            return self._dense(self._resource(resource[1].strip(), start), start)
        if self.match(_ARRAY):
            items = [] if self.sees(">") else self.nested(lambda: self.listed(self.attribute))
            self.expect(">", "to close the array")
            return tuple(items)
        word = self.require(WORD, "an attribute's value")[1]
        if self.sees("<") or (word == "loc" and self.sees("(")):
            return Raw(word + self.bracketed())
        return {"true": True, "false": False, "unit": True}.get(word, word)

    def _dense(self, text: str, start: int) -> Dense:
        self.expect(":", "before the constant's type")
        shape = self.type()
        if not isinstance(shape, ArrayShape) or shape.bounded or shape is TOKEN_SHAPE:
            raise self.error("a constant's type must be a tensor of known sizes", start)
        return Dense(text, shape)

    def _resource(self, name: str, start: int) -> str:
        if name not in self._resources:
            raise self.error("a constant's values were left out of the text", start)
        return f'"0x{self._resources[name]}"'

    @cached_property
    def _resources(self) -> dict[str, str]:
        """They stand in a section at the end of the file."""
        section = self.text.rfind("{-#")
        return dict(_BLOB.findall(self.text, section)) if section >= 0 else {}

    def _dialect_attribute(self) -> Attribute:
        enum = self.match(_ENUM)
        if enum:
            return enum[1] or enum[2]
        if self.match(_STRUCT):
            return self.fields()
        start = self.position
        name = self.require(_DIALECT_ATTRIBUTE, "an attribute's name")[1]
        if self.sees("<"):
            return Raw(f"#{name}{self.bracketed()}")
        if name not in self.attribute_aliases:
            raise self.error(f"#{name} is not defined before this use", start)
        return self.attribute_aliases[name]


@lru_cache(maxsize=4096)
def _plain_signature(operands: str, results: str) -> Signature | None:
    """None if a type is wrong. Reading it step by step then finds the place."""
    try:
        return Signature(_plain_types(operands), _plain_types(results))
    except Error:
        return None


def _plain_types(text: str) -> tuple[Type, ...]:
    return tuple(tensor_type(inside, False) for inside in re.findall(r"<(\w+)>", text))


def unescaped(quoted: str) -> str:
    if "\\" not in quoted and quoted.isascii():
        return quoted[1:-1]

    def byte(found: re.Match[bytes]) -> bytes:
        if found[1]:
            return bytes([int(found[1], 16)])
        return {b"n": b"\n", b"t": b"\t"}.get(found[2], found[2])

    return _ESCAPE.sub(byte, quoted[1:-1].encode(errors="replace")).decode(errors="backslashreplace")
