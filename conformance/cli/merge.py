"""`conformance merge`: one report and verdict from those of a run's shards."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conformance.cli import flags
from conformance.cli.verdict import give_verdict
from conformance.gate.baselines import load_baseline
from reports.folder import claimed, is_report_in, locked
from reports.merging import merged
from reports.stored import load_run


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="each shard's report")
    flags.add_report_and_baseline(parser)


def execute(options: Namespace) -> int:
    # A shard in the report's folder is no earlier verdict of this command, and must outlast a refusal.
    holds_a_shard = any(is_report_in(path, options.report) for path in options.folders)
    with locked(options.report) if holds_a_shard else claimed(options.report):
        whole = merged([(path, load_run(path)) for path in options.folders])
        return give_verdict(whole, options.report, load_baseline(options.baseline, options.report))
