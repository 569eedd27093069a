"""Reading and writing chosen places of a tensor."""

import math

from reference.graph import checks
from reference.ir.shapes import Dims
from reference.transforms.tensors import BasicIndex, Tensor, combiner, constant, full, hlo, index_ranges, where


def spread(values: Tensor, dims: Dims, index: BasicIndex) -> Tensor:
    """Zeros of these dimensions, with the values where the index points."""
    ranges, taken = index_ranges(dims, index)
    values = values.broadcast_to(taken).reshape(*map(len, ranges))
    backward = [axis for axis, each in enumerate(ranges) if each.step < 0]
    if backward:
        values = hlo("reverse", values, dimensions=backward)
    pairs = zip(ranges, dims, strict=True)
    return values.pad(
        [(min(r[0], r[-1]), size - 1 - max(r[0], r[-1]), abs(r.step) - 1) if r else (0, size) for r, size in pairs]
    )


def overwrite(old: Tensor, index: BasicIndex, value: Tensor) -> Tensor:
    checks.fits_slice(value, old, index)
    return where(spread(constant(True), old.shape, index), spread(value, old.shape, index), old)


def take(operand: Tensor, indices: Tensor, axis: int = 0, batch_dims: int = 0) -> Tensor:
    """The slices along an axis, with indices clamped. The first `batch_dims` dimensions of both go together."""
    dims = (*operand.shape[:axis], *indices.shape[batch_dims:], *operand.shape[axis + 1 :])
    if not math.prod(dims):
        return full(dims, 0, operand.type)
    batch = range(batch_dims)
    return hlo(
        "gather",
        operand,
        indices,
        offset_dims=[*range(batch_dims, axis), *range(axis + indices.ndim - batch_dims, len(dims))],
        collapsed_slice_dims=[axis],
        start_index_map=[axis],
        operand_batching_dims=batch,
        start_indices_batching_dims=batch,
        index_vector_dim=indices.ndim,
        slice_sizes=[1 if each == axis or each in batch else size for each, size in enumerate(operand.shape)],
    )


def put(operand: Tensor, indices: Tensor, updates: Tensor, opcode: str) -> Tensor:
    """Combine updates into the places that the last dimension of `indices` names. Those out of range are dropped."""
    depth = indices.shape[-1]
    return hlo(
        "scatter",
        operand,
        indices,
        updates.broadcast_to(indices.shape[:-1] + operand.shape[depth:]),
        update_window_dims=range(indices.ndim - 1, indices.ndim - 1 + operand.ndim - depth),
        inserted_window_dims=range(depth),
        scatter_dims_to_operand_dims=range(depth),
        index_vector_dim=indices.ndim - 1,
        to_apply=combiner(opcode, operand.type),
    )
