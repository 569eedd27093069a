"""A computation with its small calls written out, and without the instructions that only pass a value on."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape
from reference.ir.traits import Trait
from reference.ops import OPS

# Calls within calls can double a computation's length at each level.
_LONGEST_CALLEE = 256
_LONGEST_CALLER = 100_000
_SMALL = 512
_BROADCAST = OPS["broadcast"]
_RESHAPE = OPS["reshape"]
# These do nothing if they keep the dimensions, and keep them in order.
_REARRANGING = (_BROADCAST, _RESHAPE, OPS["transpose"])


class Inliner:
    def __init__(self) -> None:
        # For ops that read more of an instruction than its attributes, such as an operand's layout.
        self.originals: dict[Instruction, Instruction] = {}
        self.flat = cache(self._flat)

    def _flat(self, computation: Computation) -> Computation:
        written = list(computation.parameters)
        root = self._write(computation, computation.parameters, written, is_own=True)
        return Computation(computation.name, tuple(written), root)

    def _write(
        self, computation: Computation, arguments: Sequence[Instruction], written: list[Instruction], is_own: bool
    ) -> Instruction:
        new = dict(zip(computation.parameters, arguments, strict=True))
        for old in computation.live:
            if old in new:
                continue
            operands = tuple([new[operand] for operand in old.operands])
            if old.op.has(Trait.CALLS) and len(written) < _LONGEST_CALLER:
                callee = self.flat(old.callees[0])
                if len(callee.instructions) <= _LONGEST_CALLEE:
                    new[old] = self._write(callee, operands, written, is_own=False)
                    continue
            if old.op is _RESHAPE and operands[0].op is _RESHAPE:
                operands = operands[0].operands
            same = _passed_on(old, operands)
            if same:
                new[old] = same
                continue
            is_unchanged = is_own and operands == old.operands
            new[old] = _folded(old if is_unchanged else self._copy(old, operands))
            written.append(new[old])
        return new[computation.root]

    def _copy(self, old: Instruction, operands: tuple[Instruction, ...]) -> Instruction:
        copy = Instruction(old.name, old.op, old.shape, operands, old.attributes, old.annotations)
        if old.op.derived:
            self.originals[copy] = self.originals.get(old, old)
        return copy


def _passed_on(instruction: Instruction, operands: tuple[Instruction, ...]) -> Instruction | None:
    """The value that the instruction only repeats, if it does."""
    if instruction.is_tuple_element:
        return operands[0].operands[instruction.attributes["index"]] if operands[0].is_tuple else None
    if instruction.op in _REARRANGING:
        axes = instruction.attributes.get("dimensions", ())
        is_same = array_shape(operands[0]).dims == array_shape(instruction).dims and list(axes) == sorted(axes)
        return operands[0] if is_same else None
    return operands[0] if instruction.op.has(Trait.IDENTITY) else None


def _folded(instruction: Instruction) -> Instruction:
    """A broadcast constant is a view, so it costs no memory to keep. A small one computes faster if stored."""
    if instruction.op is not _BROADCAST or not instruction.operands[0].is_constant:
        return instruction
    constant = instruction.operands[0].attributes["value"]
    value = instruction.op.define(constant, shape=instruction.shape, **instruction.attributes)
    if value.size <= _SMALL:
        value = value.copy()
        value.flags.writeable = False
    return Instruction(instruction.name, OPS["constant"], instruction.shape, (), {"value": value})


def count_uses(computation: Computation) -> Counter[Instruction]:
    """Being the result counts as one."""
    uses = Counter(operand for user in computation.live for operand in user.operands)
    uses[computation.root] += 1
    return uses


def array_shape(instruction: Instruction) -> ArrayShape:
    assert isinstance(instruction.shape, ArrayShape)
    return instruction.shape
