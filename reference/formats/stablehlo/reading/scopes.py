"""A computation while it is built from a region, and the place in it where one operation is given its meaning."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Protocol

import numpy as np

from reference.base.errors import Error, counted, suggestion
from reference.formats.stablehlo.fields import Values
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Operation, Region
from reference.formats.stablehlo.reading.folding import Frame
from reference.formats.stablehlo.types import Type, Unbounded, admits, type_text
from reference.ir.element_types import Array, type_of
from reference.ir.module import Computation, Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves
from reference.ops import record_of
from reference.transforms.verifier import make_instruction, with_defaults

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


class Program(Protocol):
    """What an operation may ask of the whole."""

    def function(self, name: str, caller: Scope, operands: Sequence[Instruction]) -> Computation: ...

    def parameter_shapes(self, name: str) -> list[Shape]: ...

    def body(self, region: Region, scope: Scope) -> list[Instruction]:
        """Builds its operations, and gives what it returns."""

    def finished(self, name: str, scope: Scope, root: Instruction) -> Computation: ...

    def adopted(self, computation: Computation) -> Computation:
        """One that was built apart, now with a place in the module."""

    def pin(self, instruction: Instruction, value: Array) -> None:
        """If it is an argument of the program, say that it must have this value."""


class Site:
    def __init__(
        self, program: Program, scope: Scope, operation: Operation, operands: list[Instruction], name: str
    ) -> None:
        self.program = program
        self.scope = scope
        self.operation = operation
        self.operands = operands
        self.given = Given(operation.attributes)
        self.name = name
        self.annotations: dict[str, str] = {}

    @property
    def operand_dims(self) -> list[Dims]:
        return [each.shape.dims for each in self.operands if isinstance(each.shape, ArrayShape)]

    def takes(self, operands: int | None = None, regions: int = 0, results: int | None = None) -> None:
        counts = (
            ("operand", operands, len(self.operands)),
            ("region", regions, len(self.operation.regions)),
            ("result", results, len(self.operation.result_types)),
        )
        for noun, wanted, count in counts:
            if wanted not in (None, count):
                raise Error(f"{self.operation.name} has {counted(wanted or 0, noun)}, but is given {count}")

    def array(self, number: int) -> ArrayShape:
        shape = self.operands[number].shape if number < len(self.operands) else None
        if not isinstance(shape, ArrayShape):
            raise Error(f"operand {number} of {self.operation.name} must be a tensor")
        return shape

    def result(self, number: int = 0) -> ArrayShape | Unbounded:
        stated = self.operation.result_types[number] if number < len(self.operation.result_types) else None
        if not isinstance(stated, ArrayShape | Unbounded):
            raise Error(f"result {number} of {self.operation.name} must be a tensor")
        return stated

    def shaped(self, dims: Dims) -> ArrayShape:
        """The first result's type, with these sizes."""
        stated = self.result()
        shape = stated.with_dims(dims) if isinstance(stated, Unbounded) else replace(stated, dims=dims)
        shape.check()
        return shape

    def add(
        self, op: Op | str, operands: Sequence[Instruction], shape: Shape | None = None, attributes: Values = NOTHING
    ) -> Instruction:
        """The operation's own instruction, which gets its name and its location."""
        return self.scope.add(op, operands, shape, attributes, self.annotations or NOTHING, self.name)

    def results(
        self, op: Op, operands: Sequence[Instruction], attributes: Values, types: Sequence[Type] | None = None
    ) -> list[Instruction]:
        """As `add`, with the stated types. Their unknown sizes follow from the operands'."""
        stated = self.operation.result_types if types is None else types
        made = self.add(op, operands, _declared(op, operands, attributes, stated), attributes)
        return [made] if len(stated) == 1 else self.scope.unpacked(made)

    def known(self, instruction: Instruction) -> Array | None:
        return self.scope.frame.value(instruction)

    def region(self, number: int, types: Sequence[Shape] | None = None) -> Computation:
        """One that takes a parameter for each argument, such as a reducer."""
        region = self.operation.regions[number]
        scope = Scope(self.scope)
        for place, argument in enumerate(region.arguments):
            shape = types[place] if types and place < len(types) else argument.type
            if not isinstance(shape, ArrayShape | TupleShape) or not admits(argument.type, shape):
                raise Error(f"the region's argument {argument.name} cannot be a {type_text(argument.type)}")
            scope.define(argument.name, scope.add("parameter", shape=shape, attributes={"number": place}))
        return self.program.finished("region", scope, scope.one_or_tuple(self.program.body(region, scope)))


def _declared(op: Op, operands: Sequence[Instruction], attributes: Values, stated: Sequence[Type]) -> Shape:
    shapes = [each for each in stated if isinstance(each, ArrayShape | TupleShape)]
    if len(shapes) < len(stated):
        inferred = leaves(_inferred(op, operands, attributes, stated[0]))
        if len(inferred) != len(stated):
            raise Error(f"{op.name} gives {counted(len(inferred), 'result')}, but has {len(stated)} by its type")
        shapes = [_refined(*pair) for pair in zip(stated, inferred, strict=True)]
    return shapes[0] if len(shapes) == 1 else TupleShape(tuple(shapes))


def _inferred(op: Op, operands: Sequence[Instruction], attributes: Values, first: Type) -> Shape:
    if not op.needs_shape:
        return make_instruction("", op, None, tuple(operands), attributes).shape
    shapes = [each.shape for each in operands]
    is_well_formed = op.arity in (None, len(operands)) and all(isinstance(each, ArrayShape) for each in shapes)
    if not isinstance(first, ArrayShape | Unbounded) or not is_well_formed:
        raise Error(f"the sizes of what {op.name} gives do not follow from its operands")
    return op.infer(*shapes, **with_defaults(op, attributes), shape=ArrayShape(first.type))


def _refined(stated: Type, inferred: ArrayShape) -> Shape:
    if isinstance(stated, ArrayShape):
        return stated
    if not isinstance(stated, Unbounded) or not stated.admits(inferred.dims):
        raise Error(f"the result is declared {type_text(stated)}, but is {type_text(inferred)}")
    return stated.with_dims(inferred.dims)


def whole_numbers(array: Array) -> Dims:
    return tuple(int(each) for each in np.ravel(array))
