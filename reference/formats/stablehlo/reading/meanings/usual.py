"""An operation that is one instruction, with the conversions that its quantized operands or wider reducer imply."""

from collections.abc import Sequence
from dataclasses import replace

from reference.base.errors import Error
from reference.formats.stablehlo.fields.accuracy import read_accuracy
from reference.formats.stablehlo.fields.field import Values
from reference.formats.stablehlo.forms import BY_OP, Form
from reference.formats.stablehlo.reading.scopes import NOTHING
from reference.formats.stablehlo.reading.site import Site
from reference.formats.stablehlo.types import Type, Unbounded, quantization_of, type_text
from reference.ir import spelling
from reference.ir.element_types import Kind
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Shape
from reference.ir.spelling import Role
from reference.ir.traits import Trait
from reference.transforms.chlo import decomposition

_QUANTIZE = "stablehlo.uniform_quantize"
_IMPLIED = {spelling.ROLE: Role.OPERAND}
_WITHOUT_PROMOTION = ("stablehlo.map", "stablehlo.select_and_scatter", "stablehlo.sort")


def by_form(site: Site, form: Form, more: Values = NOTHING, types: Sequence[Type] | None = None) -> list[Instruction]:
    """`more` has attributes that the fields do not give, and `types` takes the place of the stated results."""
    site.takes(regions=len(form.regions))
    attributes = read_fields(site, form) | dict(more)
    attributes |= {key: site.region(number) for number, key in enumerate(form.regions)}
    if form.name != BY_OP[form.op].name or form.name.startswith("chlo."):
        site.annotations[spelling.WRITTEN_AS] = form.name
    if "result_accuracy" in site.given:
        accuracy = read_accuracy(site.given.fields("result_accuracy"))
        if accuracy and "result_accuracy" in form.op.annotations:
            site.annotations["result_accuracy"] = accuracy
    stated = site.operation.result_types if types is None else types
    if "decomposition" in form.op.attributes:
        shapes = [site.array(number) for number in range(len(site.operands))]
        attributes["decomposition"] = site.program.adopted(decomposition(form.name, shapes))
    if form.op.works_on_storage or not any(map(quantization_of, (*stated, *(x.shape for x in site.operands)))):
        return site.results(form.op, _promoted(site, form, attributes), attributes, stated)
    return _on_expressed_values(site, form, attributes, stated)


def read_fields(site: Site, form: Form) -> dict[str, object]:
    dims = site.operand_dims if form.fields else []
    return {key: value for field in form.fields for key, value in field.read(site.given, dims).items()}


def _on_expressed_values(site: Site, form: Form, attributes: Values, stated: Sequence[Type]) -> list[Instruction]:
    """The spec's dequantize_op_quantize. A hybrid op is the same, with fewer of its tensors quantized."""
    quantized = [number for number, each in enumerate(site.operands) if quantization_of(each.shape)]
    operands = [dequantized(site, each) if quantization_of(each.shape) else each for each in site.operands]
    site.annotations[spelling.FUSED_OPERANDS] = ",".join(map(str, quantized))
    if attributes.get("type") in ("SIGNED", "UNSIGNED"):  # A comparison of the integers' meanings is one of floats.
        attributes = {**attributes, "type": "FLOAT"}
    if not any(map(quantization_of, stated)):
        return site.results(form.op, operands, attributes, stated)
    name = site.name
    annotations = {key: text for key, text in site.annotations.items() if key == "metadata"}
    site.name = f"{name}..expressed" if name else ""
    site.annotations[spelling.ROLE] = Role.INNER
    inner = site.results(form.op, operands, attributes, list(map(_expressed, stated)))
    results = []
    for number, (result, own) in enumerate(zip(stated, inner, strict=True)):
        quantization = quantization_of(result)
        if quantization is None:
            raise Error(f"either all results of {form.name} are quantized, or none is")
        marks = annotations | {spelling.ROLE: Role.RESULT}
        own_name = name if number == 0 else ""
        results.append(site.scope.add(_QUANTIZE, [own], None, {"quantization": quantization}, marks, own_name))
    return results


def dequantized(site: Site, operand: Instruction) -> Instruction:
    attributes = {"quantization": quantization_of(operand.shape)}
    return site.scope.add("stablehlo.uniform_dequantize", [operand], None, attributes, _IMPLIED)


def _expressed(stated: Type) -> Type:
    if not isinstance(stated, ArrayShape | Unbounded) or not stated.quantization:
        return stated
    return replace(stated, type=stated.quantization.expressed, quantization=None)


def _promoted(site: Site, form: Form, attributes: Values) -> list[Instruction]:
    """The operands, in the types of a reducer that may be wider than they are."""
    reducer = attributes[form.regions[-1]] if form.regions else None
    if not isinstance(reducer, Computation) or form.name in _WITHOUT_PROMOTION:
        return site.operands
    count = len(reducer.parameters) // 2
    scalars = [each.shape for each in reducer.parameters[:count]]
    operands = list(site.operands)
    is_scatter = form.op.has(Trait.OVERWRITES)
    combined = [number for number in range(len(operands)) if not (is_scatter and number == len(operands) // 2)]
    if attributes.get("has_dynamic_root"):  # The last operand has the roots.
        combined = combined[:-1]
    converted = []
    for place, number in enumerate(combined if scalars else ()):
        operands[number] = _as_type_of(site, operands[number], scalars[place % count])
        if operands[number] is not site.operands[number]:
            converted.append(number)
    if converted:
        site.annotations[spelling.FUSED_OPERANDS] = ",".join(map(str, converted))
    return operands


def _as_type_of(site: Site, operand: Instruction, scalar: Shape) -> Instruction:
    own = operand.shape
    if not isinstance(own, ArrayShape) or not isinstance(scalar, ArrayShape):
        return operand
    if (own.type, own.quantization) == (scalar.type, scalar.quantization):
        return operand
    check_promotable(own, scalar)
    if scalar.quantization:
        attributes = {"quantization": scalar.quantization}
        return site.scope.add(_QUANTIZE, [dequantized(site, operand)], None, attributes, _IMPLIED)
    return site.scope.add("convert", [operand], replace(own, type=scalar.type), annotations=_IMPLIED)


def check_promotable(own: ArrayShape, wanted: ArrayShape) -> None:
    kinds = {Kind.INTEGER if each.type.is_integer else each.type.kind for each in (own, wanted)}
    is_same_kind = len(kinds) == 1 and bool(own.quantization) == bool(wanted.quantization)
    if not is_same_kind or own.type.bits > wanted.type.bits:
        raise Error(f"{type_text(own)} cannot be promoted to the reducer's {type_text(wanted)}")
