"""`conformance fuzz`: random programs on a backend, and the smallest case for each cause of failure."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from conformance.backends import load_files
from conformance.cli import flags
from conformance.cli.conventions import INTERRUPTED
from conformance.gate.progress import ended_like_ctrl_c
from conformance.gate.rules import Rules
from conformance.gate.runner import started
from conformance.tools.fuzz.known import earlier_findings
from conformance.tools.fuzz.session import FuzzPlan, FuzzSession
from reports.folder import claimed
from reports.text import printable


def add_flags(parser: ArgumentParser) -> None:
    flags.add_backend(parser)
    flags.add_support(parser)
    flags.add_expect(parser)
    flags.add_profile(parser)
    flags.add_load(parser)
    flags.add_memory(parser)
    add = parser.add_argument
    add(
        "--minutes",
        type=flags.positive(float),
        default=5.0,
        metavar="M",
        help="how long to go on (default: %(default)g)",
    )
    add("--seed", type=int, metavar="S", help="repeats a run (default: a new one)")
    add("--programs", type=flags.positive(int), metavar="N", help="stop after this many, if time is left")
    add("--types", type=_names, metavar="T,...", help="draw only data of these element types")
    add("--ops", type=_names, metavar="OP,...", help="draw only these opcodes")
    known = "a folder of findings, or a page of faults: these are counted and not reported; may be repeated"
    add("--known", type=Path, action="append", default=[], metavar="PATH", help=known)
    add("--output", type=Path, required=True, metavar="DIR", help="where findings and the report go")


def _names(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def execute(options: Namespace) -> int:
    known = earlier_findings(options.known)
    seconds = 60 * options.minutes
    plan = FuzzPlan(options.output, seconds, options.seed, options.programs, options.types, options.ops, known)
    settings = replace(flags.one_worker_settings(options), expect=options.expect, support=options.support)
    with claimed(options.output):
        load_files(options.load)
        with ended_like_ctrl_c(), started(settings, 1) as (worker,):
            session = FuzzSession(plan, Rules.of(settings, worker.facts()), worker)
            is_interrupted = session.run()
        run = session.write_report(is_interrupted)
        print(f"{session.summary(run)}\nReport: {printable(str(options.output / 'index.html'))}")
    if is_interrupted and not run.breaking:
        return INTERRUPTED
    return 0 if run.gate_holds else 1
