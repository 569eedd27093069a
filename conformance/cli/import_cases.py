"""`conformance import`: cases from a folder that --xla_dump_to wrote."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from conformance.tools.importers.dumps import import_dump
from reference import Error
from reference.base.errors import counted
from reports.text import printable


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DUMP_DIR")
    parser.add_argument("--output", type=Path, required=True, metavar="DIR", help="where the cases go")


def execute(options: Namespace) -> int:
    written = 0
    for outcome in import_dump(options.folder, options.output):
        print(printable(outcome.text), file=sys.stdout if outcome.is_written else sys.stderr)
        written += outcome.is_written
    if not written:
        raise Error("no module of the dump could be imported", str(options.folder))
    print(f"{counted(written, 'case')} in {printable(str(options.output))}")
    return 0
