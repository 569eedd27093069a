"""Ops that take as operands what their static forms have as attributes. Reading a program settles those numbers.

https://openxla.org/stablehlo/spec#dynamic_broadcast_in_dim, and the sections that follow it
"""

from dataclasses import replace

from reference.base.errors import Error
from reference.ir.element_types import Array
from reference.ir.op import OPS, STABLEHLO_OPS, Definition, Op
from reference.ir.shapes import ArrayShape, Shape
from reference.ir.syntax.replica_groups import ID_LISTS, Groups
from reference.ops import checks, convolution, gather, movement
from reference.ops.stablehlo import variants

_NEEDED = (convolution, gather, movement, variants)
# For each, its static form and how many of its operands that takes.
STATIC_FORMS: dict[Op, tuple[Op, int]] = {}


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
        sum=None,
    )
    STATIC_FORMS[STABLEHLO_OPS[name]] = plain, count


_register("stablehlo.dynamic_broadcast_in_dim", STABLEHLO_OPS["stablehlo.broadcast_in_dim"], 1)
_register("stablehlo.dynamic_conv", OPS["convolution"], 2)
_register("stablehlo.dynamic_gather", OPS["gather"], 2)
_register("stablehlo.dynamic_iota", OPS["iota"], 0)
_register("stablehlo.dynamic_pad", OPS["pad"], 2)
_register("stablehlo.dynamic_reshape", OPS["reshape"], 1)
