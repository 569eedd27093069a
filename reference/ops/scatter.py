"""Ops that combine values into chosen places: scatter and select-and-scatter.

Both apply updates in row-major order, as `combine(current, update)`.

StableHLO: https://openxla.org/stablehlo/spec#scatter, #select_and_scatter
XLA: https://openxla.org/xla/operation_semantics#scatter, #selectandscatter
"""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from reference.base.errors import Error, counted
from reference.ir import spelling
from reference.ir.element_types import PRED, Array
from reference.ir.module import Computation, Instruction
from reference.ir.op import EVERY_OPERAND, OpClass, Region, SumForm, op
from reference.ir.shapes import ArrayShape, Dims, Shape, flatten, leaves, other_axes
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, INTEGER, INTEGERS, WINDOW
from reference.ir.traits import Trait
from reference.ir.window import Window, window_result_dims
from reference.ops import checks
from reference.ops.gather import check_indices, index_vectors, start_at
from reference.ops.reduction import one_or_tuple, shape_or_tuple, under_window


def _scatter_shape(
    *operands: ArrayShape,
    update_window_dims: Dims,
    inserted_window_dims: Dims,
    scatter_dims_to_operand_dims: Dims,
    input_batching_dims: Dims,
    scatter_indices_batching_dims: Dims,
    index_vector_dim: int,
    to_apply: Computation,
    **_: bool,
) -> Shape:
    if len(operands) < 3 or len(operands) % 2 == 0:
        raise Error(f"the operands must be inputs, indices and as many updates, but there are {len(operands)}")
    count = len(operands) // 2
    inputs = operands[:count]
    indices = operands[count]
    updates = operands[count + 1 :]
    checks.same_dims(*inputs)
    checks.same_dims(*updates)
    for pair in zip(inputs, updates, strict=True):
        checks.same_type(*pair)
    checks.combines(to_apply, inputs, "the combiner")
    target = inputs[0]
    update = updates[0]
    batching = (input_batching_dims, scatter_indices_batching_dims)
    positions = check_indices(
        target, indices, index_vector_dim, scatter_dims_to_operand_dims, inserted_window_dims, batching
    )
    checks.sorted_axes(update_window_dims, update.rank, "update_window_dims")
    spanned = other_axes(target.rank, inserted_window_dims, input_batching_dims)
    if len(spanned) != len(update_window_dims):
        has = counted(len(update_window_dims), "dimension")
        raise Error(f"update_window_dims has {has}, but a window of {target} spans {len(spanned)}")
    if tuple(update.dims[axis] for axis in other_axes(update.rank, update_window_dims)) != positions:
        raise Error(f"outside their windows, the updates {update} must have the indices' dimensions, {list(positions)}")
    for axis, update_axis in zip(spanned, update_window_dims, strict=True):
        if update.dims[update_axis] > target.dims[axis]:
            raise Error(f"a window of size {update.dims[update_axis]} does not fit dimension {axis} of {target}")
    return shape_or_tuple(inputs)


def _most_updates(instruction: Instruction) -> int:
    """Every window may land on one place, which holds a term already."""
    if instruction.attributes["unique_indices"]:
        return 2
    dims = leaves(instruction.operands[-1].shape)[0].dims
    windows = other_axes(len(dims), instruction.attributes["update_window_dims"])
    return 1 + math.prod(dims[axis] for axis in windows)


def _lies_within(start: Sequence[int], sizes: list[int], dims: Dims) -> bool:
    return all(0 <= first <= length - size for first, size, length in zip(start, sizes, dims, strict=True))


def _all_but_indices(count: int) -> list[int]:
    return [number for number in range(count) if number != count // 2]


@op(
    "scatter",
    OpClass.ACCUMULATING,
    _scatter_shape,
    attributes={
        "update_window_dims": INTEGERS,
        "inserted_window_dims": INTEGERS,
        "scatter_dims_to_operand_dims": INTEGERS,
        "input_batching_dims": INTEGERS.optional(()),
        "scatter_indices_batching_dims": INTEGERS.optional(()),
        "index_vector_dim": INTEGER,
        "indices_are_sorted": BOOLEAN.optional(False),
        "unique_indices": BOOLEAN.optional(False),
        "to_apply": COMPUTATION,
    },
    passes_on=EVERY_OPERAND,
    sum=SumForm(_most_updates, _all_but_indices, reducer="to_apply"),
    traits=Trait.OVERWRITES,
    derived=lambda instruction: {"by_element": spelling.BY_ELEMENT in instruction.annotations},
)
def scatter(
    *operands: Array,
    update_window_dims: Dims,
    inserted_window_dims: Dims,
    scatter_dims_to_operand_dims: Dims,
    input_batching_dims: Dims,
    scatter_indices_batching_dims: Dims,
    index_vector_dim: int,
    to_apply: Region,
    by_element: bool = False,
    **_: bool,
) -> Array | tuple[Array, ...]:
    """XLA drops the whole of a window that is partly outside. StableHLO drops it `by_element`."""
    count = len(operands) // 2
    rank = operands[0].ndim
    results = [np.array(operand) for operand in operands[:count]]
    vectors = index_vectors(operands[count], index_vector_dim)
    windows_last = range(vectors.ndim - 1, operands[-1].ndim)
    updates = [np.moveaxis(update, update_window_dims, windows_last) for update in operands[count + 1 :]]
    spanned = other_axes(rank, inserted_window_dims, input_batching_dims)
    spans = dict(zip(spanned, updates[0].shape[vectors.ndim - 1 :], strict=True))
    sizes = [spans.get(axis, 1) for axis in range(rank)]
    batching = (input_batching_dims, scatter_indices_batching_dims)
    positions = np.ndindex(vectors.shape[:-1]) if updates[0].size else ()
    for position in positions:
        start = start_at(position, vectors, rank, index_vector_dim, scatter_dims_to_operand_dims, batching)
        if not by_element and not _lies_within(start, sizes, results[0].shape):
            continue
        for offset in np.ndindex(*sizes):
            place = tuple(first + step for first, step in zip(start, offset, strict=True))
            if not _lies_within(place, [1] * rank, results[0].shape):
                continue
            source = (*position, *(offset[axis] for axis in spanned), ...)
            current = [np.asarray(result[place]) for result in results]
            incoming = [update[source] for update in updates]
            totals = to_apply(*current, *incoming)
            for result, total in zip(results, flatten(totals), strict=True):
                result[place] = total
    return one_or_tuple(results)


def _select_and_scatter_shape(
    operand: ArrayShape, source: ArrayShape, init: ArrayShape, window: Window, select: Computation, scatter: Computation
) -> ArrayShape:
    checks.same_type(operand, source, init)
    checks.scalar(init, "the init value")
    checks.exactly(source, ArrayShape(source.type, window_result_dims(window, operand.dims)), "the source")
    checks.takes(select, [init, init], "the selector")
    checks.returns(select, ArrayShape(PRED), "the selector")
    checks.combines(scatter, [init], "the combiner")
    return operand


@op(
    "select-and-scatter",
    OpClass.ACCUMULATING,
    _select_and_scatter_shape,
    arity=3,
    attributes={"window": WINDOW.optional(()), "select": COMPUTATION, "scatter": COMPUTATION},
    traits=Trait.JUMPS,
)
def select_and_scatter(
    operand: Array, source: Array, init: Array, window: Window, select: Region, scatter: Region
) -> Array:
    """Padding is never selected, so a window that holds only padding scatters nothing."""
    result = np.full(operand.shape, init, operand.dtype)
    for position in np.ndindex(source.shape):
        chosen = None
        for index in product(*map(under_window, window, position, operand.shape)):
            if chosen is None or not select(np.asarray(operand[chosen]), np.asarray(operand[index])):
                chosen = index
        if chosen is not None:
            (result[chosen],) = flatten(scatter(np.asarray(result[chosen]), np.asarray(source[position])))
    return result
