"""Where each array of a module comes from, through tuples, calls, branches and loops."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from reference.ir.module import Computation, Instruction, Module
from reference.ir.op import OpClass
from reference.ir.shapes import TupleShape, leaves

# One array of an instruction's value, by its place among the leaves.
Leaf: TypeAlias = tuple[Instruction, int]


def only_moves(instruction: Instruction) -> bool:
    return instruction.op.op_class is OpClass.MOVEMENT or instruction.op.name == "bitcast"


def data_operands(instruction: Instruction) -> Sequence[Instruction]:
    """All but those that say where elements go."""
    return instruction.operands[: instruction.op.indices.start if instruction.op.indices else None]


class Flow:
    def __init__(self, module: Module) -> None:
        self._given: defaultdict[Instruction, list[Instruction]] = defaultdict(list)
        for each in module.instructions():
            if each.op.name in ("call", "fusion"):
                self._pass(each.callees[0], *each.operands)
            elif each.op.name == "conditional":
                for branch, operand in zip(each.callees, each.operands[1:], strict=True):
                    self._pass(branch, operand)
            elif each.op.name == "while":
                for callee in each.callees:
                    self._pass(callee, each.operands[0])
                    self._pass(callee, each.attributes["body"].root)

    def _pass(self, computation: Computation, *operands: Instruction) -> None:
        for parameter, operand in zip(computation.parameters, operands, strict=True):
            self._given[parameter].append(operand)

    def passed_from(self, leaf: Leaf) -> list[Leaf]:
        """The arrays that may arrive here unchanged. None do if this one is computed, or is an argument."""
        instruction, place = leaf
        name, operands = instruction.op.name, instruction.operands
        if name == "tuple":
            for operand in operands:
                if place < (count := len(leaves(operand.shape))):
                    return [(operand, place)]
                place -= count
        if name == "get-tuple-element" and isinstance(whole := operands[0].shape, TupleShape):
            return [(operands[0], len(leaves(*whole.parts[: instruction.attributes["index"]])) + place)]
        if name not in ("parameter", "copy", "opt-barrier", "while", "call", "fusion", "conditional"):
            return []
        passed = operands if name in ("copy", "opt-barrier", "while") else self._given.get(instruction, ())
        roots = [callee.root for callee in instruction.callees if callee is not instruction.attributes.get("condition")]
        return [(each, place) for each in (*passed, *roots)]

    def origins(self, leaf: Leaf, through: Callable[[Instruction], bool], stop: Instruction | None = None) -> set[Leaf]:
        """What the array is made of. The search goes on past the instructions that `through` picks."""
        found, seen, pending = set(), {leaf}, [leaf]
        while pending:
            instruction, _ = current = pending.pop()
            earlier = [] if instruction is stop else self.passed_from(current)
            if not earlier and through(instruction):
                earlier = [(each, 0) for each in data_operands(instruction)]
            if not earlier:
                found.add(current)
            pending += [each for each in dict.fromkeys(earlier) if each not in seen]
            seen.update(earlier)
        return found
