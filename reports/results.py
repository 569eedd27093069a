"""What a run found."""

from collections import Counter
from dataclasses import dataclass, field

from reference.base.errors import counted

STATUSES = (
    *("pass", "fail", "diverged", "error", "crash", "timeout", "xpass", "invalid"),
    *("xfail", "inconclusive", "unsupported", "skip"),
)
# What a backend can do wrong, and an expectation can excuse.
FAILURES = ("fail", "diverged", "error", "crash", "timeout")
BREAKS_GATE = (*FAILURES, "xpass", "invalid")
WRONG_ANSWERS = ("fail", "diverged")
# Neither right nor wrong. Under --strict these break the gate, unless an expectation lists them.
UNCHECKED = ("inconclusive", "unsupported")
# The name, in expectations and changes, of a `fail` whose outputs have the wrong count, type or shape.
WRONG_SIGNATURE = "wrong-signature"
# How far an element is from the nearest allowed value. The last is for NaN in place of a number, or the reverse.
ERROR_CLASSES = ("right", "1", "2 to 15", "16 to 255", "256 to 65,535", "more", "NaN")


@dataclass(frozen=True)
class Element:
    index: list[int]
    inputs: list[str]  # The values at the same index, of the arrays that `Difference.input_names` lists.
    received: str
    allowed: str
    distance: str  # From the nearest allowed value.


@dataclass(frozen=True)
class Difference:
    """Where one output of one run is wrong."""

    run: int
    output: int
    shape: str
    wrong: int
    size: int
    # Rows of cells: "." all right, " " no element, or a digit for the worst element's place in ERROR_CLASSES.
    map: list[str]
    map_legend: str
    worst: list[Element]
    misfit: str = ""  # How the array as a whole is wrong, if no one element is.
    symptom: str = ""
    unit: str = ""  # Of distances: "ULP" for floats.
    input_names: list[str] = field(default_factory=list)
    histogram: list[int] = field(default_factory=list)  # The elements in each of ERROR_CLASSES.
    # For each dimension, the share of wrong elements along it, in percent and rounded up.
    by_dimension: list[list[int]] = field(default_factory=list)
    cut: str = ""  # Set if the array is no output, but a value inside the program.


@dataclass
class Sweep:
    """One op on one type, over many inputs. Errors are in ULPs from the exact result."""

    inputs: int
    is_exhaustive: bool
    largest: float  # Of the errors that are numbers.
    at: list[str] = field(default_factory=list)  # The operands that gave it.
    allowed: float = 0.0  # By the profile, before the result is rounded.
    wrong: int = 0
    not_numbers: int = 0  # Wrong results where one side is NaN or infinite.
    excused: int = 0  # Results that were flushed, or that the specs leave open. They count as no error.
    # The largest error in each bin of the first operand, or -1 if it has no input. See `accuracy.place_of`.
    curve: list[float] = field(default_factory=list)
    wrong_bins: list[int] = field(default_factory=list)


@dataclass
class Result:
    case: str
    status: str
    message: str = ""
    # What the case is about. A case file of several ops has no `op`; `uses` lists each of its "op/type" pairs.
    op: str = ""
    type: str = ""
    uses: list[str] = field(default_factory=list)
    allowances: list[str] = field(default_factory=list)
    # For each allowance, how many elements differ from the usual answer, which needs none.
    unusual: dict[str, int] = field(default_factory=dict)
    # How much room the bounds left: the median of the loosest output or cut.
    width_ulps: float = 0.0
    evidence: dict[str, str] = field(default_factory=dict)  # What became of "cuts" and "probes", if there were any.
    # The largest distance of a float from the reference's value, whether or not that is allowed.
    error_ulps: float | None = None
    # How the program reached the backend: whether its "fusions" and "layouts" were kept.
    delivery: dict[str, str] = field(default_factory=dict)
    must_be_refused: bool = False
    # Of a `fail`: the elements outside their bounds, in all runs; or that the outputs' count, type or shape is wrong.
    wrong_elements: int = 0
    wrong_signature: bool = False
    seconds: float = 0.0
    backend_seconds: float = 0.0
    # Where the gate changed the status: what it was before. Where an expectation applies: its reason.
    observed: str = ""
    reason: str = ""
    flaky: bool = False  # It failed, then passed in another worker.
    regression: str = ""  # How it is worse than in the baseline.
    # These are kept only when something went wrong.
    stage: str = ""
    signal: str = ""
    backend_output: str = ""
    program: str = ""
    inputs: str = ""
    rerun: str = ""
    differences: list[Difference] = field(default_factory=list)
    explanation: str = ""  # What `explain` or `shrink` found.
    sweep: Sweep | None = None

    @property
    def family(self) -> str:
        return self.case.partition("/")[0] if "/" in self.case else "files"

    @property
    def behaviour(self) -> str:
        """The status before expectations."""
        return self.observed or self.status

    @property
    def kind(self) -> str:
        """The behaviour, with wrong values told apart from a wrong signature."""
        if self.behaviour == "fail" and self.wrong_signature:
            return WRONG_SIGNATURE
        return self.behaviour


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


@dataclass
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
        return self.setup.strict and result.status in UNCHECKED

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

        def tally(statuses: tuple[str, ...]) -> str:
            return ", ".join(f"{counts[status]:,} {status}" for status in statuses if counts[status])

        found = []
        if tally(BREAKS_GATE):
            found.append(tally(BREAKS_GATE))
        if self.setup.strict and tally(UNCHECKED):
            found.append(f"{tally(UNCHECKED)} under --strict")
        regressed = sum(bool(result.regression) for result in self.results)
        if regressed:
            found.append(f"{regressed:,} regressed since the baseline")
        return found

    def problems_as_a_whole(self) -> list[str]:
        """What breaks the gate, and shows in no result."""
        if self.why_unfinished:
            return [self.why_unfinished, *self.problems]
        is_empty_shard = self.shards > 1 and not self.results
        has_pass = any(result.status == "pass" and not result.must_be_refused for result in self.results)
        if has_pass or is_empty_shard or self.breaking:
            return self.problems
        return ["no case passed on the backend", *self.problems]

    @property
    def statuses(self) -> list[str]:
        """Those that occur, and pass."""
        seen = {"pass", *(result.status for result in self.results)}
        return [status for status in STATUSES if status in seen]

    def counts_by_family(self) -> dict[str, Counter[str]]:
        """With a total, unless there is just one family."""
        counts: dict[str, Counter[str]] = {}
        for result in self.results:
            counts.setdefault(result.family, Counter())[result.status] += 1
        if len(counts) != 1:
            counts["all cases"] = Counter(result.status for result in self.results)
        return counts

    def allowances(self) -> list[tuple[str, int, int]]:
        """Each that a pass needed, with the cases and the elements that differ from the usual answer."""
        counts = Counter(name for result in self.results for name in result.allowances)
        return [(name, n, sum(each.unusual.get(name, 0) for each in self.results)) for name, n in counts.most_common()]

    def deliveries(self) -> list[tuple[str, str, int]]:
        counts = Counter(pair for result in self.results for pair in result.delivery.items())
        return [(feature, how, count) for (feature, how), count in sorted(counts.items())]
