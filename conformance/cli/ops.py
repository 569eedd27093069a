"""`conformance ops`: which types each op takes, and which have built-in cases."""

from argparse import ArgumentParser, Namespace

import cases
from conformance.tools.op_table import coverage_table


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--markdown", action="store_true", help="as the manual's table")


def execute(options: Namespace) -> int:
    print(coverage_table(cases.built_in(), options.markdown))
    return 0
