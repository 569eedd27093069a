"""The ops that rearrange elements by a fixed pattern."""

from cases.contexts.ops.record import USUAL, Operands, Subject
from cases.contexts.transforms.record import Need
from reference.ir.shapes import ArrayShape
from reference.transforms.tensors import Tensor, concatenate, hlo, iota


def _broadcast_rows(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo("broadcast", new.of(columns), shape=ArrayShape(new.type, (rows, columns)), dimensions=[1])


def _broadcast_between(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo("broadcast", new.of(rows, 2), shape=ArrayShape(new.type, (rows, columns, 2)), dimensions=[0, 2])


def _reshape(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo("reshape", new.of(rows, columns), shape=ArrayShape(new.type, (columns, 1, rows)))


def _transpose(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows, columns).transpose(1, 0)


def _rotate_axes(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    """A permutation that is not its own inverse."""
    return new.of(rows, 2, columns).transpose(2, 0, 1)


def _reverse(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    return [hlo("reverse", new.of(rows, columns), dimensions=[axis]) for axis in (1, 0)]


def _slice(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows + 1, columns + 2)[1:, 1:-1]


def _strided_slice(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows, columns)[::2, columns // 4 :: 3]


def _pad_edges(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows, columns).pad([(1, 0), (2, 3)], new.of())


def _pad_between(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows, columns).pad([(0, 1, 1), (1, 0, 2)], 0)


def _pad_and_crop(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows + 1, columns + 1).pad([(-1, 2, 0), (2, -1, 1)], new.of())


def _pad_widely(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    """Here the sizes are the padding's."""
    return new.of(2, 3).pad([(rows, 0), (1, columns)], 1)


def _concatenate_columns(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return concatenate([new.of(rows, columns), new.of(rows, 1), new.of(rows, 2)], 1)


def _concatenate_rows(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return concatenate([new.of(rows, columns), new.of(rows, columns)], 0)


def _iota(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    return [iota((rows, columns), axis, new.type) for axis in (1, 0)]


def _copy(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo("copy", new.of(rows, columns))


def _barrier(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    return hlo("opt-barrier", [new.of(rows, columns), new.of(columns)])


SUBJECTS = [
    Subject("broadcast", [_broadcast_rows, _broadcast_between], takes_packed=True),
    Subject("reshape", [_reshape], takes_packed=True),
    Subject("transpose", [_transpose, _rotate_axes], takes_packed=True),
    Subject("reverse", [_reverse], USUAL | Need.FEEDBACK, takes_packed=True),
    Subject("slice", [_slice, _strided_slice], takes_packed=True),
    Subject("pad", [_pad_edges, _pad_between, _pad_and_crop, _pad_widely], takes_packed=True),
    Subject("concatenate", [_concatenate_columns, _concatenate_rows], USUAL | Need.PAIR, takes_packed=True),
    # A narrower type could not count along a long axis.
    Subject("iota", [_iota], Need.FUSION, least_bits=32),
    Subject("copy", [_copy], USUAL | Need.FEEDBACK, takes_packed=True),
    Subject("opt-barrier", [_barrier], USUAL & ~Need.FUSION, takes_packed=True),
]
