"""`conformance check`: the verdict on the outputs that a device wrote for an export."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from conformance.backends import load_files
from conformance.cli import flags
from conformance.cli.verdict import after_update, give_verdict, rules_for
from conformance.gate.baselines import load_baseline
from conformance.gate.progress import ended_like_ctrl_c, followed
from conformance.gate.settings import Settings
from conformance.protocol import Facts
from conformance.tools.export.checking_outputs import Export
from reports.folder import claimed


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="what export wrote")
    add("--outputs", type=Path, metavar="DIR", help="where the outputs are, if not beside the inputs")
    add("--case", action="append", default=[], metavar="ID", help="only this case; may be repeated")
    add("--name", default="device", help="the backend's name in the report")
    flags.add_support(parser)
    flags.add_judging(parser)
    flags.add_report_and_baseline(parser)
    flags.add_load(parser)


def execute(options: Namespace) -> int:
    with claimed(options.report):
        export = Export(options.folder, options.case, options.outputs)
        baseline = load_baseline(options.baseline, options.report)
        load_files(options.load)
        settings = Settings(
            options.name,
            expect=options.expect,
            profile=options.profile,
            loaded=options.load,
            strict=options.strict,
            support=options.support,
        )
        rules = rules_for(options, settings, Facts(support=export.support_file))
        suite = export.suite
        with ended_like_ctrl_c():
            finished = followed(export.results(rules), rules.run_of(suite, []), rules, suite, options.report)
        finished = after_update(finished, rules, suite, options)
        finished = replace(finished, warnings=finished.warnings + export.warnings())
        return give_verdict(finished, options.report, baseline)
