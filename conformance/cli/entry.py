"""The entry point: it finds the command that was asked for, and turns its errors into exit statuses."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from conformance.cli.conventions import INTERRUPTED, REPORT_FOLDER
from reference import Error
from reports.folder import is_report_in, withdraw_if_present
from reports.text import one_line, printable


class _Command(NamedTuple):
    module: str  # In this package. It has add_flags(parser), and execute(options), which returns the exit status.
    purpose: str


_COMMANDS = {
    "run": _Command("run", "Run cases on a backend, and write a report."),
    "merge": _Command("merge", "Join the reports of a run's shards."),
    "diff": _Command("diff", "Show what regressed, what was fixed and what lost accuracy."),
    "coverage": _Command("coverage", "Write a conformance statement from a report, and rank what to implement next."),
    "explain": _Command("explain", "Name the first instruction that a backend gets wrong."),
    "shrink": _Command("shrink", "Find the smallest program that fails as a case does."),
    "fuzz": _Command("fuzz", "Draw programs at random, and shrink those that fail."),
    "sweep": _Command("sweep", "Measure the error of each elementwise op on each type."),
    "doctor": _Command("doctor", "Show what a backend is and what it takes, and draft its profile."),
    "export": _Command("export", "Write programs and inputs as files, for a device without Python."),
    "check": _Command("check", "Judge the outputs that a device wrote for an export."),
    "eval": _Command("evaluate", "Evaluate one program with the reference."),
    "list": _Command("list_cases", "Print case ids, one a line."),
    "import": _Command("import_cases", "Make cases from a folder that --xla_dump_to wrote."),
    "ops": _Command("ops", "Print which types each op takes, and which have built-in cases."),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns 0 if the gate holds, 1 if it does not, and 2 if the command or its input is wrong."""
    options = _parsed(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except Error as error:
        print(f"conformance: {printable(str(error))}", file=sys.stderr)
        return 2
    except MemoryError as error:
        detail = f" ({one_line(str(error))})" if str(error) else ""
        print(f"conformance: out of memory{detail}; allow the process more, or give it less to do", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # As in `conformance list | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parsed(words: Sequence[str]) -> argparse.Namespace:
    try:
        return parser_for(words).parse_args(words)
    except SystemExit as ending:
        if ending.code:
            _withdraw_report(words)
        raise


def _withdraw_report(words: Sequence[str]) -> None:
    """A run that fails on its flags must not leave the last run's verdict standing either."""
    lenient = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    lenient.add_argument("--report", type=Path, nargs="?", default=Path(REPORT_FOLDER))
    options, others = lenient.parse_known_args(words)
    if not others or others[0] not in ("run", "check", "merge", "sweep") or options.report is None:
        return
    if others[0] == "merge" and any(is_report_in(Path(word), options.report) for word in others[1:]):
        return
    withdraw_if_present(options.report, "the command line was wrong")


def parser_for(words: Sequence[str]) -> argparse.ArgumentParser:
    """It knows the flags only of the command that the words name, so that none waits for another's imports."""
    parser = argparse.ArgumentParser(
        prog="conformance", description="Check that an HLO backend computes the right thing."
    )
    parser.add_argument("--version", action="version", version=version("hlo-conformance"))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    chosen = next((word for word in words if word in _COMMANDS), None)
    for name, command in _COMMANDS.items():
        subparser = subparsers.add_parser(name, help=command.purpose, description=command.purpose, allow_abbrev=False)
        if name == chosen:
            module = import_module(f"conformance.cli.{command.module}")
            module.add_flags(subparser)
            subparser.set_defaults(command=module.execute)
    return parser
