"""A device's shape representation: the shapes in which arrays cross a module's boundary."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import TOKEN
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, with_layouts
from reference.ir.syntax.shape_text import parse_shape
from reference.transforms.builder import Builder, Operand

# From logical dimensions and a type to stored dimensions; or, to give a layout too, to text such as "f32[3,2]{0,1}".
Representation: TypeAlias = Callable[[Dims, np.dtype[Any]], Sequence[int] | str]


def stored(shape: Shape, representation: Representation) -> Shape:
    """Tokens and arrays of dynamic size stay as they are."""
    if isinstance(shape, TupleShape):
        return TupleShape(tuple(stored(part, representation) for part in shape.parts))
    if shape.type is TOKEN or shape.bounded:
        return shape
    given = representation(shape.dims, shape.type.dtype)
    found = parse_shape(given) if isinstance(given, str) else ArrayShape(shape.type, tuple(map(operator.index, given)))
    if not isinstance(found, ArrayShape) or (found.type, found.size) != (shape.type, shape.size):
        raise Error(f"stored_shape gives {found} for {shape}, but must keep the type and the number of elements")
    found.check()
    return shape if found.dims == shape.dims and not found.layout else found


def with_stored_shapes(module: Module, representation: Representation) -> Module:
    """A module that takes and returns stored shapes, and reshapes on entry and exit."""
    logical = (*module.parameter_shapes, module.result_shape)
    *parameters, result = (stored(shape, representation) for shape in logical)
    if (*parameters, result) == logical:
        return module
    b = Builder(f"{module.name}_stored")

    def reshaped(value: Operand, shape: Shape) -> Operand:
        if isinstance(shape, TupleShape):
            parts = (reshaped(b.get_tuple_element(value, index=k), part) for k, part in enumerate(shape.parts))
            return b.tuple(*parts, shape=with_layouts(shape))
        return value if shape.type is TOKEN or shape.bounded else b.op("reshape", value, shape=with_layouts(shape))

    arguments = [reshaped(b.parameter(with_layouts(each)), own) for each, own in zip(parameters, logical, strict=False)]
    wrapped = b.build(reshaped(b.call(*arguments, to_apply=module), result))
    counts = {key: text for key, text in module.annotations.items() if key in ("replica_count", "num_partitions")}
    return replace(wrapped, annotations=counts)
