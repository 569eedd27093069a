"""What changed between two runs. It compares what the backend did, whatever the expectations say of it."""

from dataclasses import dataclass

from reports.results import FAILURES, Result, Run

KINDS = ("regressed", "fixed", "lost accuracy", "changed", "new", "gone")
# A loss of accuracy is at least one more ULP, and half as much again.
_LEAST_STEP, _LEAST_FACTOR = 1, 1.5


@dataclass(frozen=True)
class Change:
    kind: str
    case: str
    detail: str


@dataclass(frozen=True)
class Comparison:
    baseline: str
    changes: dict[str, list[Change]]  # By kind, for the kinds that occur.
    caveat: str

    @property
    def headline(self) -> str:
        return ", ".join(f"{len(changes):,} {kind}" for kind, changes in self.changes.items()) or "nothing changed"


def compared(old: Run, new: Run) -> Comparison:
    before = {result.case: result for result in old.results}
    found = [_change(before.pop(result.case, None), result) for result in new.results]
    if new.shards == 1 and not new.interrupted:
        found += [Change("gone", case, f"was {result.behaviour}") for case, result in before.items()]
    by_kind = {kind: [each for each in found if each and each.kind == kind] for kind in KINDS}
    caveats = {
        "The suite versions differ, so a case itself may have changed.": old.setup.suite_version
        != new.setup.suite_version,
        "The profiles differ.": old.setup.profile != new.setup.profile,
        "One of the runs was interrupted.": old.interrupted or new.interrupted,
    }
    caveat = " ".join(text for text, applies in caveats.items() if applies)
    return Comparison(old.title, {kind: changes for kind, changes in by_kind.items() if changes}, caveat)


def _change(old: Result | None, new: Result) -> Change | None:
    message = f": {new.message}" if new.message and new.behaviour != "pass" else ""
    if old is None:
        return Change("new", new.case, new.behaviour + message)
    if old.behaviour != new.behaviour:
        is_worse = old.behaviour == "pass" or (new.behaviour in FAILURES and old.behaviour not in FAILURES)
        kind = "fixed" if new.behaviour == "pass" else "regressed" if is_worse else "changed"
        return Change(kind, new.case, f"{old.behaviour}, now {new.behaviour}{message}")
    was, now = old.error_ulps, new.error_ulps
    if was is not None and now is not None and now >= max(was + _LEAST_STEP, was * _LEAST_FACTOR):
        return Change("lost accuracy", new.case, f"largest error {was:g} ULP, now {now:g}")
    if needed := [name for name in new.allowances if name not in old.allowances]:
        return Change("changed", new.case, f"now needs {', '.join(needed)}")
    return None
