"""The summary that ends a run, and the changes between two."""

from tabulate import tabulate

from reference.base.errors import counted
from reports.causes import by_cause
from reports.changes import Comparison
from reports.extent import extent_of
from reports.results import ACCUMULATION, Result, Status
from reports.runs import Run
from reports.text import one_line

_MOST_LISTED = 20
_MOST_NOTED = 3
_MOST_MESSAGE_CHARACTERS = 500


def summary(run: Run, comparison: Comparison | None = None) -> str:
    warnings = "\n".join(f"warning: {one_line(warning, 600)}" for warning in run.warnings)
    changes = changes_text(comparison, _MOST_LISTED) if comparison else ""
    tables = _table(run), _allowances(run), _deliveries(run)
    return "\n\n".join(filter(None, (_listing(run), *tables, changes, _narrow_sums(run), warnings, verdict_line(run))))


def changes_text(comparison: Comparison, most: int | None = None) -> str:
    lines = []
    for group in comparison.groups:
        shown = group.changes[: _MOST_LISTED if group.kind in ("new", "gone") else most]
        lines += [f"{group.kind.upper()} {one_line(change.case)}: {one_line(change.detail, 200)}" for change in shown]
        rest = len(group.changes) - len(shown)
        if rest:
            lines.append(f"... and {rest:,} more {group.kind}, of which each {group.outcome}")
    lines += [f"{label}: {one_line(text)}" for label, text in comparison.runs.items()]
    lines += [comparison.caveat, f"Since {one_line(comparison.baseline)}: {comparison.headline}"]
    return "\n".join(filter(None, lines))


def _listing(run: Run) -> str:
    """Each case if there are few; else one for each cause."""
    doubtful = [
        each
        for each in run.results
        if each.status == Status.INCONCLUSIVE or (each.flaky and each.status == Status.PASS)
    ]
    notable = run.breaking + [each for each in doubtful if not run.is_broken_by(each)]
    groups = [members for _, _, members in by_cause(notable, run.results)]
    if len(notable) <= _MOST_LISTED:
        groups = [[result] for members in groups for result in members]
    lines = [_entry(group[0], len(group) - 1) for group in groups[:_MOST_LISTED]]
    rest = sum(map(len, groups[_MOST_LISTED:]))
    if rest:
        lines.append(f"... and {rest:,} more in the report")
    return "\n".join(lines)


def _entry(result: Result, alike: int) -> str:
    marks = ""
    if result.flaky:
        marks += " (flaky)"
    if result.regression:
        marks += " (regressed)"
    if alike:
        marks += f", and {alike:,} like it"
    reason = f"\n    {one_line(result.reason)}" if result.reason and result.status != Status.XPASS else ""
    message = one_line(result.message, _MOST_MESSAGE_CHARACTERS)
    return f"{result.status.upper()} {one_line(result.case)}{marks}\n    {message}{reason}"


def _narrow_sums(run: Run) -> str:
    """They are legal, and often the very cause of a model's odd numbers."""
    noted = [each for each in run.results if ACCUMULATION in each.evidence]
    lines = [f"note: {one_line(each.case)}: {one_line(each.evidence[ACCUMULATION])}" for each in noted[:_MOST_NOTED]]
    if len(noted) > _MOST_NOTED:
        lines.append(f"note: so did {counted(len(noted) - _MOST_NOTED, 'more case')}")
    return "\n".join(lines)


def _table(run: Run) -> str:
    statuses = run.statuses
    rows = [
        [one_line(name, 60), counts.total(), *(counts[status] for status in statuses)]
        for name, counts in run.counts_by_family().items()
    ]
    return tabulate(rows, ["family", "cases", *statuses], disable_numparse=[0])


def _allowances(run: Run) -> str:
    rows = [[one_line(name, 60), cases, elements] for name, cases, elements in run.allowances()]
    return tabulate(rows, ["passed by the allowance", "cases", "elements"], disable_numparse=[0]) if rows else ""


def _deliveries(run: Run) -> str:
    rows = [[one_line(feature), count, one_line(how, 100)] for feature, how, count in run.deliveries()]
    return tabulate(rows, ["feature", "cases", "how it reached the backend"]) if rows else ""


def verdict_line(run: Run) -> str:
    outcome = "the gate holds" if run.gate_holds else f"the gate does not hold: {one_line(run.gate_problem, 600)}"
    sentences = [f"{one_line(run.title)}, {run.seconds:.0f} s: {outcome}"]
    sentences += [f"{fact.label}: {one_line(fact.text)}" for fact in extent_of(run)]
    return ". ".join(sentences) + "."
