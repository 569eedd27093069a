"""Checks that shape rules share.

They define no op, so neither spec has a section for them.
"""

from collections.abc import Sequence

from reference.base.errors import Error, counted
from reference.ir.element_types import TOKEN, Kind
from reference.ir.module import Computation
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, compatible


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


def exactly(shape: Shape, wanted: Shape, role: str) -> None:
    if not compatible(shape, wanted):
        raise Error(f"{role} is {shape}, but must be {wanted}")


def integers(shape: ArrayShape, role: str) -> None:
    if not shape.type.is_integer:
        raise Error(f"{role} is {shape}, but must be of an integer type")


def array(shape: Shape, role: str = "the operand") -> ArrayShape:
    if not isinstance(shape, ArrayShape) or shape.type is TOKEN:
        raise Error(f"{role} is {shape}, but must be an array")
    return shape


def token(shape: Shape) -> None:
    exactly(shape, ArrayShape(TOKEN), "the token operand")


def parts(shape: Shape, least: int, role: str, form: str) -> tuple[Shape, ...]:
    if not isinstance(shape, TupleShape) or len(shape.parts) < least:
        raise Error(f"{role} is {shape}, but must be a tuple of the form {form}")
    return shape.parts


def one_axis(dimensions: Dims, shape: ArrayShape) -> int:
    if len(dimensions) != 1:
        raise Error("dimensions must name exactly one dimension")
    distinct_axes(dimensions, shape)
    return dimensions[0]


def sorted_axes(axes: Dims, rank: int, attribute: str) -> None:
    if list(axes) != sorted(set(axes)) or any(not 0 <= axis < rank for axis in axes):
        raise Error(f"{attribute} must list dimensions below {rank} in increasing order, but is {list(axes)}")


def paired_axes(a: ArrayShape, a_axes: Dims, b: ArrayShape, b_axes: Dims, role: str) -> None:
    if len(a_axes) != len(b_axes):
        raise Error(f"{a} has {counted(len(a_axes), role + ' dimension')}, but {b} has {len(b_axes)}")
    for i, j in zip(a_axes, b_axes, strict=True):
        if a.dims[i] != b.dims[j]:
            raise Error(f"the {role} dimension {i} of {a} has size {a.dims[i]}, but {j} of {b} has size {b.dims[j]}")


def combines(computation: Computation, operands: Sequence[ArrayShape], role: str) -> None:
    """The computation must take two scalars for each operand, and return one."""
    scalars = tuple(ArrayShape(operand.type) for operand in operands)
    takes(computation, scalars * 2, role)
    is_tuple = len(scalars) > 1 or isinstance(computation.root.shape, TupleShape)
    returns(computation, TupleShape(scalars) if is_tuple else scalars[0], role)
