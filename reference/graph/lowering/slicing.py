"""Slices. Where the start does not fix the result's shape, it may be a run-time value; then it is clamped."""

from collections.abc import Mapping

import numpy as np

from reference.graph import checks
from reference.graph.graph import Node
from reference.graph.record import lowering
from reference.graph.selections import overwrite, spread, take
from reference.ir.element_types import Array
from reference.transforms.tensors import Tensor, hlo, where


def _starts(x: Tensor, begin: Tensor) -> list[Tensor]:
    checks.shape(begin, (x.ndim,), "the start")
    return [begin[axis] for axis in range(x.ndim)]


@lowering("XlaDynamicSlice", "T Tindices Tindices! -> output:T")
def dynamic_slice(x: Tensor, begin: Tensor, sizes: Array) -> Tensor:
    return hlo("dynamic-slice", x, *_starts(x, begin), dynamic_slice_sizes=checks.sizes(sizes, "the size"))


@lowering("XlaDynamicUpdateSlice", "T T Tindices -> output:T")
def dynamic_update_slice(x: Tensor, update: Tensor, begin: Tensor) -> Tensor:
    return hlo("dynamic-update-slice", x, update, *_starts(x, begin))


@lowering("Slice", "T Index Index! -> output:T")
def slice_(x: Tensor, begin: Tensor, sizes: Array) -> Tensor:
    """A size of -1 takes the rest."""
    checks.shape(begin, (x.ndim,), "the start")
    checks.shape(sizes, (x.ndim,), "the size")
    if not begin.fold and (sizes != -1).all():
        return dynamic_slice(x, begin, sizes)
    starts = begin.known().astype(np.int64)
    ends = np.where(sizes == -1, x.shape, starts + sizes).astype(np.int64)
    fits = ((starts >= 0) & (starts <= ends) & (ends <= x.shape)).all()
    checks.require(fits, f"the size {sizes.tolist()} from {starts.tolist()} is not within the shape {list(x.shape)}")
    return x[tuple(map(slice, starts.tolist(), ends.tolist()))]


def _run_time_rows(x: Tensor, begin: Tensor, end: Tensor, strides: Array, masks: Mapping[str, int]) -> Tensor:
    """As in x[:, i]: each entry takes one place of its dimension, or has no limits."""
    checks.shape(begin, end.shape, "begin")
    zeros = np.zeros(begin.shape, np.int64)
    index = list(checks.strided_index(zeros, zeros, strides, masks))
    if any(isinstance(item, slice) and (item.start, item.stop) != (None, None) for item in index):
        return x[checks.strided_index(begin.known(), end.known(), strides, masks)]
    axis = 0
    named = sum(item is not None and item is not ... for item in index)
    checks.require(named <= x.ndim, f"it slices {named} dimensions of the shape {list(x.shape)}")
    for place, item in enumerate(index):
        if isinstance(item, int):
            start = where(begin[place] < 0, begin[place] + x.shape[axis], begin[place])
            x = take(x, start[None], axis)
        axis += x.ndim - named if item is ... else item is not None
    return x[tuple(index)]


@lowering("StridedSlice", "T Index Index Index! -> output:T")
def strided_slice(x: Tensor, begin: Tensor, end: Tensor, strides: Array, *, node: Node) -> Tensor:
    if not (begin.fold and end.fold):
        return _run_time_rows(x, begin, end, strides, node.attributes)
    return x[checks.strided_index(begin.known(), end.known(), strides, node.attributes)]


@lowering("StridedSliceGrad", "Index! Index! Index! Index! T -> output:T")
def strided_slice_gradient(dims: Array, begin: Array, end: Array, strides: Array, dy: Tensor, *, node: Node) -> Tensor:
    whole = checks.sizes(dims)
    index = checks.strided_index(begin, end, strides, node.attributes)
    checks.shape(dy, np.broadcast_to(False, whole)[index].shape, "the gradient")
    return spread(dy, whole, index)


@lowering("TensorStridedSliceUpdate", "T Index! Index! Index! T -> output:T")
def update_slice(x: Tensor, begin: Array, end: Array, strides: Array, value: Tensor, *, node: Node) -> Tensor:
    return overwrite(x, checks.strided_index(begin, end, strides, node.attributes), value)
