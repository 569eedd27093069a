"""Diagonals and bands of matrices."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from reference.graph import checks
from reference.graph.record import lowering
from reference.graph.selections import take
from reference.ir.element_types import Array, Kind
from reference.ir.shapes import Dims
from reference.transforms.tensors import Tensor, constant, full, iota, where

_MAIN = np.array(0)
_INFERRED = np.array(-1)


def _limits(k: Array) -> tuple[int, int]:
    checks.require(k.ndim <= 1 and k.size in (1, 2) and k.flat[0] <= k.flat[-1], f"k is {k}, but must be a range")
    return int(k.flat[0]), int(k.flat[-1])


def _band(matrix: Dims, k: Array, align: str) -> tuple[Array, Dims]:
    """For each element of a matrix, its place among the packed diagonals or -1; and the dimensions of those."""
    checks.one_of(align, ("LEFT_RIGHT", "RIGHT_LEFT", "LEFT_LEFT", "RIGHT_RIGHT"), "align")
    (low, high) = _limits(k)
    (rows, columns) = checks.sizes(np.array(matrix))
    longest = min(rows + min(high, 0), columns - max(low, 0))
    i, j = np.indices(matrix)
    d = j - i
    is_right = np.where(d >= 0, align.startswith("RIGHT"), align.endswith("RIGHT"))
    offset = is_right * (longest - np.minimum(rows + np.minimum(d, 0), columns - np.maximum(d, 0)))
    places = np.where((low <= d) & (d <= high), (high - d) * longest + offset + np.minimum(i, j), -1)
    return places, (longest,) if low == high else (high - low + 1, longest)


def _check_inside(x: Tensor, k: Array) -> None:
    checks.least_rank(x, 2, "the input")
    rows, columns = x.shape[-2:]
    checks.require(all(not d or -rows < d < columns for d in _limits(k)), f"k is {k}, outside {rows} by {columns}")


def _picked(x: Tensor, rank: int, places: Array, otherwise: Tensor) -> Tensor:
    """The places count through the last `rank` dimensions."""
    batch = x.shape[: x.ndim - rank]
    flat = x.reshape(*batch, math.prod(x.shape[len(batch) :]))
    return where(constant(places >= 0), take(flat, constant(places.clip(0).astype(np.int32)), len(batch)), otherwise)


def _with_diagonals(x: Tensor, diagonals: Tensor, k: Array, align: str) -> Tensor:
    places, packed = _band(x.shape[-2:], k, align)
    checks.shape(diagonals, x.shape[:-2] + packed, "the diagonals")
    return _picked(diagonals, len(packed), places, x)


def set_diagonals(x: Tensor, diagonals: Tensor, k: Array, *, align: str = "RIGHT_LEFT") -> Tensor:
    _check_inside(x, k)
    return _with_diagonals(x, diagonals, k, align)


def diagonals_of(x: Tensor, k: Array, padding: Tensor, *, align: str = "RIGHT_LEFT") -> Tensor:
    _check_inside(x, k)
    checks.scalars(padding_value=padding)
    places, packed = _band(x.shape[-2:], k, align)
    sources = np.full(math.prod(packed), -1)
    sources[places[places >= 0]] = np.flatnonzero(places >= 0)
    return _picked(x, 2, sources.reshape(packed), padding)


def from_diagonals(
    diagonals: Tensor, k: Array, rows: Array, columns: Array, padding: Tensor, *, align: str = "RIGHT_LEFT"
) -> Tensor:
    """A size of -1 is the least that fits; if both are, the matrix is square."""
    checks.scalars(num_rows=rows, num_cols=columns, padding_value=padding)
    (low, high) = _limits(k)
    given = np.array([rows, columns])
    packed_rank = 2 if low < high else 1
    checks.least_rank(diagonals, packed_rank, "the diagonals")
    least = diagonals.shape[-1] + np.array([-min(high, 0), max(low, 0)])
    matrix = checks.sizes(np.where(given == -1, least.max() if (given == -1).all() else least, given))
    return _with_diagonals(padding.broadcast_to(diagonals.shape[:-packed_rank] + matrix), diagonals, k, align)


def _left_aligned(function: Callable[..., Tensor], *inputs: Tensor | Array) -> Tensor:
    return function(*inputs, align="LEFT_LEFT")


for _name, _signature, _function in (
    ("MatrixSetDiag", "T T s32! -> output:T", set_diagonals),
    ("MatrixDiagPart", "T s32! T -> diagonal:T", diagonals_of),
    ("MatrixDiag", "T s32! s32! s32! T -> output:T", from_diagonals),
):
    lowering(f"{_name}V2", _signature)(partial(_left_aligned, _function))
    lowering(f"{_name}V3", _signature)(_function)


@lowering("MatrixDiagPart", "T -> diagonal:T")
def main_diagonal(x: Tensor) -> Tensor:
    return diagonals_of(x, _MAIN, full((), 0, x.type))


@lowering("MatrixDiag", "T -> output:T")
def diagonal_matrix(diagonal: Tensor) -> Tensor:
    return from_diagonals(diagonal, _MAIN, _INFERRED, _INFERRED, full((), 0, diagonal.type))


@lowering("Diag", "T -> output:T", Kind.NUMBER)
def diagonal_tensor(diagonal: Tensor) -> Tensor:
    checks.least_rank(diagonal, 1, "the diagonal")
    return diagonal_matrix(diagonal.reshape(diagonal.size)).reshape(*diagonal.shape * 2)


@lowering("DiagPart", "T -> diagonal:T", Kind.NUMBER)
def tensor_diagonal(x: Tensor) -> Tensor:
    checks.least_rank(x, 2, "the input")
    half = x.shape[: x.ndim // 2]
    checks.shape(x, half * 2, "the input")
    return main_diagonal(x.reshape(math.prod(half), math.prod(half))).reshape(*half)


@lowering("MatrixBandPart", "T Tindex Tindex -> band:T")
def band_part(x: Tensor, below: Tensor, above: Tensor) -> Tensor:
    """A negative width keeps its whole triangle."""
    checks.least_rank(x, 2, "the input")
    checks.scalars(num_lower=below, num_upper=above)
    offset = iota(x.shape[-2:], 1, below.type) - iota(x.shape[-2:], 0, below.type)
    return where(((below < 0) | (-offset <= below)) & ((above < 0) | (offset <= above)), x, 0)
