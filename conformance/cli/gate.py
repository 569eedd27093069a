"""The commands that end in a verdict: run, check, merge and diff."""

import time
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import reports
from conformance.backends import is_shipped, load_files
from conformance.gate import drafting
from conformance.gate.checking import with_blanks
from conformance.gate.progress import ended_like_ctrl_c, follow
from conformance.gate.runner import results_of, started
from conformance.gate.settings import Rules, Settings
from conformance.gate.suite import Suite
from conformance.tools.export.judging import Export
from reference.base.errors import Error, counted
from reports.changes import compared, held_to
from reports.folder import PREVIOUS, claimed, is_report_in, last_finished, last_started, locked
from reports.merging import merged, mismatch
from reports.results import Result, Run
from reports.stored import JOURNAL, load_run
from reports.terminal import changes_text, summary
from reports.text import printable


def chosen_suite(options: Namespace) -> Suite:
    suite = Suite.of(options.paths, options.k, options.tier, options.shard, options.case)
    if not suite.selected:
        raise Error(f"-k '{options.k}' selects no case; `conformance list` shows their ids")
    return suite


def run(options: Namespace) -> int:
    with claimed(options.report):
        suite = chosen_suite(options)
        baseline = _baseline(options)
        load_files(options.load)
        settings = Settings(
            options.backend,
            dict(options.option),
            jobs=options.j,
            timeout=options.timeout,
            expect=options.expect,
            profile=options.profile,
            paths=options.paths,
            loaded=options.load,
            memory=options.memory,
            allow_flaky=options.allow_flaky,
            strict=options.strict,
        )
        with ended_like_ctrl_c(), started(settings, len(suite.cases)) as workers:
            rules = _rules(options, settings, workers[0].facts())
            earlier = _resumed(options.report, rules, suite) if options.resume else rules.run_of(suite, [])
            done = {result.case for result in earlier.results}
            to_run = [case for case in suite.cases if case.id not in done]
            unconfirmed: list[Result] = []
            with closing(results_of(to_run, workers, rules, unconfirmed.append)) as results:
                finished = _followed(results, earlier, rules, suite, options.report, unconfirmed)
        return _concluded(_after_update(finished, rules, suite, options), options.report, baseline)


def check(options: Namespace) -> int:
    with claimed(options.report):
        export = Export(options.folder, options.case, options.outputs)
        baseline = _baseline(options)
        load_files(options.load)
        settings = Settings(
            options.name, expect=options.expect, profile=options.profile, loaded=options.load, strict=options.strict
        )
        rules = _rules(options, settings, {})
        suite = export.suite
        with ended_like_ctrl_c():
            finished = _followed(export.results(rules), rules.run_of(suite, []), rules, suite, options.report)
        finished = _after_update(finished, rules, suite, options)
        finished.warnings += export.warnings()
        return _concluded(finished, options.report, baseline)


def merge(options: Namespace) -> int:
    # A shard in the report's folder is no earlier verdict of this command, and must outlast a refusal.
    holds_a_shard = any(is_report_in(path, options.report) for path in options.folders)
    with locked(options.report) if holds_a_shard else claimed(options.report):
        whole = merged([(path, load_run(path)) for path in options.folders])
        return _concluded(whole, options.report, _baseline(options))


def diff(options: Namespace) -> int:
    old = load_run(options.old)
    new = load_run(options.new)
    comparison = compared(old, new)
    print(changes_text(comparison))
    if comparison.regressions or comparison.new_and_breaking:
        return 1
    # That nothing regressed means something only if there was something to compare.
    _check_finished(old, options.old)
    _check_finished(new, options.new)
    if not comparison.shared:
        raise Error(f"nothing was compared: {options.old} and {options.new} have no case in common")
    return 0


def _baseline(options: Namespace) -> Run | None:
    if not options.baseline:
        return None
    baseline = load_run(options.baseline)
    if baseline.why_unfinished and is_report_in(options.baseline, options.report):
        finished = last_finished(options.report)
        if finished is None:
            raise Error("there is no report of a finished run here to be the baseline", str(options.baseline))
        baseline = finished
    _check_finished(baseline, options.baseline)
    return baseline


def _check_finished(run: Run, path: Path) -> None:
    if not run.why_unfinished:
        return
    cause = f"an unfinished run cannot be compared: {run.why_unfinished}"
    if (path / PREVIOUS).is_file():
        cause += f"; the last one that finished is {path / PREVIOUS}"
    raise Error(cause, str(path))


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
    earlier = last_started(folder)
    if earlier is None:
        return fresh
    # These only say what is made of a result, so they are applied again.
    setup = replace(
        earlier.setup,
        expectations=fresh.setup.expectations,
        allow_flaky=fresh.setup.allow_flaky,
        strict=fresh.setup.strict,
    )
    problem = mismatch(replace(earlier, setup=setup), fresh)
    if not problem and earlier.shard != fresh.shard:
        problem = f"another shard ({earlier.shard})"
    if problem:
        raise Error(f"cannot resume: this report is from {problem}; leave out --resume to start again", str(folder))
    kept = [rules.apply(replace(result, regression="")) for result in earlier.results]
    return rules.run_of(suite, kept, earlier.seconds)


def _followed(
    results: Iterable[Result],
    earlier: Run,
    rules: Rules,
    suite: Suite,
    folder: Path,
    unconfirmed: Sequence[Result] = (),
) -> Run:
    """A failure in `unconfirmed` stands until its case has a result."""
    done = list(earlier.results)
    start = time.monotonic() - earlier.seconds

    def so_far() -> Run:
        run = rules.run_of(suite, [*unconfirmed, *done], time.monotonic() - start, resumed=len(earlier.results))
        return replace(run, interrupted=len(done) < len(suite.cases))

    follow(results, len(suite.cases), done, so_far, folder)
    return so_far()


def _after_update(finished: Run, rules: Rules, suite: Suite, options: Namespace) -> Run:
    if not options.update_expectations or finished.interrupted:
        return finished
    path: Path = options.expect or Path(rules.expectations.path or "")
    known = with_blanks(suite.known, finished.results)
    sees_all = all(each.is_dir() for each in suite.paths)
    update = drafting.updated(rules.expectations, known, sees_all, options.strict)
    if update.drafted or update.released or not path.exists():
        drafting.save(update.text, path)
    drafted = counted(update.drafted, "expectation")
    released = counted(update.released, "case")
    print(f"{printable(str(path))}: drafted {drafted}, and took {released} out of older ones\n")
    rules = rules.with_expectations(path)
    resumed = finished.scope.resumed if finished.scope else 0
    return rules.run_of(suite, list(map(rules.apply, finished.results)), finished.seconds, resumed)


def _concluded(finished: Run, folder: Path, baseline: Run | None) -> int:
    comparison = None
    if baseline:
        comparison = compared(baseline, finished)
        finished = held_to(finished, comparison)
    reports.write_report(finished, folder, comparison)
    (folder / JOURNAL).unlink(missing_ok=True)
    print(f"{summary(finished, comparison)}\nReport: {printable(str(folder / 'index.html'))}")
    return 0 if finished.gate_holds else 1
