"""Bounded dynamic dimensions. A value has its true size, and each op's operands are fitted to each other.

As in XLA, a dimension that must match a dynamic one is cut to its size, and a dimension that is taken whole stays
dynamic.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, TypeAlias

from reference.base.errors import Error
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.ir.syntax.attributes import Range
from reference.ir.values import dims_of, resized
from reference.ir.window import window_result_dims

# The sizes to give each operand. A rule changes them, and returns the instruction to run.
Sizes: TypeAlias = list[list[int]]
Rule: TypeAlias = Callable[[Instruction, Sizes], Instruction]


def with_dynamic_shapes(
    instruction: Instruction, kernel_of: Callable[[Instruction], Callable[..., Any]]
) -> Callable[..., Any]:
    kernel = kernel_of(instruction)
    op = instruction.op
    if op.takes_tuples:
        return kernel
    bounds = _bounds(instruction)

    def run(*operands: Any) -> Any:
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


def _with(instruction: Instruction, dims: Iterable[int] | None = None, **attributes: Any) -> Instruction:
    shape = instruction.shape
    if dims is not None and isinstance(shape, ArrayShape):
        shape = ArrayShape(shape.type, tuple(dims))
    return replace(instruction, shape=shape, attributes={**instruction.attributes, **attributes})


def _alike(instruction: Instruction, sizes: Sizes) -> Instruction:
    joined = instruction.attributes["dimensions"] if instruction.op.name == "concatenate" else ()
    for axis in other_axes(max(map(len, sizes)), joined):
        _match(sizes, ((operand, axis) for operand, size in enumerate(sizes) if size))
    return instruction


def _broadcast(instruction: Instruction, sizes: Sizes) -> Instruction:
    mapped = dict(zip(instruction.attributes["dimensions"], sizes[0], strict=True))
    return _with(instruction, (mapped.get(axis, size) for axis, size in enumerate(leaves(instruction.shape)[0].dims)))


def _reshape(instruction: Instruction, sizes: Sizes) -> Instruction:
    """Within each run of dimensions that holds the same elements before and after, one takes up the change."""
    result = leaves(instruction.shape)[0]
    bounds = _bounds(instruction)[0]
    dims = list(result.dims)
    inputs = list(range(len(bounds)))
    outputs = list(range(result.rank))
    stated = result.bounded | {instruction.attributes["inferred_dimension"]}
    while inputs and outputs:
        before = [inputs.pop(0)]
        after = [outputs.pop(0)]
        while (has := math.prod(bounds[i] for i in before)) != (needs := math.prod(dims[i] for i in after)):
            grown, rest = (before, inputs) if has < needs else (after, outputs)
            if not rest:
                break
            grown.append(rest.pop(0))
        count = math.prod(sizes[0][i] for i in before)
        if count != has:
            axis = next((i for i in after if i in stated), next((i for i in after if dims[i] > 1), after[0]))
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
    for role in ("batch", "contracting"):
        _match_pairs(
            sizes, 0, instruction.attributes[f"lhs_{role}_dims"], 1, instruction.attributes[f"rhs_{role}_dims"]
        )
    return instruction


def _convolution(instruction: Instruction, sizes: Sizes) -> Instruction:
    given = instruction.attributes
    bounds = _bounds(instruction)
    labels = given["dim_labels"]
    if given["feature_group_count"] == 1:
        _match(sizes, [(0, labels.lhs[1]), (1, labels.rhs[1])])
    is_grouped = given["feature_group_count"] * given["batch_group_count"] > 1
    if any(sizes[1][axis] != bounds[1][axis] for axis in labels.rhs[0 if is_grouped else 2 :]) or (
        is_grouped
        and any(sizes[0][axis] != bounds[0][axis] for axis in labels.lhs[given["batch_group_count"] == 1 : 2])
    ):
        raise Error(f"{instruction.name} is given a dynamic size in its window or in a grouped dimension")
    return instruction


def _select_and_scatter(instruction: Instruction, sizes: Sizes) -> Instruction:
    sizes[1] = list(window_result_dims(instruction.attributes["window"], tuple(sizes[0])))
    return instruction


_RULES: dict[str, Rule] = {
    **dict.fromkeys(("map", "reduce", "reduce-window", "sort", "concatenate", "stochastic-convert"), _alike),
    **dict.fromkeys(("transpose", "reverse", "pad"), _alike),
    "broadcast": _broadcast,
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
