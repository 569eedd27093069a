"""`conformance export`: programs and inputs as files, for a device without Python."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from conformance.backends import load_files
from conformance.cli import flags
from conformance.gate.budget import within_budget
from conformance.tools.export.foreseeing import ANY_DEVICE
from conformance.tools.export.writing import Target, write_export
from reference import Error
from reference.base.errors import counted
from reference.ir.module import Dialect
from reports.text import one_line, printable

_DIALECTS = {dialect.value.lower(): dialect for dialect in Dialect}


def add_flags(parser: ArgumentParser) -> None:
    flags.add_selection(parser)
    flags.add_load(parser)
    add = parser.add_argument
    add("--output", type=Path, required=True, metavar="DIR", help="a new or empty folder")
    add("--devices", type=flags.positive(int), metavar="N", help="leave out the cases that need more")
    reads = "the one that the device reads (default: the support file's, or else each case's own)"
    add("--dialect", type=str.lower, choices=list(_DIALECTS), help=reads)
    add("--no-stablehlo", action="store_true", help="write HLO only")
    add("--no-copies", action="store_true", help="leave out copies and probes, which deep cases need")


def execute(options: Namespace) -> int:
    load_files(options.load)
    target = Target(
        replace(ANY_DEVICE, devices=options.devices or ANY_DEVICE.devices),
        support_file=options.support,
        dialect=_DIALECTS.get(options.dialect),
        with_stablehlo=not options.no_stablehlo,
        with_copies=not options.no_copies,
    )
    if target.dialect is Dialect.STABLEHLO and not target.with_stablehlo:
        raise Error("--dialect stablehlo cannot go with --no-stablehlo")
    suite = flags.chosen_suite(options)
    if options.budget:
        suite = within_budget(suite, options.budget, target.support, target.capabilities)
    manifest = write_export(suite, options.output, target)
    entries = manifest.cases
    for entry in entries:
        problem = entry.invalid or entry.no_stablehlo
        if problem:
            lack = "not exported" if entry.invalid else "HLO only"
            print(f"{one_line(entry.case)}: {lack}: {one_line(problem)}", file=sys.stderr)
    written = sum(not entry.invalid for entry in entries)
    others = sum(len(entry.others) for entry in entries)
    besides = f", and {counted(others, 'folder')} of copies and probes," if others else ""
    print(f"{counted(written, 'program')}{besides} in {printable(str(options.output))}")
    if manifest.outside:
        print(f"Left out: {counted(len(manifest.outside), 'case')} that the device does not support")
    return 0 if written == len(entries) else 1
