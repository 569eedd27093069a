"""What an op asks of its inputs' shapes, for its direct definition and its lowering alike."""

import math
from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from reference.base import limits
from reference.base.errors import Error
from reference.ir.element_types import Array
from reference.ir.shapes import Dims
from reference.transforms.tensors import BasicIndex, IndexItem


class Shaped(Protocol):
    """An array, or a tensor of HLO under construction."""

    @property
    def shape(self) -> Dims: ...

    @property
    def ndim(self) -> int: ...

    @property
    def size(self) -> int: ...


def require(holds: object, cause: str) -> None:
    if not holds:
        raise Error(cause)


def rank(value: Shaped, wanted: int, role: str) -> None:
    require(value.ndim == wanted, f"{role} must have rank {wanted}, but has the shape {list(value.shape)}")


def shape(value: Shaped, wanted: Dims, role: str) -> None:
    require(value.shape == tuple(wanted), f"the shape of {role} is {list(value.shape)}, but must be {list(wanted)}")


def axis_of(axis: ArrayLike, count: int) -> int:
    """Counted from the front."""
    cause = f"the axis {axis!s} is out of range for rank {count}"
    require(np.size(axis) == 1, cause)
    number = int(np.ravel(axis)[0])
    require(-count <= number < count, cause)
    return number % count


def axes_of(axes: Array, count: int) -> list[int]:
    require(axes.ndim <= 1, f"the axes must be a scalar or a vector, but have the shape {list(axes.shape)}")
    found = [axis_of(axis, count) for axis in axes.ravel()]
    require(len(set(found)) == len(found), f"the axes {axes.tolist()} name a dimension twice")
    return found


def least_rank(value: Shaped, wanted: int, role: str) -> None:
    require(value.ndim >= wanted, f"{role} must have rank {wanted} or more, but has the shape {list(value.shape)}")


def scalars(**values: Shaped) -> None:
    for role, value in values.items():
        rank(value, 0, role)


def count(value: Array, role: str) -> int:
    rank(value, 0, role)
    return sizes(value.reshape(1), role)[0]


def one_of(value: object, choices: Sequence[object], role: str) -> None:
    require(value in choices, f"{role} is {value}, but must be {' or '.join(map(str, choices))}")


def dimensions(values: Array, role: str = "the shape") -> Dims:
    rank(values, 1, role)
    require((values >= 0).all(), f"{role} {values.tolist()} holds a negative size")
    limits.RANK.check(len(values))
    return tuple(values.tolist())


def sizes(values: Array, role: str = "the shape") -> Dims:
    """Dimensions from a vector, refused before an array of that size is made."""
    dims = dimensions(values, role)
    limits.MEMORY.check(math.prod(dims))
    return dims


def permutation(values: Array, count: int) -> list[int]:
    rank(values, 1, "the permutation")
    order = [axis_of(axis, count) for axis in values]
    require(sorted(order) == list(range(count)), f"{values.tolist()} is no permutation of {count} dimensions")
    return order


def widths(value: Shaped, paddings: Array, mode: str = "CONSTANT") -> list[list[int]]:
    shape(paddings, (value.ndim, 2), "the paddings")
    require(mode in ("CONSTANT", "REFLECT", "SYMMETRIC"), f"there is no mode '{mode}'")
    sizes(paddings.sum(1) + np.array(value.shape, np.int64))
    most: Array | float = np.inf
    if mode != "CONSTANT":
        unrepeated = 1 if mode == "REFLECT" else 0  # A reflection leaves the edge out.
        most = np.maximum(np.reshape(value.shape, (-1, 1)) - unrepeated, 0)
    require(((paddings >= 0) & (paddings <= most)).all(), f"the paddings {paddings.tolist()} are negative or too wide")
    return paddings.tolist()


def split_ends(length: int, given: Array | None, count: int) -> list[int]:
    """With no sizes given, the parts are equal. One size may be -1, for the rest."""
    parts = [length // max(count, 1)] * count if given is None else given.tolist()
    parts = [length - sum(parts) - 1 if size == -1 and parts.count(-1) == 1 else size for size in parts]
    fits = len(parts) == count > 0 and sum(parts) == length and min(parts) >= 0
    require(fits, f"a dimension of size {length} does not split into {count} parts of sizes {parts}")
    return np.cumsum(parts).tolist()


def channel_axis(value: Shaped, data_format: str) -> int:
    least_rank(value, 2, "the value")
    return 1 if data_format.startswith("NC") else int(value.ndim - 1)


def image_channel_axis(value: Shaped, data_format: str) -> int:
    """Of an image or a volume."""
    one_of(data_format, ("NDHWC", "NCDHW") if value.ndim == 5 else ("NHWC", "NCHW"), "data_format")
    return channel_axis(value, data_format)


def bias_dims(value: Shaped, bias: Shaped, data_format: str) -> Dims:
    axis = channel_axis(value, data_format)
    shape(bias, value.shape[axis : axis + 1], "the bias")
    return (bias.size, *[1] * (value.ndim - 1 - axis))


def matrices(a: Shaped, b: Shaped, turned: tuple[bool, bool], op: str) -> None:
    """Only the ops from BatchMatMulV2 on broadcast their batches."""
    for each in (a, b):
        require(
            each.ndim >= 2 if op.startswith("Batch") else each.ndim == 2,
            f"the shape {list(each.shape)} is not a matrix's",
        )
    require(op != "BatchMatMul" or a.shape[:-2] == b.shape[:-2], "the batch dimensions differ")
    left = a.shape[-2] if turned[0] else a.shape[-1]
    right = b.shape[-1] if turned[1] else b.shape[-2]
    require(left == right, f"the contracted dimensions differ in size: {left} and {right}")


def strided_index(begin: Array, end: Array, strides: Array, masks: Mapping[str, int]) -> tuple[IndexItem, ...]:
    """A strided slice as NumPy would write it."""
    rank(begin, 1, "begin")
    require(
        begin.shape == end.shape == strides.shape and strides.all(),
        "begin, end and strides must be alike, with no stride of 0",
    )

    def item(place: int, start: int, stop: int, step: int) -> IndexItem:
        def marks(name: str) -> bool:
            return bool(masks.get(f"{name}_mask", 0) >> place & 1)

        if marks("ellipsis"):
            return ...
        if marks("new_axis"):
            return None
        if marks("shrink_axis"):
            return start
        first = None if marks("begin") else start
        limit = None if marks("end") else stop
        return slice(first, limit, step)

    return tuple(map(item, range(len(begin)), begin.tolist(), end.tolist(), strides.tolist()))


def fits_slice(value: Shaped, whole: Shaped, index: BasicIndex) -> None:
    dims = np.broadcast_to(False, whole.shape)[index].shape
    fits = value.ndim <= len(dims) and all(a in (1, b) for a, b in zip(value.shape[::-1], dims[::-1], strict=False))
    require(fits, f"the value's shape is {list(value.shape)}, but the slice's is {list(dims)}")


def updates(value: Shaped, indices: Shaped, given: Shaped, is_nd: bool) -> None:
    has_index_vectors = is_nd and indices.ndim > 0
    depth = indices.shape[-1] if has_index_vectors else 1
    cause = f"the indices reach deeper than the shape {list(value.shape)}"
    require(has_index_vectors == is_nd and depth <= value.ndim, cause)
    if given.ndim or is_nd:
        positions = indices.shape[:-1] if is_nd else indices.shape
        shape(given, positions + value.shape[depth:], "the updates")


def split_element(value: Shaped, lengths: Array, size: int) -> Dims:
    """The shape of each element that a TensorArray of this size splits the value into."""
    rank(lengths, 1, "the lengths")
    require(len(lengths) == size, f"there are {len(lengths)} split lengths, but the TensorArray's size is {size}")
    require(
        value.ndim and lengths.sum() == value.shape[0],
        f"the split lengths do not add up to the rows of {list(value.shape)}",
    )
    require(len(set(lengths.tolist())) <= 1, f"the split lengths {lengths.tolist()} are not all equal")
    return (int(lengths[0]) if size else 0, *value.shape[1:])


def can_broadcast(a: Shaped, b: Shaped) -> bool:
    return all(1 in pair or pair[0] == pair[1] for pair in zip(a.shape[::-1], b.shape[::-1], strict=False))
