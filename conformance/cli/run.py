"""`conformance run`: cases on a backend, with a report and a verdict."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import closing

from conformance.backends import load_files
from conformance.cli import flags
from conformance.cli.verdict import after_update, give_verdict, rules_for
from conformance.gate.baselines import load_baseline
from conformance.gate.budget import within_budget
from conformance.gate.progress import ended_like_ctrl_c, followed
from conformance.gate.resuming import resumed_run
from conformance.gate.runner import results_of, started
from conformance.gate.settings import Settings
from reports.folder import claimed
from reports.results import Result

_MOST_DEFAULT_JOBS = 8


def add_flags(parser: ArgumentParser) -> None:
    flags.add_selection(parser)
    flags.add_backend(parser)
    flags.add_judging(parser)
    flags.add_report_and_baseline(parser)
    flags.add_load(parser)
    add = parser.add_argument
    add(
        "-j",
        type=flags.positive(int),
        default=_default_jobs(),
        metavar="N",
        help="worker processes (default: %(default)s)",
    )
    flags.add_memory(parser)
    add("--resume", action="store_true", help="keep the results that the report has, and run the rest")
    add("--allow-flaky", action="store_true", help="let a failure that passes when rerun count as a pass")


def _default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_DEFAULT_JOBS)


def execute(options: Namespace) -> int:
    with claimed(options.report):
        suite = flags.chosen_suite(options)
        baseline = load_baseline(options.baseline, options.report)
        load_files(options.load)
        settings = Settings(
            options.backend,
            dict(options.option),
            # One large case may need all the memory that the workers would share.
            jobs=1 if any(case.is_large for case in suite.cases) else options.j,
            timeout=options.timeout,
            expect=options.expect,
            profile=options.profile,
            paths=options.paths,
            loaded=options.load,
            memory=options.memory,
            allow_flaky=options.allow_flaky,
            strict=options.strict,
            is_updating=options.update_expectations,
            support=options.support,
        )
        with ended_like_ctrl_c(), started(settings, len(suite.cases)) as workers:
            rules = rules_for(options, settings, workers[0].facts())
            if options.budget:
                suite = within_budget(suite, options.budget, rules.support, workers[0].capabilities)
            earlier = resumed_run(options.report, rules, suite) if options.resume else rules.run_of(suite, [])
            done = {result.case for result in earlier.results}
            to_run = [case for case in suite.cases if case.id not in done]
            unconfirmed: list[Result] = []
            with closing(results_of(to_run, workers, rules, unconfirmed.append)) as results:
                finished = followed(results, earlier, rules, suite, options.report, unconfirmed)
        finished = after_update(finished, rules, suite, options)
        return give_verdict(finished, options.report, baseline)
