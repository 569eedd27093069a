"""Ops that make arrays, and move their elements."""

from typing import Any

import numpy as np

from reference.base.errors import Error
from reference.graph import checks
from reference.graph.graph import PartialShape
from reference.graph.record import direct, shared
from reference.ir.element_types import Array, Kind
from reference.transforms.tensors import broadcast_dims

shared("Const", "-> output:dtype")(lambda *, value: value)
shared("NoOp ControlTrigger", "->")(lambda: None)
shared("Identity StopGradient PreventGradient Snapshot", "T -> output:T")(lambda x: x)
# As under XLA, a value that is not finite passes.
shared("CheckNumerics", "T -> output:T", Kind.FLOAT)(lambda x: x)
shared("IdentityN", "T... -> output:T...")(lambda values: values)
shared("PlaceholderWithDefault", "dtype -> output:dtype")(lambda x: x)
shared("Shape", "T -> output:out_type=s32")(lambda x: np.array(x.shape, np.int64))
shared("ShapeN", "N*T -> output:N*out_type=s32")(lambda values: [np.array(x.shape, np.int64) for x in values])
shared("Size", "T -> output:out_type=s32")(lambda x: x.size)
shared("Rank", "T -> output:s32")(lambda x: x.ndim)
shared("BroadcastArgs", "T! T! -> r0:T")(
    lambda a, b: np.array(broadcast_dims(checks.sizes(a), checks.sizes(b)), np.int64)
)


@shared("Placeholder PlaceholderV2", "-> output:dtype")
def placeholder() -> None:
    raise Error("nothing feeds it; name the graph's inputs in0, in1, ...")


@shared("EnsureShape", "T -> output:T")
def ensure_shape(x: Any, *, shape: PartialShape) -> Any:
    checks.require(shape.admits(x.shape), f"the value's shape is {list(x.shape)}, but must be {shape}")
    return x


@shared("BroadcastGradientArgs", "T! T! -> r0:T r1:T")
def broadcast_gradient_axes(a: Array, b: Array) -> list[Array]:
    """For each side, the axes that its gradient is summed over. Equal shapes need none."""
    rank = len(broadcast_dims(checks.sizes(a), checks.sizes(b)))
    is_same = np.array_equal(a, b)
    return [
        np.flatnonzero((np.pad(each, (rank - len(each), 0), constant_values=1) == 1) & (not is_same)) for each in (a, b)
    ]


@direct("Reshape", "T Tshape! -> output:T")
def reshape(x: Array, dims: Array) -> Array:
    checks.sizes(np.where(dims == -1, 1, dims).ravel())
    return x.reshape(dims)


direct("ExpandDims", "T Tdim! -> output:T")(lambda x, axis: np.expand_dims(x, checks.axis_of(axis, x.ndim + 1)))
direct("BroadcastTo", "T Tidx! -> output:T")(lambda x, dims: np.broadcast_to(x, checks.sizes(dims)))
direct("Transpose", "T Tperm! -> y:T")(lambda x, order: x.transpose(checks.permutation(order, x.ndim)))
direct("ConjugateTranspose", "T Tperm! -> y:T")(lambda x, order: x.transpose(checks.permutation(order, x.ndim)).conj())


@direct("Fill", "index_type! T -> output:T")
def fill(dims: Array, value: Array) -> Array:
    checks.rank(value, 0, "the value")
    return np.full(checks.sizes(dims), value)


@direct("Tile", "T Tmultiples! -> output:T")
def tile(x: Array, multiples: Array) -> Array:
    checks.shape(multiples, (x.ndim,), "the multiples")
    checks.sizes(multiples * np.array(x.shape, np.int64))
    return np.tile(x, multiples)


@direct("Pad", "T Tpaddings! -> output:T")
@direct("PadV2", "T Tpaddings! T -> output:T")
def pad(x: Array, paddings: Array, value: Array | int = 0) -> Array:
    widths = checks.widths(x, paddings)
    result = np.full(
        [size + sum(pair) for size, pair in zip(x.shape, widths, strict=True)], np.reshape(value, ()), x.dtype
    )
    result[tuple(slice(low, low + size) for size, (low, _) in zip(x.shape, widths, strict=True))] = x
    return result


@direct("MirrorPad", "T Tpaddings! -> output:T")
def mirror_pad(x: Array, paddings: Array, *, mode: str) -> Array:
    widths = checks.widths(x, paddings, mode)
    return np.pad(x, widths, "reflect" if mode == "REFLECT" else "symmetric") if widths else x


@direct("SplitV", "T Tlen! s32! -> output:num_split*T")
def split(x: Array, lengths: Array | None, axis: Array, *, num_split: int) -> list[Array]:
    along = checks.axis_of(axis, x.ndim)
    return np.split(x, checks.split_ends(x.shape[along], lengths, num_split)[:-1], along)


direct("Split", "s32! T -> output:num_split*T")(lambda axis, x, *, num_split: split(x, None, axis, num_split=num_split))


@direct("Unpack", "T -> output:num*T")
def unpack(x: Array, *, num: int, axis: int = 0) -> list[Array]:
    rows = np.moveaxis(x, checks.axis_of(axis, x.ndim), 0)
    checks.require(len(rows) == num, f"num is {num}, but the axis has size {len(rows)}")
    return list(rows)


@direct("MatrixSetDiag", "T T -> output:T")
def set_diagonal(x: Array, diagonal: Array) -> Array:
    checks.shape(diagonal, (*x.shape[:-2], min(x.shape[-2], x.shape[-1])), "the diagonal")
    result = np.array(x)
    places = np.arange(diagonal.shape[-1])
    result[..., places, places] = diagonal
    return result
