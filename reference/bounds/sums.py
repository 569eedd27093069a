"""The float sums of a program, and how much their legal rounding could hide."""

import math
from dataclasses import dataclass

from reference.fast.monoids import monoids_of
from reference.hlo.element_types import ElementType
from reference.hlo.module import Instruction
from reference.hlo.shapes import leaves


@dataclass(frozen=True)
class Sum:
    """A dot, a convolution, or a reduction by add."""

    instruction: Instruction
    terms: int  # The most that one result has.
    element: ElementType

    @property
    def is_product(self) -> bool:
        return self.instruction.op.name in ("dot", "convolution")

    @property
    def operands(self) -> tuple[Instruction, ...]:
        """Without init values."""
        operands = self.instruction.operands
        return operands if self.is_product else operands[: len(operands) // 2]

    @property
    def may_hide_a_term(self) -> bool:
        """Any order errs by about n * n * u terms. A lost term may be far smaller than the others."""
        return self.terms > 2 and self.terms**2 * self.element.unit_roundoff >= 2.0**-8

    @property
    def may_hide_everything(self) -> bool:
        """Terms of either sign sum to about sqrt(n) of them."""
        return bool(self.terms > 2 and self.terms**1.5 * self.element.unit_roundoff >= 2.0**-4)


def sum_of(instruction: Instruction) -> Sum | None:
    name, given = instruction.op.name, instruction.attributes
    if name not in ("dot", "convolution", "reduce", "reduce-window"):
        return None
    results, (first, *others) = leaves(instruction.shape), leaves(*(each.shape for each in instruction.operands))
    floats = [result.type.part for result in results if result.type.part.is_float]
    if not floats or not results[0].size or not first.size:
        return None
    if name == "convolution":
        terms = others[0].size // others[0].dims[given["dim_labels"].rhs[0]]
    elif name == "dot":
        terms = math.prod(first.dims[axis] for axis in given["lhs_contracting_dims"])
    elif not any(monoid.opcode == "add" for monoid in monoids_of(given["to_apply"]) or ()):
        return None
    elif name == "reduce":
        terms = first.size // results[0].size
    else:
        terms = math.prod(min(axis.size, length) for axis, length in zip(given["window"], first.dims, strict=True))
    is_complex_product = results[0].type.is_complex and name in ("dot", "convolution")
    return Sum(instruction, terms * (1 + is_complex_product), max(floats, key=lambda each: each.unit_roundoff))
