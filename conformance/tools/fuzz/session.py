"""What the user sees of one run of the fuzzer: its progress, its saved findings, its report and its summary."""

import secrets
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path

from tabulate import tabulate
from tqdm import tqdm

import reports
from conformance.gate.rules import Rules
from conformance.gate.suite import file_digest, suite_version
from conformance.strategies.limits import Limits
from conformance.tools.fuzz.campaign import Campaign
from conformance.tools.fuzz.declared import Declared
from conformance.tools.fuzz.fault_pages import Shown
from conformance.tools.fuzz.findings import Finding
from conformance.tools.fuzz.known import KnownFaults, faults_beside
from conformance.tools.fuzz.reducing import Reducer
from conformance.tools.reproducers.failures import Judge
from conformance.tools.reproducers.reproducer import size_of
from conformance.tools.reproducers.saving import save_case
from conformance.workers.worker import Worker
from reference.base.errors import counted
from reference.formats.dialects import SUFFIXES
from reports.results import STATUSES, Status
from reports.runs import Run, Scope, Setup
from reports.text import one_line, printable

# A failure that comes just before the end is still shrunk.
_GRACE_SECONDS = 30
_CHECKPOINT_SECONDS = 30
_MOST_LISTED = 5


@dataclass(frozen=True)
class FuzzPlan:
    folder: Path
    seconds: float
    seed: int | None = None  # None for a new one.
    most_programs: int | None = None
    types: Sequence[str] | None = None
    opcodes: Sequence[str] | None = None
    known: Sequence[Shown] = ()  # Earlier findings.


class FuzzSession:
    def __init__(self, plan: FuzzPlan, rules: Rules, worker: Worker) -> None:
        self._rules = rules
        self._folder = plan.folder
        self._most = plan.most_programs
        self._seed = secrets.randbelow(10**6) if plan.seed is None else plan.seed
        judge = Judge(worker, rules.profile, rules.settings.timeout, support=rules.support)
        reducer = Reducer(judge, self._show_progress)
        shown = [*plan.known, *faults_beside(rules.expectations)]
        known = KnownFaults(rules.expectations.entries, shown, reducer)
        declared = Declared(rules.support, worker.capabilities)
        limits = declared.narrowed(Limits.of(plan.types, plan.opcodes))
        self._campaign = Campaign(reducer, known, self._seed, limits, declared, self._save)
        self._start = time.monotonic()
        self._seconds = plan.seconds
        self._tried = 0
        self.write_report(is_interrupted=True)  # A folder that cannot be written is refused now.
        print(f"Fuzzing {one_line(rules.backend)} with --seed {self._seed}", flush=True)
        # In a CI log, a redrawn bar would be thousands of lines.
        interval = 0.2 if sys.stderr.isatty() else 30
        form = "{percentage:3.0f}%|{bar}| {elapsed}{postfix}"
        self._bar = tqdm(total=1, bar_format=form, mininterval=interval, miniters=0, delay=1, leave=False)

    def run(self) -> bool:
        """Returns whether it was interrupted."""
        end = self._start + self._seconds
        try:
            with self._bar:
                for number in islice(count(1), self._most):
                    self._tried = number
                    self._campaign.try_program(number, end + _GRACE_SECONDS)
                    self._show_progress()
                    if time.monotonic() > self._checkpoint:
                        self.write_report(is_interrupted=True)
                    if time.monotonic() > end:
                        break
        except KeyboardInterrupt:
            return True
        return False

    def _show_progress(self) -> None:
        share = (time.monotonic() - self._start) / self._seconds
        if self._most:
            share = max(share, self._tried / self._most)
        counts = f"{counted(self._tried, 'program')}, {counted(len(self._campaign.findings), 'finding')}"
        self._bar.set_postfix_str(counts, refresh=False)
        self._bar.update(min(share, 1) - self._bar.n)

    def _file(self, finding: Finding) -> Path:
        return self._folder / f"{finding.name}{SUFFIXES[finding.failing.module.written_in]}"

    def _save(self, finding: Finding) -> None:
        save_case(finding.failing, self._folder / finding.name, self._rules.settings, self._rules.profile)
        self._bar.write(f"{printable(str(self._file(finding)))}\n    {one_line(finding.failing.result.message, 200)}")
        sys.stdout.flush()
        self.write_report(is_interrupted=True)

    def write_report(self, is_interrupted: bool) -> Run:
        campaign = self._campaign
        rules = self._rules
        results = [
            each.result(replace(rules.settings, paths=[self._file(each)]).rerun_command(each.name))
            for each in campaign.findings.values()
        ]
        results += [each.result() for each in campaign.sightings.values()]
        profile = file_digest(rules.profile_file) if rules.profile_file else ""
        setup = Setup(suite_version(), f"seed {self._seed}", rules.settings.options, profile, rules.setup.expectations)
        seconds = time.monotonic() - self._start
        notes = self._notes()
        if campaign.statuses.total() > len(results) + len(campaign.others):
            notes.append(
                f"The report has one case for each cause of failure, and the first of the rest. {self._totals()}."
            )
        results += campaign.others
        scope = Scope(len(results), campaign.statuses.total(), "the draw", f"--seed {self._seed}", rules.profile_name)
        scope = replace(scope, expectations=rules.expectations_name)
        run = Run(rules.backend, rules.version, results, seconds, is_interrupted, setup, warnings=notes, scope=scope)
        reports.write_report(run, self._folder)
        self._checkpoint = time.monotonic() + _CHECKPOINT_SECONDS
        return run

    def _notes(self) -> list[str]:
        campaign = self._campaign
        notes = self._campaign.mishaps[:_MOST_LISTED]
        lacking = campaign.support.lacking
        if lacking:
            notes.append(f"Seldom drawn, since the backend declines them: {'; '.join(lacking)}.")
        if campaign.nuisances.avoided:
            notes.append(f"Seldom drawn, since they kept failing: {'; '.join(sorted(campaign.nuisances.avoided))}.")
        return notes

    def _totals(self) -> str:
        statuses = self._campaign.statuses
        counts = ", ".join(f"{statuses[status]:,} {status}" for status in STATUSES if statuses[status])
        drew = f"Seed {self._seed} drew {counted(statuses.total(), 'program')}"
        return f"{drew}: {counts}" if counts else drew

    def summary(self, run: Run) -> str:
        findings = self._campaign.findings
        rows = [
            [len(finding.programs), size_of(finding.failing.module), finding.name, one_line(cause, 70)]
            for cause, finding in findings.items()
        ]
        table = tabulate(rows, ["programs", "instructions", "case", "cause"]) if rows else ""
        known_rows = [
            [len(each.programs), one_line(each.listing.case), one_line(each.listing.reason, 70)]
            for each in self._campaign.sightings.values()
        ]
        known = tabulate(known_rows, ["programs", "known as", "reason"]) if known_rows else ""
        invalid_results = [result for result in run.results if result.status == Status.INVALID]
        invalid = [f"INVALID {each.case}\n    {one_line(each.message)}" for each in invalid_results[:_MOST_LISTED]]
        notes = [one_line(each, 600) for each in self._notes()]
        outcome = (
            counted(len(findings), "finding") if findings or run.gate_holds else f"no finding, but {run.gate_problem}"
        )
        if known_rows:
            outcome += f", and {counted(len(known_rows), 'known fault')}"
        covered = f"They held {self._campaign.coverage}"
        ending = f"{self._totals()}\n{covered}\n{one_line(run.title)}, {run.seconds:.0f} s: {outcome}"
        return "\n" + "\n\n".join(filter(None, (known, table, *invalid, "\n".join(notes), ending)))
