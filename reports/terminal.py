"""The summary that ends a run."""

from collections import Counter

from tabulate import tabulate

from reports.results import Run
from reports.text import one_line

_MOST_LISTED = 20


def summary(run: Run) -> str:
    return "\n\n".join(filter(None, (_listing(run), _table(run), _deliveries(run), _verdict(run))))


def _listing(run: Run) -> str:
    notable = run.breaking + [result for result in run.results if result.status == "inconclusive"]
    lines = [f"{r.status.upper()} {one_line(r.case)}\n    {one_line(r.message)}" for r in notable[:_MOST_LISTED]]
    if len(notable) > _MOST_LISTED:
        lines.append(f"... and {len(notable) - _MOST_LISTED:,} more in the report")
    return "\n".join(lines)


def _table(run: Run) -> str:
    families = list(run.counts_by_family().items())
    if len(families) != 1:
        families.append(("total", Counter(result.status for result in run.results)))
    rows = [[one_line(name, 60), counts.total(), *(counts[s] for s in run.statuses)] for name, counts in families]
    return tabulate(rows, ["family", "cases", *run.statuses], disable_numparse=[0])


def _deliveries(run: Run) -> str:
    rows = [[one_line(feature), count, one_line(how, 100)] for feature, how, count in run.deliveries()]
    return tabulate(rows, ["feature", "cases", "how it reached the backend"]) if rows else ""


def _verdict(run: Run) -> str:
    backend = one_line(f"{run.backend} {run.backend_version}")
    outcome = "the gate holds" if run.gate_holds else f"the gate does not hold: {run.gate_problem}"
    return f"{backend}, {run.seconds:.0f} s: {outcome}"
