"""Ops between replicas. `share` is what one device sends to another, or gets from it."""

from functools import partial

from cases.contexts.ops.folds import fold
from cases.contexts.ops.record import USUAL, Form, Operands, Subject
from cases.contexts.transforms.record import Need
from reference.ir.shapes import ArrayShape
from reference.transforms.tensors import Tensor, hlo

_REDUCERS = ("add", "maximum", "minimum", "multiply")


def _everyone(new: Operands) -> list[list[int]]:
    return [list(range(new.devices))]


def _pairs(new: Operands) -> list[list[int]]:
    """Each is out of order."""
    return [[new.devices - 1 - number, number] for number in range(new.devices // 2)]


def _all_reduce(opcode: str, new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    how = fold(opcode, new.type, new.devices)
    groups = _pairs(new) if opcode == "minimum" else _everyone(new)
    return hlo("all-reduce", new.of(width, share, maker=how.maker), replica_groups=groups, to_apply=how.region)


def _reduce_scatter(opcode: str, new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    how = fold(opcode, new.type, new.devices)
    x = new.of(new.devices * share, width, maker=how.maker)
    shape = ArrayShape(new.type, (share, width))
    return hlo("reduce-scatter", x, shape=shape, replica_groups=_everyone(new), dimensions=[0], to_apply=how.region)


def _reduce_scatter_columns(opcode: str, new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    how = fold(opcode, new.type, 2)
    x = new.of(width, 2 * share, maker=how.maker)
    shape = ArrayShape(new.type, (width, share))
    return hlo("reduce-scatter", x, shape=shape, replica_groups=_pairs(new), dimensions=[1], to_apply=how.region)


def _all_gather(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    shape = ArrayShape(new.type, (new.devices * share, width))
    return hlo("all-gather", new.of(share, width), shape=shape, replica_groups=_everyone(new), dimensions=[0])


def _all_gather_columns(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    shape = ArrayShape(new.type, (width, 2 * share))
    return hlo("all-gather", new.of(width, share), shape=shape, replica_groups=_pairs(new), dimensions=[1])


def _all_to_all(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    return hlo("all-to-all", new.of(new.devices * share, width), replica_groups=_everyone(new), dimensions=[0])


def _all_to_all_columns(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    return hlo("all-to-all", new.of(width, 2 * share), replica_groups=_pairs(new), dimensions=[1])


def _permute_in_a_ring(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    pairs = [(number, (number + 1) % new.devices) for number in range(new.devices)]
    return hlo("collective-permute", new.of(width, share), source_target_pairs=pairs)


def _permute_along_a_line(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    """The last device gets zeros."""
    pairs = [(number + 1, number) for number in range(new.devices - 1)]
    return hlo("collective-permute", new.of(width, share), source_target_pairs=pairs)


def _broadcast(new: Operands, *, share: int = 7, width: int = 3) -> Tensor:
    return hlo("collective-broadcast", new.of(width, share), replica_groups=_pairs(new))


def _subject(opcode: str, *forms: Form, offers: Need = Need.NOTHING) -> Subject:
    return Subject(opcode, forms, USUAL & ~Need.FUSION | offers, is_collective=True, is_costly=True)


SUBJECTS = [
    _subject("all-reduce", *(partial(_all_reduce, opcode) for opcode in _REDUCERS)),
    _subject(
        "reduce-scatter",
        partial(_reduce_scatter, "add"),
        partial(_reduce_scatter_columns, "maximum"),
        partial(_reduce_scatter, "minimum"),
        partial(_reduce_scatter_columns, "multiply"),
    ),
    _subject("all-gather", _all_gather, _all_gather_columns),
    _subject("all-to-all", _all_to_all, _all_to_all_columns, offers=Need.FEEDBACK),
    _subject("collective-permute", _permute_in_a_ring, _permute_along_a_line, offers=Need.FEEDBACK),
    _subject("collective-broadcast", _broadcast),
]
