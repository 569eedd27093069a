"""Ops that read and set the sizes of bounded dynamic dimensions. These serve every value domain.

StableHLO: https://openxla.org/stablehlo/spec#get_dimension_size, #dynamic_reshape
XLA: https://openxla.org/xla/operation_semantics#getdimensionsize, #setdimensionsize, #dynamicreshape
StableHLO's spec has no section for set-dimension-size.
"""

import math
from dataclasses import replace

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME, Array
from reference.ir.op import OpClass, op
from reference.ir.shapes import ArrayShape, Dims, Shape, with_entry
from reference.ir.syntax.attributes import INTEGERS
from reference.ir.traits import Trait
from reference.ir.values import ArrayValue, dims_of, integer, move, resized
from reference.ops import checks

_SIZE = ArrayShape(BY_NAME["s32"])
_DIMENSIONS = {"dimensions": INTEGERS}


def _get_size_shape(operand: Shape, dimensions: Dims) -> Shape:
    checks.one_axis(dimensions, checks.array(operand))
    return _SIZE


@op("get-dimension-size", OpClass.CONTROL, _get_size_shape, arity=1, attributes=_DIMENSIONS)
def get_dimension_size(operand: ArrayValue, dimensions: Dims) -> Array:
    return np.asarray(dims_of(operand)[dimensions[0]], np.int32)


def _set_size_shape(operand: Shape, size: Shape, dimensions: Dims) -> Shape:
    array = checks.array(operand)
    checks.exactly(size, _SIZE, "the size")
    return replace(array, bounded=array.bounded | {checks.one_axis(dimensions, array)})


def _within(size: ArrayValue, bound: int) -> int:
    if not 0 <= integer(size) <= bound:
        raise Error(f"a dynamic size is {integer(size)}, but must be from 0 to its bound, {bound}")
    return integer(size)


@op(
    "set-dimension-size",
    OpClass.CONTROL,
    _set_size_shape,
    arity=2,
    attributes=_DIMENSIONS,
    derived=lambda instruction: {"shape": instruction.shape},
    traits=Trait.SETS_A_SIZE,
)
def set_dimension_size(operand: ArrayValue, size: ArrayValue, dimensions: Dims, shape: ArrayShape) -> ArrayValue:
    (axis,) = dimensions
    return resized(operand, with_entry(dims_of(operand), axis, _within(size, shape.dims[axis])))


def _dynamic_reshape_shape(*operands: Shape, shape: Shape) -> Shape:
    checks.some(operands)
    operand = checks.array(operands[0])
    result = checks.array(shape, "the result")
    if len(operands) != 1 + result.rank:
        raise Error(f"there must be one size for each of the {result.rank} dimensions of {result}")
    for size in operands[1:]:
        checks.exactly(size, _SIZE, "a size")
    if operand.size != result.size:
        raise Error(f"{operand} has {operand.size} elements, but {result} has {result.size}")
    return replace(result, type=operand.type)


@op("dynamic-reshape", OpClass.CONTROL, _dynamic_reshape_shape, needs_shape=True, traits=Trait.SETS_A_SIZE)
def dynamic_reshape(operand: ArrayValue, *sizes: ArrayValue, shape: ArrayShape) -> ArrayValue:
    dims = tuple(map(_within, sizes, shape.dims))
    flat = move(np.ravel, operand)
    return move(lambda array: array.reshape(dims), resized(flat, (math.prod(dims),)))
