"""Ops that apply a scalar computation: map, reduce and reduce-window.

StableHLO fills padding and holes with the init value, and lets it enter any number of times.
These definitions do as XLA does: the init value once, then real elements in row-major order.

StableHLO: https://openxla.org/stablehlo/spec#map, #reduce, #reduce_window
XLA: https://openxla.org/xla/operation_semantics#map, #reduce, #reducewindow
"""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import TypeVar

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Computation, Instruction
from reference.ir.op import EVERY_OPERAND, OpClass, Region, SumForm, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, flatten, leaves
from reference.ir.syntax.attributes import COMPUTATION, INTEGERS, WINDOW
from reference.ir.traits import Trait
from reference.ir.window import Window, WindowAxis, window_result_dims
from reference.ops import checks

T = TypeVar("T")


def halves(operands: Sequence[T]) -> tuple[Sequence[T], Sequence[T]]:
    """A reduction's inputs and its init values."""
    return operands[: len(operands) // 2], operands[len(operands) // 2 :]


def one_or_tuple(results: Sequence[T]) -> T | tuple[T, ...]:
    return results[0] if len(results) == 1 else tuple(results)


def map_type(to_apply: Computation) -> np.dtype[np.generic]:
    assert isinstance(to_apply.root.shape, ArrayShape)
    return to_apply.root.shape.type.dtype


def _map_shape(*operands: ArrayShape, dimensions: Dims | None, to_apply: Computation) -> ArrayShape:
    checks.some(operands)
    checks.same_dims(*operands)
    if dimensions and dimensions != tuple(range(operands[0].rank)):
        raise Error(f"dimensions must list every dimension of {operands[0]} in order")
    checks.takes(to_apply, [ArrayShape(operand.type) for operand in operands], "the computation")
    result = to_apply.root.shape
    if not isinstance(result, ArrayShape) or result.dims or result.type is TOKEN:
        raise Error(f"the computation {to_apply.name} returns {result}, but must return a scalar")
    return ArrayShape(result.type, operands[0].dims)


@op(
    "map",
    OpClass.EXACT,
    _map_shape,
    attributes={"dimensions": INTEGERS.optional(), "to_apply": COMPUTATION},
    passes_on=EVERY_OPERAND,
    traits=Trait.MAPS,
)
def map_(*operands: Array, dimensions: Dims | None, to_apply: Region) -> Array:
    result = np.empty(operands[0].shape, map_type(to_apply.computation))
    for index in np.ndindex(result.shape):
        result[index] = to_apply(*(np.asarray(operand[index]) for operand in operands))
    return result


def _reduction_inputs(operands: Sequence[ArrayShape], reducer: Computation) -> Sequence[ArrayShape]:
    if not operands or len(operands) % 2:
        raise Error(f"the operands must be inputs and as many init values, but there are {len(operands)}")
    inputs, inits = halves(operands)
    checks.same_dims(*inputs)
    for operand, init in zip(inputs, inits, strict=True):
        checks.scalar(init, "the init value")
        if init.type is not operand.type:
            raise Error(f"the init value is {init}, but its input is {operand}")
    checks.combines(reducer, inits, "the reducer")
    return inputs


def shape_or_tuple(parts: Sequence[Shape]) -> Shape:
    return parts[0] if len(parts) == 1 else TupleShape(tuple(parts))


def _reduction_result(inputs: Sequence[ArrayShape], dims: Dims) -> Shape:
    return shape_or_tuple([ArrayShape(operand.type, dims) for operand in inputs])


def _fold(reducer: Region, inputs: Sequence[Array], inits: Sequence[Array], indices: Iterable[Dims]) -> Sequence[Array]:
    totals = inits
    for index in indices:
        totals = flatten(reducer(*totals, *(np.asarray(operand[index]) for operand in inputs)))
    return totals


def kept_dims(dims: Dims, dimensions: Dims) -> Dims:
    return tuple(size for axis, size in enumerate(dims) if axis not in dimensions)


def _reduce_shape(*operands: ArrayShape, dimensions: Dims, to_apply: Computation) -> Shape:
    inputs = _reduction_inputs(operands, to_apply)
    checks.distinct_axes(dimensions, inputs[0])
    return _reduction_result(inputs, kept_dims(inputs[0].dims, dimensions))


def _inputs(count: int) -> range:
    return range(count // 2)


def _reduced_size(instruction: Instruction) -> int:
    dims = leaves(instruction.operands[0].shape)[0].dims
    return math.prod(dims[axis] for axis in instruction.attributes["dimensions"])


@op(
    "reduce",
    OpClass.ACCUMULATING,
    _reduce_shape,
    attributes={"dimensions": INTEGERS, "to_apply": COMPUTATION},
    sum=SumForm(_reduced_size, _inputs, reducer="to_apply"),
    traits=Trait.REDUCES,
)
def reduce(*operands: Array, dimensions: Dims, to_apply: Region) -> Array | tuple[Array, ...]:
    inputs, inits = halves(operands)
    dims = inputs[0].shape
    results = [np.empty(kept_dims(dims, dimensions), init.dtype) for init in inits]
    for position in np.ndindex(results[0].shape):
        kept = iter(position)
        indices = product(*(range(size) if axis in dimensions else [next(kept)] for axis, size in enumerate(dims)))
        for result, total in zip(results, _fold(to_apply, inputs, inits, indices), strict=True):
            result[position] = total
    return one_or_tuple(results)


def _reduce_window_shape(*operands: ArrayShape, window: Window, to_apply: Computation) -> Shape:
    inputs = _reduction_inputs(operands, to_apply)
    return _reduction_result(inputs, window_result_dims(window, inputs[0].dims))


def under_window(axis: WindowAxis, position: int, length: int) -> list[int]:
    """The indices of the real elements that the window covers at this position."""
    start = position * axis.stride - axis.low
    cells = range(start, start + axis.extent, axis.window_dilation)
    real = range(0, length * axis.base_dilation, axis.base_dilation)
    shorter, longer = sorted((cells, real), key=len)
    return [place // axis.base_dilation for place in shorter if place in longer]


def _window_size(instruction: Instruction) -> int:
    dims = leaves(instruction.operands[0].shape)[0].dims
    return math.prod(
        min(axis.size, length) for axis, length in zip(instruction.attributes["window"], dims, strict=True)
    )


@op(
    "reduce-window",
    OpClass.ACCUMULATING,
    _reduce_window_shape,
    attributes={"window": WINDOW.optional(()), "to_apply": COMPUTATION},
    sum=SumForm(_window_size, _inputs, reducer="to_apply"),
    traits=Trait.REDUCES,
)
def reduce_window(*operands: Array, window: Window, to_apply: Region) -> Array | tuple[Array, ...]:
    inputs, inits = halves(operands)
    dims = inputs[0].shape
    results = [np.empty(window_result_dims(window, dims), init.dtype) for init in inits]
    for position in np.ndindex(results[0].shape):
        indices = product(*map(under_window, window, position, dims))
        for result, total in zip(results, _fold(to_apply, inputs, inits, indices), strict=True):
            result[position] = total
    return one_or_tuple(results)
