"""Joining, reversing, and moving blocks between space, batch and depth."""

import math
from collections.abc import Sequence

import numpy as np

from reference.graph import checks
from reference.graph.record import lowering
from reference.ir.element_types import Array, Kind
from reference.transforms.tensors import Tensor, concatenate, hlo, stack


@lowering("ConcatV2", "N*T Tidx! -> output:T")
def join(parts: list[Tensor], axis: Array) -> Tensor:
    checks.require(parts, "it needs an input")
    return concatenate(parts, checks.axis_of(axis, parts[0].ndim))


lowering("Concat", "s32! N*T -> output:T")(lambda axis, parts: join(parts, axis))


@lowering("ConcatOffset", "s32! N*shape_type! -> offset:N*shape_type", Kind.INTEGER)
def join_offsets(axis: Array, shapes: list[Array]) -> list[Array]:
    checks.require(len({each.shape for each in shapes}) == 1, "the shapes must all have one rank")
    dims = np.array([checks.sizes(each) for each in shapes], np.int64)
    is_joined = np.arange(dims.shape[1]) == checks.axis_of(axis, dims.shape[1])
    checks.require((is_joined | (dims == dims[0])).all(), f"the shapes {dims.tolist()} differ off the axis")
    return list((dims.cumsum(0) - dims) * is_joined)


@lowering("Pack", "N*T -> output:T")
def pack(parts: list[Tensor], *, axis: int = 0) -> Tensor:
    checks.require(parts, "it needs an input")
    for part in parts:
        checks.shape(part, parts[0].shape, "an input")
    return stack(parts, checks.axis_of(axis, parts[0].ndim + 1))


@lowering("Squeeze", "T -> output:T")
def squeeze(x: Tensor, *, squeeze_dims: Sequence[int] = ()) -> Tensor:
    ones = {axis for axis, size in enumerate(x.shape) if size == 1}
    dropped = {checks.axis_of(axis, x.ndim) for axis in squeeze_dims} or ones
    checks.require(dropped <= ones, f"the axes {list(squeeze_dims)} of the shape {list(x.shape)} are not all of size 1")
    return x.reshape(*(size for axis, size in enumerate(x.shape) if axis not in dropped))


@lowering("ReverseV2", "T Tidx! -> output:T")
def reverse(x: Tensor, axes: Array) -> Tensor:
    checks.rank(axes, 1, "the axes")
    return hlo("reverse", x, dimensions=sorted(checks.axes_of(axes, x.ndim))) if axes.size else x


@lowering("Reverse", "T pred! -> output:T")
def reverse_marked(x: Tensor, marks: Array) -> Tensor:
    checks.shape(marks, (x.ndim,), "dims")
    return reverse(x, np.flatnonzero(marks))


@lowering("Roll", "T Tshift! Taxis! -> output:T")
def roll(x: Tensor, shifts: Array, axes: Array) -> Tensor:
    checks.shape(shifts, axes.shape, "the shifts")
    for shift, axis in zip(shifts.ravel().tolist(), axes.ravel(), strict=True):
        along = checks.axis_of(axis, x.ndim)
        cut = -shift % max(x.shape[along], 1)
        x = concatenate([x.along(along, slice(cut, None)), x.along(along, slice(cut))], along)
    return x


@lowering("MirrorPadGrad", "T Tpaddings! -> output:T", Kind.NUMBER)
def mirror_pad_gradient(dy: Tensor, paddings: Array, *, mode: str) -> Tensor:
    checks.shape(paddings, (dy.ndim, 2), "the paddings")
    checks.one_of(mode, ("REFLECT", "SYMMETRIC"), "the mode")
    inner = checks.sizes(np.array(dy.shape, np.int64) - paddings.sum(1))
    skip = int(mode == "REFLECT")
    for axis, (low, high) in enumerate(checks.widths(np.broadcast_to(False, inner), paddings, mode)):
        size = inner[axis]
        back = dy.along(axis, slice(None, None, -1))
        total = dy.along(axis, slice(low, low + size))
        for margin, start in ((slice(high + size, None), skip), (slice(high), size - skip - high)):
            part = back.along(axis, margin)
            count = part.shape[axis]
            if count:
                total += part.pad([(start, size - start - count) if k == axis else (0, 0) for k in range(dy.ndim)])
        dy = total
    return dy


def _blocks(x: Tensor, block: Array, margins: Array, role: str) -> tuple[int, ...]:
    sizes = checks.sizes(block, "the block shape")
    checks.require(all(sizes), f"the block shape {list(sizes)} must be positive")
    checks.least_rank(x, len(sizes) + 1, "the input")
    checks.shape(margins, (len(sizes), 2), role)
    checks.require((margins >= 0).all(), f"{role} {margins.tolist()} are negative")
    return sizes


def _blocks_first(count: int, rank: int) -> list[int]:
    """From [batch, rows, block, columns, block, ...] to [block, block, batch, rows, columns, ...]."""
    return [*range(2, 2 * count + 1, 2), 0, *range(1, 2 * count, 2), *range(2 * count + 1, rank)]


@lowering("SpaceToBatchND", "T Tblock_shape! Tpaddings! -> output:T")
def space_to_batch(x: Tensor, block: Array, paddings: Array) -> Tensor:
    sizes = _blocks(x, block, paddings, "the paddings")
    count = len(sizes)
    padded = x.pad([(0, 0), *paddings.tolist(), *[(0, 0)] * (x.ndim - count - 1)])
    (batch, *space) = padded.shape[: count + 1]
    rest = padded.shape[count + 1 :]
    checks.require(not np.mod(space, sizes).any(), f"the blocks {list(sizes)} do not divide the padded sizes {space}")
    outer = [length // size for length, size in zip(space, sizes, strict=True)]
    apart = padded.reshape(batch, *(n for pair in zip(outer, sizes, strict=True) for n in pair), *rest)
    return apart.transpose(*_blocks_first(count, apart.ndim)).reshape(batch * math.prod(sizes), *outer, *rest)


@lowering("BatchToSpaceND", "T Tblock_shape! Tcrops! -> output:T")
def batch_to_space(x: Tensor, block: Array, crops: Array) -> Tensor:
    sizes = _blocks(x, block, crops, "the crops")
    count = len(sizes)
    batch, left_over = divmod(x.shape[0], math.prod(sizes))
    checks.require(not left_over, f"the blocks {list(sizes)} do not divide the batch of {x.shape[0]}")
    space = np.array(x.shape[1 : count + 1], np.int64) * block
    checks.require((crops.sum(1) <= space).all(), f"the crops {crops.tolist()} exceed the sizes {space.tolist()}")
    apart = x.reshape(*sizes, batch, *x.shape[1:])
    whole = apart.transpose(*np.argsort(_blocks_first(count, apart.ndim))).reshape(batch, *space, *x.shape[count + 1 :])
    return whole[:, *map(slice, crops[:, 0].tolist(), (space - crops[:, 1]).tolist())]


def _square_block(x: Tensor, block_size: int) -> Array:
    checks.rank(x, 4, "the input")
    checks.require(block_size > 1, f"block_size is {block_size}, but must be at least 2")
    return np.array([block_size] * 2)


lowering("SpaceToBatch", "T Tpaddings! -> output:T")(
    lambda x, paddings, *, block_size: space_to_batch(x, _square_block(x, block_size), paddings)
)
lowering("BatchToSpace", "T Tidx! -> output:T")(
    lambda x, crops, *, block_size: batch_to_space(x, _square_block(x, block_size), crops)
)


def _channels_last(x: Tensor, block_size: int, data_format: str) -> tuple[Tensor, int]:
    """And the axis where they were."""
    _square_block(x, block_size)
    axis = checks.image_channel_axis(x, data_format)
    return x.moved(axis, -1), axis


@lowering("SpaceToDepth", "T -> output:T")
def space_to_depth(x: Tensor, *, block_size: int, data_format: str = "NHWC") -> Tensor:
    size = block_size
    x, axis = _channels_last(x, size, data_format)
    batch, height, width, depth = x.shape
    checks.require(not height % size and not width % size, f"block_size {size} does not divide {height} by {width}")
    blocks = x.reshape(batch, height // size, size, width // size, size, depth).moved(2, 3)
    return blocks.reshape(*blocks.shape[:3], size * size * depth).moved(-1, axis)


@lowering("DepthToSpace", "T -> output:T")
def depth_to_space(x: Tensor, *, block_size: int, data_format: str = "NHWC") -> Tensor:
    size = block_size
    x, axis = _channels_last(x, size, data_format)
    batch, height, width, depth = x.shape
    checks.require(not depth % size**2, f"the square of block_size {size} does not divide the depth {depth}")
    blocks = x.reshape(batch, height, width, size, size, depth // size**2).moved(3, 2)
    return blocks.reshape(batch, height * size, width * size, depth // size**2).moved(-1, axis)
