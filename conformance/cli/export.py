"""`conformance export`: programs and inputs as files, for a device without Python."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from conformance.backends import load_files
from conformance.cli import flags
from conformance.tools.export.writing import Extras, write_export
from reference.base.errors import counted
from reports.text import one_line, printable


def add_flags(parser: ArgumentParser) -> None:
    flags.add_selection(parser)
    flags.add_load(parser)
    parser.add_argument("--output", type=Path, required=True, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--no-stablehlo", action="store_true", help="write HLO only")
    parser.add_argument("--no-copies", action="store_true", help="leave out copies and probes, which deep cases need")


def execute(options: Namespace) -> int:
    load_files(options.load)
    extras = Extras(stablehlo=not options.no_stablehlo, copies=not options.no_copies)
    entries = write_export(flags.chosen_suite(options), options.output, extras).cases
    for entry in entries:
        problem = entry.invalid or entry.no_stablehlo
        if problem:
            lack = "not exported" if entry.invalid else "HLO only"
            print(f"{one_line(entry.case)}: {lack}: {one_line(problem)}", file=sys.stderr)
    written = sum(not entry.invalid for entry in entries)
    others = sum(len(entry.others) for entry in entries)
    besides = f", and {counted(others, 'folder')} of copies and probes," if others else ""
    print(f"{counted(written, 'program')}{besides} in {printable(str(options.output))}")
    return 0 if written == len(entries) else 1
