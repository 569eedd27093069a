"""`conformance coverage`: a conformance statement, and what to implement next."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tabulate import tabulate

from conformance.backends import load_files
from conformance.cli import flags
from conformance.gate.support_file import DIALECTS
from conformance.tools.coverage import statement_for
from reference import Error
from reports.coverage.statement import Statement
from reports.coverage.writing import PAGE, write_statement
from reports.stored import RESULTS
from reports.text import one_line, printable

_MOST_STEPS_SHOWN = 10


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("run", type=Path, metavar="REPORT", help="the folder that `run`, `check` or `merge` wrote")
    add("paths", nargs="*", type=Path, metavar="PATH", help="programs: list all that each still needs")
    add("--dialect", type=str.lower, choices=DIALECTS, help="whose ops to list (default: what the backend read)")
    flags.add_report(parser, "conformance-coverage")
    flags.add_load(parser)


def execute(options: Namespace) -> int:
    if (options.report / RESULTS).exists():
        raise Error("this folder holds a run's report, whose page would be lost; name another", str(options.report))
    load_files(options.load)
    statement = statement_for(options.run, options.paths, DIALECTS.get(options.dialect))
    write_statement(statement, options.report)
    print(_summary(statement))
    print(f"Statement: {printable(str(options.report / PAGE))}")
    return 2 if any(program.problem for program in statement.programs) else 0


def _summary(statement: Statement) -> str:
    parts = []
    if statement.programs:
        parts.append("\n".join(f"{one_line(each.program)}: {one_line(each.text, 4000)}" for each in statement.programs))
    elif statement.steps:
        rows = [[one_line(str(step.lack)), step.unlocks, step.needed_by] for step in statement.steps]
        headings = ["implement next", "cases unlocked", "cases that need it"]
        parts.append(tabulate(rows[:_MOST_STEPS_SHOWN], headings, disable_numparse=[0], intfmt=","))
    lines = [f"warning: {one_line(caveat, 600)}" for caveat in statement.caveats]
    if not statement.run.gate_holds:
        lines.append(f"warning: the run's gate does not hold: {one_line(statement.run.gate_problem)}")
    parts.append("\n".join([*lines, f"{one_line(statement.run.title)}. {statement.headline}."]))
    return "\n\n".join(parts)
