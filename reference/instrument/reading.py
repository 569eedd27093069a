"""From the arrays that a copy returned back to its cuts, in the order that a run meets them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, Protocol, TypeAlias

import numpy as np

from reference.instrument.loop_records import LoopRecordOverflow
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import leaves, unflatten

# The cuts that a run met, in order: each as its instruction in the marked copy, and the backend's value.
Met: TypeAlias = Iterator[tuple[Instruction, Any]]
# It takes its own records from the iterator, and leaves the rest.
Reader: TypeAlias = Callable[[Iterator[Array]], Met]


class Readable(Protocol):
    """A recording computation."""

    @property
    def records(self) -> Sequence[Instruction]: ...

    def read(self, records: Iterator[Array]) -> Met: ...


def read_cut(mark: Instruction, records: Iterator[Array]) -> Met:
    arrays = islice(records, len(leaves(mark.shape)))
    (value,) = unflatten([mark.shape], arrays)
    yield mark, value


def read_loop(goes_on: Instruction, body: Readable, capacity: int, records: Iterator[Array]) -> Met:
    """`goes_on` marks the loop's condition, whose answers follow from the number of trips."""
    trips, *loop_records = islice(records, 1 + len(body.records))
    for trip in range(min(int(trips), capacity)):
        yield goes_on, np.asarray(True)
        yield from body.read(rows[trip, ...] for rows in loop_records)
    if trips > capacity:
        raise LoopRecordOverflow
    yield goes_on, np.asarray(False)


def read_branches(branches: Sequence[Readable], records: Iterator[Array]) -> Met:
    choice = next(records)
    by_branch = [list(islice(records, len(branch.records))) for branch in branches]
    taken = _branch_taken(choice, len(branches))
    yield from branches[taken].read(iter(by_branch[taken]))


def _branch_taken(choice: Array, branches: int) -> int:
    """The true branch comes first. An index that is out of range takes the last."""
    if choice.dtype == bool:
        return 0 if choice else 1
    index = int(choice)
    return index if 0 <= index < branches else branches - 1
