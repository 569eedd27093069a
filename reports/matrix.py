"""Results by op and type, in one table for each kind of subject."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, StrEnum

from reference.ir.element_types import BY_NAME
from reports.accuracy import badness, figure, swept_types
from reports.results import STATUSES, Result, Status, Sweep
from reports.runs import Run

SEVERAL_OPS = "several ops"
_MOST_COUNTED = 99


class Subject(StrEnum):
    HLO = "HLO and StableHLO ops"
    TENSORFLOW = "TensorFlow ops"
    MODEL = "Models and layers"
    LIBRARY = "Functions of JAX's libraries"
    PROGRAM = "Other programs"


# The ids of these families have a program's name where others have an op's.
_FAMILIES = {"models": Subject.MODEL, "layers": Subject.MODEL, "library": Subject.LIBRARY}


class Mark(Enum):
    """What a cell shows, the worst first."""

    BREAKING = ("bad", "✕", "breaks the gate")
    EXPECTED = ("xfail", "≈", "expected failure")
    INCONCLUSIVE = ("inconclusive", "?", "inconclusive")
    PARTLY_DECLINED = ("partly", "◐", "some passed, some declined")
    PASSED = ("pass", "✓", "all that ran passed")
    DECLINED = ("unsupported", "–", "declined")  # noqa: RUF001
    NOT_RUN = ("skip", "·", "not run")

    def __init__(self, style: str, sign: str, meaning: str) -> None:
        self.style = style
        self.sign = sign
        self.meaning = meaning


@dataclass
class Cell:
    counts: Counter[Status] = field(default_factory=Counter)
    breaking: int = 0  # How many of its cases break the gate.
    refused: int = 0  # Invalid programs that passed by being refused. The backend never saw them.
    sweep: Sweep | None = None

    @property
    def mark(self) -> Mark:
        counts = self.counts
        if self.breaking:
            return Mark.BREAKING
        if counts[Status.XFAIL]:
            return Mark.EXPECTED
        if counts[Status.INCONCLUSIVE]:
            return Mark.INCONCLUSIVE
        if counts[Status.PASS]:
            return Mark.PARTLY_DECLINED if counts[Status.UNSUPPORTED] else Mark.PASSED
        return Mark.DECLINED if counts[Status.UNSUPPORTED] else Mark.NOT_RUN

    @property
    def label(self) -> str:
        sign = self.mark.sign
        if self.sweep:
            return figure(self.sweep) if self.mark is Mark.PASSED else f"{sign} {figure(self.sweep)}"
        if self.breaking > _MOST_COUNTED:
            return f"{sign}{_MOST_COUNTED}+"
        return f"{sign}{self.breaking}" if self.breaking > 1 else sign

    @property
    def text(self) -> str:
        parts = [f"{self.counts[status]:,} {status}" for status in STATUSES if self.counts[status]]
        if self.refused:
            parts.append(f"{self.refused:,} for the harness alone")
        if self.sweep:
            parts.append(f"largest error {figure(self.sweep)}")
        return ", ".join(parts)


@dataclass(frozen=True)
class Matrix:
    subject: Subject
    types: list[str]
    rows: dict[str, dict[str, Cell]]  # By `row_name`, the worst first.

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows.values() for cell in row.values()]

    @property
    def breaking(self) -> int:
        return sum(cell.breaking for cell in self.cells)


def subject_of(result: Result) -> Subject:
    if not result.op:
        return Subject.PROGRAM
    if result.uses:  # A case file, whose folder may have any name.
        return Subject.HLO
    if result.case.startswith("stablehlo/layers/"):
        return Subject.MODEL
    # Only TensorFlow writes its ops with a capital.
    return _FAMILIES.get(result.family, Subject.TENSORFLOW if result.op[0].isupper() else Subject.HLO)


def row_name(result: Result) -> str:
    """No two tables have the same one, although a library's function may be named like an op."""
    if subject_of(result) in (Subject.MODEL, Subject.LIBRARY):
        return f"{result.family}/{result.op}"
    return result.op or SEVERAL_OPS


def matrices_of(run: Run) -> list[Matrix]:
    tables: dict[Subject, dict[str, dict[str, Cell]]] = {subject: {} for subject in Subject}
    for result in run.results:
        row = tables[subject_of(result)].setdefault(row_name(result), {})
        if result.type not in row:
            row[result.type] = Cell()
        cell = row[result.type]
        if result.must_be_refused and result.status == Status.PASS:
            cell.refused += 1
        else:
            cell.counts[result.status] += 1
        cell.breaking += run.is_broken_by(result)
        cell.sweep = result.sweep
    order = list(dict.fromkeys([*swept_types(run.results), *BY_NAME]))
    return [_matrix(subject, rows, order) for subject, rows in tables.items() if rows]


def _matrix(subject: Subject, rows: dict[str, dict[str, Cell]], order: list[str]) -> Matrix:
    marks = list(Mark)

    def rank(name: str) -> tuple[tuple[float, ...], int, int]:
        cells = rows[name].values()
        worst_sweep = max((badness(cell.sweep) for cell in cells if cell.sweep), default=())
        return worst_sweep, sum(cell.breaking for cell in cells), -min(marks.index(cell.mark) for cell in cells)

    seen = {name for row in rows.values() for name in row}
    types = [name for name in order if name in seen] + sorted(seen.difference(order))
    return Matrix(subject, types, {name: rows[name] for name in sorted(rows, key=rank, reverse=True)})
