"""A computation with its small calls written out, and without the instructions that only pass a value on."""

from collections.abc import Sequence
from functools import cache

from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape
from reference.ops import OPS

# Calls within calls can double a computation's length at each level.
_LONGEST_CALLEE = 256
_LONGEST_CALLER = 100_000
_SMALL = 512
_PASS_ON = ("copy", "opt-barrier", "domain", "add-dependency")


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
            name = old.op.name
            operands = tuple([new[operand] for operand in old.operands])
            if name in ("call", "fusion") and len(written) < _LONGEST_CALLER:
                callee = self.flat(old.callees[0])
                if len(callee.instructions) <= _LONGEST_CALLEE:
                    new[old] = self._write(callee, operands, written, is_own=False)
                    continue
            if name == "reshape" and operands[0].op.name == "reshape":
                operands = operands[0].operands
            same = _passed_on(old, operands)
            if same:
                new[old] = same
                continue
            new[old] = old if is_own and operands == old.operands else self._copy(old, operands)
            new[old] = _folded(new[old])
            written.append(new[old])
        return new[computation.root]

    def _copy(self, old: Instruction, operands: tuple[Instruction, ...]) -> Instruction:
        copy = Instruction(old.name, old.op, old.shape, operands, old.attributes, old.annotations)
        if old.op.derived:
            self.originals[copy] = self.originals.get(old, old)
        return copy


def _passed_on(instruction: Instruction, operands: tuple[Instruction, ...]) -> Instruction | None:
    name = instruction.op.name
    if name == "get-tuple-element":
        return operands[0].operands[instruction.attributes["index"]] if operands[0].is_tuple else None
    if name in ("reshape", "broadcast", "transpose"):
        axes = instruction.attributes.get("dimensions", ())
        is_same = array_shape(operands[0]).dims == array_shape(instruction).dims and list(axes) == sorted(axes)
        return operands[0] if is_same else None
    return operands[0] if name in _PASS_ON else None


def _folded(instruction: Instruction) -> Instruction:
    """A broadcast constant is a view, so it costs no memory to keep. A small one computes faster if stored."""
    if instruction.op.name != "broadcast" or not instruction.operands[0].is_constant:
        return instruction
    value = instruction.op.define(
        instruction.operands[0].attributes["value"], shape=instruction.shape, **instruction.attributes
    )
    if value.size <= _SMALL:
        value = value.copy()
        value.flags.writeable = False
    return Instruction(instruction.name, OPS["constant"], instruction.shape, (), {"value": value})


def array_shape(instruction: Instruction) -> ArrayShape:
    assert isinstance(instruction.shape, ArrayShape)
    return instruction.shape
