"""Loops and branches, by the size of what they carry."""

from cases.contexts.ops import values
from cases.contexts.ops.record import USUAL, Operands, Subject
from cases.contexts.transforms.record import Need
from reference.ir.element_types import PRED, Kind
from reference.ir.shapes import ArrayShape
from reference.transforms.tensors import S32, Tensor, constant, hlo, loop, region


def _rotating_state(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    """Two arrays trade places on each trip, so neither can be updated in place."""
    a, b = (new.of(rows, columns, maker=values.terms(8)) for _ in range(2))
    state = [constant(0, S32), a, b]
    return loop(lambda i, a, b: i < 3, lambda i, a, b: [i + 1, b[::-1], a + b], state)[1:]


def _many_trips(new: Operands, *, trips: int = 4) -> Tensor:
    """Each moves one row to the other end."""

    def step(i: Tensor, source: Tensor, target: Tensor) -> list[Tensor]:
        zero = constant(0, S32)
        row = hlo("dynamic-slice", source, i, zero, dynamic_slice_sizes=(1, 2))
        return [i + 1, source, hlo("dynamic-update-slice", target, row, trips - 1 - i, zero)]

    return loop(lambda i, *_: i < trips, step, [constant(0, S32), new.of(trips, 2), new.of(trips, 2)])[2]


def _conditional(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    """Twice, with opposite choices, so that both branches run."""
    a, b = (new.of(rows, columns) for _ in range(2))
    choice = new.of(element=PRED)
    shape = ArrayShape(new.type, a.shape)
    kept = region("kept", lambda x: x, shape)
    turned = region("turned", lambda x: x[::-1, ::-1], shape)
    return [
        hlo("conditional", each, a, b, true_computation=kept, false_computation=turned) for each in (choice, ~choice)
    ]


def _scan(new: Operands, *, columns: int = 7, trips: int = 4) -> list[Tensor]:
    x = new.of(trips, columns, maker=values.terms(trips + 1))
    carry = new.of(columns, maker=values.terms(trips + 1))
    step = region("step", lambda row, total: [total, total + row], *[ArrayShape(new.type, carry.shape)] * 2)
    return hlo("scan", x, carry, dimensions=[0], num_carries=1, to_apply=step)


_UNFUSED = USUAL & ~Need.FUSION
SUBJECTS = [
    Subject("while", [_rotating_state, _many_trips], _UNFUSED, longest={"trips": 1025}, is_costly=True),
    Subject("conditional", [_conditional], _UNFUSED | Need.PAIR, takes_packed=True),
    Subject("scan", [_scan], _UNFUSED, Kind.NUMBER, longest={"trips": 257}, summed=["trips"], is_costly=True),
]
