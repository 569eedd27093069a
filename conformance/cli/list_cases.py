"""`conformance list`: the ids of the selected cases."""

from argparse import ArgumentParser, Namespace

from conformance.cli import flags
from conformance.gate.suite import Suite
from conformance.protocol import Capabilities
from reports.text import printable


def add_flags(parser: ArgumentParser) -> None:
    flags.add_selection(parser)


def execute(options: Namespace) -> int:
    suite = Suite.of(options.paths, options.k, options.tier, options.shard, options.case)
    for case in flags.supported_suite(suite, options, Capabilities()).cases:
        print(printable(case.id).replace("\n", "\\n"))
    return 0
