"""A chain's 16-bit float arithmetic in f32: each value is widened once, and rounded after each op that needs it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from reference.fast.inlining import array_shape, count_uses
from reference.ir.element_types import BF16, F16, F32, PRED, Array, ElementType, widen
from reference.ir.module import Computation, Instruction
from reference.ir.op import OpClass
from reference.ir.traits import Trait
from reference.ops import OPS

# The ops that give the same bits by way of f32.
_WIDENED = frozenset(
    {"add", "subtract", "multiply", "divide", "sqrt", "maximum", "minimum", "negate", "abs", "floor", "ceil", "compare"}
)


class _Form(NamedTuple):
    widen: Callable[[Array], Array]
    round: Callable[[Array], Array]  # From f32 to f32.
    narrow: Callable[[Array], Array]  # Of rounded values.


def _round_bf16(values: Array) -> Array:
    """A NaN made from bf16 values has a zero lower half, so it is not disturbed."""
    bits = values.view(np.uint32)
    rounded = bits >> 16
    rounded &= 1
    rounded += 0x7FFF
    rounded += bits
    rounded &= 0xFFFF0000
    return rounded.view(np.float32)


def _narrow_bf16(values: Array) -> Array:
    dtype = BF16.dtype
    if np.isnan(values.max()):  # The cast gives every NaN one payload.
        return values.astype(dtype)
    return (values.view(np.uint32) >> 16).astype(np.uint16).view(dtype)


@cache
def _every_f16() -> Array:
    return np.arange(2**16, dtype=np.uint16).view(np.float16).astype(np.float32)


def _round_f16(values: Array) -> Array:
    """Adding 2**13 times a value's binade pushes out the 13 bits that f16 lacks."""
    bits = values.view(np.uint32)
    shifter = (bits & 0x7F800000).view(np.float32).clip(2.0**-14, 2.0**15)
    shifter *= 2.0**13
    rounded = np.abs(values)
    rounded += shifter
    rounded -= shifter
    rounded *= 2.0**112  # What is too large for f16 overflows.
    rounded *= 2.0**-112
    signed = rounded.view(np.uint32)
    signed |= bits & 0x80000000
    return rounded


_FORMS = {
    BF16: _Form(widen, _round_bf16, _narrow_bf16),
    F16: _Form(lambda x: _every_f16().take(x.view(np.uint16)), _round_f16, lambda x: x.astype(np.float16)),
}


def _computes_in_f32(instruction: Instruction) -> bool:
    if instruction.op.name not in _WIDENED or instruction.attributes.get("type") == "TOTALORDER":
        return False
    return array_shape(instruction.operands[0]).type in _FORMS


def widened(chain: Computation) -> Computation:
    """Each result is written in both forms, and those that nothing uses are not live."""
    written: list[Instruction] = []
    narrow: dict[Instruction, Instruction] = {}
    wide: dict[Instruction, Instruction] = {}
    unrounded: dict[Instruction, Instruction] = {}  # Of values that have one user.
    uses = count_uses(chain)

    def write(instruction: Instruction) -> Instruction:
        written.append(instruction)
        return instruction

    def step(function: Callable[[Array], Array], operand: Instruction, element: ElementType) -> Instruction:
        shape = replace(array_shape(operand), type=element)
        return write(Instruction(operand.name, replace(OPS["copy"], define=function), shape, (operand,), {}))

    for old in chain.instructions:
        if not _computes_in_f32(old):
            narrow[old] = write(replace(old, operands=tuple(narrow[operand] for operand in old.operands)))
            continue
        element = array_shape(old.operands[0]).type
        form = _FORMS[element]
        for operand in old.operands:
            if operand not in wide:
                wide[operand] = step(form.widen, narrow[operand], F32)
        # Rounding keeps order, so a maximum may come first, and then one rounding serves both of its operands.
        rounds_later = old.op.has(Trait.PICKS_EXTREME) and not unrounded.keys().isdisjoint(old.operands)
        operands = tuple(unrounded[each] if rounds_later and each in unrounded else wide[each] for each in old.operands)
        if array_shape(old).type is PRED:
            narrow[old] = write(replace(old, operands=operands))
            continue
        result = write(replace(old, operands=operands, shape=operands[0].shape))
        rounds = rounds_later or old.op.op_class is OpClass.ROUNDED
        wide[old] = step(form.round, result, F32) if rounds else result
        if rounds and uses[old] == 1:
            unrounded[old] = result
        narrow[old] = step(form.narrow, wide[old], element)
    return Computation(chain.name, tuple(written), narrow[chain.root])
