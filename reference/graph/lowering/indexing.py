"""Gather, scatter and stitching, and the ops that make indices."""

import math
from functools import partial

import numpy as np

from reference.graph import checks
from reference.graph.direct.arithmetic import REAL
from reference.graph.record import lowering
from reference.graph.resources import VARIABLE, Resource
from reference.graph.selections import put, take
from reference.ir.element_types import BY_NAME, PRED, Array, ElementType, Kind, type_of
from reference.transforms.tensors import Tensor, concatenate, constant, full, hlo, iota, where

_S64 = BY_NAME["s64"]


@lowering("Gather", "Tparams Tindices -> output:Tparams")
@lowering("GatherV2", "Tparams Tindices Taxis! -> output:Tparams")
def gather(x: Tensor, indices: Tensor, axis: Array | int = 0, *, batch_dims: int = 0) -> Tensor:
    along = checks.axis_of(axis, x.ndim)
    batch = batch_dims + indices.ndim if batch_dims < 0 else batch_dims
    checks.require(0 <= batch <= min(along, indices.ndim), f"batch_dims is {batch_dims}, past the axis or the indices")
    checks.shape(indices, x.shape[:batch] + indices.shape[batch:], "the indices")
    return take(x, indices, along, batch)


@lowering("GatherNd", "Tparams Tindices -> output:Tparams")
def gather_nd(x: Tensor, indices: Tensor, *, bad_indices_policy: str = "") -> Tensor:
    checks.least_rank(indices, 1, "the indices")
    depth = indices.shape[-1]
    count = indices.ndim - 1
    checks.require(depth <= x.ndim, f"the indices reach deeper than the shape {list(x.shape)}")
    dims = indices.shape[:-1] + x.shape[depth:]
    if not depth or not math.prod(dims):
        return full(dims, 0, x.type) if depth else x.broadcast_to(dims)
    found = hlo(
        "gather",
        x,
        indices,
        offset_dims=range(count, len(dims)),
        collapsed_slice_dims=range(depth),
        start_index_map=range(depth),
        index_vector_dim=count,
        slice_sizes=(1,) * depth + x.shape[depth:],
    )
    if bad_indices_policy.upper() != "IGNORE":
        return found
    is_inside = ((indices >= 0) & (indices.astype(_S64) < np.array(x.shape[:depth]))).reduce("and", True, [-1])
    return where(is_inside.reshape(*is_inside.shape, *[1] * (x.ndim - depth)), found, 0)


@lowering("ResourceGatherNd", "resource Tindices -> output:dtype")
def gather_nd_of_variable(variable: Resource, indices: Tensor, *, dtype: ElementType) -> Tensor:
    return gather_nd(variable.read(VARIABLE, dtype), indices)


def _scatter(opcode: str, x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    checks.least_rank(indices, 1, "the indices")
    if not updates.ndim:
        updates = updates.broadcast_to(indices.shape[:-1] + x.shape[indices.shape[-1] :])
    checks.updates(x, indices, updates, is_nd=True)
    return put(x, indices, updates, "or" if x.type is PRED and opcode == "add" else opcode)


for _name, _opcode in {
    "Update": "replace",
    "Add": "add",
    "Sub": "subtract",
    "Min": "minimum",
    "Max": "maximum",
}.items():
    lowering(f"TensorScatter{_name}", "T Tindices T -> output:T")(partial(_scatter, _opcode))


@lowering("ScatterNd", "Tindices T Tindices! -> output:T")
def scatter_nd(indices: Tensor, updates: Tensor, dims: Array) -> Tensor:
    return _scatter("add", full(checks.sizes(dims), 0, updates.type), indices, updates)


@lowering("DynamicStitch ParallelDynamicStitch", "N*s32! N*T -> merged:T")
def stitch(indices: list[Array], data: list[Tensor]) -> Tensor:
    """Of equal indices the last wins, and a row that none names is zero."""
    checks.require(data, "it needs an input")
    row = data[0].shape[indices[0].ndim :]
    for places, part in zip(indices, data, strict=True):
        checks.shape(part, places.shape + row, "the data")
    targets = np.concatenate([places.ravel() for places in indices])
    checks.require((targets >= 0).all(), "an index is negative")
    sources = np.full(checks.sizes(np.array([int(targets.max(initial=-1)) + 1])), -1, np.int32)
    np.maximum.at(sources, targets, np.arange(len(targets), dtype=np.int32))
    rows = [part.reshape(places.size, *row) for places, part in zip(indices, data, strict=True)]
    return take(concatenate([full((1, *row), 0, data[0].type), *rows], 0), constant(sources + 1))


@lowering("ReverseSequence", "T Tlen -> output:T")
def reverse_sequence(x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int = 0) -> Tensor:
    axes = checks.axes_of(np.array([batch_dim, seq_dim]), x.ndim)
    order = [*axes, *(axis for axis in range(x.ndim) if axis not in axes)]
    rows = x.transpose(*order)
    checks.shape(lengths, rows.shape[:1], "the lengths")
    places = iota(rows.shape[:2], 1, lengths.type)
    ends = lengths[:, None]
    return take(rows, where(places < ends, ends - 1 - places, places), 1, 1).transpose(*np.argsort(order))


@lowering("OneHot", "TI s32! T T -> output:T")
def one_hot(indices: Tensor, depth: Array, on: Tensor, off: Tensor, *, axis: int = -1) -> Tensor:
    checks.scalars(on_value=on, off_value=off)
    checks.require(-1 <= axis <= indices.ndim, f"the axis {axis} is out of range for rank {indices.ndim + 1}")
    classes = iota([checks.count(depth, "the depth")], 0, _S64 if indices.type.bits == 64 else type_of(depth))
    return where(indices.astype(classes.type)[..., None].equals(classes), on, off).moved(-1, axis)


@lowering("InvertPermutation", "T -> y:T", Kind.INTEGER)
def invert_permutation(order: Tensor) -> Tensor:
    checks.rank(order, 1, "the permutation")
    if order.fold:
        checks.require((np.sort(order.fold()) == np.arange(order.size)).all(), "the input is no permutation")
    places = iota(order.shape, 0, order.type)
    return put(places, order[:, None], places, "replace")


@lowering("ListDiff", "T! T! -> out:T idx:out_idx=s32")
def list_difference(x: Array, y: Array) -> tuple[Array, Array]:
    """The values fix the results' size, so they must be known."""
    checks.rank(x, 1, "x")
    checks.rank(y, 1, "y")
    places = np.flatnonzero(~np.isin(x.astype(type_of(x).widest), y.astype(type_of(y).widest)))
    return x[places], places


@lowering("Range", "Tidx! Tidx! Tidx! -> output:Tidx", REAL)
def range_(start: Array, limit: Array, delta: Array) -> Tensor:
    checks.scalars(start=start, limit=limit, delta=delta)
    is_forward = start <= limit if delta > 0 else delta < 0 and start >= limit
    checks.require(is_forward, f"steps of {delta} do not lead from {start} to {limit}")
    element = type_of(start)
    count = -((int(start) - int(limit)) // int(delta)) if element.is_integer else math.ceil((limit - start) / delta)
    return iota(checks.sizes(np.array([count])), 0, element) * constant(delta) + constant(start)


@lowering("LinSpace", "T T Tidx! -> output:T", Kind.FLOAT)
def evenly_spaced(start: Tensor, stop: Tensor, number: Array) -> Tensor:
    """The last value is `stop` itself."""
    checks.scalars(start=start, stop=stop)
    count = checks.count(number, "num")
    checks.require(count, "num must be positive")
    if count == 1:
        return start[None]
    return concatenate([start + iota([count - 1], 0, start.type) * ((stop - start) / (count - 1)), stop[None]], 0)
