"""`conformance diff`: what changed between two reports."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from conformance.gate.baselines import check_finished
from reference import Error
from reports.changes import compared
from reports.stored import load_run
from reports.terminal import changes_text


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="a report's folder, or its results.json")
    parser.add_argument("new", type=Path, metavar="NEW")


def execute(options: Namespace) -> int:
    old = load_run(options.old)
    new = load_run(options.new)
    comparison = compared(old, new)
    print(changes_text(comparison))
    if comparison.regressions or comparison.new_and_breaking:
        return 1
    # That nothing regressed means something only if there was something to compare.
    check_finished(old, options.old)
    check_finished(new, options.new)
    if not comparison.shared:
        raise Error(f"nothing was compared: {options.old} and {options.new} have no case in common")
    return 0
