"""A conformance statement as a page, as Markdown and as JSON."""

import json
from dataclasses import asdict
from pathlib import Path

from reports import write_file
from reports.coverage.statement import Statement
from reports.coverage.table import Cell, Level
from reports.markdown import code, table_text
from reports.templating import template
from reports.text import printable

VERSION = 1
PAGE = "index.html"
MEANINGS = {
    Level.FULL: "every case in which the op reached the backend on that type passed, or is blamed on another op",
    Level.PARTIAL: "some passed, and some failed, were declined or could not be decided",
    Level.NONE: "the backend does not declare it, or no case passed",
    Level.UNTESTED: "no case of this run tried it",
}
ACCURACY = (
    "A figure is the largest error measured on the op alone, in ULPs: steps between neighbouring values of the type. "
    "It leaves out subnormals, infinities and NaNs, which are judged but have no such distance."
)
_MOST_OPS_NAMED = 4


def write_statement(statement: Statement, folder: Path) -> None:
    write_file(folder / "coverage.json", _as_json(statement))
    write_file(folder / "coverage.md", _as_markdown(statement))
    page = template("coverage.html").render(
        statement=statement,
        run=statement.run,
        table=statement.table,
        meanings=MEANINGS,
        accuracy=ACCURACY,
        error_text=_error_text,
        counts_text=_counts_text,
        ops_text=_ops_text,
        other_types=_other_types(statement),
    )
    write_file(folder / PAGE, page)


def _error_text(cell: Cell) -> str:
    if cell.error_ulps is None:
        return ""
    return f"{cell.error_ulps:,.0f}" if 10 <= cell.error_ulps < 1e6 else f"{cell.error_ulps:.2g}"


def _counts_text(cell: Cell) -> str:
    counts = {
        "passed": cell.passed,
        "failed": cell.failed,
        "declined": cell.declined,
        "inconclusive": cell.inconclusive,
    }
    said = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    return said or ("not declared" if cell.is_left_out else "no case")


def _ops_text(ops: list[str]) -> str:
    return ", ".join(ops[:_MOST_OPS_NAMED]) + (", …" if len(ops) > _MOST_OPS_NAMED else "")


def _other_types(statement: Statement) -> list[str]:
    table = statement.table
    return [name for name in table.types if name not in table.types_with_support]


def _as_json(statement: Statement) -> str:
    run = statement.run
    scope = run.scope

    def named(name: str, digest: str) -> dict[str, str] | None:
        return {"name": name, "digest": digest} if name else None

    def cell_record(cell: Cell) -> dict[str, object]:
        counts = {key: value for key, value in asdict(cell).items() if key != "is_left_out"}
        return {"support": cell.level, **counts}

    content = {
        "version": VERSION,
        "backend": run.backend,
        "backend_version": run.backend_version,
        "suite_version": run.setup.suite_version,
        "date": run.date,
        "gate_holds": run.gate_holds,
        "strict": run.setup.strict,
        "support": named(scope.support, run.setup.support) if scope else None,
        "profile": named(scope.profile, run.setup.profile) if scope else None,
        "expectations": named(scope.expectations, run.setup.expectations) if scope else None,
        "caveats": statement.caveats,
        "dialect": statement.table.dialect.value.lower(),
        "ops": {op: {name: cell_record(row[name]) for name in row} for op, row in statement.table.rows.items()},
        "shortfalls": list(map(asdict, statement.shortfalls)),
        "next": list(map(asdict, statement.steps)),
        "programs": list(map(asdict, statement.programs)),
    }
    return json.dumps(content, indent=1) + "\n"


def _as_markdown(statement: Statement) -> str:
    run = statement.run
    parts = [f"# Conformance statement: {code(run.title)}", f"{statement.headline}."]
    parts.append("\n".join(f"- {fact.label}: {code(fact.text, 600)}" for fact in statement.facts))
    parts += [f"> {code(caveat, 600)}" for caveat in statement.caveats]
    parts += ["## Ops and types", *_ops_markdown(statement)]
    if statement.shortfalls:
        rows = [
            [f"{each.cases:,}", each.behaviour, code(_ops_text(each.ops)), code(each.reason, 600), code(each.example)]
            for each in statement.shortfalls
        ]
        parts += ["## Cases that did not pass", table_text(["Cases", "Status", "Ops", "Why", "For example"], rows)]
    if statement.steps:
        rows = [[code(str(step.lack)), f"{step.unlocks:,}", f"{step.needed_by:,}"] for step in statement.steps]
        headings = ["Add", "Cases that it unlocks, after the rows above", "Cases that need it"]
        parts += ["## What to implement next", table_text(headings, rows)]
    if statement.programs:
        rows = [[code(each.program), code(each.text, 4000)] for each in statement.programs]
        parts += ["## Programs", table_text(["Program", "What it still needs"], rows)]
    if run.profile_text:
        # Indented, it is code whatever it holds.
        parts += ["## The profile", "\n".join(f"    {printable(line)}" for line in run.profile_text.splitlines())]
    return "\n\n".join(parts) + "\n"


def _ops_markdown(statement: Statement) -> list[str]:
    table = statement.table
    types = table.types_with_support

    def cell_text(cell: Cell | None) -> str:
        if cell is None:
            return ""
        error = _error_text(cell)
        return f"{cell.level}, {error} ULP" if error else cell.level

    rows = [[code(op), *(cell_text(row.get(name)) for name in types)] for op, row in table.rows.items()]
    parts = ["\n".join(f"- **{level}**: {meaning}." for level, meaning in MEANINGS.items())]
    parts.append(f"A blank cell is a type that the op does not take. {ACCURACY}")
    parts.append(table_text(["Op", *types], rows))
    if _other_types(statement):
        parts.append(f"No op passed on these types: {', '.join(_other_types(statement))}.")
    return parts
