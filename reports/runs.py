"""A run: the results of many cases, what they were run with, and whether the gate holds."""

from collections import Counter
from dataclasses import dataclass, field

from reference.base.errors import counted
from reports.declared import Support
from reports.results import BREAKS_GATE, STATUSES, UNCHECKED, Result, Status


@dataclass(frozen=True)
class Setup:
    """What must be equal for results to belong to one run. Files and lists are given by their digests."""

    suite_version: str = ""
    selection: str = ""
    options: dict[str, str] = field(default_factory=dict)
    profile: str = ""
    expectations: str = ""
    backend_code: str = ""
    loaded: str = ""  # The files of --load.
    allow_flaky: bool = False
    strict: bool = False
    support: str = ""


@dataclass(frozen=True)
class Scope:
    """What a run set out to check, and by which files, in words for its readers."""

    planned: int  # How many results the finished run has.
    known: int  # How many cases there were to select from.
    source: str = ""  # The paths that hold them. Empty for the built-in cases.
    flags: str = ""  # Those that selected, apart from --shard.
    profile: str = ""
    expectations: str = ""
    resumed: int = 0  # How many results --resume took from an earlier run.
    support: str = ""


@dataclass(frozen=True)
class Run:
    backend: str
    backend_version: str
    results: list[Result]
    seconds: float = 0.0
    interrupted: bool = False
    setup: Setup = field(default_factory=Setup)
    shard: int = 1
    shards: int = 1
    # What the gate's owner should know although it breaks nothing, such as an entry that matches no case.
    warnings: list[str] = field(default_factory=list)
    scope: Scope | None = None
    # What breaks the gate although no one result does. These are our own words, never a user's text.
    problems: list[str] = field(default_factory=list)
    # False in the report that stands in a folder from a command's start until its first case.
    has_started: bool = True
    support: Support | None = None
    profile_text: str = ""  # Its file, for a statement to quote.
    date: str = ""  # The day on which it started, in UTC, as ISO 8601 writes it.

    @property
    def title(self) -> str:
        name = f"{self.backend} {self.backend_version}".strip()
        if self.shards > 1:
            return f"{name}, shard {self.shard}/{self.shards}"
        return name

    @property
    def left(self) -> int:
        """How many of the selected cases have no result."""
        if self.scope is None:
            return 0
        return max(self.scope.planned - len(self.results), 0)

    @property
    def why_unfinished(self) -> str:
        """Empty if the run is whole."""
        if not self.has_started:
            return "the run did not start"
        if self.interrupted and self.left:
            return f"the run was interrupted with {counted(self.left, 'case')} left"
        if self.interrupted:
            return "the run was interrupted"
        if self.left:
            return f"the report lacks {counted(self.left, 'result')}"
        return ""

    def is_broken_by(self, result: Result) -> bool:
        return result.status in BREAKS_GATE or bool(result.regression) or self.is_too_strict_for(result)

    def is_too_strict_for(self, result: Result) -> bool:
        # One that an expectation lists has become an xfail.
        return result.status in self.must_be_listed

    @property
    def must_be_listed(self) -> tuple[Status, ...]:
        """The statuses that are no fault, and yet break this run's gate unless an expectation lists the case."""
        if self.setup.strict:
            return UNCHECKED
        return (Status.UNSUPPORTED,) if self.support else ()

    @property
    def why_listed(self) -> str:
        return "under --strict" if self.setup.strict else "inside the declared support"

    @property
    def breaking(self) -> list[Result]:
        return [result for result in self.results if self.is_broken_by(result)]

    @property
    def gate_holds(self) -> bool:
        return not self.gate_problem

    @property
    def gate_problem(self) -> str:
        return "; ".join(self._problems_of_cases() + self.problems_as_a_whole())

    def _problems_of_cases(self) -> list[str]:
        counts = Counter(result.status for result in self.results)

        def tally(statuses: tuple[Status, ...]) -> str:
            return ", ".join(f"{counts[status]:,} {status}" for status in statuses if counts[status])

        found = []
        if tally(BREAKS_GATE):
            found.append(tally(BREAKS_GATE))
        if tally(self.must_be_listed):
            found.append(f"{tally(self.must_be_listed)} {self.why_listed}")
        regressed = sum(bool(result.regression) for result in self.results)
        if regressed:
            found.append(f"{regressed:,} regressed since the baseline")
        return found

    def problems_as_a_whole(self) -> list[str]:
        """What breaks the gate, and shows in no result."""
        if self.why_unfinished:
            return [self.why_unfinished, *self.problems]
        is_empty_shard = self.shards > 1 and not self.results
        has_pass = any(result.status == Status.PASS and not result.must_be_refused for result in self.results)
        if has_pass or is_empty_shard or self.breaking:
            return self.problems
        return ["no case passed on the backend", *self.problems]

    @property
    def statuses(self) -> list[Status]:
        """Those that occur, and pass."""
        seen = {Status.PASS, *(result.status for result in self.results)}
        return [status for status in STATUSES if status in seen]

    def counts_by_family(self) -> dict[str, Counter[Status]]:
        """With a total, unless there is just one family."""
        counts: dict[str, Counter[Status]] = {}
        for result in self.results:
            counts.setdefault(result.family, Counter())[result.status] += 1
        if len(counts) != 1:
            counts["all cases"] = Counter(result.status for result in self.results)
        return counts

    def allowances(self) -> list[tuple[str, int, int]]:
        """Each that a pass needed, with the cases and the elements that differ from the usual answer."""
        counts = Counter(name for result in self.results for name in result.allowances)
        rows = []
        for name, cases in counts.most_common():
            elements = sum(result.unusual.get(name, 0) for result in self.results)
            rows.append((name, cases, elements))
        return rows

    def deliveries(self) -> list[tuple[str, str, int]]:
        counts = Counter(pair for result in self.results for pair in result.delivery.items())
        return [(feature, how, count) for (feature, how), count in sorted(counts.items())]
