"""The immutable program. The parser and the builder make only verified ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from reference.hlo.shapes import Shape

if TYPE_CHECKING:
    from reference.ops.record import Op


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
    def callees(self) -> list[Computation]:
        return [value for value in self.attributes.values() if isinstance(value, Computation)]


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
        found = (instruction for instruction in self.instructions if instruction.op.name == "parameter")
        return tuple(sorted(found, key=lambda parameter: parameter.attributes["number"]))

    @cached_property
    def live(self) -> tuple[Instruction, ...]:
        """The instructions that the root depends on, in order."""
        needed = {self.root}
        for instruction in reversed(self.instructions):
            if instruction in needed:
                needed.update(instruction.operands)
        return tuple(instruction for instruction in self.instructions if instruction in needed)

    @cached_property
    def depth(self) -> int:
        """The length of the longest chain of calls that starts here."""
        callees = (callee for instruction in self.instructions for callee in instruction.callees)
        return max((callee.depth + 1 for callee in callees), default=0)


@dataclass(frozen=True, eq=False, repr=False)
class Module:
    """A verified HLO program. `reference.print_hlo` gives its text."""

    name: str
    computations: tuple[Computation, ...]  # Callees come before their callers.
    entry: Computation
    # The entry's signature, with the layouts of entry_computation_layout if there is one.
    parameter_shapes: tuple[Shape, ...]
    result_shape: Shape
    annotations: Mapping[str, str] = field(default_factory=dict)
    source_tables: str = ""  # FileNames, StackFrames and the like, as written.

    def __repr__(self) -> str:
        return f"<HloModule {self.name}>"

    def instructions(self) -> Iterator[Instruction]:
        for computation in self.computations:
            yield from computation.instructions
