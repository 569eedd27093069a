"""What a run found, and its form as `results.json`."""

import json
from collections import Counter
from dataclasses import asdict, dataclass, field

VERSION = 1
STATUSES = (
    *("pass", "fail", "error", "crash", "timeout", "xpass", "invalid"),
    *("xfail", "inconclusive", "unsupported", "skip"),
)
BREAKS_GATE = ("fail", "error", "crash", "timeout", "xpass", "invalid")


@dataclass(frozen=True)
class Element:
    index: list[int]
    inputs: list[str]  # The inputs at the same index, where all have the output's shape.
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
    # Rows of cells: "." all right, "+" some wrong, "#" all wrong, " " no element.
    map: list[str]
    map_legend: str
    worst: list[Element]
    misfit: str = ""  # How random values depart from their distribution.


@dataclass
class Result:
    case: str
    status: str
    message: str = ""
    allowances: list[str] = field(default_factory=list)
    # How the program reached the backend: whether its "fusions" and "layouts" were kept.
    delivery: dict[str, str] = field(default_factory=dict)
    must_be_refused: bool = False
    seconds: float = 0.0
    backend_seconds: float = 0.0
    # For xfail and xpass: the status before expectations were applied, and the entry's reason.
    observed: str = ""
    reason: str = ""
    # These are kept only when something went wrong.
    stage: str = ""
    backend_output: str = ""
    program: str = ""
    rerun: str = ""
    differences: list[Difference] = field(default_factory=list)

    @property
    def family(self) -> str:
        return self.case.partition("/")[0] if "/" in self.case else "files"


@dataclass
class Run:
    backend: str
    backend_version: str
    results: list[Result]
    seconds: float = 0.0
    interrupted: bool = False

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
        if not any(result.status == "pass" and not result.must_be_refused for result in self.results):
            return "no case passed on the backend"
        return ""

    @property
    def statuses(self) -> list[str]:
        """Those that occur, and pass."""
        seen = {"pass", *(result.status for result in self.results)}
        return [status for status in STATUSES if status in seen]

    def counts_by_family(self) -> dict[str, Counter[str]]:
        counts: dict[str, Counter[str]] = {}
        for result in self.results:
            counts.setdefault(result.family, Counter())[result.status] += 1
        return counts

    def deliveries(self) -> list[tuple[str, str, int]]:
        counts = Counter(pair for result in self.results for pair in result.delivery.items())
        return [(feature, how, count) for (feature, how), count in sorted(counts.items())]


def render_json(run: Run) -> str:
    """Empty fields of a result are left out."""
    results = [{key: value for key, value in asdict(result).items() if value} for result in run.results]
    header = {"version": VERSION, "backend": run.backend, "backend_version": run.backend_version}
    outcome = {"gate_holds": run.gate_holds, "interrupted": run.interrupted, "seconds": round(run.seconds, 2)}
    return json.dumps({**header, **outcome, "results": results}, indent=1) + "\n"
