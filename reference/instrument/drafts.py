"""A computation of a copy, while it is being written."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from reference.ir.module import Computation, Instruction
from reference.ir.op import Op
from reference.ir.shapes import Shape, TupleShape
from reference.ops import OPS
from reference.transforms.verifier import make_computation, make_instruction


class Draft:
    """Its instructions keep the names that they had, and new ones get names that the old computation lacks."""

    def __init__(self, old: Computation) -> None:
        self._old = old
        self._written: list[Instruction] = []
        taken = {each.name for each in old.instructions}
        names = (f"cut.{number}" for number in count())
        self._free_names = (name for name in names if name not in taken)

    def add(self, opcode: str, *operands: Instruction, **attributes: object) -> Instruction:
        return self.make(OPS[opcode], operands, attributes=attributes)

    def make(
        self,
        op: Op,
        operands: Sequence[Instruction],
        shape: Shape | None = None,
        attributes: Mapping[str, object] | None = None,
        annotations: Mapping[str, str] | None = None,
    ) -> Instruction:
        new = make_instruction(next(self._free_names), op, shape, tuple(operands), attributes or {}, annotations or {})
        self._written.append(new)
        return new

    def clone(self, old: Instruction, operands: Sequence[Instruction], **changes: object) -> Instruction:
        annotations = {key: text for key, text in old.annotations.items() if key != "control-predecessors"}
        attributes = {**old.attributes, **changes}
        new = replace(old, operands=tuple(operands), attributes=attributes, annotations=annotations)
        self._written.append(new)
        return new

    def parts(self, value: Instruction) -> list[Instruction]:
        assert isinstance(value.shape, TupleShape)
        return [self.add("get-tuple-element", value, index=index) for index in range(len(value.shape.parts))]

    def arrays(self, value: Instruction) -> list[Instruction]:
        if not isinstance(value.shape, TupleShape):
            return [value]
        return [array for part in self.parts(value) for array in self.arrays(part)]

    def nested(self, shape: Shape, arrays: Iterator[Instruction]) -> Instruction:
        if not isinstance(shape, TupleShape):
            return next(arrays)
        return self.add("tuple", *[self.nested(part, arrays) for part in shape.parts])

    def finished(self, root: Instruction) -> Computation:
        return make_computation(self._old.name, self._written, root)
