"""What changed between two runs. It compares what the backend did, whatever the expectations say of it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby

from reports.results import BREAKS_GATE, FAILURES, WRONG_ANSWERS, WRONG_SIGNATURE, Result, Status
from reports.runs import Run

KINDS = ("regressed", "fixed", "lost accuracy", "changed", "new", "gone")
# A loss of accuracy is at least one more ULP, and half as much again.
_LEAST_STEP = 1
_LEAST_FACTOR = 1.5
NOTHING_COMPARED = "no case is in both this run and the baseline"


class Outcome(StrEnum):
    """What a case does now, the worst first."""

    WRONG_ANSWER = "gives a wrong answer"
    NO_ANSWER = "raises an error, crashes or times out"
    INCONCLUSIVE = "is inconclusive"
    DECLINED = "is declined"
    NOT_RUN = "is not checked"
    PASSED = "passes"

    @classmethod
    def of(cls, result: Result) -> "Outcome":
        kind = _kind(result)
        if kind in (*WRONG_ANSWERS, WRONG_SIGNATURE):
            return cls.WRONG_ANSWER
        if kind in FAILURES:
            return cls.NO_ANSWER
        others: dict[str, Outcome] = {
            Status.PASS: cls.PASSED,
            Status.INCONCLUSIVE: cls.INCONCLUSIVE,
            Status.UNSUPPORTED: cls.DECLINED,
        }
        return others.get(kind, cls.NOT_RUN)

    @property
    def rank(self) -> int:
        return list(Outcome).index(self)

    @property
    def is_fault(self) -> bool:
        return self in (Outcome.WRONG_ANSWER, Outcome.NO_ANSWER)


@dataclass(frozen=True)
class Change:
    kind: str
    case: str
    detail: str
    outcome: Outcome


@dataclass(frozen=True)
class ChangeGroup:
    kind: str
    outcome: Outcome
    changes: list[Change]

    @property
    def is_new_fault(self) -> bool:
        return self.outcome.is_fault and self.kind in ("regressed", "new")

    @property
    def title(self) -> str:
        if self.kind == "gone":
            return "is not in this run"
        return f"now {self.outcome}" if self.kind in ("regressed", "fixed") else str(self.outcome)


@dataclass(frozen=True)
class Comparison:
    baseline: str  # Its title.
    runs: dict[str, str]  # "Baseline" and "This run", each with its options and its date.
    changes: dict[str, list[Change]]  # By kind, for the kinds that occur. The worst of each kind come first.
    caveat: str
    shared: int  # How many cases both runs have.
    new_and_breaking: int  # How many that only the new run has break its gate.

    @property
    def groups(self) -> list[ChangeGroup]:
        """The worst first: a wrong answer, whatever the kind of change, comes before a case that is newly declined."""
        groups = [
            ChangeGroup(kind, outcome, list(members))
            for kind, changes in self.changes.items()
            for outcome, members in groupby(changes, lambda change: change.outcome)
        ]
        return sorted(groups, key=lambda group: group.outcome.rank if group.outcome.is_fault else len(Outcome))

    @property
    def all_changes(self) -> list[Change]:
        return [change for group in self.groups for change in group.changes]

    @property
    def regressions(self) -> list[Change]:
        return self.changes.get("regressed", [])

    @property
    def headline(self) -> str:
        counts = [f"{len(changes):,} {kind}" for kind, changes in self.changes.items()]
        if self.new_and_breaking:
            counts.append(f"{self.new_and_breaking:,} of the new breaking the gate")
        if counts:
            return ", ".join(counts)
        return "nothing changed" if self.shared else "nothing was compared"


def compared(old: Run, new: Run) -> Comparison:
    before = {result.case: result for result in old.results}
    added = [result for result in new.results if result.case not in before]
    shared = [result for result in new.results if result.case in before]
    found = [change for result in shared if (change := _change(before[result.case], result))]
    found += [Change("new", result.case, result.kind + _remark(result), Outcome.of(result)) for result in added]
    if new.shards == 1 and not new.why_unfinished:
        present = {result.case for result in new.results}
        gone = [each for each in old.results if each.case not in present]
        found += [Change("gone", each.case, f"was {each.kind}", Outcome.NOT_RUN) for each in gone]
    found.sort(key=lambda change: change.outcome.rank)
    by_kind = {kind: [each for each in found if each.kind == kind] for kind in KINDS}
    return Comparison(
        baseline=old.title,
        runs={"Baseline": _described(old), "This run": _described(new)},
        changes={kind: changes for kind, changes in by_kind.items() if changes},
        caveat=_caveat(old, new),
        shared=len(shared),
        new_and_breaking=sum(result.status in BREAKS_GATE for result in added),
    )


def held_to(run: Run, comparison: Comparison) -> Run:
    """The run, with a gate that its regressions break."""
    details = {change.case: change.detail for change in comparison.regressions}
    results = [replace(each, regression=details[each.case]) if each.case in details else each for each in run.results]
    problems = list(run.problems)
    if run.results and not comparison.shared and NOTHING_COMPARED not in problems:
        problems.append(NOTHING_COMPARED)
    return replace(run, results=results, problems=problems)


def _described(run: Run) -> str:
    """Two runs may differ in nothing but an option or the day."""
    options = [f"{key}={value}" for key, value in run.setup.options.items()]
    return ", ".join([run.title, *options, run.date or "date not recorded"])


def _caveat(old: Run, new: Run) -> str:
    caveats = []
    if old.setup.suite_version != new.setup.suite_version:
        caveats.append("The suite versions differ, so a case itself may have changed.")
    if old.setup.profile != new.setup.profile:
        caveats.append("The profiles differ.")
    if old.why_unfinished or new.why_unfinished:
        caveats.append("One of the runs is unfinished.")
    return " ".join(caveats)


def _change(old: Result, new: Result) -> Change | None:
    def change(kind: str, detail: str) -> Change:
        return Change(kind, new.case, detail, Outcome.of(new))

    was = _kind(old)
    now = _kind(new)
    if was != now:
        return change(_direction(was, now), f"{was}, now {now}{_remark(new)}")
    if 0 < old.wrong_elements < new.wrong_elements:
        return change("changed", f"wrong elements {old.wrong_elements:,}, now {new.wrong_elements:,}")
    if _has_lost_accuracy(old.error_ulps, new.error_ulps):
        return change("lost accuracy", f"largest error {old.error_ulps:g} ULP, now {new.error_ulps:g}")
    needed = [name for name in new.allowances if name not in old.allowances]
    if needed:
        return change("changed", f"now needs {', '.join(needed)}")
    if new.flaky and not old.flaky:
        return change("changed", "now flaky")
    return None


def _kind(result: Result) -> str:
    """A failure that --allow-flaky let through did pass when it was rerun."""
    return Status.PASS if result.status == Status.PASS else result.kind


def _direction(was: str, now: str) -> str:
    if now == Status.PASS:
        return "fixed"
    if was == Status.PASS:
        return "regressed"
    failures = (*FAILURES, WRONG_SIGNATURE)
    if now in failures and was not in failures:
        return "regressed"
    if now == WRONG_SIGNATURE and was in WRONG_ANSWERS:
        return "regressed"
    return "changed"


def _has_lost_accuracy(was: float | None, now: float | None) -> bool:
    if was is None or now is None:
        return False
    return now >= max(was + _LEAST_STEP, was * _LEAST_FACTOR)


def _remark(result: Result) -> str:
    if result.message and _kind(result) != Status.PASS:
        return f": {result.message}"
    return ""
