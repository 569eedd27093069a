"""Which instructions have a plain rule, and how it hands over to the general one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from reference.bounds.policy.context import Context
from reference.bounds.rules.plain.elementwise import plain_elementwise_rule
from reference.bounds.rules.plain.products import plain_product_rule
from reference.bounds.rules.plain.rounding import NotPlain, require, takes_plain_rules
from reference.bounds.rules.plain.sums import plain_reduction_rule
from reference.bounds.sets.allowed import Bound, Bounds
from reference.ir import spelling
from reference.ir.module import Instruction
from reference.ir.shapes import Dims, leaves
from reference.ir.traits import Trait


def plain_first(
    context: Context, instruction: Instruction, attributes: dict[str, Any], general: Callable[..., Bounds]
) -> Callable[..., Bounds]:
    plain = _plain_rule(context, instruction, attributes)
    if not plain:
        return general
    declared = [shape.dims for shape in leaves(*(operand.shape for operand in instruction.operands))]
    return partial(_either, plain, general, declared)


def _plain_rule(context: Context, instruction: Instruction, attributes: dict[str, Any]) -> Callable[..., Bound] | None:
    op = instruction.op
    is_of_another_dialect = op.is_stablehlo or instruction.annotations.get(spelling.WRITTEN_AS, "").startswith("chlo.")
    if is_of_another_dialect or not takes_plain_rules(context):
        return None
    if op.is_elementwise:
        return plain_elementwise_rule(context.at(instruction), instruction)
    if op.is_product:
        return plain_product_rule(context, instruction, attributes)
    if op.has(Trait.REDUCES):
        return plain_reduction_rule(context, instruction, attributes)
    return None


def _either(
    plain: Callable[..., Bound], general: Callable[..., Bounds], declared: list[Dims], *operands: Bound
) -> Bounds:
    try:
        # A plain rule is made for the declared sizes, and a dynamic one may be smaller.
        require([operand.dims for operand in operands] == declared)
        return plain(*operands)
    except NotPlain:
        pass  # The general rule runs once the plain one's temporaries are freed.
    return general(*operands)
