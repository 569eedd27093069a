"""`conformance fuzz`: random programs on a backend, and the smallest case for each cause of failure."""

import secrets
import sys
import time
from argparse import Namespace
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from tabulate import tabulate
from tqdm import tqdm

import reports
from conformance.backends import load_files
from conformance.gate.progress import ended_like_ctrl_c
from conformance.gate.runner import started
from conformance.gate.settings import Rules, Settings
from conformance.gate.suite import file_digest, suite_version
from conformance.tools.fuzz.campaign import Campaign
from conformance.tools.fuzz.findings import Finding
from conformance.tools.reproducers.judging import Judge
from conformance.tools.reproducers.reproducer import size_of
from conformance.tools.reproducers.saving import save_case
from conformance.workers.worker import Worker
from reference.base.errors import counted
from reports.folder import claimed
from reports.results import STATUSES, Run, Scope, Setup
from reports.text import one_line, printable

# A failure that comes just before the end is still shrunk.
_GRACE_SECONDS = 30
_CHECKPOINT_SECONDS = 30
_MOST_LISTED = 5


def fuzz(options: Namespace) -> int:
    with claimed(options.output):
        return _fuzzed(options)


def _fuzzed(options: Namespace) -> int:
    load_files(options.load)
    given = {"timeout": options.timeout, "profile": options.profile, "loaded": options.load, "memory": options.memory}
    settings = Settings(options.backend, dict(options.option), **given)
    with ended_like_ctrl_c(), started(settings, 1) as (worker,):
        session = _Session(options, Rules.of(settings, worker.facts()), worker)
        is_interrupted = session.run()
    run = session.write_report(is_interrupted)
    print(f"{session.summary(run)}\nReport: {printable(str(options.output / 'index.html'))}")
    return 130 if is_interrupted and not run.breaking else int(not run.gate_holds)


class _Session:
    def __init__(self, options: Namespace, rules: Rules, worker: Worker) -> None:
        self._rules = rules
        self._folder = Path(options.output)
        self._most = options.programs
        self._seed = secrets.randbelow(10**6) if options.seed is None else options.seed
        judge = Judge(worker, rules.profile, options.timeout)
        self._campaign = Campaign(judge, self._seed, options.types, options.ops, self._save, self._show_progress)
        self._start = time.monotonic()
        self._seconds = 60 * options.minutes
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
        share = max((time.monotonic() - self._start) / self._seconds, self._tried / self._most if self._most else 0)
        counts = f"{counted(self._tried, 'program')}, {counted(len(self._campaign.findings), 'finding')}"
        self._bar.set_postfix_str(counts, refresh=False)
        self._bar.update(min(share, 1) - self._bar.n)

    def _file(self, finding: Finding) -> Path:
        return self._folder / f"{finding.name}.hlo"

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
        profile = file_digest(rules.profile_file) if rules.profile_file else ""
        setup = Setup(suite_version(), f"seed {self._seed}", rules.settings.options, profile)
        seconds = time.monotonic() - self._start
        notes = self._notes()
        if campaign.statuses.total() > len(results) + len(campaign.others):
            notes.append(
                f"The report has one case for each cause of failure, and the first of the rest. {self._totals()}."
            )
        results += campaign.others
        scope = Scope(len(results), campaign.statuses.total(), "the draw", f"--seed {self._seed}", rules.profile_name)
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
        if campaign.avoided:
            notes.append(f"Seldom drawn, since they kept failing: {'; '.join(sorted(campaign.avoided))}.")
        return notes

    def _totals(self) -> str:
        statuses = self._campaign.statuses
        counts = ", ".join(f"{statuses[status]:,} {status}" for status in STATUSES if statuses[status])
        return f"Seed {self._seed} drew {counted(statuses.total(), 'program')}" + f": {counts}" * bool(counts)

    def summary(self, run: Run) -> str:
        findings = self._campaign.findings
        rows = [[len(x.programs), size_of(x.failing.module), x.name, one_line(key, 70)] for key, x in findings.items()]
        table = tabulate(rows, ["programs", "instructions", "case", "cause"]) if rows else ""
        invalid = [f"INVALID {x.case}\n    {one_line(x.message)}" for x in run.results if x.status == "invalid"][
            :_MOST_LISTED
        ]
        notes = [one_line(each, 600) for each in self._notes()]
        outcome = (
            counted(len(findings), "finding") if findings or run.gate_holds else f"no finding, but {run.gate_problem}"
        )
        ending = f"{self._totals()}\n{one_line(run.title)}, {run.seconds:.0f} s: {outcome}"
        return "\n" + "\n\n".join(filter(None, (table, *invalid, "\n".join(notes), ending)))
