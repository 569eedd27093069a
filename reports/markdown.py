"""A summary in GitHub's Markdown, for a CI job's page."""

import re

from reference.base.errors import counted
from reports.causes import by_cause
from reports.changes import Comparison
from reports.extent import extent_of
from reports.runs import Run
from reports.text import one_line

# GitHub shows no summary of over 1 MiB.
_MOST_ROWS = 30
_MOST_EXAMPLES = 3


def code(text: str, most: int = 200) -> str:
    """Only in a code span is text safe from links, mentions and emoji as well as from markup."""
    # A pipe ends a table's cell even there, and renderers disagree on a backslash before its escape.
    line = re.sub(r"\\(?=\\*\|)", "\u29f5", one_line(text, most)).replace("|", "\\|")
    if not line:
        return ""
    if "`" not in line:
        return f"`{line}`"
    longest_run = max(len(run) for run in re.findall("`+", line))
    fence = "`" * (longest_run + 1)
    return f"{fence} {line} {fence}"


def _plain(text: str) -> str:
    """Our own words need no code span, but a stored report may hold any."""
    return text if re.fullmatch(r"[A-Za-z0-9 ,;-]*", text) else code(text, 600)


def table_text(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _table(headings: list[str], rows: list[list[str]]) -> str:
    table = table_text(headings, rows[:_MOST_ROWS])
    if len(rows) > _MOST_ROWS:
        table += f"\n\nThe report has {len(rows) - _MOST_ROWS:,} more."
    return table


def render_markdown(run: Run, comparison: Comparison | None = None) -> str:
    verdict = "✅ The gate holds" if run.gate_holds else f"❌ The gate does not hold: {_plain(run.gate_problem)}"
    parts = [f"## {verdict}", f"{code(run.title)}: {counted(len(run.results), 'case')} in {run.seconds:.0f} s"]
    parts.append("\n".join(f"- {fact.label}: {code(fact.text, 400)}" for fact in extent_of(run)))
    groups = by_cause(run.breaking, run.results)
    if groups:
        rows = []
        for status, cause, results in groups:
            examples = ", ".join(code(result.case) for result in results[:_MOST_EXAMPLES])
            rows.append([f"{len(results):,}", status, code(cause), examples])
        parts += ["### What breaks the gate", _table(["Cases", "Status", "Cause", "For example"], rows)]
    flaky = [[code(result.case), result.behaviour] for result in run.results if result.flaky]
    if flaky:
        parts += ["### Flaky", _table(["Case", "At first"], flaky)]
    if run.warnings:
        parts += ["### Warnings", _table(["Warning"], [[code(warning, 400)] for warning in run.warnings])]
    if comparison:
        parts += [f"### Since the baseline: {comparison.headline}", comparison.caveat]
        parts.append("\n".join(f"- {label}: {code(text)}" for label, text in comparison.runs.items()))
        rows = [[change.kind, code(change.case), code(change.detail)] for change in comparison.all_changes]
        if rows:
            parts.append(_table(["Change", "Case", "Detail"], rows))
    statuses = run.statuses
    counts = [
        [code(family), f"{each.total():,}", *(f"{each[status]:,}" for status in statuses)]
        for family, each in run.counts_by_family().items()
    ]
    parts += ["### Cases", _table(["Family", "Cases", *statuses], counts)]
    return "\n\n".join(filter(None, parts)) + "\n"
