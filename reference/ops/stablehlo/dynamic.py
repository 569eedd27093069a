"""Ops that take as operands what their static forms have as attributes. Reading a program settles those numbers.

https://openxla.org/stablehlo/spec#dynamic_broadcast_in_dim, and the sections that follow it
"""

from dataclasses import replace

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import Array, convert
from reference.ir.module import Instruction
from reference.ir.op import OPS, STABLEHLO_OPS, Definition, Op
from reference.ir.shapes import ArrayShape, Shape, leaves
from reference.ir.syntax.replica_groups import ID_LISTS, Groups
from reference.ops import checks, convolution, gather, movement
from reference.ops.stablehlo import variants

_NEEDED = (convolution, gather, movement, variants)
# For each, its static form and how many of its operands that takes.
STATIC_FORMS: dict[Op, tuple[Op, int]] = {}


def in_static_form(instruction: Instruction) -> Instruction:
    """The same instruction without the operands that give sizes. Any other op's is returned as it is."""
    if instruction.op not in STATIC_FORMS:
        return instruction
    plain, count = STATIC_FORMS[instruction.op]
    attributes = {key: instruction.attributes[key] for key in plain.attributes}
    return replace(instruction, op=plain, operands=instruction.operands[:count], attributes=attributes)


def settled_sizes(instruction: Instruction) -> dict[int, Array]:
    """By their numbers, the values that the operands which give sizes must have."""
    if instruction.op not in STATIC_FORMS:
        return {}
    _, count = STATIC_FORMS[instruction.op]
    values = {}
    for number, sizes in enumerate(instruction.attributes["sizes"], count):
        (shape,) = leaves(instruction.operands[number].shape)
        values[number] = convert(np.array(sizes, np.int64).reshape(shape.dims), shape.type)
    return values


def _register(name: str, plain: Op, count: int) -> None:
    """`sizes` has the numbers that each further operand holds."""

    def infer(*operands: ArrayShape, sizes: Groups, **attributes: object) -> Shape:
        if len(operands) != count + len(sizes):
            raise Error(f"there must be {count + len(sizes)} operands")
        for operand, numbers in zip(operands[count:], sizes, strict=True):
            checks.integers(operand, "an operand that gives sizes")
            if operand.size != len(numbers):
                raise Error(f"{operand} must hold {len(numbers)} numbers")
        return plain.infer(*operands[:count], **attributes)

    def define(*operands: Array, sizes: Groups, static: Definition = plain.define, **attributes: object) -> object:
        for operand, numbers in zip(operands[count:], sizes, strict=True):
            given = tuple(map(int, operand.ravel()))
            if given != numbers:
                raise Error(f"{name} is given {list(given)}, but its result's sizes need {list(numbers)}")
        return static(*operands[:count], **attributes)

    STABLEHLO_OPS[name] = replace(
        plain,
        name=name,
        infer=infer,
        define=define,
        arity=None,
        attributes={**plain.attributes, "sizes": ID_LISTS},
        indices=slice(plain.indices.start if plain.indices else count, None),
    )
    STATIC_FORMS[STABLEHLO_OPS[name]] = plain, count


_register("stablehlo.dynamic_broadcast_in_dim", STABLEHLO_OPS["stablehlo.broadcast_in_dim"], 1)
_register("stablehlo.dynamic_conv", OPS["convolution"], 2)
_register("stablehlo.dynamic_gather", OPS["gather"], 2)
_register("stablehlo.dynamic_iota", OPS["iota"], 0)
_register("stablehlo.dynamic_pad", OPS["pad"], 2)
_register("stablehlo.dynamic_reshape", OPS["reshape"], 1)
