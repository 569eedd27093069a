"""The values that fix sizes, worked out while a program is read."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from reference.interpreter.core import Interpreter, literal_domain
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.op import OpClass
from reference.ir.shapes import ArrayShape
from reference.ir.traits import Trait
from reference.ops import OPS

# A size comes from a short chain of ops on a few numbers.
_MOST_ELEMENTS = 4096
_MOST_STEPS = 150


@dataclass
class Frame:
    """What is known within one function or region, for one way of reaching it."""

    # For the instructions that stand for its arguments: how to get the value from outside.
    arguments: dict[Instruction, Callable[[int], Array | None]] = field(default_factory=dict)
    # Whether an argument's value was needed. If so, what was built is for this caller alone.
    is_special: bool = False
    _values: dict[Instruction, Array | None] = field(default_factory=dict)

    def bind(self, inner: Instruction, outer: Instruction, frame: "Frame") -> None:
        self.arguments[inner] = lambda steps: frame.value(outer, steps)

    def value(self, instruction: Instruction, steps: int = 0) -> Array | None:
        """None if it is known only when the program runs."""
        if instruction not in self._values:
            self._values[instruction] = self._folded(instruction, steps + 1) if steps < _MOST_STEPS else None
        return self._values[instruction]

    def _folded(self, instruction: Instruction, steps: int) -> Array | None:
        shape = instruction.shape
        if not isinstance(shape, ArrayShape) or shape.size > _MOST_ELEMENTS or shape.bounded:
            return None
        if instruction in self.arguments:
            value = self.arguments[instruction](steps)
            self.is_special |= value is not None
            return value
        if instruction.op is OPS["get-dimension-size"]:
            return _size(instruction)
        if instruction.is_tuple_element:
            return self._element(instruction.operands[0], instruction.attributes["index"], steps)
        if instruction.op.has(Trait.CALLS):
            return self._inside(instruction).value(instruction.callees[0].root, steps)
        if instruction.is_parameter or instruction.op.op_class in (OpClass.CONTROL, OpClass.RANDOM, OpClass.EXTERNAL):
            return None
        operands = []
        for operand in instruction.operands:
            operands.append(self.value(operand, steps))
            if operands[-1] is None:
                return None
        with np.errstate(all="ignore"):
            return np.asarray(Interpreter(literal_domain).kernel(instruction)(*operands))

    def _element(self, whole: Instruction, index: int, steps: int) -> Array | None:
        if whole.is_tuple:
            return self.value(whole.operands[index], steps)
        if whole.op.has(Trait.CALLS) and steps < _MOST_STEPS:
            return self._inside(whole)._element(whole.callees[0].root, index, steps + 1)
        return None

    def _inside(self, call: Instruction) -> "Frame":
        inner = Frame()
        for parameter, operand in zip(call.callees[0].parameters, call.operands, strict=True):
            inner.bind(parameter, operand, self)
        return inner


def _size(instruction: Instruction) -> Array | None:
    shape = instruction.operands[0].shape
    (axis,) = instruction.attributes["dimensions"]
    assert isinstance(shape, ArrayShape)
    return None if axis in shape.bounded else np.asarray(shape.dims[axis], np.int32)
