"""All that a conformance statement says, before it is put on a page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from reference.base.errors import counted
from reference.ir.module import Dialect
from reports.blame import op_of
from reports.causes import by_cause
from reports.coverage.ranking import Step, next_steps
from reports.coverage.table import Level, Table, table_of
from reports.extent import Fact, extent_of
from reports.results import Lack, Result, Status
from reports.runs import Run


@dataclass(frozen=True)
class Shortfall:
    """Cases that reached the backend and did not pass, for one reason."""

    cases: int
    behaviour: str
    ops: list[str]
    reason: str
    is_listed: bool  # In the expectations.
    example: str


@dataclass(frozen=True)
class ProgramNeeds:
    program: str
    lacks: list[Lack] = field(default_factory=list)
    # The "op/type" pairs that the backend has, but on which this program may still go wrong.
    partial: list[str] = field(default_factory=list)
    untested: list[str] = field(default_factory=list)
    problem: str = ""  # Why it could not be read.

    @property
    def text(self) -> str:
        if self.problem:
            return f"cannot be read: {self.problem}"
        parts = [f"needs {', '.join(map(str, self.lacks))}" if self.lacks else "needs nothing that is missing"]
        for heading, pairs in (("only partly there", self.partial), ("not tested", self.untested)):
            if pairs:
                parts.append(f"{heading}: {', '.join(pair.replace('/', ' on ') for pair in pairs)}")
        return "; ".join(parts)


@dataclass(frozen=True)
class Statement:
    run: Run
    table: Table
    spec_ops: Sequence[str]
    steps: list[Step]
    shortfalls: list[Shortfall]
    programs: Sequence[ProgramNeeds] = ()

    @property
    def headline(self) -> str:
        counts = Counter(map(self.table.level_of_op, self.spec_ops))
        levels = ", ".join(f"{counts[level]} {level}" for level in Level if counts[level])
        types = counted(len(self.table.types_with_support), "type")
        return f"Of the {len(self.spec_ops)} ops of {self.table.dialect.value}, on {types}: {levels}"

    @property
    def facts(self) -> list[Fact]:
        run = self.run
        digests = {"Support": run.setup.support, "Profile": run.setup.profile, "Expectations": run.setup.expectations}
        facts = [Fact("Backend", run.title)]
        if run.setup.options:
            facts.append(Fact("Options", " ".join(f"{key}={value}" for key, value in run.setup.options.items())))
        facts.append(Fact("Suite", f"hlo-conformance {run.setup.suite_version}"))
        facts.append(Fact("Run on", run.date))
        facts.append(Fact("Gate", "holds" if run.gate_holds else f"does not hold: {run.gate_problem}"))
        facts.append(Fact("Passed", counted(sum(bool(each.sent) for each in _passes(run)), "case")))
        for label, text in extent_of(run):
            facts.append(Fact(label, f"{text} (SHA-256 {digests[label]}…)" if digests.get(label) else text))
        if run.support:
            most = run.support.max_rank
            rank = "any rank" if most is None else f"ranks up to {most}"
            facts.append(Fact("Shapes", f"{rank}, {'static or dynamic' if run.support.dynamic_shapes else 'static'}"))
        return facts

    @property
    def caveats(self) -> list[str]:
        found = []
        scope = self.run.scope
        if scope and (scope.source or scope.planned < scope.known):
            found.append("This run had only some of the built-in cases. Each mark speaks of those alone.")
        other = sum(each.dialect not in (None, self.table.dialect) for each in self.run.results)
        if other:
            found.append(f"It leaves out {counted(other, 'case')} that the backend read in the other dialect.")
        unplaced = sum(not pairs for pairs in self.table.blamed.values())
        if unplaced:
            found.append(f"For {counted(unplaced, 'case')} that did not pass, no one op could be blamed.")
        return found + self.run.warnings


def _passes(run: Run) -> list[Result]:
    return [result for result in run.results if result.behaviour == Status.PASS]


def statement_of(run: Run, dialect: Dialect, spec_ops: Sequence[str]) -> Statement:
    table = table_of(run, dialect, spec_ops)
    return Statement(run, table, spec_ops, next_steps(run.results, table), _shortfalls(run, table))


def _shortfalls(run: Run, table: Table) -> list[Shortfall]:
    found = []
    for status, cause, members in by_cause([each for each in run.results if each.case in table.blamed], run.results):
        behaviours = " or ".join(sorted({each.behaviour for each in members}))
        ops = Counter(op_of(pair) for each in members for pair in table.blamed[each.case])
        names = [op for op, _ in ops.most_common()]
        found.append(Shortfall(len(members), behaviours, names, cause, status == Status.XFAIL, members[0].case))
    return found
