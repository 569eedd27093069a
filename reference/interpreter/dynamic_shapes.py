"""Bounded dynamic dimensions. A value has its true size, and each op's operands are fitted to each other.

As in XLA, a dimension that must match a dynamic one is cut to its size, and a dimension that is taken whole stays
dynamic.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias

from reference.base.errors import Error
from reference.ir.module import Instruction
from reference.ir.op import Definition
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.ir.syntax.attributes import Range
from reference.ir.values import dims_of, resized
from reference.ir.window import window_result_dims

# The sizes to give each operand. A rule changes them, and returns the instruction to run.
Sizes: TypeAlias = list[list[int]]
Rule: TypeAlias = Callable[[Instruction, Sizes], Instruction]


def with_dynamic_shapes(instruction: Instruction, kernel_of: Callable[[Instruction], Definition]) -> Definition:
    kernel = kernel_of(instruction)
    op = instruction.op
    if op.takes_tuples:
        return kernel
    bounds = _bounds(instruction)

    def run(*operands: object) -> object:
        if list(map(dims_of, operands)) == bounds:
            return kernel(*operands)
        rule = _alike if op.is_elementwise else _RULES.get(op.name)
        if not rule:
            raise Error(f"{instruction.name} is given a dynamic size, but {op.name} takes only static ones")
        sizes = [list(dims_of(operand)) for operand in operands]
        fitted = rule(instruction, sizes)
        run_fitted = kernel if fitted is instruction else kernel_of(fitted)
        return run_fitted(*(resized(operand, tuple(size)) for operand, size in zip(operands, sizes, strict=True)))

    return run


def _bounds(instruction: Instruction) -> list[Dims]:
    return [leaf.dims for leaf in leaves(*(operand.shape for operand in instruction.operands))]


def _match(sizes: Sizes, places: Iterable[tuple[int, int]]) -> None:
    """Cut these dimensions, each an operand and an axis, to the least of them."""
    places = list(places)
    least = min((sizes[operand][axis] for operand, axis in places), default=0)
    for operand, axis in places:
        sizes[operand][axis] = least


def _match_pairs(sizes: Sizes, a: int, a_axes: Iterable[int], b: int, b_axes: Iterable[int]) -> None:
    for i, j in zip(a_axes, b_axes, strict=True):
        _match(sizes, [(a, i), (b, j)])


def _with(instruction: Instruction, dims: Iterable[int] | None = None, **attributes: object) -> Instruction:
    shape = instruction.shape
    if dims is not None and isinstance(shape, ArrayShape):
        shape = ArrayShape(shape.type, tuple(dims))
    return replace(instruction, shape=shape, attributes={**instruction.attributes, **attributes})


def _alike(instruction: Instruction, sizes: Sizes, except_along: Dims = ()) -> Instruction:
    for axis in other_axes(max(map(len, sizes)), except_along):
        _match(sizes, ((operand, axis) for operand, size in enumerate(sizes) if size))
    return instruction


def _concatenate(instruction: Instruction, sizes: Sizes) -> Instruction:
    return _alike(instruction, sizes, except_along=instruction.attributes["dimensions"])


def _broadcast(instruction: Instruction, sizes: Sizes) -> Instruction:
    mapped = dict(zip(instruction.attributes["dimensions"], sizes[0], strict=True))
    return _with(instruction, (mapped.get(axis, size) for axis, size in enumerate(leaves(instruction.shape)[0].dims)))


def _runs(source: Dims, target: Dims) -> Iterator[tuple[list[int], list[int]]]:
    """The shortest runs of axes that hold the same elements before and after a reshape."""
    inputs = list(range(len(source)))
    outputs = list(range(len(target)))
    while inputs and outputs:
        before = [inputs.pop(0)]
        after = [outputs.pop(0)]
        while True:
            has = math.prod(source[i] for i in before)
            needs = math.prod(target[i] for i in after)
            if has < needs and inputs:
                before.append(inputs.pop(0))
            elif has > needs and outputs:
                after.append(outputs.pop(0))
            else:
                break
        yield before, after


def _reshape(instruction: Instruction, sizes: Sizes) -> Instruction:
    """Within each run of dimensions that holds the same elements before and after, one takes up the change."""
    result = leaves(instruction.shape)[0]
    bounds = _bounds(instruction)[0]
    dims = list(result.dims)
    stated = result.bounded | {instruction.attributes["inferred_dimension"]}
    for before, after in _runs(bounds, result.dims):
        count = math.prod(sizes[0][i] for i in before)
        if count != math.prod(bounds[i] for i in before):
            candidates = [i for i in after if i in stated] or [i for i in after if dims[i] > 1] or after
            axis = candidates[0]
            dims[axis] = count // max(1, math.prod(dims[i] for i in after if i != axis))
    if math.prod(dims) != math.prod(sizes[0]):
        raise Error(f"{instruction.name} cannot reshape an operand of dynamic size {sizes[0]} into {result}")
    return _with(instruction, dims)


def _slice_sizes(instruction: Instruction, sizes: Sizes, wanted: Dims) -> Dims:
    """A part of a dynamic dimension may reach into its padding."""
    bounds = _bounds(instruction)[0]
    sizes[0] = [size if count == bound else bound for size, count, bound in zip(sizes[0], wanted, bounds, strict=True)]
    return tuple(map(min, wanted, sizes[0]))


def _slice(instruction: Instruction, sizes: Sizes) -> Instruction:
    ranges = instruction.attributes["slice"]
    _slice_sizes(instruction, sizes, tuple(len(range(*each)) for each in ranges))
    cut = (Range(each.start, min(each.limit, size), each.stride) for each, size in zip(ranges, sizes[0], strict=True))
    return _with(instruction, slice=tuple(cut))


def _dynamic_slice(instruction: Instruction, sizes: Sizes) -> Instruction:
    wanted = instruction.attributes["dynamic_slice_sizes"]
    return _with(instruction, dynamic_slice_sizes=_slice_sizes(instruction, sizes, wanted))


def _update_slice(instruction: Instruction, sizes: Sizes) -> Instruction:
    sizes[1] = list(map(min, sizes[0], sizes[1]))
    return instruction


def _gather(instruction: Instruction, sizes: Sizes) -> Instruction:
    given = instruction.attributes
    _match_pairs(sizes, 0, given["operand_batching_dims"], 1, given["start_indices_batching_dims"])
    for axis in given["collapsed_slice_dims"]:
        sizes[0][axis] = max(sizes[0][axis], 1)
    return _with(instruction, slice_sizes=tuple(map(min, given["slice_sizes"], sizes[0])))


def _scatter(instruction: Instruction, sizes: Sizes) -> Instruction:
    given = instruction.attributes
    count = len(sizes) // 2
    window = given["update_window_dims"]
    batching = given["input_batching_dims"]
    positions = other_axes(len(sizes[count]), (given["index_vector_dim"],))
    for _ in range(2):  # A cut may have to pass from the last pair back to the first.
        for operand, update in zip(range(count), range(count + 1, len(sizes)), strict=True):
            _match_pairs(sizes, 0, range(len(sizes[0])), operand, range(len(sizes[0])))
            _match_pairs(sizes, count + 1, range(len(sizes[-1])), update, range(len(sizes[-1])))
            _match_pairs(sizes, operand, batching, count, given["scatter_indices_batching_dims"])
            _match_pairs(sizes, count, positions, update, other_axes(len(sizes[update]), window))
            for i, j in zip(other_axes(len(sizes[0]), given["inserted_window_dims"], batching), window, strict=True):
                sizes[update][j] = min(sizes[update][j], sizes[operand][i])
    return instruction


def _dot(instruction: Instruction, sizes: Sizes) -> Instruction:
    given = instruction.attributes
    _match_pairs(sizes, 0, given["lhs_batch_dims"], 1, given["rhs_batch_dims"])
    _match_pairs(sizes, 0, given["lhs_contracting_dims"], 1, given["rhs_contracting_dims"])
    return instruction


def _convolution(instruction: Instruction, sizes: Sizes) -> Instruction:
    given = instruction.attributes
    bounds = _bounds(instruction)
    labels = given["dim_labels"]
    if given["feature_group_count"] == 1:
        _match(sizes, [(0, labels.lhs[1]), (1, labels.rhs[1])])
    # The labels list the batch, the features, and then the spatial axes.
    if given["batch_group_count"] > 1:
        static_axes = (labels.lhs[:2], labels.rhs)
    elif given["feature_group_count"] > 1:
        static_axes = (labels.lhs[1:2], labels.rhs)
    else:
        static_axes = ((), labels.rhs[2:])
    if any(sizes[side][axis] != bounds[side][axis] for side, axes in enumerate(static_axes) for axis in axes):
        raise Error(f"{instruction.name} is given a dynamic size in its window or in a grouped dimension")
    return instruction


def _select_and_scatter(instruction: Instruction, sizes: Sizes) -> Instruction:
    sizes[1] = list(window_result_dims(instruction.attributes["window"], tuple(sizes[0])))
    return instruction


_RULES: dict[str, Rule] = {
    **dict.fromkeys(("map", "reduce", "reduce-window", "sort", "stochastic-convert"), _alike),
    **dict.fromkeys(("transpose", "reverse", "pad"), _alike),
    "broadcast": _broadcast,
    "concatenate": _concatenate,
    "reshape": _reshape,
    "slice": _slice,
    "dynamic-slice": _dynamic_slice,
    "dynamic-update-slice": _update_slice,
    "gather": _gather,
    "scatter": _scatter,
    "dot": _dot,
    "convolution": _convolution,
    "select-and-scatter": _select_and_scatter,
}
