"""`conformance sweep`: the error of each elementwise op on each type."""

import time
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

import reports
from conformance.cli import flags
from conformance.gate.progress import ended_like_ctrl_c
from conformance.gate.rules import Rules
from conformance.gate.runner import started
from conformance.gate.selection import matcher
from conformance.gate.settings import Settings
from conformance.tools.profile_draft import check_is_new
from conformance.tools.sweep.drafting import profile_text
from conformance.tools.sweep.measuring import subjects
from conformance.tools.sweep.session import SweepPlan, SweepSession
from reference import Error
from reference.base.files import write_text
from reports.accuracy import accuracy_text
from reports.folder import claimed
from reports.stored import JOURNAL
from reports.terminal import summary
from reports.text import printable


def add_flags(parser: ArgumentParser) -> None:
    flags.add_backend(parser)
    flags.add_profile(parser)
    flags.add_memory(parser)
    add = parser.add_argument
    add("-k", default="", metavar="EXPR", help="select by parts of ids, such as sweep/tanh/f32")
    add(
        "--samples",
        type=flags.positive(int),
        default=2**17,
        metavar="N",
        help="inputs for an op that has too many to try them all (default: %(default)s)",
    )
    add("--all-f32", action="store_true", help="try all 2^32 inputs of each unary op on f32")
    add("--write-profile", type=Path, metavar="FILE", help="save the findings as a numerics profile")
    flags.add_report(parser, "conformance-sweep")


def execute(options: Namespace) -> int:
    with claimed(options.report):
        return _swept(options)


def _swept(options: Namespace) -> int:
    matches = matcher(options.k)
    chosen = [each for each in subjects() if matches(each.id)]
    if not chosen:
        raise Error(f"-k '{options.k}' selects nothing; ids are like sweep/log-plus-one/f64")
    check_is_new(options.write_profile)
    plan = SweepPlan(chosen, options.k, options.samples, options.all_f32, options.report)
    settings = Settings(options.backend, dict(options.option), timeout=options.timeout, profile=options.profile)
    start = time.monotonic()
    with ended_like_ctrl_c(), started(replace(settings, memory=options.memory), 1) as (worker,):
        rules = Rules.of(settings, worker.facts())
        session = SweepSession(plan, rules, worker, start)
        session.run()
    run = session.so_far()
    reports.write_report(run, options.report)
    (options.report / JOURNAL).unlink(missing_ok=True)
    print(f"{accuracy_text(run)}\n\n{summary(run)}\nReport: {printable(str(options.report / 'index.html'))}".lstrip())
    if options.write_profile:
        draft = profile_text(run.title, run.results, rules.profile, session.furthest_wrong)
        write_text(options.write_profile, draft)
        print(f"Profile: {printable(str(options.write_profile))}")
    return 0 if run.gate_holds else 1
