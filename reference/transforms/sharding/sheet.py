"""A computation being written for several devices at once. What they would compute alike is written once."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from reference.base import limits
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape
from reference.ir.syntax.attributes import Range
from reference.ops import OPS
from reference.transforms.verifier import make_computation, make_instruction

# A tuple stays apart until an op needs it whole, so that devices can share some of its elements.
Value: TypeAlias = "Instruction | tuple[Value, ...]"


class Sheet:
    def __init__(self, name: str) -> None:
        self._name = name
        self._written: dict[Hashable, Instruction] = {}

    def add(
        self, opcode: str, *operands: Instruction, shape: Shape | None = None, **attributes: Hashable
    ) -> Instruction:
        key = (opcode, operands, shape, *attributes.items())
        if key not in self._written:
            self._written[key] = make_instruction(self._free_name(opcode), OPS[opcode], shape, operands, attributes)
        return self._written[key]

    def copy(self, old: Instruction, operands: Iterable[Value]) -> Instruction:
        """An effect, such as a random draw, happens anew each time."""
        whole = tuple(map(self.whole, operands))
        key = object() if old.has_effect else (old, whole)
        if key not in self._written:
            annotations = {name: text for name, text in old.annotations.items() if name != "control-predecessors"}
            self._written[key] = replace(old, name=self._free_name(old.name), operands=whole, annotations=annotations)
        return self._written[key]

    def filled(self, shape: ArrayShape, number: int) -> Instruction:
        key = (shape.type, number)
        if key not in self._written:
            value = {"value": np.array(number).astype(shape.type.dtype)}
            name = self._free_name("constant")
            self._written[key] = make_instruction(name, OPS["constant"], ArrayShape(shape.type), (), value)
        scalar = self._written[key]
        return self.add("broadcast", scalar, shape=shape, dimensions=()) if shape.dims else scalar

    def cut(self, array: Instruction, window: Sequence[slice]) -> Instruction:
        if tuple(each.stop - each.start for each in window) == dims_of(array):
            return array
        return self.add("slice", array, slice=tuple(Range(int(each.start), int(each.stop), 1) for each in window))

    def joined(self, arrays: Sequence[Instruction], axis: int) -> Instruction:
        return self.add("concatenate", *arrays, dimensions=(axis,)) if len(arrays) > 1 else arrays[0]

    def whole(self, value: Value) -> Instruction:
        return self.add("tuple", *map(self.whole, value)) if isinstance(value, tuple) else value

    def element(self, value: Value, index: int) -> Value:
        return value[index] if isinstance(value, tuple) else self.add("get-tuple-element", value, index=index)

    def arrays(self, value: Value, shape: Shape) -> list[Instruction]:
        if not isinstance(shape, TupleShape):
            return [self.whole(value)]
        parts = enumerate(shape.parts)
        return [array for index, part in parts for array in self.arrays(self.element(value, index), part)]

    def finished(self, result: Value) -> Computation:
        root = self.whole(result)
        everything = make_computation(self._name, list(self._written.values()), root)
        needed = {*everything.live, *everything.parameters}
        return make_computation(self._name, [each for each in everything.instructions if each in needed], root)

    def _free_name(self, name: str) -> str:
        limits.INSTRUCTIONS.check(len(self._written) + 1)
        return f"{name.partition('.')[0]}.{len(self._written)}"


def dims_of(array: Instruction) -> Dims:
    assert isinstance(array.shape, ArrayShape)
    return array.shape.dims
