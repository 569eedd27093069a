"""Making an instruction's attributes and declared shape fit operands whose sizes have changed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, Shape, leaves
from reference.ir.syntax.attributes import Range

Attributes = dict[str, Any]


class _Resizing(NamedTuple):
    """An instruction whose operands have changed size."""

    given: Attributes
    before: list[ArrayShape]  # Its operands' arrays.
    after: list[ArrayShape]

    @property
    def old_dims(self) -> Dims:
        return self.before[0].dims

    @property
    def dims(self) -> Dims:
        return self.after[0].dims


def refitted(old: Instruction, operands: Sequence[Shape], given: Attributes) -> tuple[Shape | None, Attributes]:
    """The shape to declare, and the attributes. They need not be valid: verification follows."""
    declared = old.shape if old.op.needs_shape else None
    if old.op.takes_tuples or not operands:
        return declared, given
    before = leaves(*(each.shape for each in old.operands))
    after = leaves(*operands)
    if [each.rank for each in before] != [each.rank for each in after]:
        return declared, given
    resizing = _Resizing(given, before, after)
    attributes = dict(given)
    if old.op.name in _NEW_ATTRIBUTES:
        attributes |= _NEW_ATTRIBUTES[old.op.name](resizing)
    if not isinstance(declared, ArrayShape):
        return declared, attributes
    if old.op.infers_type:
        dims = leaves(old.op.infer(*operands, **attributes, shape=None))[0].dims
    elif old.op.name in _NEW_DIMS:
        dims = _NEW_DIMS[old.op.name](resizing, declared.dims)
    else:
        dims = declared.dims
    layout = declared.layout if len(dims) == declared.rank else None
    return replace(declared, dims=dims, layout=layout), attributes


def _fitted_range(old: Range, before: int, after: int) -> Range:
    """What is lost is taken from the end of the operand, then from before the range, then from the range."""
    if old.limit <= after:
        return old
    start = min(old.start, max(after - (old.limit - old.start), int(after > 1)))
    return Range(start, after, old.stride) if before != after else old


def _reshape_dims(resizing: _Resizing, result: Dims) -> Dims:
    """Each run of the operand's dimensions keeps to the run of the result's that it made."""
    before = resizing.old_dims
    after = resizing.dims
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


def inferred_axes(broadcast: Instruction) -> dict[int, int]:
    """From each axis of the operand that it does not stretch, to that axis in the result."""
    operand, result = leaves(broadcast.operands[0].shape, broadcast.shape)
    pairs = enumerate(broadcast.attributes["dimensions"][: operand.rank])
    return {own: axis for own, axis in pairs if result.dims[axis : axis + 1] == (operand.dims[own],)}


def _broadcast_dims(resizing: _Resizing, result: Dims) -> Dims:
    """An axis of size 1 that was stretched still is."""
    triples = zip(resizing.given["dimensions"], resizing.old_dims, resizing.dims, strict=False)
    sizes = {axis: new for axis, old, new in triples if old != 1 or new != 1}
    return tuple(sizes.get(axis, size) for axis, size in enumerate(result))


def _bitcast_convert_dims(resizing: _Resizing, result: Dims) -> Dims:
    """A change of width adds or drops a last dimension."""
    added = result[len(resizing.dims) :]
    return (*resizing.dims, *added)[: len(result)]


def _operand_dims(resizing: _Resizing, result: Dims) -> Dims:
    return resizing.dims


def _slice(resizing: _Resizing) -> Attributes:
    return {"slice": tuple(map(_fitted_range, resizing.given["slice"], resizing.old_dims, resizing.dims))}


def _sizes_within(key: str, resizing: _Resizing) -> Attributes:
    return {key: tuple(map(min, resizing.given[key], resizing.dims))}


def _topk(resizing: _Resizing) -> Attributes:
    return {"k": min([resizing.given["k"], *resizing.dims[-1:]])}


def _fft(resizing: _Resizing) -> Attributes:
    if resizing.given["fft_type"] == "IRFFT":
        return {}
    rank = len(resizing.given["fft_length"])
    return {"fft_length": resizing.dims[-rank:]}


def _kernel_window(resizing: _Resizing) -> Attributes:
    kernel = resizing.after[1]
    sizes = [kernel.dims[axis] for axis in resizing.given["dim_labels"].rhs[2:]]
    axes = zip(resizing.given["window"], sizes, strict=False)
    return {"window": tuple(axis._replace(size=size) for axis, size in axes)}


def _sliding_window(resizing: _Resizing) -> Attributes:
    """A window that spanned a whole axis still does."""
    axes = zip(resizing.given["window"], resizing.old_dims, resizing.dims, strict=False)
    return {"window": tuple(axis._replace(size=new) if axis.size == old else axis for axis, old, new in axes)}


_NEW_ATTRIBUTES: dict[str, Callable[[_Resizing], Attributes]] = {
    "slice": _slice,
    "dynamic-slice": partial(_sizes_within, "dynamic_slice_sizes"),
    "gather": partial(_sizes_within, "slice_sizes"),
    "topk": _topk,
    "fft": _fft,
    "convolution": _kernel_window,
    "reduce-window": _sliding_window,
    "select-and-scatter": _sliding_window,
}
# For ops whose result's shape is declared. Any other keeps the dimensions that it had.
_NEW_DIMS: dict[str, Callable[[_Resizing, Dims], Dims]] = {
    "broadcast": _broadcast_dims,
    "stablehlo.broadcast_in_dim": _broadcast_dims,
    "reshape": _reshape_dims,
    "bitcast": _reshape_dims,
    "bitcast-convert": _bitcast_convert_dims,
    "convert": _operand_dims,
    "stochastic-convert": _operand_dims,
}
