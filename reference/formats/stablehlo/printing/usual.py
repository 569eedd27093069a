"""Writing an instruction that is one operation, by its form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from reference.formats.stablehlo.fields.accuracy import accuracy_text
from reference.formats.stablehlo.fields.algorithms import algorithm_text
from reference.formats.stablehlo.forms import BY_NAME, BY_OP
from reference.formats.stablehlo.printing.functions import RULES, Body
from reference.formats.stablehlo.printing.implied import (
    fused_numbers,
    has_its_conversions,
    operands_of,
    quantized_shape,
    quantizers_of,
)
from reference.formats.stablehlo.printing.pretty import Spelt, pretty_text
from reference.formats.stablehlo.printing.values import (
    Held,
    Later,
    Value,
    grouped,
)
from reference.ir import spelling
from reference.ir.element_types import Kind
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, leaves
from reference.ir.spelling import Role


def by_form(body: Body, instruction: Instruction) -> Held:
    role = instruction.annotations.get(spelling.ROLE)
    if role == Role.OPERAND:
        return Later(lambda: _written(body, instruction)[0])
    quantizers = quantizers_of(body, instruction) if role == Role.INNER else []
    if not quantizers:
        return grouped(instruction.shape, iter(_written(body, instruction)))
    values = _written(body, instruction, [quantized_shape(each) for each in quantizers])
    body.held.update(zip(quantizers, values, strict=True))
    return grouped(instruction.shape, iter(values))


def _written(body: Body, instruction: Instruction, quantized: Sequence[ArrayShape] = ()) -> list[Value]:
    op = instruction.op
    written_as = BY_NAME.get(instruction.annotations.get(spelling.WRITTEN_AS, ""))
    form = written_as if written_as and written_as.op is op else BY_OP[op]
    if form.name == "stablehlo.dot" and not _is_matrix_product(instruction):
        form = BY_OP[op]
    is_inner = instruction.annotations.get(spelling.ROLE) == Role.INNER
    is_fused = bool(quantized) or (not is_inner and has_its_conversions(instruction))
    operands = operands_of(body, instruction, fused_numbers(instruction) if is_fused else ())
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
    pretty = None if body.writer.is_generic else pretty_text(body.writer, spelt)
    return body.writer.op(spelt.form.name, spelt.operands, results, attributes | spelt.extras, regions, pretty)


def _own_results(instruction: Instruction) -> list[ArrayShape]:
    shapes = leaves(instruction.shape)
    if "quantization" in instruction.attributes and shapes[0].type.is_integer:
        return [quantized_shape(instruction)]
    if instruction.op.works_on_storage:
        return shapes
    return [replace(each, quantization=None) if each.quantization else each for each in shapes]


def _is_matrix_product(dot: Instruction) -> bool:
    lhs, rhs = leaves(*(each.shape for each in dot.operands))
    axes = dot.attributes["lhs_contracting_dims"], dot.attributes["rhs_contracting_dims"]
    return max(lhs.rank, rhs.rank) <= 2 and axes == ((lhs.rank - 1,), (0,)) and not dot.attributes["lhs_batch_dims"]


# An op may have a rule of its own as well, and either file may be imported first.
for _op in BY_OP:
    RULES.setdefault(_op, by_form)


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
    sizes = body.writer.constant(np.array(spelt.results[0].dims, np.int64))
    return replace(spelt, operands=[*spelt.operands, sizes])


# What StableHLO states, and HLO leaves to be understood.
_COMPLETIONS: dict[str, Callable[[Body, Spelt], Spelt]] = {
    "stablehlo.compare": _with_compare_type,
    "stablehlo.dot_general": _with_algorithm,
    "stablehlo.map": _with_map_dimensions,
    "stablehlo.rng": _with_result_sizes,
}
