"""Known faults of a backend. An expected failure that passes, or fails another way, breaks the gate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.gate.expectations_file import DRAFT, Expectation, fits, load_expectations
from reference.base.errors import counted
from reports.results import FAILURES, UNCHECKED, Result, Status


@dataclass(frozen=True)
class Expectations:
    """The entries of a file that hold for one version of a backend."""

    path: Path | None = None
    entries: tuple[Expectation, ...] = ()
    set_aside: int = 0  # How many are for other versions.
    backend_version: str = ""

    @classmethod
    def of(cls, path: Path | None, backend_version: str) -> "Expectations":
        every = load_expectations(path) if path else []
        entries = tuple(each for each in every if not each.versions or fits(backend_version, each.versions))
        # A file may serve several versions. Only on one that it does not know is there anything to warn of.
        knows_version = any(each.versions for each in entries)
        return cls(path, entries, 0 if knows_version else len(every) - len(entries), backend_version)

    def entry_for(self, result: Result) -> Expectation | None:
        """The first entry that covers a case decides. For a case that was not checked, the first that says so."""
        if result.must_be_refused:
            return None
        covering = (each for each in self.entries if each.covers(result.case, pairs_of(result)))
        if result.behaviour in UNCHECKED:
            # An entry for a fault says nothing of a case that the backend declines, so it must not hide one that does.
            return min(covering, key=lambda each: not each.excuses(result), default=None)
        return next(covering, None)

    def idle(self, results: Sequence[Result]) -> list[tuple[Expectation, str]]:
        """Entries, or single patterns of them, that decide none of these cases."""
        decided: dict[int, list[str]] = {}
        for result in results:
            entry = self.entry_for(result)
            if entry:
                decided.setdefault(id(entry), []).append(result.case)
        idle = []
        for entry in self.entries:
            cases = decided.get(id(entry), [])
            if not entry.patterns and not cases:
                idle.append((entry, ""))
            for pattern in entry.patterns:
                if not any(fits(case, [pattern]) for case in cases):
                    idle.append((entry, pattern))
        return idle

    def warnings(self, results: Sequence[Result]) -> list[str]:
        """`results` stand for every case that the file could speak of."""
        found = []
        if self.set_aside:
            count = counted(self.set_aside, "expectation")
            version = self.backend_version
            found.append(f"{self.path}: left out {count} for other versions of the backend than '{version}'")
        drafts = sum(entry.reason.startswith(DRAFT) for entry in self.entries)
        if drafts:
            found.append(f"{self.path}: replace '{DRAFT}' with the cause in {counted(drafts, 'reason')}")
        if results:
            found += self._idle_warnings(results)
        return found

    def _idle_warnings(self, results: Sequence[Result]) -> list[str]:
        # A case file's ops are known only once it has been read.
        knows_ops = all(each.op or each.uses or each.must_be_refused for each in results)
        found = []
        for entry, pattern in self.idle(results):
            if (entry.ops or entry.types) and not knows_ops:
                continue
            alone = replace(entry, patterns=(pattern,) if pattern else ())
            is_shadowed = any(alone.covers(each.case, pairs_of(each)) for each in results)
            what = f"'{pattern}'" if pattern else f"the entry for {' '.join(entry.ops + entry.types)}"
            scope = " that earlier entries leave" if is_shadowed else ""
            found.append(f"{self.path}:{entry.line}: {what} matches no case{scope}")
        return found


def pairs_of(result: Result) -> list[str]:
    return result.uses or [f"{result.op}/{result.type}"]


def with_expectation(result: Result, expected: Expectation | None, allow_flaky: bool = False) -> Result:
    """Starts from what the backend did, so it also serves for a result that another file was applied to."""
    behaviour = result.behaviour
    message = "" if result.status == Status.XPASS else result.message
    plain = replace(result, status=behaviour, message=message, observed=Status.NONE, reason="")
    if expected and expected.excuses(plain):
        return replace(plain, status=Status.XFAIL, observed=behaviour, reason=expected.reason)
    if expected and behaviour == Status.PASS and expected.strict:
        message = f"passed, but its expectation is {' or '.join(expected.statuses)}: {expected.reason}"
        return replace(plain, status=Status.XPASS, observed=behaviour, reason=expected.reason, message=message)
    if plain.flaky and allow_flaky:
        return replace(plain, status=Status.PASS, observed=behaviour)
    if expected and behaviour in FAILURES:
        return replace(plain, reason=f"{_why_not_excused(plain, expected)}: {expected.reason}")
    return plain


def _why_not_excused(result: Result, expected: Expectation) -> str:
    if result.kind in expected.statuses:
        return f"Its expectation has most_wrong = {expected.most_wrong}, but {result.wrong_elements:,} are wrong"
    return f"Its expectation is {' or '.join(expected.statuses)}, not {result.kind}"
