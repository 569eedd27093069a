"""The values that fix sizes, worked out while a program is read."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from reference.interpreter.core import Interpreter, literal_domain
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.op import OPS, OpClass
from reference.ir.shapes import ArrayShape
from reference.ir.traits import Trait

# A size comes from a short chain of ops on a few numbers.
_MOST_ELEMENTS = 4096
_LONGEST_CHAIN = 150
_MOST_STEPS = 5000


@dataclass
class Effort:
    """What one question has cost so far. Through calls, a short text can ask for endless work."""

    depth: int = 0
    steps: int = 0


@dataclass
class Frame:
    """What is known within one function or region, for one way of reaching it."""

    # For the instructions that stand for its arguments: how to get the value from outside.
    arguments: dict[Instruction, Callable[[Effort], Array | None]] = field(default_factory=dict)
    _values: dict[Instruction, Array | None] = field(default_factory=dict)

    def bind(self, inner: Instruction, outer: Instruction, frame: "Frame") -> None:
        self.arguments[inner] = lambda effort: frame.value(outer, effort)

    def was_asked_for(self, instruction: Instruction) -> bool:
        return instruction in self._values

    def value(self, instruction: Instruction, effort: Effort | None = None) -> Array | None:
        """None if it is known only when the program runs."""
        effort = effort or Effort()
        if instruction in self._values:
            return self._values[instruction]
        if effort.depth >= _LONGEST_CHAIN or effort.steps >= _MOST_STEPS:
            return None
        effort.steps += 1
        effort.depth += 1
        self._values[instruction] = self._folded(instruction, effort)
        effort.depth -= 1
        return self._values[instruction]

    def _folded(self, instruction: Instruction, effort: Effort) -> Array | None:
        shape = instruction.shape
        if not isinstance(shape, ArrayShape) or shape.size > _MOST_ELEMENTS or shape.bounded:
            return None
        if instruction in self.arguments:
            return self.arguments[instruction](effort)
        if instruction.op is OPS["get-dimension-size"]:
            return _size(instruction)
        if instruction.is_tuple_element:
            return self._element(instruction.operands[0], instruction.attributes["index"], effort)
        if instruction.op.has(Trait.CALLS):
            return self._inside(instruction).value(instruction.callees[0].root, effort)
        if not _is_cheap(instruction):
            return None
        operands = []
        for operand in instruction.operands:
            operands.append(self.value(operand, effort))
            if operands[-1] is None:
                return None
        with np.errstate(all="ignore"):
            return np.asarray(Interpreter(literal_domain).kernel(instruction)(*operands))

    def _element(self, whole: Instruction, index: int, effort: Effort) -> Array | None:
        frame = self
        while whole.op.has(Trait.CALLS):
            frame = frame._inside(whole)
            whole = whole.callees[0].root
        return frame.value(whole.operands[index], effort) if whole.is_tuple else None

    def _inside(self, call: Instruction) -> "Frame":
        inner = Frame()
        for parameter, operand in zip(call.callees[0].parameters, call.operands, strict=True):
            inner.bind(parameter, operand, self)
        return inner


def _is_cheap(instruction: Instruction) -> bool:
    """Whether its work is no more than the size of its operands and its result."""
    op = instruction.op
    if op is OPS["reduce"]:
        steps = instruction.attributes["to_apply"].live
        return all(each.op.is_elementwise or each.is_parameter for each in steps)
    is_plain = op.is_elementwise or op.only_moves or op.op_class is OpClass.EXACT
    return instruction.is_constant or (is_plain and not instruction.callees)


def _size(instruction: Instruction) -> Array | None:
    shape = instruction.operands[0].shape
    (axis,) = instruction.attributes["dimensions"]
    assert isinstance(shape, ArrayShape)
    return None if axis in shape.bounded else np.asarray(shape.dims[axis], np.int32)
