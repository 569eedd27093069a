"""A computation while it is built from a region, with the names of its values."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from reference.base.errors import Error, suggestion
from reference.formats.stablehlo.fields.field import Values
from reference.formats.stablehlo.reading.folding import Frame
from reference.ir.element_types import Array, type_of
from reference.ir.module import Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Shape, TupleShape
from reference.ops import record_of
from reference.transforms.verifier import make_instruction

NOTHING: Mapping[str, str] = MappingProxyType({})
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_.\-]")


def as_name(text: str) -> str:
    return _NOT_IN_A_NAME.sub("_", text)


class Scope:
    def __init__(self, outer: "Scope | None" = None) -> None:
        self.outer = outer
        self.frame = Frame()
        self.instructions: list[Instruction] = []
        self.values: dict[str, Instruction] = {}

    def add(
        self,
        op: Op | str,
        operands: Sequence[Instruction] = (),
        shape: Shape | None = None,
        attributes: Values = NOTHING,
        annotations: Mapping[str, str] = NOTHING,
        name: str = "",
    ) -> Instruction:
        """One with no name gets a number after two dots, which no value's name gives."""
        record = record_of(op) if isinstance(op, str) else op
        name = name or f"{record.name.rpartition('.')[2]}..{len(self.instructions)}"
        self.instructions.append(make_instruction(name, record, shape, tuple(operands), attributes, annotations))
        return self.instructions[-1]

    def constant(self, array: Array) -> Instruction:
        return self.add("constant", shape=ArrayShape(type_of(array), array.shape), attributes={"value": array})

    def unpacked(self, whole: Instruction) -> list[Instruction]:
        assert isinstance(whole.shape, TupleShape)
        count = len(whole.shape.parts)
        return [self.add("get-tuple-element", [whole], attributes={"index": index}) for index in range(count)]

    def one_or_tuple(self, parts: Sequence[Instruction]) -> Instruction:
        return parts[0] if len(parts) == 1 else self.add("tuple", parts)

    def define(self, name: str, instruction: Instruction) -> None:
        if name in self.values:
            raise Error(f"two values are called {name}")
        self.values[name] = instruction

    def value(self, name: str) -> Instruction:
        """A value of an outer region comes in as a constant, since HLO's computations see only their parameters."""
        if name in self.values:
            return self.values[name]
        if self.outer is None:
            raise Error(f"{name} is not defined before this use{suggestion(name, list(self.values)[-1000:])}")
        outside = self.outer.value(name)
        known = outside.attributes["value"] if outside.is_constant else self.outer.frame.value(outside)
        if known is None:
            raise Error(f"this region takes {name} from outside, which only a loop or a branch may do with a variable")
        self.values[name] = self.add("constant", shape=outside.shape, attributes={"value": known})
        return self.values[name]
