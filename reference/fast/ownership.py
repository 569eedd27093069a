"""Which operands may be updated in place, decided from liveness before a computation runs.

An array is *handed over* to an update, a call or a caller if nothing else that is live can share its memory. Any other
is *lent*: a view goes in its place, and no kernel writes into a view. So a computation may overwrite each argument that
is no view, whoever calls it, and a loop that is lent an array copies it once, at its first update.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from reference.fast.aliasing import HANDS_OVER, makes_new_arrays, overwritten_operands
from reference.interpreter.core import last_uses
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Shape, flatten, leaves, unflatten
from reference.ir.traits import Trait

# Which arrays of a value are lent: all, none, or an answer for each part of a tuple.
Loan: TypeAlias = "bool | tuple[Loan, ...]"
# For each array of a result, the arrays among the arguments that it may share memory with. Both count depth first.
Sources: TypeAlias = list[frozenset[int]]


@dataclass(frozen=True)
class Ownership:
    operand_loans: dict[Instruction, Loan]  # Of its operands, taken as a tuple.
    result_loan: Loan
    sources: Sources


@dataclass(slots=True)
class _Memory:
    """What is known of one array."""

    is_scalar: bool  # A scalar is never overwritten, so it need not be lent.
    buffer: int | None = None  # Names its memory, if it could be handed over.
    views: frozenset[int] = frozenset()  # The buffers of other arrays that it may share.
    arguments: frozenset[int] = frozenset()  # The arrays among the arguments that it may share.

    @property
    def buffers(self) -> frozenset[int]:
        return self.views if self.buffer is None else self.views | {self.buffer}


_Value: TypeAlias = "_Memory | tuple[_Value, ...]"


def ownership_of(computation: Computation, callee_sources: Callable[[Computation], Sources]) -> Ownership:
    return _Analysis(callee_sources).run(computation)


class _Analysis:
    """Walks a computation in the order in which it runs, and counts the live arrays that can read each buffer."""

    def __init__(self, callee_sources: Callable[[Computation], Sources]) -> None:
        self._callee_sources = callee_sources
        self._buffer_numbers = count()
        self._readers: Counter[int] = Counter()
        self._owners: Counter[int] = Counter()
        self._loans: dict[Instruction, Loan] = {}

    def run(self, computation: Computation) -> Ownership:
        dead_after = last_uses(computation)
        used = {computation.root}.union(*dead_after.values())
        values = self._arguments(computation)
        for parameter in used.intersection(values):
            self._count(values[parameter], +1)
        for instruction in computation.live:
            if instruction.is_parameter:
                continue
            operands = tuple([values[operand] for operand in instruction.operands])
            for dead in dead_after[instruction]:
                self._count(values.pop(dead), -1)
            values[instruction] = self._result(instruction, operands)
            if instruction in used:
                self._count(values[instruction], +1)
        result = values[computation.root]
        self._count(result, -1)
        sources = [memory.arguments for memory in flatten(result)]
        return Ownership(self._loans, self._loan(result, _readers_in(result)), sources)

    def _arguments(self, computation: Computation) -> dict[Instruction, _Value]:
        shapes = [parameter.shape for parameter in computation.parameters]
        memories = [self._new(shape) for shape in leaves(*shapes)]
        for number, memory in enumerate(memories):
            memory.arguments = frozenset({number})
        return dict(zip(computation.parameters, unflatten(shapes, memories), strict=True))

    def _new(self, shape: ArrayShape) -> _Memory:
        if not shape.dims:
            return _Memory(is_scalar=True)
        return _Memory(is_scalar=False, buffer=next(self._buffer_numbers))

    def _count(self, value: _Value, change: int) -> None:
        if isinstance(value, tuple):
            for part in value:
                self._count(part, change)
            return
        for buffer in value.views:
            self._readers[buffer] += change
        if value.buffer is not None:
            self._readers[value.buffer] += change
            self._owners[value.buffer] += change

    def _loan(self, value: _Value, readers_beside: Counter[int]) -> Loan:
        """`readers_beside` counts the arrays that are passed together with the value, its own among them."""
        if isinstance(value, tuple):
            return _joined(self._loan(part, readers_beside) for part in value)
        if value.is_scalar:
            return False
        if value.buffer is None:
            return True
        return self._readers[value.buffer] + readers_beside[value.buffer] > 1

    def _result(self, instruction: Instruction, operands: tuple[_Value, ...]) -> _Value:
        op = instruction.op
        if instruction.is_tuple:
            return operands
        if instruction.is_tuple_element:
            assert isinstance(operands[0], tuple)
            return operands[0][instruction.attributes["index"]]
        if op.has(Trait.IDENTITY):
            return operands[0]
        if op.has(HANDS_OVER):
            return self._called(instruction, operands)
        overwritten = overwritten_operands(instruction)
        if overwritten:
            beside = _readers_in(operands)
            self._loans[instruction] = _joined(
                number in overwritten and self._loan(operand, beside) for number, operand in enumerate(operands)
            )
        shapes = leaves(instruction.shape)
        if makes_new_arrays(instruction):
            return _nested(instruction.shape, [self._new(shape) for shape in shapes])
        memories = [_Memory(is_scalar=not shape.dims) for shape in shapes]
        shared = flatten(operands)
        for memory in memories:
            self._share(memory, shared)
        return _nested(instruction.shape, memories)

    def _called(self, instruction: Instruction, operands: tuple[_Value, ...]) -> _Value:
        """A callee hands its results over or lends them, so each counts as a new buffer."""
        # Only one branch runs, so the operands of the others do not count against its own.
        if instruction.op.has(Trait.BRANCHES):
            loans = [self._loan(operand, _readers_in(operand)) for operand in operands]
            self._loans[instruction] = _joined(loans)
            calls = list(zip(map(self._callee_sources, _branches(instruction)), operands[1:], strict=True))
        else:
            self._loans[instruction] = self._loan(operands, _readers_in(operands))
            calls = [(self._sources_of_call(instruction), operands)]
        results = [self._new(shape) for shape in leaves(instruction.shape)]
        for sources, given in calls:
            arguments = flatten(given)
            for result, numbers in zip(results, sources, strict=True):
                self._share(result, [arguments[number] for number in numbers])
        return _nested(instruction.shape, results)

    def _sources_of_call(self, instruction: Instruction) -> Sources:
        if instruction.op.has(Trait.LOOPS):
            return _after_any_trips(self._callee_sources(instruction.attributes["body"]))
        return self._callee_sources(instruction.callees[0])

    def _share(self, memory: _Memory, others: Sequence[_Memory]) -> None:
        """A buffer with no live owner, such as one that was handed over, cannot be overwritten from here."""
        buffers = {buffer for other in others for buffer in other.buffers if self._owners[buffer]}
        memory.views = memory.views.union(buffers)
        memory.arguments = memory.arguments.union(*(other.arguments for other in others))


def _readers_in(value: _Value) -> Counter[int]:
    return Counter(buffer for memory in flatten(value) for buffer in memory.buffers)


def _joined(loans: Iterable[Loan]) -> Loan:
    parts = tuple(loans)
    return parts if any(parts) else False


def _nested(shape: Shape, memories: list[_Memory]) -> _Value:
    return memories[0] if isinstance(shape, ArrayShape) else unflatten([shape], memories)[0]


def _branches(conditional: Instruction) -> Sequence[Computation]:
    given = conditional.attributes
    return given["branch_computations"] or (given["true_computation"], given["false_computation"])


def _after_any_trips(one_trip: Sources) -> Sources:
    found = []
    for number in range(len(one_trip)):
        reached = {number}
        pending = [number]
        while pending:
            earlier = one_trip[pending.pop()] - reached
            reached |= earlier
            pending += earlier
        found.append(frozenset(reached))
    return found
