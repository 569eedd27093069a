"""One sum as a program of its own, for a probe that the whole program's arguments cannot deliver."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from reference.instrument.sums import Sum
from reference.ir.element_types import Array, convert
from reference.ir.module import Instruction, Module
from reference.ir.shapes import leaves
from reference.kernels.monoids import Monoid, monoids_of
from reference.ops import OPS
from reference.transforms.rewriting import link
from reference.transforms.verifier import make_computation, make_instruction


def index_operands(found: Sum) -> list[Instruction]:
    """The operands that say which terms go together, such as a ragged dot's group sizes."""
    indices = []
    for operand in found.instruction.operands:
        shape = leaves(operand.shape)[0]
        if operand not in found.operands and shape.type.is_integer and shape.dims:
            indices.append(operand)
    return indices


def sum_alone(name: str, found: Sum, seen: Mapping[Instruction, Array]) -> tuple[Module, list[Array]]:
    """The program, and inputs for it: ones, but for indices, which are as `seen` has them."""
    old = found.instruction
    indices = index_operands(found)
    monoids = iter(_monoids(found))
    operands: list[Instruction] = []
    inputs: list[Array] = []
    for number, operand in enumerate(old.operands):
        shape = leaves(operand.shape)[0]
        is_summed = number in found.summed
        is_init = not found.is_product and not is_summed and operand not in indices
        if is_init:
            value = {"value": _init_value(next(monoids))}
            operands.append(make_instruction(f"{old.name}.init{number}", OPS["constant"], shape, (), value))
            continue
        place = {"number": len(inputs)}
        operands.append(make_instruction(f"{old.name}.in{number}", OPS["parameter"], shape, (), place))
        if operand in seen and not is_summed:
            inputs.append(np.array(seen[operand]))
        else:
            inputs.append(np.ones(shape.dims, shape.type.dtype))
    annotations = {key: text for key, text in old.annotations.items() if key == "metadata"}
    root = replace(old, operands=tuple(operands), annotations=annotations)
    return link(name, make_computation("probe", [*operands, root], root)), inputs


def _monoids(found: Sum) -> list[Monoid]:
    if not found.form.reducer:
        return []
    return monoids_of(found.instruction.attributes[found.form.reducer]) or []


def _init_value(monoid: Monoid) -> Array:
    """The identity of a sum is -0, and adding 0 makes it the usual +0."""
    return convert(np.asarray(monoid.identity(monoid.element.working) + 0), monoid.element)
