"""The place in a computation where one operation is given its meaning."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from reference.base.errors import Error, counted
from reference.formats.stablehlo.fields.field import Values
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.operations import Operation, Region
from reference.formats.stablehlo.reading.arguments import SizeArguments
from reference.formats.stablehlo.reading.scopes import NOTHING, Scope
from reference.formats.stablehlo.reading.shardings import Shardings
from reference.formats.stablehlo.types import Type, Unbounded, admits, type_text
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.op import Op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves
from reference.transforms.verifier import make_instruction, with_defaults


class Program(Protocol):
    """What an operation may ask of the whole."""

    arguments: SizeArguments
    shardings: Shardings

    def function(self, name: str, caller: Scope, operands: Sequence[Instruction]) -> Computation: ...

    def parameter_shapes(self, name: str) -> list[Shape]: ...

    def body(self, region: Region, scope: Scope) -> list[Instruction]:
        """Builds its operations, and gives what it returns."""

    def finished(self, name: str, scope: Scope, root: Instruction) -> Computation: ...

    def adopted(self, computation: Computation) -> Computation:
        """One that was built apart, now with a place in the module."""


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
        results = self.program.body(region, scope)
        if not all(isinstance(each.shape, ArrayShape) for each in results):
            raise Error(f"a region of {self.operation.name} must return tensors")
        return self.program.finished("region", scope, scope.one_or_tuple(results))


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
