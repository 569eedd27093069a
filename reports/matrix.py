"""Results by op and type."""

from collections import Counter
from dataclasses import dataclass

from reference.ir.element_types import BY_NAME
from reports.results import BREAKS_GATE, STATUSES, Status
from reports.runs import Run

# A cell shows the first of these that any of its cases has.
_PRECEDENCE = (*BREAKS_GATE, Status.XFAIL, Status.INCONCLUSIVE, Status.PASS, Status.UNSUPPORTED, Status.SKIP)


@dataclass
class Cell:
    counts: Counter[Status]
    breaking: int = 0  # How many of its cases break the gate.

    @property
    def status(self) -> Status:
        return next(status for status in _PRECEDENCE if self.counts[status])

    @property
    def text(self) -> str:
        return ", ".join(f"{self.counts[status]:,} {status}" for status in STATUSES if self.counts[status])


@dataclass(frozen=True)
class Matrix:
    types: list[str]
    rows: dict[str, dict[str, Cell]]  # By op, the worst first.


def matrix_of(run: Run) -> Matrix:
    rows: dict[str, dict[str, Cell]] = {}
    for result in run.results:
        row = rows.setdefault(result.op, {})
        if result.type not in row:
            row[result.type] = Cell(Counter())
        row[result.type].counts[result.status] += 1
        row[result.type].breaking += run.is_broken_by(result)

    def rank(op: str) -> tuple[int, bool]:
        cells = rows[op].values()
        return -sum(cell.breaking for cell in cells), not any(cell.counts[Status.XFAIL] for cell in cells)

    seen = {result.type for result in run.results}
    types = [name for name in BY_NAME if name in seen] + sorted(seen - set(BY_NAME))
    return Matrix(types, {op: rows[op] for op in sorted(rows, key=rank)})
