"""Sort and topk."""

from cases.contexts.ops import values
from cases.contexts.ops.record import USUAL, Operands, Subject
from cases.contexts.transforms.record import Need
from reference.ir.element_types import Kind
from reference.ir.shapes import ArrayShape
from reference.transforms.tensors import S32, Tensor, hlo, iota, region


def _sort_rows(new: Operands, *, length: int = 11, batch: int = 3) -> Tensor:
    less = region("less", lambda a, b: a < b, *[ArrayShape(new.type)] * 2)
    return hlo("sort", new.of(batch, length), dimensions=[1], is_stable=True, to_apply=less)


def _sort_columns_by_key(new: Operands, *, length: int = 11, batch: int = 3) -> list[Tensor]:
    """Downward, with many ties."""
    greater = region("greater", lambda a, b, *_: a > b, *[ArrayShape(new.type)] * 4)
    keys = new.of(length, batch, maker=values.terms(1))
    return hlo("sort", keys, new.of(length, batch), dimensions=[0], is_stable=True, to_apply=greater)


def _argsort(new: Operands, *, length: int = 11, batch: int = 3) -> list[Tensor]:
    less = region("less", lambda a, b, *_: a < b, *[ArrayShape(new.type)] * 2, *[ArrayShape(S32)] * 2)
    x = new.of(batch, length)
    return hlo("sort", x, iota(x.shape, 1), dimensions=[1], is_stable=True, to_apply=less)


def _top_few(new: Operands, *, length: int = 11, batch: int = 3) -> list[Tensor]:
    return hlo("topk", new.of(batch, length), k=min(length, 4), largest=True)


def _top_half(new: Operands, *, length: int = 11, batch: int = 3) -> list[Tensor]:
    return hlo("topk", new.of(batch, 2, length), k=length - length // 2, largest=True)


def _top_one(new: Operands, *, length: int = 11) -> list[Tensor]:
    return hlo("topk", new.of(length), k=1, largest=True)


_UNFUSED = USUAL & ~Need.FUSION
_ORDERED = Kind.BITS | Kind.FLOAT
SUBJECTS = [
    Subject("sort", [_sort_rows, _sort_columns_by_key, _argsort], _UNFUSED | Need.PAIR | Need.FEEDBACK, _ORDERED),
    Subject("topk", [_top_few, _top_half, _top_one], _UNFUSED, Kind.INTEGER | Kind.FLOAT),
]
