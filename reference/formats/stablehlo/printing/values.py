"""The text of one function while it is written: its lines, and the values that they name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeAlias

from reference.base import limits
from reference.formats.stablehlo.dense import dense_text
from reference.formats.stablehlo.types import Type, type_text
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import ArrayShape, Shape, TupleShape, leaves

_SHORT_NAMES = {"func.return": "return"}


@dataclass(frozen=True)
class Value:
    name: str
    type: Type
    # What the signature says of it, if it is a result of the program.
    as_result: Mapping[str, str] = field(default_factory=dict, compare=False)


class Later:
    """A value that gets a line only if something uses it."""

    def __init__(self, write: Callable[[], Value]) -> None:
        self._write = write

    @cached_property
    def value(self) -> Value:
        return self._write()


@dataclass
class Group:
    """An HLO tuple. StableHLO passes its parts one by one, unless the program itself made a tuple of them."""

    parts: Sequence["Held"]
    packed: Value | None = None


Held: TypeAlias = Value | Later | Group


def flat(*held: Held) -> list[Value]:
    values = []
    for each in held:
        if isinstance(each, Group):
            values += flat(*each.parts)
        else:
            values.append(each.value if isinstance(each, Later) else each)
    return values


def grouped(shape: Shape, values: Iterator[Value]) -> Held:
    if isinstance(shape, TupleShape):
        return Group([grouped(part, values) for part in shape.parts])
    return next(values)


def names(values: Sequence[Value]) -> str:
    return ", ".join(each.name for each in values)


def types(values: Sequence[Value]) -> str:
    return ", ".join(type_text(each.type) for each in values)


def declared(values: Sequence[Value]) -> str:
    return ", ".join(f"{each.name}: {type_text(each.type)}" for each in values)


def signature(operands: Sequence[Value], results: Sequence[Type]) -> str:
    listed = ", ".join(map(type_text, results))
    return f"({types(operands)}) -> {listed if len(results) == 1 else f'({listed})'}"


def braces(attributes: Mapping[str, str]) -> str:
    """With a space before, unless there are none."""
    entries = [f"{key} = {text}" if text else key for key, text in sorted(attributes.items())]
    return f" {{{', '.join(entries)}}}" if entries else ""


def quoted(text: str) -> str:
    data = text.encode(errors="backslashreplace")
    return '"' + "".join(map(_escaped, data)) + '"'


def _escaped(byte: int) -> str:
    character = chr(byte)
    is_plain = " " <= character <= "~" and character not in '"\\'
    return character if is_plain else f"\\{byte:02X}"


@dataclass(frozen=True)
class Block:
    """A region that has been written."""

    arguments: Sequence[Value]
    lines: Sequence[str]

    def text(self, indent: str, with_label: bool = True) -> str:
        label = [f"{indent}^bb0({declared(self.arguments)}):"] if self.arguments and with_label else []
        return "\n".join(["{", *label, *self.lines, f"{indent}}}"])


class Writer:
    def __init__(self, is_generic: bool) -> None:
        self.is_generic = is_generic
        self.indent = "    "
        self.location = ""  # What follows each line, for the instruction that is being written.
        self._lines: list[str] = []
        self._count = 0
        self._most = limits.INSTRUCTIONS.value
        self._argument_count = 0

    def arguments(self, shapes: Sequence[ArrayShape]) -> list[Value]:
        first = self._argument_count
        self._argument_count += len(shapes)
        return [Value(f"%arg{number}", shape) for number, shape in enumerate(shapes, first)]

    @contextmanager
    def block(self, arguments: Sequence[Value], deeper: str = "  ") -> Iterator[Block]:
        outer = self._lines, self.indent, self.location
        self._lines = []
        self.indent += deeper
        yield Block(arguments, self._lines)
        self._lines, self.indent, self.location = outer

    def op(
        self,
        name: str,
        operands: Sequence[Value],
        results: Sequence[Type],
        attributes: Mapping[str, str] | None = None,
        regions: Sequence[Block] = (),
        pretty: str | None = None,
    ) -> list[Value]:
        """`pretty` is what follows the name in the pretty form, if there is one."""
        if pretty is not None and not self.is_generic:
            text = _SHORT_NAMES.get(name, name) + pretty
        else:
            blocks = f" ({', '.join(each.text(self.indent) for each in regions)})" if regions else ""
            text = f'"{name}"({names(operands)}){blocks}{braces(attributes or {})} : {signature(operands, results)}'
        # Regions are written out at each use, so the text can be far longer than the module.
        if self._count >= self._most:
            limits.INSTRUCTIONS.check(self._count + 1)
        stem = f"%{self._count}"
        self._count += bool(results)
        if len(results) == 1:
            self._lines.append(f"{self.indent}{stem} = {text}{self.location}")
            return [Value(stem, results[0])]
        start = f"{stem}:{len(results)} = " if results else ""
        self._lines.append(f"{self.indent}{start}{text}{self.location}")
        return [Value(f"{stem}#{number}", each) for number, each in enumerate(results)]

    def plain_op(self, name: str, operands: Sequence[Value], result: Type) -> Value:
        return self.op(name, operands, [result], pretty=f" {names(operands)} : {signature(operands, [result])}")[0]

    def custom_call(self, target: str, operand: Value, result: Type, attributes: Mapping[str, str]) -> Value:
        pretty = f" @{target}({operand.name}){braces(attributes)} : {signature([operand], [result])}"
        generic = {**attributes, "call_target_name": quoted(target)}
        return self.op("stablehlo.custom_call", [operand], [result], generic, (), pretty)[0]

    def constant(self, array: Array, shape: ArrayShape | None = None) -> Value:
        stored = ArrayShape(type_of(array), array.shape)
        value = f"{dense_text(array)} : {type_text(stored)}"
        if shape and shape.quantization:
            return self.op("stablehlo.constant", [], [shape], {"value": value})[0]
        return self.op("stablehlo.constant", [], [stored], {"value": value}, pretty=f" {value}")[0]

    def returning(self, name: str, values: Sequence[Value]) -> None:
        self.location = ""
        self.op(name, values, [], pretty=f" {names(values)} : {types(values)}" if values else "")

    def cast(self, value: Value, wanted: ArrayShape) -> Value:
        """The same elements, as a tensor that is quantized and bounded as the shape is."""
        own = value.type
        if own is wanted or not isinstance(own, ArrayShape):
            return value
        if own.quantization != wanted.quantization:
            own = replace(own, quantization=wanted.quantization)
            value = self.plain_op("stablehlo.bitcast_convert", [value], own)
        if own.bounded != wanted.bounded:
            value = self.plain_op("stablehlo.convert", [value], replace(own, bounded=wanted.bounded))
        return value

    def cast_all(self, values: Sequence[Value], *shapes: Shape) -> list[Value]:
        return list(map(self.cast, values, leaves(*shapes)))
