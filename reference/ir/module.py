"""The immutable program. The parser and the builder make only verified ones."""

from __future__ import annotations

import enum
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Any

from reference.ir import spelling
from reference.ir.shapes import Shape, leaves
from reference.ir.traits import Trait

if TYPE_CHECKING:
    from reference.ir.op import Op


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Instruction:
    name: str
    op: Op
    shape: Shape
    operands: tuple[Instruction, ...]
    attributes: Mapping[str, Any]
    # Attributes that never affect values, such as metadata, as written.
    annotations: Mapping[str, str] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<{self.name} = {self.shape} {self.op.name}>"

    @property
    def is_parameter(self) -> bool:
        return self.op.traits is Trait.PARAMETER

    @property
    def is_constant(self) -> bool:
        return self.op.traits is Trait.CONSTANT

    @property
    def is_tuple(self) -> bool:
        """Whether it makes one. Other instructions may have a tuple's shape too."""
        return self.op.traits is Trait.PACKS

    @property
    def is_tuple_element(self) -> bool:
        return self.op.traits is Trait.UNPACKS

    @property
    def is_implied(self) -> bool:
        """Whether it is an inner step of one StableHLO op, whose value no backend has."""
        return self.annotations.get(spelling.ROLE) in (spelling.Role.OPERAND, spelling.Role.INNER)

    @property
    def callees(self) -> list[Computation]:
        found = []
        for value in self.attributes.values():
            if isinstance(value, Computation):
                found.append(value)
            elif isinstance(value, Computations):
                found += [each for each in value if isinstance(each, Computation)]
        return found

    @property
    def has_effect(self) -> bool:
        if self.op.has_effect and self.op.has_effect(self):
            return True
        return bool(self.attributes) and any(callee.has_effect for callee in self.callees)

    def attributes_with(self, change: Callable[[Computation], object]) -> dict[str, Any]:
        """The attributes, with each computation changed."""

        def changed(value: object) -> object:
            if isinstance(value, Computations):
                return Computations(map(change, value))
            return change(value) if isinstance(value, Computation) else value

        return {name: changed(value) for name, value in self.attributes.items()}


class Computations(tuple[Any, ...]):
    """The value of an attribute that lists computations."""


@dataclass(frozen=True, eq=False, repr=False)
class Computation:
    name: str
    instructions: tuple[Instruction, ...]  # Operands come before their users.
    root: Instruction
    annotations: Mapping[str, str] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<computation {self.name}>"

    @cached_property
    def parameters(self) -> tuple[Instruction, ...]:
        found = (instruction for instruction in self.instructions if instruction.is_parameter)
        return tuple(sorted(found, key=lambda parameter: parameter.attributes["number"]))

    @cached_property
    def live(self) -> tuple[Instruction, ...]:
        """The instructions that the root or an effect depends on, in order."""
        needed = {self.root, *self._effects}
        for instruction in reversed(self.instructions):
            if instruction in needed:
                needed.update(instruction.operands)
        elements: dict[Instruction, list[Instruction]] = {}
        for instruction in self.instructions:
            if instruction in needed and instruction.is_tuple_element:
                elements.setdefault(instruction.operands[0], []).append(instruction)
        # A tuple is taken apart as soon as it is made, so that it keeps no element alive.
        ordered = []
        pending = [each for each in reversed(self.instructions) if each in needed and not each.is_tuple_element]
        while pending:
            ordered.append(pending.pop())
            # They keep their order, so that a copy written in this order runs in it too.
            pending += reversed(elements.get(ordered[-1], ()))
        return tuple(ordered)

    @cached_property
    def _effects(self) -> tuple[Instruction, ...]:
        return tuple(instruction for instruction in self.instructions if instruction.has_effect)

    @property
    def has_effect(self) -> bool:
        return bool(self._effects)

    @cached_property
    def depth(self) -> int:
        """The length of the longest chain of calls that starts here."""
        callees = (callee for instruction in self.instructions for callee in instruction.callees)
        return max((callee.depth + 1 for callee in callees), default=0)


class Dialect(enum.Enum):
    HLO = "HLO"
    STABLEHLO = "StableHLO"


@dataclass(frozen=True, eq=False, repr=False)
class Module:
    """A verified program. `reference.print_hlo` and `reference.print_stablehlo` give its text."""

    name: str
    computations: tuple[Computation, ...]  # Callees come before their callers.
    entry: Computation
    # The entry's signature, with the layouts of entry_computation_layout if there is one.
    parameter_shapes: tuple[Shape, ...]
    result_shape: Shape
    annotations: Mapping[str, str] = field(default_factory=dict)
    source_tables: str = ""  # FileNames, StackFrames and the like, as written.
    written_in: Dialect = Dialect.HLO

    def __repr__(self) -> str:
        return f"<HloModule {self.name}>"

    def instructions(self) -> Iterator[Instruction]:
        for computation in self.computations:
            yield from computation.instructions

    @cached_property
    def opcodes(self) -> frozenset[str]:
        return frozenset(instruction.op.name for instruction in self.instructions())

    def has(self, traits: Trait) -> bool:
        """Whether any of its ops has any of them."""
        return bool(self._traits & traits)

    @cached_property
    def _traits(self) -> Trait:
        ops = {instruction.op for instruction in self.instructions()}
        return reduce(or_, (each.traits for each in ops), Trait.NONE)

    @cached_property
    def has_dynamic_shapes(self) -> bool:
        """Sizes come from outside, or from an op that sets one."""
        feeds = (each.shape for each in self.instructions() if each.op.has(Trait.READS_INFEED))
        from_outside = any(leaf.bounded for leaf in leaves(*self.parameter_shapes, *feeds))
        return from_outside or self.has(Trait.SETS_A_SIZE)
