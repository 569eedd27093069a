"""The steps that `run`, `check` and `merge` share: acting on --update-expectations, and giving the verdict."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import reports
from conformance.backends import is_shipped
from conformance.gate.blanks import with_blanks
from conformance.gate.rules import Rules
from conformance.gate.settings import Settings
from conformance.gate.suite import Suite
from conformance.gate.updating import save_expectations, updated
from conformance.protocol import Facts
from reference import Error
from reference.base.errors import counted
from reports.changes import compared, held_to
from reports.runs import Run
from reports.stored import JOURNAL
from reports.terminal import summary
from reports.text import printable


def rules_for(options: Namespace, settings: Settings, facts: Facts) -> Rules:
    """A file that is yet to be drafted starts as a copy of the backend's own."""
    if not options.update_expectations:
        return Rules.of(settings, facts)
    has_file_of_its_own = facts.expectations is not None and not is_shipped(facts.expectations)
    if not options.expect and not has_file_of_its_own:
        raise Error("--update-expectations needs a file of yours to write; name it with --expect")
    is_new = options.expect and not options.expect.exists()
    return Rules.of(replace(settings, expect=None) if is_new else settings, facts)


def after_update(finished: Run, rules: Rules, suite: Suite, options: Namespace) -> Run:
    if not options.update_expectations or finished.interrupted:
        return finished
    path: Path = options.expect or Path(rules.expectations.path or "")
    known = with_blanks(suite.known, finished.results)
    sees_all = all(each.is_dir() for each in suite.paths)
    update = updated(rules.expectations, known, sees_all, finished.must_be_listed)
    if update.drafted or update.released or not path.exists():
        save_expectations(update.text, path)
    drafted = counted(update.drafted, "expectation")
    released = counted(update.released, "case")
    print(f"{printable(str(path))}: drafted {drafted}, and took {released} out of older ones\n")
    rules = rules.with_expectations(path)
    resumed = finished.scope.resumed if finished.scope else 0
    return rules.run_of(suite, list(map(rules.apply, finished.results)), finished.seconds, resumed)


def give_verdict(finished: Run, folder: Path, baseline: Run | None) -> int:
    comparison = None
    if baseline:
        comparison = compared(baseline, finished)
        finished = held_to(finished, comparison)
    reports.write_report(finished, folder, comparison)
    (folder / JOURNAL).unlink(missing_ok=True)
    print(f"{summary(finished, comparison)}\nReport: {printable(str(folder / 'index.html'))}")
    return 0 if finished.gate_holds else 1
