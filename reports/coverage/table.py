"""How well a backend has each op on each type, by the cases in which that op reached it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from reference.formats.op_names import FREE_OPS, record_for
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, STABLEHLO_TYPES
from reference.ir.module import Dialect
from reports.blame import Suspects, hlo_name, op_of, ops_sent, working_pairs
from reports.causes import cause_of
from reports.declared import QUANTIZED
from reports.results import FAILURES, WRONG_ANSWERS, Result, Status
from reports.runs import Run


class Level(StrEnum):
    FULL = "full"
    PARTIAL = "partial"
    NONE = "none"
    UNTESTED = "untested"  # The backend may have it, but no case of the run tried it.


@dataclass
class Cell:
    """One op on one type. A case that did not pass counts only against the op that it is blamed on."""

    passed: int = 0
    failed: int = 0
    declined: int = 0
    inconclusive: int = 0
    is_left_out: bool = False  # By the support file.
    error_ulps: float | None = None  # The largest, in the cases that have no other op.

    @property
    def level(self) -> Level:
        if self.passed:
            return Level.PARTIAL if self.failed or self.declined or self.inconclusive else Level.FULL
        return Level.NONE if self.failed or self.declined or self.is_left_out else Level.UNTESTED


@dataclass
class Table:
    dialect: Dialect
    rows: dict[str, dict[str, Cell]]  # By op, and then by each type that the op takes.
    # For each case that reached the backend and did not pass, its "op/type" pairs that are blamed. There may be none.
    blamed: dict[str, list[str]] = field(default_factory=dict)

    def level(self, op: str, type_name: str) -> Level:
        cell = self.rows.get(op, {}).get(type_name)
        return cell.level if cell else Level.UNTESTED

    def level_of_op(self, op: str) -> Level:
        """On the types that the backend has at all."""
        levels = {cell.level for name, cell in self.rows.get(op, {}).items() if name in self.types_with_support}
        tested = levels - {Level.UNTESTED}
        if len(tested) > 1:
            return Level.PARTIAL
        if tested or levels:
            return next(iter(tested or levels))
        return Level.NONE

    @property
    def types(self) -> list[str]:
        return [name for name in (*BY_NAME, QUANTIZED) if any(name in row for row in self.rows.values())]

    @cached_property
    def types_with_support(self) -> list[str]:
        return [name for name in self.types if any(name in row and row[name].passed for row in self.rows.values())]


def table_of(run: Run, dialect: Dialect, ops: Sequence[str]) -> Table:
    """`ops` get a row whether or not they were sent."""
    results = [result for result in run.results if result.dialect is dialect and result.sent]
    table = Table(dialect, {op: {name: Cell() for name in _types_taken(op, dialect)} for op in ops})

    def cell_for(pair: str) -> Cell:
        op, _, type_name = pair.partition("/")
        return table.rows.setdefault(op, {}).setdefault(type_name, Cell())

    blame = _Blame(results)
    for result in results:
        for pair in result.sent:
            cell_for(pair).passed += result.behaviour == Status.PASS
        if _measures_one_op(result):
            cell = cell_for(working_pairs(result)[0])
            cell.error_ulps = max(cell.error_ulps or 0.0, result.error_ulps or 0.0)
        if result.behaviour == Status.PASS:
            continue
        table.blamed[result.case] = blame.pairs_for(result)
        for cell in map(cell_for, table.blamed[result.case]):
            cell.failed += result.behaviour in FAILURES
            cell.declined += result.behaviour == Status.UNSUPPORTED
            cell.inconclusive += result.behaviour == Status.INCONCLUSIVE
    _mark_what_is_left_out(table, run)
    return table


def _measures_one_op(result: Result) -> bool:
    """An op between two types has no one cell for its error, and one that only moves data has no error."""
    if result.error_ulps is None or not result.is_one_op or len(working_pairs(result)) != 1:
        return False
    record = record_for(op_of(working_pairs(result)[0]), result.dialect or Dialect.HLO)
    return record is not None and not record.only_moves


def _mark_what_is_left_out(table: Table, run: Run) -> None:
    if run.support and run.support.dialect is table.dialect:
        for op, row in table.rows.items():
            for name, cell in row.items():
                is_free = op in FREE_OPS[table.dialect] and name in run.support.types
                cell.is_left_out = not is_free and not run.support.has(op, name)


def _types_taken(op: str, dialect: Dialect) -> list[str]:
    record = record_for(op, dialect)
    elements = ARRAY_TYPES if dialect is Dialect.HLO else (*ARRAY_TYPES, *STABLEHLO_TYPES)
    return [element.name for element in elements if record is None or record.takes(element)]


class _Blame:
    def __init__(self, results: Sequence[Result]) -> None:
        self._results = results
        self._passing = {pair for result in results if result.behaviour == Status.PASS for pair in result.sent}
        self._troubles = {result.case: _trouble_of(result) for result in results if result.behaviour != Status.PASS}
        self._suspects: dict[str, Suspects] = {}

    def pairs_for(self, result: Result) -> list[str]:
        if len(ops_sent(result)) == 1:
            # If it is declined, the reason may be one end of a conversion, or a constant.
            return self._never_passing(result) or working_pairs(result)
        subject = [pair for pair in result.sent if hlo_name(op_of(pair), result.dialect) == result.op]
        suspects = self._suspects_of(self._troubles[result.case])
        on_its_own = suspects.on_its_own(result)
        if result.behaviour in WRONG_ANSWERS:
            likeliest = suspects.likeliest(result)
            return [pair for pair in subject if pair in on_its_own] or ([likeliest] if likeliest else subject)
        return self._never_passing(result) or on_its_own or subject

    def _never_passing(self, result: Result) -> list[str]:
        if result.behaviour != Status.UNSUPPORTED:
            return []
        return [pair for pair in result.sent if pair not in self._passing]

    def _suspects_of(self, trouble: str) -> Suspects:
        if trouble not in self._suspects:
            self._suspects[trouble] = Suspects(self._results, lambda each: self._troubles.get(each.case) == trouble)
        return self._suspects[trouble]


def _trouble_of(result: Result) -> str:
    """Cases that are declined in the same words are most likely declined for the same op."""
    if result.behaviour in WRONG_ANSWERS:
        return "wrong"
    if result.behaviour in (Status.UNSUPPORTED, Status.ERROR):
        return cause_of(replace(result, status=result.behaviour))
    return result.behaviour
