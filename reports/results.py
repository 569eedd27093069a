"""What became of one case: its status, and where its outputs were wrong."""

from dataclasses import dataclass, field
from enum import StrEnum

from reference.ir.module import Dialect


class Status(StrEnum):
    """In the order in which reports list them. docs/running.md says what each means."""

    NONE = ""  # The case has not run.
    PASS = "pass"
    FAIL = "fail"
    DIVERGED = "diverged"
    ERROR = "error"
    CRASH = "crash"
    TIMEOUT = "timeout"
    XPASS = "xpass"
    INVALID = "invalid"
    XFAIL = "xfail"
    INCONCLUSIVE = "inconclusive"
    UNSUPPORTED = "unsupported"
    SKIP = "skip"


STATUSES = tuple(status for status in Status if status != Status.NONE)
WRONG_ANSWERS = (Status.FAIL, Status.DIVERGED)
# What a backend can do wrong, and an expectation can excuse.
FAILURES = (*WRONG_ANSWERS, Status.ERROR, Status.CRASH, Status.TIMEOUT)
BREAKS_GATE = (*FAILURES, Status.XPASS, Status.INVALID)
# Neither right nor wrong. Under --strict these break the gate, unless an expectation lists them.
UNCHECKED = (Status.INCONCLUSIVE, Status.UNSUPPORTED)
# The name, in expectations and changes, of a `fail` whose outputs have the wrong count, type or shape.
WRONG_SIGNATURE = "wrong-signature"
# The key of `Result.evidence` which says that a pass needed sums in a narrow type.
ACCUMULATION = "accumulation"
# The symptom of wrong elements that have nothing in common.
NO_SYMPTOM = "wrong values"
# How far an element is from the nearest allowed value. The last is for NaN in place of a number, or the reverse.
ERROR_CLASSES = ("right", "1", "2 to 15", "16 to 255", "256 to 65,535", "more", "NaN")


class LackKind(StrEnum):
    OP = "op"
    OP_ON_TYPE = "op-on-type"  # The backend has the op, on other types.
    REST_OF_OP = "rest-of-op"  # It has the op, but declines some forms of it.
    TYPE = "type"
    RANK = "rank"
    FEATURE = "feature"
    NO_FORM = "no-form"  # The program cannot be written in the backend's dialect.


@dataclass(frozen=True, order=True)
class Lack:
    """One thing that a program needs, and the backend does not have."""

    kind: LackKind
    name: str

    def __str__(self) -> str:
        match self.kind:
            case LackKind.OP_ON_TYPE:
                return self.name.replace("/", " on ")
            case LackKind.REST_OF_OP:
                return f"the rest of {self.name}"
            case LackKind.TYPE | LackKind.RANK:
                return f"{self.kind} {self.name}"
            case LackKind.NO_FORM:
                return f"an op that {self.name} lacks"
        return self.name


@dataclass(frozen=True)
class Element:
    index: list[int]
    inputs: list[str]  # What it is computed from, in each of the arrays that `Difference.input_names` lists.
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


@dataclass(frozen=True)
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
    wrong_at: list[str] = field(default_factory=list)  # The operands of the worst wrong result, which may be a NaN.


@dataclass(frozen=True)
class Result:
    case: str
    status: Status
    message: str = ""
    # What the case is about. A case file of several ops has no `op`; `uses` lists each of its "op/type" pairs.
    op: str = ""
    type: str = ""
    uses: list[str] = field(default_factory=list)
    # The "op/type" pairs of the text that the backend read, by that dialect's names. Reducers' ops are left out.
    sent: list[str] = field(default_factory=list)
    dialect: Dialect | None = None
    is_one_op: bool = False  # Whether that text has a single op, so that `error_ulps` is the op's own.
    lacks: list[Lack] = field(default_factory=list)  # Of a case that is outside the declared support.
    allowances: list[str] = field(default_factory=list)
    # For each allowance, how many elements differ from the usual answer, which needs none.
    unusual: dict[str, int] = field(default_factory=dict)
    # How much room the bounds left: the median of the loosest output or cut.
    width_ulps: float = 0.0
    evidence: dict[str, str] = field(default_factory=dict)  # What became of any "cuts", "probes" and "pieces".
    # The largest distance of a float from the reference's value, whether or not that is allowed.
    error_ulps: float | None = None
    # How the program reached the backend: what became of its "fusions", "layouts", "aliases", "sharding" and "ops".
    delivery: dict[str, str] = field(default_factory=dict)
    must_be_refused: bool = False
    # Of a `fail`: the elements outside their bounds, in all runs; or that the outputs' count, type or shape is wrong.
    wrong_elements: int = 0
    wrong_signature: bool = False
    seconds: float = 0.0
    backend_seconds: float = 0.0
    # Where the gate changed the status: what it was before. Where an expectation applies: its reason.
    observed: Status = Status.NONE
    reason: str = ""
    flaky: bool = False  # It failed, then passed in another worker.
    regression: str = ""  # How it is worse than in the baseline.
    # These are kept only when something went wrong.
    stage: str = ""  # Whether it was in "compile" or in "run".
    signal: str = ""  # What killed the backend.
    backend_output: str = ""
    program: str = ""
    inputs: str = ""
    rerun: str = ""  # A command.
    differences: list[Difference] = field(default_factory=list)
    explanation: str = ""  # What `explain` or `shrink` found.
    sweep: Sweep | None = None

    @property
    def family(self) -> str:
        return self.case.partition("/")[0] if "/" in self.case else "files"

    @property
    def behaviour(self) -> Status:
        """The status before expectations."""
        return self.observed or self.status

    @property
    def kind(self) -> str:
        """The behaviour, with wrong values told apart from a wrong signature."""
        if self.behaviour == Status.FAIL and self.wrong_signature:
            return WRONG_SIGNATURE
        return self.behaviour
