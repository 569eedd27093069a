"""How far correct backends are from the reference, over the spread of legal executions. `diverged` must lie beyond.

The backends are XLA:CPU and the correct simulated ones. Each is measured twice: with all that the profile admits, as
when there is no copy, and with only what its own verdict needed, as when a copy is verified.
"""

import argparse
import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tabulate import tabulate
from tqdm import tqdm

from benchmarks.in_process import InProcess
from benchmarks.simulated import BACKENDS
from benchmarks.verdicts import changes_an_output
from cases.case import Case, Content
from conformance.gate.checking import check_case
from conformance.gate.drivers import Driver, source_of
from conformance.gate.suite import Suite
from conformance.workers.worker import Worker
from reference import Error
from reference.bounds.policy.profile import Profile
from reference.instrument.cuts import with_scans_as_loops
from reference.verdict.bounded.search import judge_flat
from reference.verdict.received import fitted
from reference.verdict.spread.comparison import MARGIN, compare_with_legal
from reference.verdict.spread.styles import Freedom

_TIMEOUT_SECONDS = 600.0


@dataclass(frozen=True)
class Distance:
    backend: str
    case: str
    ratio: float
    status: str


def _distance(name: str, driver: Driver, case: Case, content: Content) -> Distance | None:
    """None if narrow bounds decide every element, so that no comparison is ever made."""
    profile = Profile()
    module = with_scans_as_loops(content.module)
    inputs = content.inputs[0]
    outcome = driver.run(source_of(content), [inputs], _TIMEOUT_SECONDS)
    if outcome.status != "done":
        return None
    received = fitted(module, outcome.outputs[0])
    loose = [each.loose for each in judge_flat(module, inputs, received, profile).outputs]
    if loose and not any(each.any() for each in loose):
        return None
    result = check_case(case.holding(content), driver, profile, _TIMEOUT_SECONDS)
    shown = frozenset(result.allowances) if result.status == "pass" else None
    freedoms = [Freedom(profile, each) for each in {None, shown}]
    ratios = [compare_with_legal(module, inputs, received, loose, each, uses_all=True).ratio for each in freedoms]
    return Distance(name, case.id, max(ratios), result.status)


def _distances(chosen: Sequence[Case], xla: Worker) -> Iterator[Distance | None]:
    for case in tqdm(chosen, unit="case", disable=None):
        try:
            whole = case.load()
        except Error:
            continue
        content = replace(whole, inputs=whole.inputs[:1], following=None)
        yield _distance("xla-cpu", xla, case, content)
        for name, backend in BACKENDS.items():
            if backend.is_faulty or not backend.differs_on(content.module, None):
                continue
            if changes_an_output(InProcess(backend), content):
                yield _distance(name, InProcess(backend), case, content)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="case files or folders; the default is the built-in models")
    options = parser.parse_args()
    chosen = Suite.of(options.paths, k="" if options.paths else "models/").cases
    xla = Worker("xla-cpu", {})
    try:
        xla.facts()
        found = [each for each in _distances(chosen, xla) if each]
    finally:
        xla.stop()
    rows = []
    for name in dict.fromkeys(each.backend for each in found):
        own = [each for each in found if each.backend == name]
        worst = max(own, key=lambda each: each.ratio)
        passed = sum(each.status == "pass" for each in own)
        rows.append([name, len(own), passed, f"{worst.ratio:.2f}", worst.case])
    print(tabulate(rows, ["backend", "programs", "passed", "furthest", "on"]))
    for each in found:
        if each.status != "pass":
            print(f"{each.backend}: {each.case} is {each.status}")
    furthest = max((each.ratio for each in found), default=math.inf)
    print(f"\nThe furthest of {len(found):,} is {furthest:.2f} times the spread. Past {MARGIN:g}, a run has diverged.")
    return int(furthest > MARGIN)


if __name__ == "__main__":
    sys.exit(main())
