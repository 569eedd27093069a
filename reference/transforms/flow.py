"""Where each array of a module comes from, through tuples, calls, branches and loops."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeAlias

from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import TupleShape, leaves
from reference.ir.traits import Trait

# One array of an instruction's value, by its place among the leaves.
Leaf: TypeAlias = tuple[Instruction, int]


def data_operands(instruction: Instruction) -> Sequence[Instruction]:
    """All but those that say where elements go."""
    indices = instruction.op.indices
    return instruction.operands[: indices.start] if indices else instruction.operands


class Flow:
    def __init__(self, module: Module) -> None:
        self._given: defaultdict[Instruction, list[Instruction]] = defaultdict(list)
        for each in module.instructions():
            if each.op.has(Trait.CALLS | Trait.RUNS_ON_SHARDS):
                self._pass(each.callees[0], *each.operands)
            elif each.op.has(Trait.BRANCHES):
                for branch, operand in zip(each.callees, each.operands[1:], strict=True):
                    self._pass(branch, operand)
            elif each.op.has(Trait.LOOPS):
                for callee in each.callees:
                    self._pass(callee, each.operands[0])
                    self._pass(callee, each.attributes["body"].root)

    def _pass(self, computation: Computation, *operands: Instruction) -> None:
        for parameter, operand in zip(computation.parameters, operands, strict=True):
            self._given[parameter].append(operand)

    def passed_from(self, leaf: Leaf) -> list[Leaf]:
        """The arrays that may arrive here, whole or in shards. None do if this one is computed, or is an argument."""
        instruction, place = leaf
        if instruction.is_tuple:
            return [_leaf_of_tuple(instruction, place)]
        if instruction.is_tuple_element:
            (whole,) = instruction.operands
            assert isinstance(whole.shape, TupleShape)
            leaves_before = len(leaves(*whole.shape.parts[: instruction.attributes["index"]]))
            return [(whole, leaves_before + place)]
        return [(each, place) for each in self._passed_whole(instruction)]

    def _passed_whole(self, instruction: Instruction) -> Sequence[Instruction]:
        op = instruction.op
        if instruction.is_parameter:
            return self._given.get(instruction, ())
        if op.has(Trait.IDENTITY | Trait.TAKES_A_SHARD | Trait.JOINS_SHARDS):
            return instruction.operands[:1]
        if op.has(Trait.LOOPS):
            return instruction.operands[0], instruction.attributes["body"].root
        if op.has(Trait.CALLS | Trait.BRANCHES | Trait.RUNS_ON_SHARDS):
            return [callee.root for callee in instruction.callees]
        return ()

    def origins(self, leaf: Leaf, through: Callable[[Instruction], bool], stop: Instruction | None = None) -> set[Leaf]:
        """What the array is made of. The search goes on past the instructions that `through` picks."""
        found = set()
        seen = {leaf}
        pending = [leaf]
        while pending:
            current = pending.pop()
            instruction, _ = current
            earlier = [] if instruction is stop else self.passed_from(current)
            if not earlier and through(instruction):
                earlier = [(each, 0) for each in data_operands(instruction)]
            if not earlier:
                found.add(current)
            pending += [each for each in dict.fromkeys(earlier) if each not in seen]
            seen.update(earlier)
        return found


def _leaf_of_tuple(instruction: Instruction, place: int) -> Leaf:
    for operand in instruction.operands:
        count = len(leaves(operand.shape))
        if place < count:
            return operand, place
        place -= count
    raise IndexError(place)
