"""What legal executions make of the terms that a profile takes from a datasheet."""

from collections.abc import Sequence

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.rules.transformed import TRANSFORMS, transform_error
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.verdict.spread.dice import Dice
from reference.verdict.spread.styles import Freedom


def needs_its_bound(instruction: Instruction, freedom: Freedom) -> bool:
    """Whether only its bound knows how far an elementwise op may stray, so that an execution takes an end of that."""
    op = instruction.op
    if not op.is_elementwise:
        return False
    result = leaves(instruction.shape)[0].type
    if op.has(Trait.CONVERTS):
        return result.part.name in freedom.profile.rounding and freedom.allows(Allowance.CONVERT_MODE)
    if op.has(Trait.PICKS_EXTREME) or op.name == "clamp":
        return result.is_float and (freedom.allows(Allowance.IGNORED_NAN) or freedom.allows(Allowance.TIED_ZEROS))
    return bool(freedom.profile.stated_errors(op, result))


def with_transform_noise(
    instruction: Instruction, operands: Sequence[Array], total: Array, freedom: Freedom, dice: Dice
) -> Array:
    """A transform's errors mostly cancel, so one rounding of its largest numbers stands for them all."""
    if "window" not in instruction.attributes or not instruction.op.is_product:
        return total
    if not any(map(freedom.allows, TRANSFORMS)):
        return total
    element = leaves(instruction.shape)[0].type
    error = transform_error(freedom.allows, [np.abs(each) for each in operands], instruction.attributes, element)
    if error is None:
        return total
    return np.asarray(total + error.one_step * dice.normal(total.shape))
