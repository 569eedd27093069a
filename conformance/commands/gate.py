"""The commands that end in a verdict: run, check, merge and diff."""

import time
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import reports
from conformance import drafting
from conformance.backends import is_shipped, load_files
from conformance.checking import with_blanks
from conformance.exchange.judging import Export
from conformance.progress import ended_like_ctrl_c, follow
from conformance.runner import results_of, started
from conformance.settings import Rules, Settings
from conformance.suite import Suite
from reference.errors import Error, counted
from reports.changes import compared
from reports.merging import merged, mismatch
from reports.results import Result, Run
from reports.stored import JOURNAL, RESULTS, load_run
from reports.terminal import changes_text, summary
from reports.text import printable


def chosen_suite(options: Namespace) -> Suite:
    suite = Suite.of(options.paths, options.k, options.tier, options.shard, options.case)
    if not suite.selected:
        raise Error(f"-k '{options.k}' selects no case; `conformance list` shows their ids")
    return suite


def run(options: Namespace) -> int:
    suite, baseline = chosen_suite(options), _baseline(options)
    load_files(options.load)
    given = options.expect, options.profile, options.paths, options.load, options.memory, options.allow_flaky
    settings = Settings(options.backend, dict(options.option), options.j, options.timeout, *given)
    with ended_like_ctrl_c(), started(settings, len(suite.cases)) as workers:
        rules = _rules(options, settings, workers[0].facts())
        earlier = _resumed(options.report, rules, suite) if options.resume else rules.run_of(suite, [])
        done = {result.case for result in earlier.results}
        with closing(results_of([case for case in suite.cases if case.id not in done], workers, rules)) as results:
            finished = _followed(results, earlier, rules, suite, options.report)
    return _concluded(_after_update(finished, rules, suite, options), options.report, baseline)


def check(options: Namespace) -> int:
    export, baseline = Export(options.folder, options.case), _baseline(options)
    load_files(options.load)
    settings = Settings(options.name, expect=options.expect, profile=options.profile, loaded=options.load)
    if options.outputs and not options.outputs.is_dir():
        raise Error("there is no such folder", str(options.outputs))
    rules = _rules(options, settings, {})
    with ended_like_ctrl_c():
        results = export.results(rules, options.outputs)
        finished = _followed(results, rules.run_of(export.suite, []), rules, export.suite, options.report)
    return _concluded(_after_update(finished, rules, export.suite, options), options.report, baseline)


def merge(options: Namespace) -> int:
    shards = [(folder, load_run(folder)) for folder in options.folders]
    return _concluded(merged(shards), options.report, _baseline(options))


def diff(options: Namespace) -> int:
    comparison = compared(load_run(options.old), load_run(options.new))
    print(changes_text(comparison))
    return int("regressed" in comparison.changes)


def _baseline(options: Namespace) -> Run | None:
    return load_run(options.baseline) if options.baseline else None


def _rules(options: Namespace, settings: Settings, facts: dict[str, str]) -> Rules:
    """A file that is yet to be drafted starts as a copy of the backend's own."""
    if not options.update_expectations:
        return Rules.of(settings, facts)
    if not options.expect and is_shipped(Path(facts.get("expectations") or __file__)):
        raise Error("--update-expectations needs a file of yours to write; name it with --expect")
    is_new = options.expect and not options.expect.exists()
    return Rules.of(replace(settings, expect=None) if is_new else settings, facts)


def _resumed(folder: Path, rules: Rules, suite: Suite) -> Run:
    fresh = rules.run_of(suite, [])
    if not (folder / RESULTS).exists():
        return fresh
    earlier = load_run(folder)
    problem = mismatch(earlier, fresh, ignoring="set of expectations")
    if problem := problem or (f"another shard ({earlier.shard})" if earlier.shard != fresh.shard else ""):
        raise Error(f"cannot resume: this report is from {problem}; leave out --resume to start again", str(folder))
    return rules.run_of(suite, list(map(rules.apply, earlier.results)), earlier.seconds)


def _followed(results: Iterable[Result], earlier: Run, rules: Rules, suite: Suite, folder: Path) -> Run:
    done, start = list(earlier.results), time.monotonic() - earlier.seconds

    def so_far() -> Run:
        return rules.run_of(suite, done, time.monotonic() - start)

    follow(results, len(suite.cases), done, so_far, folder)
    return so_far()


def _after_update(finished: Run, rules: Rules, suite: Suite, options: Namespace) -> Run:
    if not options.update_expectations or finished.interrupted:
        return finished
    path: Path = options.expect or Path(rules.expectations.path or "")
    known = with_blanks(suite.known, finished.results)
    update = drafting.updated(rules.expectations, known, sees_all=all(each.is_dir() for each in suite.paths))
    if update.drafted or update.released or not path.exists():
        drafting.save(update.text, path)
    drafted, released = counted(update.drafted, "expectation"), counted(update.released, "case")
    print(f"{printable(str(path))}: drafted {drafted}, and took {released} out of older ones\n")
    rules = rules.with_expectations(path)
    return rules.run_of(suite, list(map(rules.apply, finished.results)), finished.seconds)


def _concluded(finished: Run, folder: Path, baseline: Run | None) -> int:
    comparison = compared(baseline, finished) if baseline else None
    reports.write_report(finished, folder, comparison)
    (folder / JOURNAL).unlink(missing_ok=True)
    print(f"{summary(finished, comparison)}\nReport: {printable(str(folder / 'index.html'))}")
    return 0 if finished.gate_holds else 1
