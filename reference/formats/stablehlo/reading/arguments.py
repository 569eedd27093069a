"""The arguments of a program whose values set its sizes."""

from collections.abc import Callable

import numpy as np

from reference.formats.stablehlo.reading.folding import Effort
from reference.formats.stablehlo.reading.scopes import Scope
from reference.ir.element_types import Array, convert
from reference.ir.module import Instruction
from reference.ir.op import OPS
from reference.ir.shapes import ArrayShape


class SizeArguments:
    """`given` has the value of a parameter of the entry, if it is known."""

    def __init__(self, given: Callable[[int], Array | None]) -> None:
        self._given = given
        self._numbers: dict[Instruction, int] = {}
        self.values: dict[int, Array] = {}
        # Whether a size was taken from a type, and no argument could be set to give it.
        self.has_loose_size = False

    def serve(self, entry: Scope) -> None:
        """The scope holds only its parameters so far."""
        for number, parameter in enumerate(entry.instructions):
            self._numbers[parameter] = number
            entry.frame.arguments[parameter] = self._asking_for(number)

    def _asking_for(self, number: int) -> Callable[[Effort], Array | None]:
        def ask(effort: Effort) -> Array | None:
            value = self.values[number] if number in self.values else self._given(number)
            if value is not None:
                self.values[number] = value
            return value

        return ask

    def pin(self, instruction: Instruction, value: Array) -> None:
        """Say that it must have this value. That passes back through ops which keep each number."""
        pending = {instruction: value}
        while pending:
            instruction, value = pending.popitem()
            shape = instruction.shape
            if not isinstance(shape, ArrayShape) or not shape.type.is_integer:
                self.has_loose_size = True
            elif instruction in self._numbers:
                value = convert(value.reshape(shape.dims), shape.type)
                earlier = self.values.setdefault(self._numbers[instruction], value)
                self.has_loose_size |= not np.array_equal(earlier, value)
            elif instruction.op in (OPS["convert"], OPS["reshape"]):
                pending[instruction.operands[0]] = value
            else:
                self.has_loose_size = True
