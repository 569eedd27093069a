"""What a run found."""

from collections import Counter
from dataclasses import dataclass, field

STATUSES = (
    *("pass", "fail", "diverged", "error", "crash", "timeout", "xpass", "invalid"),
    *("xfail", "inconclusive", "unsupported", "skip"),
)
# What a backend can do wrong, and an expectation can excuse.
FAILURES = ("fail", "diverged", "error", "crash", "timeout")
BREAKS_GATE = (*FAILURES, "xpass", "invalid")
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


@dataclass(frozen=True)
class Setup:
    """What must be equal for results to belong to one run. Files and lists are given by their digests."""

    suite_version: str = ""
    selection: str = ""
    options: dict[str, str] = field(default_factory=dict)
    profile: str = ""
    expectations: str = ""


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

    @property
    def title(self) -> str:
        shard = f", shard {self.shard}/{self.shards}" * (self.shards > 1)
        return f"{self.backend} {self.backend_version}".strip() + shard

    @property
    def breaking(self) -> list[Result]:
        return [result for result in self.results if result.status in BREAKS_GATE]

    @property
    def gate_holds(self) -> bool:
        return not self.gate_problem

    @property
    def gate_problem(self) -> str:
        if self.interrupted:
            return "the run was interrupted"
        if counts := Counter(result.status for result in self.breaking):
            return ", ".join(f"{counts[status]:,} {status}" for status in BREAKS_GATE if counts[status])
        is_empty_shard = self.shards > 1 and not self.results
        if not is_empty_shard and not any(each.status == "pass" and not each.must_be_refused for each in self.results):
            return "no case passed on the backend"
        return ""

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
