"""`conformance coverage`: a statement from a run's report, and what given programs still need."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cases.case import Case
from cases.stablehlo.spec import SPEC_OPS
from conformance.delivery.errors import ConversionError
from conformance.gate.needs import needs_of
from conformance.gate.reach import lacks_for_needs
from conformance.gate.suite import Suite
from reference import Error
from reference.formats.op_names import known_ops
from reference.ir.module import Dialect
from reports.coverage.ranking import lack_of
from reports.coverage.statement import ProgramNeeds, Statement, statement_of
from reports.coverage.table import Level
from reports.results import Lack, LackKind
from reports.runs import Run
from reports.stored import load_run


def statement_for(report: Path, programs: Sequence[Path], dialect: Dialect | None) -> Statement:
    run = load_run(report)
    if run.why_unfinished:
        raise Error(f"there can be no statement, since {run.why_unfinished}", str(report))
    if not run.date:
        raise Error("this report is too old to say which ops reached the backend; run the cases again", str(report))
    dialect = dialect or _dialect_read(run)
    statement = statement_of(run, dialect, SPEC_OPS if dialect is Dialect.STABLEHLO else known_ops(dialect))
    cases = Suite.of(programs).cases if programs else []
    return replace(statement, programs=[_needs_of_program(case, statement) for case in cases])


def _dialect_read(run: Run) -> Dialect:
    counts = Counter(result.dialect for result in run.results if result.dialect)
    if run.support and (counts[run.support.dialect] or not counts):
        return run.support.dialect
    return max((Dialect.STABLEHLO, Dialect.HLO), key=lambda each: counts[each])


def _needs_of_program(case: Case, statement: Statement) -> ProgramNeeds:
    table = statement.table
    support = statement.run.support
    # A backend that is sent CHLO's ops needs those, and not what they are made of.
    keeps_chlo = any(op.startswith("chlo.") for op in table.rows)
    try:
        needs = needs_of(case.load(), table.dialect, keeps_chlo)
    except ConversionError:
        return ProgramNeeds(case.id, [Lack(LackKind.NO_FORM, table.dialect.value)])
    except Error as error:
        return ProgramNeeds(case.id, problem=str(error))
    is_declared = support is not None and support.dialect is table.dialect
    if support and is_declared:
        lacks = set(lacks_for_needs(needs, support))
    else:
        lacks = {Lack(LackKind.TYPE, name) for name in needs.types.difference(table.types_with_support)}
    partial = []
    untested = []
    for use in sorted(needs.uses):
        if support and is_declared and not support.has(*use):
            continue
        match table.level(*use):
            case Level.NONE:
                lacks.add(lack_of(str(use), table))
            case Level.PARTIAL:
                partial.append(str(use))
            case Level.UNTESTED:
                untested.append(str(use))
    return ProgramNeeds(case.id, sorted(lacks), partial, untested)
