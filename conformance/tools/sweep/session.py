"""One run of `conformance sweep`: it measures each op and type in turn, and keeps the report up to date."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.gate.progress import follow, progress_bar
from conformance.gate.rules import Rules
from conformance.gate.suite import digest, file_digest, selection_flags, suite_version
from conformance.tools.sweep.measuring import Measurement, Subject, subjects
from conformance.workers.worker import Worker
from reference import print_hlo
from reference.base.files import write_text
from reference.formats.npz import save_arrays
from reports.results import Result, Status
from reports.runs import Run, Scope, Setup


@dataclass(frozen=True)
class SweepPlan:
    subjects: Sequence[Subject]
    k: str  # The expression that selected them.
    samples: int
    all_f32: bool
    folder: Path


class SweepSession:
    def __init__(self, plan: SweepPlan, rules: Rules, worker: Worker, start: float) -> None:
        self._plan = plan
        self._rules = rules
        self._worker = worker
        self._start = start
        self._done: list[Result] = []
        self._under_way: Measurement | None = None
        self.furthest_wrong: dict[str, float] = {}  # By id: the largest absolute error that was outside the bounds.
        selection = digest([*(each.id for each in plan.subjects), str((plan.samples, plan.all_f32))])
        profile = file_digest(rules.profile_file) if rules.profile_file else ""
        self._setup = Setup(suite_version(), selection, rules.settings.options, profile)
        self._scope = Scope(
            len(plan.subjects), len(subjects()), "the sweep", selection_flags(plan.k), rules.profile_name
        )

    def run(self) -> None:
        with closing(self._results()) as results:
            follow(results, len(self._plan.subjects), self._done, self.so_far, self._plan.folder)

    def so_far(self) -> Run:
        results = list(self._done)
        if self._under_way:
            partial_result = self._under_way.result()
            if partial_result.sweep:
                results.append(_cut_short(partial_result))
        return Run(
            backend=self._rules.backend,
            backend_version=self._rules.version,
            results=results,
            seconds=time.monotonic() - self._start,
            interrupted=len(self._done) < len(self._plan.subjects),
            setup=self._setup,
            scope=self._scope,
            date=self._rules.date,
        )

    def _results(self) -> Generator[Result, None, None]:
        plan = self._plan
        for subject in plan.subjects:
            measurement = Measurement(subject, plan.samples, plan.all_f32, self._rules.profile)
            self._under_way = measurement
            with progress_bar("input", total=measurement.planned, desc=subject.id, unit_scale=True) as bar:
                result = measurement.run(self._worker, self._rules.settings.timeout, bar.update)
            if result.sweep and result.sweep.wrong:
                file = plan.folder / "cases" / f"{result.op}-{result.type}.hlo"
                result = replace(result, rerun=_saved(measurement, file, self._rules))
            self.furthest_wrong[subject.id] = measurement.furthest_wrong
            self._under_way = None
            yield result


def _cut_short(result: Result) -> Result:
    if result.status != Status.PASS:
        return result
    return replace(result, status=Status.INCONCLUSIVE, message="the sweep was interrupted")


def _saved(measurement: Measurement, file: Path, rules: Rules) -> str:
    """The worst inputs as a case. Returns the command that runs it."""
    content = measurement.worst_case()
    write_text(file, print_hlo(content.module))
    save_arrays(file.with_suffix(".npz"), content.inputs[0])
    return replace(rules.settings, paths=[file]).rerun_command(file.stem)
