"""Checks that shape rules share."""

from collections.abc import Sequence

from reference.errors import Error, counted
from reference.hlo.element_types import Kind
from reference.hlo.module import Computation
from reference.hlo.shapes import ArrayShape, Dims, Shape, compatible


def same_type(*shapes: ArrayShape) -> None:
    for shape in shapes[1:]:
        if shape.type is not shapes[0].type:
            raise Error(f"the operands' element types differ: {shapes[0]} and {shape}; convert one of them")


def same_dims(*shapes: ArrayShape) -> None:
    for shape in shapes[1:]:
        if shape.dims != shapes[0].dims:
            raise Error(f"the operands' dimensions differ: {shapes[0]} and {shape}; HLO does not broadcast implicitly")


def of_kind(shape: ArrayShape, kinds: Kind) -> None:
    if shape.type.kind not in kinds:
        taken = " or ".join(str(kind.name).lower() for kind in kinds)
        raise Error(f"the operand is {shape}, but must be {taken}")


def some(operands: Sequence[Shape]) -> None:
    if not operands:
        raise Error("there must be at least one operand")


def scalar(shape: ArrayShape, role: str) -> None:
    if shape.dims:
        raise Error(f"{role} is {shape}, but must be a scalar")


def distinct_axes(axes: Dims, shape: ArrayShape) -> None:
    seen = set()
    for axis in axes:
        if not 0 <= axis < shape.rank:
            raise Error(f"dimension {axis} is out of range: {shape} has {counted(shape.rank, 'dimension')}")
        if axis in seen:
            raise Error(f"dimension {axis} is named twice")
        seen.add(axis)


def one_per_axis(entries: Sequence[object], shape: ArrayShape, attribute: str) -> None:
    if len(entries) != shape.rank:
        raise Error(f"{attribute} has {counted(len(entries), 'dimension')}, but the operand {shape} has {shape.rank}")


def takes(computation: Computation, shapes: Sequence[Shape], role: str) -> None:
    """The computation's parameters must have these shapes."""
    parameters = computation.parameters
    if len(parameters) != len(shapes):
        has = counted(len(parameters), "parameter")
        raise Error(f"{role} {computation.name} has {has}, but is given {counted(len(shapes), 'operand')}")
    for number, (parameter, shape) in enumerate(zip(parameters, shapes, strict=True)):
        if not compatible(parameter.shape, shape):
            raise Error(f"parameter {number} of {role} {computation.name} is {parameter.shape}, but is given {shape}")


def returns(computation: Computation, shape: Shape, role: str) -> None:
    if not compatible(computation.root.shape, shape):
        raise Error(f"{role} {computation.name} returns {computation.root.shape}, but must return {shape}")
