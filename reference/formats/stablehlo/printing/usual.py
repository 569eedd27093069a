"""Writing an instruction that is one operation, by its form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from reference.formats.stablehlo.dense import dense_text
from reference.formats.stablehlo.fields import Values, labels_text, listed, truth
from reference.formats.stablehlo.forms import BY_NAME, BY_OP, Form, Style
from reference.formats.stablehlo.hints import accuracy_text, algorithm_text
from reference.formats.stablehlo.printing.functions import RULES, Body
from reference.formats.stablehlo.printing.values import (
    Block,
    Held,
    Later,
    Value,
    Writer,
    braces,
    declared,
    flat,
    grouped,
    names,
    signature,
)
from reference.formats.stablehlo.types import type_text
from reference.ir import spelling
from reference.ir.element_types import Array, Kind, type_of
from reference.ir.module import Instruction
from reference.ir.op import OPS, OpClass
from reference.ir.quantization import Quantization
from reference.ir.shapes import ArrayShape, TupleShape, leaves
from reference.ir.spelling import Role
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


def constant(writer: Writer, array: Array, shape: ArrayShape | None = None) -> Value:
    stored = ArrayShape(type_of(array), array.shape)
    value = f"{dense_text(array)} : {type_text(stored)}"
    if shape and shape.quantization:
        return writer.op("stablehlo.constant", [], [shape], {"value": value})[0]
    return writer.op("stablehlo.constant", [], [stored], {"value": value}, pretty=f" {value}")[0]


def by_form(body: Body, instruction: Instruction) -> Held:
    role = instruction.annotations.get(spelling.ROLE)
    if role == Role.OPERAND:
        return Later(lambda: _written(body, instruction)[0])
    quantizers = _quantizers(body, instruction) if role == Role.INNER else []
    if not quantizers:
        return grouped(instruction.shape, iter(_written(body, instruction)))
    values = _written(body, instruction, [_result_shape(each) for each in quantizers])
    body.held.update(zip(quantizers, values, strict=True))
    return grouped(instruction.shape, iter(values))


def _quantizers(body: Body, inner: Instruction) -> list[Instruction]:
    """The quantize that follows each result. There are none if anything else needs the floats."""
    is_several = isinstance(inner.shape, TupleShape)
    results = sorted(body.users[inner], key=lambda each: each.attributes.get("index", 0)) if is_several else [inner]
    users = [user for each in results for user in body.users[each]]
    is_hidden = body.computation.root not in (inner, *results) and _is_fused(inner)
    are_quantizers = all(each.annotations.get(spelling.ROLE) == Role.RESULT for each in users)
    return users if is_hidden and are_quantizers and len(users) == len(results) == len(leaves(inner.shape)) else []


def _fused_numbers(instruction: Instruction) -> list[int]:
    return [int(each) for each in instruction.annotations.get(spelling.FUSED_OPERANDS, "").split(",") if each]


def _is_fused(instruction: Instruction) -> bool:
    """Whether it still has all of the conversions that it was read with. A piece or a shrunk program may not."""
    roles = [each.annotations.get(spelling.ROLE) for each in instruction.operands]
    return all(roles[number : number + 1] == [Role.OPERAND] for number in _fused_numbers(instruction))


def _result_shape(instruction: Instruction) -> ArrayShape:
    """Of a quantize."""
    return replace(leaves(instruction.shape)[0], quantization=instruction.attributes["quantization"])


def _source(body: Body, conversion: Instruction) -> Value:
    """What implied conversions start from."""
    (operand,) = conversion.operands
    if operand.annotations.get(spelling.ROLE) == Role.OPERAND:
        return _source(body, operand)
    return _operands(body, conversion)[0]


def _operands(body: Body, instruction: Instruction, fused: Sequence[int] = ()) -> list[Value]:
    values = []
    for number, operand in enumerate(instruction.operands):
        if number in fused:
            values.append(_source(body, operand))
            continue
        (value,) = flat(body.held[operand])
        if isinstance(value.type, ArrayShape):
            value = body.writer.cast(value, replace(value.type, quantization=_wanted(instruction, number)))
        values.append(value)
    return values


def _wanted(instruction: Instruction, number: int) -> Quantization | None:
    """How an operand must be quantized. An op that computes would mean something else on a quantized one."""
    op = instruction.op
    own = leaves(instruction.operands[number].shape)[0]
    if "quantization" in instruction.attributes:
        return instruction.attributes["quantization"] if own.type.is_integer else None
    if not op.works_on_storage:
        return None
    is_data = op.indices is None or number < op.indices.start
    result = (
        leaves(instruction.shape)[0].quantization if op.op_class is OpClass.MOVEMENT and is_data else own.quantization
    )
    return own.quantization if result and result.axis is not None else result


def _written(body: Body, instruction: Instruction, quantized: Sequence[ArrayShape] = ()) -> list[Value]:
    op = instruction.op
    written_as = BY_NAME.get(instruction.annotations.get(spelling.WRITTEN_AS, ""))
    form = written_as if written_as and written_as.op is op else BY_OP[op]
    if form.name == "stablehlo.dot" and not _is_matrix_product(instruction):
        form = BY_OP[op]
    is_inner = instruction.annotations.get(spelling.ROLE) == Role.INNER
    is_fused = bool(quantized) or (not is_inner and _is_fused(instruction))
    operands = _operands(body, instruction, _fused_numbers(instruction) if is_fused else ())
    results = quantized or _own_results(instruction)
    values = dict(instruction.attributes)
    extras = {}
    accuracy = accuracy_text(instruction.annotations.get("result_accuracy", ""))
    if accuracy:
        extras["result_accuracy"] = accuracy
    regions = [body.region(values[key]) for key in form.regions]
    spelt = Spelt(form, instruction, values, operands, results, regions, extras)
    if form.name in _COMPLETIONS:
        spelt = _COMPLETIONS[form.name](body, spelt)
    attributes = {key: text for field in form.fields for key, text in field.generic(spelt.values).items()}
    pretty = None if body.writer.is_generic else _PRETTY.get(form.name, _usual_pretty)(body.writer, spelt)
    return body.writer.op(spelt.form.name, spelt.operands, results, attributes | spelt.extras, regions, pretty)


def _own_results(instruction: Instruction) -> list[ArrayShape]:
    shapes = leaves(instruction.shape)
    if "quantization" in instruction.attributes and shapes[0].type.is_integer:
        return [_result_shape(instruction)]
    if instruction.op.works_on_storage:
        return shapes
    return [replace(each, quantization=None) if each.quantization else each for each in shapes]


def _is_matrix_product(dot: Instruction) -> bool:
    lhs, rhs = leaves(*(each.shape for each in dot.operands))
    axes = dot.attributes["lhs_contracting_dims"], dot.attributes["rhs_contracting_dims"]
    return max(lhs.rank, rhs.rank) <= 2 and axes == ((lhs.rank - 1,), (0,)) and not dot.attributes["lhs_batch_dims"]


RULES.update(dict.fromkeys(BY_OP, by_form))


def _with_compare_type(body: Body, spelt: Spelt) -> Spelt:
    """Frameworks always state it. That of quantized tensors is left to their type."""
    first = spelt.operands[0].type
    assert isinstance(first, ArrayShape)
    usual = {Kind.SIGNED: "SIGNED", Kind.UNSIGNED: "UNSIGNED", Kind.PRED: "UNSIGNED"}.get(first.type.kind, "FLOAT")
    stated = None if first.quantization else spelt.values["type"] or usual
    return replace(spelt, values={**spelt.values, "type": stated})


def _with_algorithm(body: Body, spelt: Spelt) -> Spelt:
    text = algorithm_text(spelt.instruction)
    return replace(spelt, extras={"algorithm": f"#stablehlo.dot_algorithm{text}"}) if text else spelt


def _with_map_dimensions(body: Body, spelt: Spelt) -> Spelt:
    return replace(spelt, values={**spelt.values, "dimensions": tuple(range(spelt.results[0].rank))})


def _with_result_sizes(body: Body, spelt: Spelt) -> Spelt:
    sizes = constant(body.writer, np.array(spelt.results[0].dims, np.int64))
    return replace(spelt, operands=[*spelt.operands, sizes])


# What StableHLO states, and HLO leaves to be understood.
_COMPLETIONS: dict[str, Callable[[Body, Spelt], Spelt]] = {
    "stablehlo.compare": _with_compare_type,
    "stablehlo.dot_general": _with_algorithm,
    "stablehlo.map": _with_map_dimensions,
    "stablehlo.rng": _with_result_sizes,
}

Pretty: TypeAlias = Callable[[Writer, Spelt], str | None]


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
        return (
            f"{start} : {', '.join(type_text(each.type) for each in spelt.operands)} -> {type_text(spelt.results[0])}"
        )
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
