"""Ops that make arrays, and move their elements."""

from itertools import pairwise

import numpy as np

from reference.graph import checks
from reference.graph.record import lowering
from reference.ir.element_types import Array
from reference.transforms.tensors import Tensor, concatenate, iota, where

lowering("BroadcastTo")(lambda x, dims: x.broadcast_to(checks.dimensions(dims)))
lowering("Transpose")(lambda x, order: x.transpose(*checks.permutation(order, x.ndim)))
lowering("ConjugateTranspose")(lambda x, order: x.transpose(*checks.permutation(order, x.ndim)).conj())
lowering("Pad PadV2")(lambda x, paddings, value=0: x.pad(checks.widths(x, paddings), value))


@lowering("Reshape")
def reshape(x: Tensor, dims: Array) -> Tensor:
    checks.sizes(np.where(dims == -1, 1, dims).ravel())
    return x.reshape(*dims.ravel())


@lowering("ExpandDims")
def expand_dims(x: Tensor, axis: Array) -> Tensor:
    place = checks.axis_of(axis, x.ndim + 1)
    return x.reshape(*x.shape[:place], 1, *x.shape[place:])


@lowering("Fill")
def fill(dims: Array, value: Tensor) -> Tensor:
    checks.rank(value, 0, "the value")
    return value.broadcast_to(checks.sizes(dims))


@lowering("Tile")
def tile(x: Tensor, multiples: Array) -> Tensor:
    checks.shape(multiples, (x.ndim,), "the multiples")
    dims = checks.sizes(multiples * np.array(x.shape, np.int64))
    apart = x.reshape(*(n for size in x.shape for n in (1, size)))
    return apart.broadcast_to([n for pair in zip(multiples, x.shape, strict=True) for n in pair]).reshape(*dims)


@lowering("MirrorPad")
def mirror_pad(x: Tensor, paddings: Array, *, mode: str) -> Tensor:
    skip = int(mode == "REFLECT")
    for axis, (low, high) in enumerate(checks.widths(x, paddings, mode)):
        mirrored = x.along(axis, slice(None, None, -1))
        size = x.shape[axis]
        before = mirrored.along(axis, slice(size - skip - low, size - skip))
        after = mirrored.along(axis, slice(skip, skip + high))
        x = concatenate([before, x, after], axis)
    return x


@lowering("SplitV")
def split(x: Tensor, lengths: Array | None, axis: Array, *, num_split: int) -> list[Tensor]:
    along = checks.axis_of(axis, x.ndim)
    return [
        x.along(along, slice(*ends)) for ends in pairwise([0, *checks.split_ends(x.shape[along], lengths, num_split)])
    ]


lowering("Split")(lambda axis, x, *, num_split: split(x, None, axis, num_split=num_split))


@lowering("Unpack")
def unpack(x: Tensor, *, num: int, axis: int = 0) -> list[Tensor]:
    along = checks.axis_of(axis, x.ndim)
    checks.require(x.shape[along] == num, f"num is {num}, but the axis has size {x.shape[along]}")
    return [x.along(along, index) for index in range(num)]


@lowering("MatrixSetDiag")
def set_diagonal(x: Tensor, diagonal: Tensor) -> Tensor:
    checks.shape(diagonal, (*x.shape[:-2], min(x.shape[-2], x.shape[-1])), "the diagonal")
    columns = diagonal.pad([*[(0, 0)] * (x.ndim - 2), (0, x.shape[-1] - diagonal.shape[-1])])[..., None, :]
    return where(iota(x.shape, -2).equals(iota(x.shape, -1)), columns, x)
