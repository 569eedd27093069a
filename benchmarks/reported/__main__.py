"""Scores the built-in suite on ten faults from public bug reports."""

import argparse
import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tabulate import tabulate
from tqdm import tqdm

from benchmarks.reported import FAULTS, Fault, Sound
from benchmarks.reported.driver import driver_of
from cases.case import Case
from conformance.gate.checking import check_case
from conformance.gate.suite import Suite
from reference import Error
from reference.bounds.policy.profile import Profile
from reference.transforms.to_hlo import in_hlo_ops
from reports.results import Result


@dataclass
class Score:
    fault: Fault
    triggered: int = 0
    caught_by: str = ""
    is_caught_in_smoke: bool = False
    remarks: list[str] = field(default_factory=list)  # On cases that neither catch it nor pass.

    def add(self, case: Case, is_smoke: bool) -> None:
        """For a case that meets the trigger. Once the fault is caught, only the smoke tier has more to say."""
        self.triggered += 1
        if self.is_caught_in_smoke or (self.caught_by and not is_smoke):
            return
        result = _result(case, self.fault)
        if result.status == "pass":
            return
        if not _is_wrong(result):
            self.remarks.append(f"{case.id} is {result.status}: {result.message}")
        elif _is_wrong(_result(case, Sound())):
            self.remarks.append(f"{case.id} fails without the fault too")
        else:
            self.caught_by = self.caught_by or case.id
            self.is_caught_in_smoke = is_smoke


def _result(case: Case, backend: Sound) -> Result:
    return check_case(case, driver_of(backend), Profile(), math.inf)


def _is_wrong(result: Result) -> bool:
    return result.status in ("fail", "diverged")


def scores_on(chosen: Sequence[Case], smoke_ids: set[str]) -> list[Score]:
    scores = [Score(fault) for fault in FAULTS]
    for case in tqdm(chosen, unit="case", disable=None):
        if case.refusal is not None:
            continue
        content = case.load()
        module = in_hlo_ops(content.module)
        for score in scores:
            if score.fault.triggers(module):
                score.add(case.holding(content), case.id in smoke_ids)
    return scores


def summary(scores: Sequence[Score]) -> str:
    rows = [
        [
            each.fault.report,
            each.fault.name,
            each.triggered,
            each.caught_by or "MISSED",
            "yes" if each.is_caught_in_smoke else "no",
        ]
        for each in scores
    ]
    table = tabulate(rows, ["report", "backend", "cases that trigger", "first case that catches it", "smoke tier"])
    remarks = "\n".join(f"{each.fault.name}: {line}" for each in scores for line in each.remarks)
    caught = sum(bool(each.caught_by) for each in scores)
    in_smoke = sum(each.is_caught_in_smoke for each in scores)
    total = f"caught {caught} of {len(scores)}; the smoke tier caught {in_smoke}"
    return "\n\n".join(filter(None, (table, remarks, total)))


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reported", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="case files or folders; the default is the built-in cases")
    paths = parser.parse_args(arguments).paths
    try:
        smoke_ids = set() if paths else {case.id for case in Suite.of(tier="smoke").cases}
        print(summary(scores_on(Suite.of(paths).cases, smoke_ids)))
    except Error as error:
        parser.error(str(error))
    return 0


if __name__ == "__main__":
    sys.exit(main())
