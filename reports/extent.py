"""How far a verdict reaches: what was selected, by which rules it was judged, and what was not checked."""

from collections import Counter
from typing import NamedTuple

from reference.base.errors import counted
from reference.bounds.policy.allowances import OPEN_VALUES
from reports.results import UNCHECKED, Status
from reports.runs import Run, Scope


class Fact(NamedTuple):
    label: str
    text: str  # It may hold a user's words.


def extent_of(run: Run) -> list[Fact]:
    """What every report shows beside the verdict."""
    if not run.has_started:
        return []
    facts = []
    if run.scope:
        facts.append(Fact("Selected", _selection(run, run.scope)))
        if run.scope.support:
            facts.append(Fact("Support", run.scope.support))
        facts.append(Fact("Profile", run.scope.profile or "the default"))
        facts.append(Fact("Expectations", _expectations(run, run.scope)))
    facts.append(Fact("Not checked", ", ".join(_not_checked(run)) or "nothing"))
    unsharded = sum("sharding" in result.delivery for result in run.results)
    if unsharded:
        facts.append(Fact("Not run as written", f"{counted(unsharded, 'sharded program')} ran unsharded"))
    forgiven = sum(result.flaky and result.status == Status.PASS for result in run.results)
    if forgiven:
        facts.append(Fact("Flaky", f"{counted(forgiven, 'case')} passed only when rerun"))
    if run.scope and run.scope.resumed:
        facts.append(Fact("Resumed", f"{counted(run.scope.resumed, 'result')} kept from an earlier run"))
    return facts


def _selection(run: Run, scope: Scope) -> str:
    if scope.source:
        text = f"{scope.planned:,} of {counted(scope.known, 'case')} in {scope.source}"
    else:
        text = f"{scope.planned:,} of {counted(scope.known, 'built-in case')}"
    flags = scope.flags
    if run.shards > 1:
        flags = f"{flags} --shard {run.shard}/{run.shards}".strip()
    return f"{text}, by {flags}" if flags else text


def _expectations(run: Run, scope: Scope) -> str:
    text = scope.expectations or "none"
    excused = sum(result.status == Status.XFAIL for result in run.results)
    if excused:
        text += f", excusing {counted(excused, 'case')}"
    if run.setup.strict:
        text += ", with --strict"
    return text


def _not_checked(run: Run) -> list[str]:
    # An expectation lets such a case through the gate, but it is no more checked for that.
    counts = Counter(result.behaviour for result in run.results if not result.lacks)
    parts = [f"{counts[status]:,} {status}" for status in (*UNCHECKED, Status.SKIP, Status.INVALID) if counts[status]]
    outside = sum(bool(result.lacks) for result in run.results)
    if outside:
        parts.append(f"{outside:,} outside the declared support")
    if run.left:
        parts.append(f"{run.left:,} not run")
    refusals = sum(result.must_be_refused and result.status == Status.PASS for result in run.results)
    if refusals:
        parts.append(f"{counted(refusals, 'invalid program')} that only the harness saw")
    open_counts = [sum(result.unusual.get(name, 0) for name in OPEN_VALUES) for result in run.results]
    if any(open_counts):
        elements = counted(sum(open_counts), "element")
        cases = counted(sum(count > 0 for count in open_counts), "case")
        parts.append(f"{elements} of {cases} passed as open values")
    return parts
