"""The float sums of a program, and how much their legal rounding could hide."""

from dataclasses import dataclass

from reference.bounds.policy.algorithms import algorithm_of
from reference.ir.element_types import ElementType
from reference.ir.module import Instruction
from reference.ir.op import SumForm
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.kernels.monoids import monoids_of
from reference.ops import OPS


@dataclass(frozen=True)
class Sum:
    """An instruction that adds up floats, such as a dot, or a reduction or a scatter by add."""

    instruction: Instruction
    form: SumForm
    terms: int  # The most that one result has.
    element: ElementType
    quantizer: Instruction | None = None  # If the op's result is quantized, the step that does so. Only probes know it.

    @property
    def coarsest(self) -> ElementType:
        """The type whose precision its partial sums have at least: its own, or that which its algorithm names."""
        algorithm = algorithm_of(self.instruction)
        if algorithm is None:
            return self.element
        return max(self.element, algorithm.coarsest_sum, key=lambda each: each.unit_roundoff)

    @property
    def is_product(self) -> bool:
        return self.form.reducer is None

    @property
    def summed(self) -> tuple[int, ...]:
        """The numbers of the operands that hold the terms or their factors."""
        return tuple(self.form.summed(len(self.instruction.operands)))

    @property
    def operands(self) -> tuple[Instruction, ...]:
        return tuple(self.instruction.operands[number] for number in self.summed)

    @property
    def scales(self) -> tuple[Instruction, ...]:
        return tuple(self.instruction.operands[number] for number in self.form.scales)

    @property
    def may_hide_a_term(self) -> bool:
        """Any order errs by about n * n * u terms. A lost term may be far smaller than the others."""
        return self.terms > 2 and self.terms**2 * self.coarsest.unit_roundoff >= 2.0**-8

    @property
    def may_hide_everything(self) -> bool:
        """Terms of either sign sum to about sqrt(n) of them."""
        return bool(self.terms > 2 and self.terms**1.5 * self.coarsest.unit_roundoff >= 2.0**-4)


def sum_of(instruction: Instruction) -> Sum | None:
    form = instruction.op.sum
    if form is None:
        return None
    results = leaves(instruction.shape)
    floats = [result.type.part for result in results if result.type.part.is_float]
    summed = [instruction.operands[number].shape for number in form.summed(len(instruction.operands))]
    if not floats or any(shape.size == 0 for shape in leaves(*results, *summed)):
        return None
    terms = form.terms(instruction)
    if form.reducer:
        monoids = monoids_of(instruction.attributes[form.reducer]) or ()
        if not any(OPS[monoid.opcode].has(Trait.ADDS) for monoid in monoids):
            return None
    elif results[0].type.is_complex:
        terms *= 2  # Each part of a complex product has two real ones.
    coarsest = max(floats, key=lambda each: each.unit_roundoff)
    return Sum(instruction, form, terms, coarsest)
