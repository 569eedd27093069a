"""What a run has drawn so far: which op has read which, and which has met which context."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from reference import Module
from reference.ir.module import Computation, Instruction
from reference.ir.traits import Trait

ALWAYS_DRAWN = Trait.PARAMETER | Trait.CONSTANT | Trait.PACKS | Trait.UNPACKS

# The opcodes of a producer and its consumer.
OpPair: TypeAlias = tuple[str, str]
# An opcode and a context's name.
Meeting: TypeAlias = tuple[str, str]


@dataclass
class Coverage:
    pairs: set[OpPair] = field(default_factory=set)
    meetings: Counter[Meeting] = field(default_factory=Counter)

    def add(self, module: Module, meetings: Iterable[Meeting]) -> None:
        self.pairs |= op_pairs(working(module.entry))
        self.meetings.update(meetings)

    def __str__(self) -> str:
        return f"{len(self.pairs):,} pairs of ops, and {len(self.meetings):,} pairs of an op and a context"


def working(computation: Computation) -> list[Instruction]:
    """What computes on whole values, here and in loops, branches, fusions and manual regions."""
    own = [each for each in computation.live if is_op(each)]
    inner = (callee for each in own if each.op.has(Trait.RUNS_ON_ARRAYS) for callee in each.callees)
    return own + [each for callee in inner for each in working(callee)]


def is_op(instruction: Instruction) -> bool:
    """Parameters, constants, tuples and sharding constraints are none."""
    return not instruction.op.has(ALWAYS_DRAWN | Trait.SHARDS)


def producer_of(value: Instruction) -> Instruction:
    """It looks through sharding constraints, and from an element to the op that made its tuple."""
    while value.is_tuple_element or (value.op.has(Trait.SHARDS) and len(value.operands) == 1):
        value = value.operands[0]
    return value


def producers_for(consumer: Instruction) -> list[Instruction]:
    return list(filter(is_op, map(producer_of, consumer.operands)))


def op_pairs(consumers: Iterable[Instruction]) -> set[OpPair]:
    return {(producer.op.name, each.op.name) for each in filter(is_op, consumers) for producer in producers_for(each)}
