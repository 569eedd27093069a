"""Making an instruction's attributes and declared shape fit operands whose sizes have changed."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, Shape, leaves
from reference.ir.syntax.attributes import Range


def refitted(old: Instruction, operands: Sequence[Shape], given: dict[str, Any]) -> tuple[Shape | None, dict[str, Any]]:
    """The shape to declare, and the attributes. They need not be valid: verification follows."""
    declared = old.shape if old.op.needs_shape else None
    if old.op.takes_tuples or not operands:
        return declared, given
    before = leaves(*(each.shape for each in old.operands))
    after = leaves(*operands)
    if [each.rank for each in before] != [each.rank for each in after]:
        return declared, given
    dims = after[0].dims
    attributes = given | _fitted_attributes(old.op.name, given, before, after)
    if not isinstance(declared, ArrayShape):
        return declared, attributes
    if old.op.infers_type:
        dims = leaves(old.op.infer(*operands, **attributes, shape=None))[0].dims
    elif old.op.name == "broadcast":
        sizes = dict(zip(attributes["dimensions"], dims, strict=False))
        dims = tuple(sizes.get(axis, size) for axis, size in enumerate(declared.dims))
    elif old.op.name in ("reshape", "bitcast"):
        dims = _reshaped(before[0].dims, dims, declared.dims)
    elif old.op.name == "bitcast-convert":
        dims = (*dims, *declared.dims[len(dims) :])[: declared.rank]
    elif old.op.name not in ("convert", "stochastic-convert"):
        dims = declared.dims
    return replace(declared, dims=dims, layout=declared.layout if len(dims) == declared.rank else None), attributes


def _fitted_attributes(
    opcode: str, given: dict[str, Any], before: list[ArrayShape], after: list[ArrayShape]
) -> dict[str, Any]:
    dims = after[0].dims
    if opcode == "slice":
        return {"slice": tuple(map(_fitted_range, given["slice"], before[0].dims, dims))}
    if opcode in ("dynamic-slice", "gather"):
        key = "slice_sizes" if opcode == "gather" else "dynamic_slice_sizes"
        return {key: tuple(map(min, given[key], dims))}
    if opcode == "topk":
        return {"k": min([given["k"], *dims[-1:]])}
    if opcode == "fft" and given["fft_type"] != "IRFFT":
        return {"fft_length": dims[-len(given["fft_length"]) :]}
    if opcode == "convolution":
        sizes = (after[1].dims[axis] for axis in given["dim_labels"].rhs[2:])
        return {"window": tuple(axis._replace(size=size) for axis, size in zip(given["window"], sizes, strict=False))}
    if opcode in ("reduce-window", "select-and-scatter"):
        axes = zip(given["window"], before[0].dims, dims, strict=False)
        return {"window": tuple(axis._replace(size=new) if axis.size == old else axis for axis, old, new in axes)}
    return {}


def _fitted_range(old: Range, before: int, after: int) -> Range:
    """What is lost is taken from the end of the operand, then from before the range, then from the range."""
    if old.limit <= after:
        return old
    start = min(old.start, max(after - (old.limit - old.start), int(after > 1)))
    return Range(start, after, old.stride) if before != after else old


def _reshaped(before: Dims, after: Dims, result: Dims) -> Dims:
    """Each run of the operand's dimensions keeps to the run of the result's that it made."""
    if math.prod(after) == math.prod(result) or len(before) != len(after) or 0 in before:
        return result
    dims = list(result)
    start = 0
    first = 0
    for stop in range(1, len(before) + 1):
        ends = (n for n in range(first, len(result) + 1) if math.prod(result[:n]) == math.prod(before[:stop]))
        last = next(ends, None)
        if last is not None:
            left = math.prod(after[start:stop])
            for axis in reversed(range(first, last)):
                dims[axis] = left if axis == first else math.gcd(left, result[axis])
                left //= dims[axis] or 1
            start = stop
            first = last
    return tuple(dims)
