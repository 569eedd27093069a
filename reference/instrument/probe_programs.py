"""One sum as a program of its own, for a probe that the whole program's arguments cannot deliver."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reference.instrument.implied import as_identity, conversions_before, quantization_in
from reference.instrument.sharded_parts import as_a_part_of, shardings_of
from reference.instrument.sums import Sum
from reference.ir import spelling
from reference.ir.element_types import Array, convert
from reference.ir.module import Instruction, Module
from reference.ir.shapes import ArrayShape, leaves
from reference.kernels.monoids import Monoid, monoids_of
from reference.ops import OPS
from reference.ops.stablehlo.dynamic import settled_sizes
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction


def index_operands(found: Sum) -> list[Instruction]:
    """The operands that say which terms go together, such as a ragged dot's group sizes."""
    sizes = settled_sizes(found.instruction)
    indices = []
    for number, operand in enumerate(found.instruction.operands):
        shape = leaves(operand.shape)[0]
        if operand not in found.operands and number not in sizes and shape.type.is_integer and shape.dims:
            indices.append(operand)
    return indices


def sum_alone(whole: Module, found: Sum, seen: Mapping[Instruction, Array]) -> tuple[Module, list[Array]]:
    """The program, and inputs for it: ones, but for indices, which are as `seen` has them.

    Its tensors are quantized where the sum's are, but with a scale of one, so that whole numbers stay whole.
    """
    old = found.instruction
    indices = index_operands(found)
    sizes = settled_sizes(old)
    monoids = iter(_monoids(found))
    written: list[Instruction] = []
    operands: list[Instruction] = []
    inputs: list[Array] = []
    for number, operand in enumerate(old.operands):
        conversions = conversions_before(operand)
        shape = _source_shape(operand)
        own_name = f"{old.name}.in{number}"
        is_summed = number in found.summed
        is_init = not found.is_product and not is_summed and operand not in indices
        if is_init:
            written.append(_constant(f"{old.name}.init{number}", shape, _init_value(next(monoids))))
        elif number in sizes:
            written.append(_constant(own_name, shape, sizes[number]))
        else:
            place = {"number": len(inputs)}
            written.append(make_instruction(own_name, OPS["parameter"], shape, (), place, shardings_of(operand)))
            is_as_seen = operand in seen and not is_summed
            inputs.append(np.array(seen[operand]) if is_as_seen else np.ones(shape.dims, shape.type.dtype))
        for step, conversion in enumerate(conversions):
            written.append(replace(_moved(conversion, written[-1]), name=f"{own_name}.{step}"))
        operands.append(written[-1])
    written.append(_moved(old, *operands))
    if found.quantizer:
        written.append(_moved(found.quantizer, written[-1]))
    probe = link(whole.name, make_computation("probe", written, written[-1]))
    return as_a_part_of(whole, old, probe), inputs


def _source_shape(operand: Instruction) -> ArrayShape:
    """Of the operand as the op is written, before any conversion that the op implies."""
    conversions = conversions_before(operand)
    if not conversions:
        return leaves(operand.shape)[0]
    first = conversions[0]
    quantization = quantization_in(first)
    return replace(leaves(first.operands[0].shape)[0], quantization=quantization and as_identity(quantization))


def _constant(name: str, shape: ArrayShape, value: Array) -> Instruction:
    return make_instruction(name, OPS["constant"], shape, (), {"value": convert(value, shape.type)})


def _moved(old: Instruction, *operands: Instruction) -> Instruction:
    """It keeps the annotations that say what it is, and loses those that speak of the program around it."""
    annotations = {
        key: text for key, text in old.annotations.items() if key == "metadata" or key.startswith(spelling.PREFIX)
    }
    annotations |= shardings_of(old)
    quantization = quantization_in(old)
    if quantization is None:
        return replace(old, operands=operands, annotations=annotations)
    return make_instruction(old.name, old.op, None, operands, {"quantization": as_identity(quantization)}, annotations)


def _monoids(found: Sum) -> list[Monoid]:
    if not found.form.reducer:
        return []
    return monoids_of(found.instruction.attributes[found.form.reducer]) or []


def _init_value(monoid: Monoid) -> Array:
    """The identity of a sum is -0, and adding 0 makes it the usual +0."""
    return convert(np.asarray(monoid.identity(monoid.element.working) + 0), monoid.element)
