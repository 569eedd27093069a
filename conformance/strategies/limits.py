"""The types and ops that a drawn program may have."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from conformance.strategies.coverage import ALWAYS_DRAWN
from reference import Error, Module, ops
from reference.ir import element_types
from reference.ir.element_types import ARRAY_TYPES, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import leaves

# Most programs are in the types that models use, where a fault matters most.
_WEIGHTS = {
    "f32": 24,
    "s32": 20,
    "bf16": 6,
    "f16": 4,
    "f64": 5,
    "s8": 4,
    "u8": 4,
    "s64": 4,
    "u32": 4,
    "pred": 4,
    "c64": 3,
}


@dataclass(frozen=True)
class Limits:
    types: Sequence[ElementType]  # Of data. Predicates and indices come in where an op needs them.
    opcodes: frozenset[str] | None  # None for all.
    also_admits: Callable[[Instruction], bool] | None

    @classmethod
    def of(
        cls,
        types: Iterable[str] | None = None,
        opcodes: Iterable[str] | None = None,
        admits: Callable[[Instruction], bool] | None = None,
    ) -> "Limits":
        elements = ARRAY_TYPES if types is None else tuple(map(element_types.named, types))
        names = None if opcodes is None else frozenset(ops.named(name).name for name in opcodes)
        if not elements or element_types.TOKEN in elements:
            raise Error("the types must be one or more types of arrays, such as f32")
        return cls(elements, names, admits)

    @cached_property
    def weighted_types(self) -> Sequence[ElementType]:
        """The commoner come first, and several times."""
        ordered = sorted(self.types, key=lambda each: -_WEIGHTS.get(each.name, 1))
        return [each for each in ordered for _ in range(_WEIGHTS.get(each.name, 1))]

    @cached_property
    def _permitted(self) -> set[ElementType]:
        return {*self.types, *map(element_types.named, ("pred", "s32"))}

    def names(self, opcode: str) -> bool:
        return self.opcodes is None or opcode in self.opcodes

    def admits(self, instruction: Instruction) -> bool:
        """With all that it calls."""
        is_named = self.names(instruction.op.name) or instruction.op.has(ALWAYS_DRAWN)
        if not is_named or any(leaf.type not in self._permitted for leaf in leaves(instruction.shape)):
            return False
        if self.also_admits and not self.also_admits(instruction):
            return False
        inner = (each for callee in instruction.callees for each in callee.instructions)
        return all(map(self.admits, inner))

    def admits_all_of(self, module: Module) -> bool:
        return all(map(self.admits, module.entry.instructions))
