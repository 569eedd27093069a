"""`conformance sweep`: the error of each elementwise op on each type."""

import time
from argparse import Namespace
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import reports
from conformance.gate.progress import ended_like_ctrl_c, follow, progress_bar
from conformance.gate.runner import started
from conformance.gate.selection import matcher
from conformance.gate.settings import Rules, Settings
from conformance.gate.suite import digest, file_digest, selection_flags, suite_version
from conformance.tools.sweep.drafting import profile_text
from conformance.tools.sweep.measuring import Measurement, Subject, subjects
from conformance.workers.worker import Worker
from reference import Error, print_hlo
from reference.base.files import write_text
from reference.formats.npz import save_arrays
from reports.accuracy import accuracy_text
from reports.folder import claimed
from reports.results import Result, Run, Scope, Setup
from reports.stored import JOURNAL
from reports.terminal import summary
from reports.text import printable


def sweep(options: Namespace) -> int:
    with claimed(options.report):
        return _swept(options)


def _swept(options: Namespace) -> int:
    matches = matcher(options.k)
    chosen = [each for each in subjects() if matches(each.id)]
    if not chosen:
        raise Error(f"-k '{options.k}' selects nothing; ids are like sweep/log-plus-one/f64")
    if options.write_profile and options.write_profile.exists():
        raise Error("the file exists, and a draft must not replace it; name another", str(options.write_profile))
    settings = Settings(options.backend, dict(options.option), timeout=options.timeout, profile=options.profile)
    done: list[Result] = []
    unfinished: list[Measurement] = []
    start = time.monotonic()
    with ended_like_ctrl_c(), started(replace(settings, memory=options.memory), 1) as (worker,):
        rules = Rules.of(settings, worker.facts())
        selection = digest([*(each.id for each in chosen), str((options.samples, options.all_f32))])
        profile = file_digest(rules.profile_file) if rules.profile_file else ""
        setup = Setup(suite_version(), selection, settings.options, profile)
        scope = Scope(len(chosen), len(subjects()), "the sweep", selection_flags(options.k), rules.profile_name)

        def so_far() -> Run:
            results = done + [_cut_short(result) for each in unfinished if (result := each.result()).sweep]
            seconds = time.monotonic() - start
            return Run(rules.backend, rules.version, results, seconds, len(done) < len(chosen), setup, scope=scope)

        with closing(_results(chosen, worker, rules, options, unfinished)) as results:
            follow(results, len(chosen), done, so_far, options.report)
    reports.write_report(run := so_far(), options.report)
    (options.report / JOURNAL).unlink(missing_ok=True)
    print(f"{accuracy_text(run)}\n\n{summary(run)}\nReport: {printable(str(options.report / 'index.html'))}".lstrip())
    if options.write_profile:
        write_text(options.write_profile, profile_text(run.title, run.results, rules.profile))
        print(f"Profile: {printable(str(options.write_profile))}")
    return 0 if run.gate_holds else 1


def _cut_short(result: Result) -> Result:
    is_open = result.status == "pass"
    return replace(result, status="inconclusive", message="the sweep was interrupted") if is_open else result


def _results(
    chosen: Sequence[Subject], worker: Worker, rules: Rules, options: Namespace, unfinished: list[Measurement]
) -> Generator[Result, None, None]:
    for subject in chosen:
        unfinished[:] = [measurement := Measurement(subject, options.samples, options.all_f32, rules.profile)]
        with progress_bar("input", total=measurement.planned, desc=subject.id, unit_scale=True) as bar:
            result = measurement.run(worker, options.timeout, bar.update)
        if result.sweep and result.sweep.wrong:
            result.rerun = _saved(measurement, options.report / "cases" / f"{result.op}-{result.type}.hlo", rules)
        unfinished.clear()
        yield result


def _saved(measurement: Measurement, file: Path, rules: Rules) -> str:
    """The worst inputs as a case. Returns the command that runs it."""
    content = measurement.worst_case()
    write_text(file, print_hlo(content.module))
    save_arrays(file.with_suffix(".npz"), content.inputs[0])
    return replace(rules.settings, paths=[file]).rerun_command(file.stem)
