"""What to implement next: each step is the one that unlocks most cases, once the steps before it are done."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from reports.blame import op_of
from reports.coverage.table import Level, Table
from reports.results import Lack, LackKind, Result, Status

_MOST_STEPS = 20


@dataclass(frozen=True)
class Step:
    lack: Lack
    unlocks: int  # Cases that then lack nothing.
    needed_by: int


def next_steps(results: Sequence[Result], table: Table) -> list[Step]:
    every = list(filter(None, (frozenset(_lacks_of(result, table)) for result in results)))
    # No work on the backend unlocks a program that has no form in its dialect.
    waiting = Counter(lacks for lacks in every if all(lack.kind != LackKind.NO_FORM for lack in lacks))
    needed_by = Counter(lack for lacks in every for lack in lacks)
    steps: list[Step] = []
    while waiting and len(steps) < _MOST_STEPS:
        best = _best(waiting)
        steps.append(Step(best, waiting[frozenset([best])], needed_by[best]))
        left: Counter[frozenset[Lack]] = Counter()
        for lacks, count in waiting.items():
            left[lacks - {best}] += count
        del left[frozenset()]
        waiting = left
    return steps


def _best(waiting: Counter[frozenset[Lack]]) -> Lack:
    """Between two that unlock as many, the one that brings more cases nearer."""
    nearer: dict[Lack, float] = {}
    for lacks, count in waiting.items():
        for lack in lacks:
            nearer[lack] = nearer.get(lack, 0.0) + count / len(lacks)
    return max(sorted(nearer), key=lambda lack: (waiting[frozenset([lack])], round(nearer[lack], 6)))


def _lacks_of(result: Result, table: Table) -> list[Lack]:
    if result.behaviour != Status.UNSUPPORTED:
        return result.lacks
    return [lack_of(pair, table) for pair in table.blamed.get(result.case, ())]


def lack_of(pair: str, table: Table) -> Lack:
    """Of an op and a type that the backend does not fully have: the widest thing that is missing."""
    op = op_of(pair)
    type_name = pair.partition("/")[2]
    if type_name and type_name not in table.types_with_support:
        return Lack(LackKind.TYPE, type_name)
    if not any(cell.passed for cell in table.rows.get(op, {}).values()):
        return Lack(LackKind.OP, op)
    if table.level(op, type_name) == Level.PARTIAL:
        return Lack(LackKind.REST_OF_OP, op)
    return Lack(LackKind.OP_ON_TYPE, pair)
