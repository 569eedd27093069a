"""The pretty forms of the operations that are one instruction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from reference.formats.stablehlo.fields.algorithms import algorithm_text
from reference.formats.stablehlo.fields.field import Values, listed, truth
from reference.formats.stablehlo.fields.windows import labels_text
from reference.formats.stablehlo.forms import BY_OP, Form, Style
from reference.formats.stablehlo.printing.values import (
    Block,
    Value,
    Writer,
    braces,
    declared,
    names,
    signature,
    types,
)
from reference.formats.stablehlo.types import type_text
from reference.ir.module import Instruction
from reference.ir.op import OPS
from reference.ir.shapes import ArrayShape
from reference.ir.window import Window


@dataclass(frozen=True)
class Spelt:
    """An operation's parts, ready to be put in a line."""

    form: Form
    instruction: Instruction
    values: Values
    operands: Sequence[Value]
    results: Sequence[ArrayShape]
    regions: Sequence[Block]
    extras: dict[str, str]  # Generic attributes that no field gives.

    @property
    def type(self) -> str:
        return signature(self.operands, self.results)


Pretty: TypeAlias = Callable[[Writer, Spelt], str | None]


def pretty_text(writer: Writer, spelt: Spelt) -> str | None:
    """What follows the op's name. It is None if the op has only the generic form."""
    return _PRETTY.get(spelt.form.name, _usual_pretty)(writer, spelt)


def _usual_pretty(writer: Writer, spelt: Spelt, more: Sequence[str] = ()) -> str | None:
    style = spelt.form.style
    if style is Style.GENERIC:
        return None
    items = [each.name for each in spelt.operands]
    items += [item for field in spelt.form.fields for item in field.pretty(spelt.values)]
    start = f" {', '.join([*items, *more])}".rstrip() + braces(spelt.extras)
    distinct = {type_text(each) for each in (*spelt.results, *(each.type for each in spelt.operands))}
    if style is Style.RESULT_TYPE or (style is Style.SHORT_TYPE and len(distinct) == 1):
        return f"{start} : {type_text(spelt.results[0])}"
    if style is Style.ARROW:
        return f"{start} : {types(spelt.operands)} -> {type_text(spelt.results[0])}"
    return f"{start} : {spelt.type}"


def _compare(writer: Writer, spelt: Spelt) -> str:
    items = [spelt.values["direction"], names(spelt.operands), spelt.values["type"]]
    return f" {', '.join(filter(None, items))} : {spelt.type}"


def _slice(writer: Writer, spelt: Spelt) -> str:
    ranges = (":".join(map(str, each if each.stride != 1 else each[:2])) for each in spelt.values["slice"])
    return f" {names(spelt.operands)} {listed(ranges)} : {spelt.type}"


def _reduce_precision(writer: Writer, spelt: Spelt) -> str | None:
    return _usual_pretty(writer, spelt, [f"format = e{spelt.values['exponent_bits']}m{spelt.values['mantissa_bits']}"])


def _dot_general(writer: Writer, spelt: Spelt) -> str | None:
    text = algorithm_text(spelt.instruction)
    return _usual_pretty(writer, replace(spelt, extras={}), [f"algorithm = {text}"] if text else [])


def _convolution(writer: Writer, spelt: Spelt) -> str:
    window: Window = spelt.values["window"]
    parts = {
        "stride": listed(axis.stride for axis in window),
        "pad": listed(listed((axis.low, axis.high)) for axis in window),
        "lhs_dilate": listed(axis.base_dilation for axis in window),
        "rhs_dilate": listed(axis.window_dilation for axis in window),
        "reverse": listed(truth(bool(axis.reversed)) for axis in window),
    }
    inside = ", ".join(f"{key} = {text}" for key, text in parts.items() if window)
    others = {key: text for field in spelt.form.fields[1:] for key, text in field.generic(spelt.values).items()}
    numbers = labels_text(spelt.values["dim_labels"])
    return f"({names(spelt.operands)}) dim_numbers = {numbers}, window = {{{inside}}}{braces(others)} : {spelt.type}"


def _reduce(writer: Writer, spelt: Spelt) -> str:
    count = len(spelt.results)
    pairs = zip(spelt.operands[:count], spelt.operands[count:], strict=True)
    start = ", ".join(f"({operand.name} init: {init.name})" for operand, init in pairs)
    across = f"across dimensions = {listed(spelt.values['dimensions'])} : {spelt.type}"
    applied = _applied_op(spelt)
    if applied:
        return f"{start} applies {applied} {across}"
    (region,) = spelt.regions
    arguments = " ".join(f"({declared(region.arguments[number::count])})" for number in range(count))
    return f"{start} {across}\n{writer.indent} reducer{arguments} {region.text(writer.indent, with_label=False)}"


_COMMUTATIVE = {OPS[name] for name in ("add", "and", "maximum", "minimum", "multiply", "or", "xor")}


def _applied_op(spelt: Spelt) -> str:
    """If the reducer is one commutative op on its arguments, which have the input's type."""
    reducer = spelt.values["to_apply"]
    root = reducer.root
    if root.op not in _COMMUTATIVE or root.operands != reducer.parameters:
        return ""
    return BY_OP[root.op].name if type_text(spelt.operands[1].type) == type_text(root.shape) else ""


_PRETTY: dict[str, Pretty] = {
    "stablehlo.compare": _compare,
    "stablehlo.convolution": _convolution,
    "stablehlo.dot_general": _dot_general,
    "stablehlo.reduce": _reduce,
    "stablehlo.reduce_precision": _reduce_precision,
    "stablehlo.slice": _slice,
}
