"""The `conformance` command. Exit status: 0 the gate holds, 1 it does not, 2 the command or its input is wrong."""

import argparse
import io
import math
import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from conformance.cli import doctor, gate, programs
from conformance.gate.settings import Settings
from conformance.gate.suite import TIERS
from reference import Error
from reports.folder import is_report_in, withdraw_if_present
from reports.text import one_line, printable

Number = TypeVar("Number", int, float)

_REPORT = "conformance-report"


def main(arguments: Sequence[str] | None = None) -> int:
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
        return 130
    except BrokenPipeError:  # As in `conformance list | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parsed(words: Sequence[str]) -> argparse.Namespace:
    try:
        return _parser().parse_args(words)
    except SystemExit as ending:
        if ending.code:
            _withdraw_report(words)
        raise


def _withdraw_report(words: Sequence[str]) -> None:
    """A run that fails on its flags must not leave the last run's verdict standing either."""
    lenient = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    lenient.add_argument("--report", type=Path, nargs="?", default=Path(_REPORT))
    options, others = lenient.parse_known_args(words)
    if not others or others[0] not in ("run", "check", "merge", "sweep") or options.report is None:
        return
    if others[0] == "merge" and any(is_report_in(Path(word), options.report) for word in others[1:]):
        return
    withdraw_if_present(options.report, "the command line was wrong")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conformance", description="Check that an HLO backend computes the right thing."
    )
    parser.add_argument("--version", action="version", version=version("hlo-conformance"))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, function: Callable[[argparse.Namespace], int], purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        subparser.set_defaults(command=function)
        return subparser

    run = command("run", gate.run, "Run cases on a backend, and write a report.")
    _add(run, _selection, _backend, _judging, _report, _load)
    run.add_argument(
        "-j", type=_positive(int), default=_default_jobs(), metavar="N", help="worker processes (default: %(default)s)"
    )
    _memory(run)
    run.add_argument("--resume", action="store_true", help="keep the results that the report has, and run the rest")
    run.add_argument("--allow-flaky", action="store_true", help="let a failure that passes when rerun count as a pass")

    merge = command("merge", gate.merge, "Join the reports of a run's shards.")
    merge.add_argument("folders", nargs="+", type=Path, metavar="DIR", help="each shard's report")
    _report(merge)

    diff = command("diff", gate.diff, "Show what regressed, what was fixed and what lost accuracy.")
    diff.add_argument("old", type=Path, metavar="OLD", help="a report's folder, or its results.json")
    diff.add_argument("new", type=Path, metavar="NEW")

    explain = command(
        "explain", _lazily("debugging", "explain"), "Name the first instruction that a backend gets wrong."
    )
    _add(explain, _one_case, _backend, _profile, _load, _memory)
    _report_folder(explain, "conformance-explanation")

    shrink = command("shrink", _lazily("debugging", "shrink"), "Find the smallest program that fails as a case does.")
    _add(shrink, _one_case, _backend, _profile, _load, _memory)
    shrink.add_argument(
        "--output", type=Path, required=True, metavar="DIR", help="where case.hlo, case.npz, case.py and the report go"
    )

    fuzzing = command("fuzz", _lazily("fuzz", "fuzz"), "Draw programs at random, and shrink those that fail.")
    _add(fuzzing, _backend, _profile, _load, _memory)
    fuzzing.add_argument(
        "--minutes", type=_positive(float), default=5.0, metavar="M", help="how long to go on (default: %(default)g)"
    )
    fuzzing.add_argument("--seed", type=int, metavar="S", help="repeats a run (default: a new one)")
    fuzzing.add_argument("--programs", type=_positive(int), metavar="N", help="stop after this many, if time is left")
    fuzzing.add_argument("--types", type=_names, metavar="T,...", help="draw only data of these element types")
    fuzzing.add_argument("--ops", type=_names, metavar="OP,...", help="draw only these opcodes")
    fuzzing.add_argument("--output", type=Path, required=True, metavar="DIR", help="where findings and the report go")

    sweep = command("sweep", _lazily("sweep", "sweep"), "Measure the error of each elementwise op on each type.")
    _add(sweep, _backend, _profile, _memory)
    sweep.add_argument("-k", default="", metavar="EXPR", help="select by parts of ids, such as sweep/tanh/f32")
    sweep.add_argument(
        "--samples",
        type=_positive(int),
        default=2**17,
        metavar="N",
        help="inputs for an op that has too many to try them all (default: %(default)s)",
    )
    sweep.add_argument("--all-f32", action="store_true", help="try all 2^32 inputs of each unary op on f32")
    sweep.add_argument("--write-profile", type=Path, metavar="FILE", help="save the findings as a numerics profile")
    _report_folder(sweep, "conformance-sweep")

    examination = command("doctor", doctor.examine, "Show what a backend is and what it takes, and draft its profile.")
    _backend(examination)
    examination.add_argument("--output", type=Path, metavar="FILE", help="save the profile instead of printing it")

    export = command("export", programs.export, "Write programs and inputs as files, for a device without Python.")
    _add(export, _selection, _load)
    export.add_argument("--output", type=Path, required=True, metavar="DIR", help="a new or empty folder")
    export.add_argument("--no-stablehlo", action="store_true", help="write HLO only, which needs no jaxlib")

    check = command("check", gate.check, "Judge the outputs that a device wrote for an export.")
    check.add_argument("folder", type=Path, metavar="DIR", help="what export wrote")
    check.add_argument("--outputs", type=Path, metavar="DIR", help="where the outputs are, if not beside the inputs")
    check.add_argument("--case", action="append", default=[], metavar="ID", help="only this case; may be repeated")
    check.add_argument("--name", default="device", help="the backend's name in the report")
    _add(check, _judging, _report, _load)

    evaluation = command("eval", programs.evaluate, "Evaluate one program with the reference.")
    evaluation.add_argument(
        "file", type=Path, metavar="FILE", help="HLO text, StableHLO (.mlir, .mlirbc) or a GraphDef (.pbtxt, .pb)"
    )
    evaluation.add_argument(
        "--inputs", type=Path, metavar="IN.npz", help="in0, in1, ... (default: the .npz beside FILE, else generated)"
    )
    evaluation.add_argument(
        "--output", type=Path, metavar="OUT.npz", help="save the inputs and out0, out1, ... instead of printing"
    )
    evaluation.add_argument(
        "--literal", action="store_true", help="use the literal definitions, or a graph's direct ones"
    )
    _load(evaluation)

    _selection(command("list", programs.list_cases, "Print case ids, one a line."))

    importing = command("import", programs.import_cases, "Make cases from a folder that --xla_dump_to wrote.")
    importing.add_argument("folder", type=Path, metavar="DUMP_DIR")
    importing.add_argument("--output", type=Path, required=True, metavar="DIR", help="where the cases go")

    coverage = command("ops", programs.ops, "Print which types each op takes, and which have built-in cases.")
    coverage.add_argument("--markdown", action="store_true", help="as the manual's table")
    return parser


def _lazily(module: str, function: str) -> Callable[[argparse.Namespace], int]:
    """Other commands need not wait for this one's imports."""
    return lambda options: getattr(import_module(f"conformance.cli.{module}"), function)(options)


def _add(parser: argparse.ArgumentParser, *groups: Callable[[argparse.ArgumentParser], None]) -> None:
    for group in groups:
        group(parser)


def _selection(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="case files or folders (default: the built-in cases)")
    add("-k", default="", metavar="EXPR", help="select by parts of ids, as pytest does: 'add and not f32'")
    add("--case", action="append", default=[], metavar="ID", help="select by the whole id; may be repeated")
    add("--tier", type=str.lower, choices=TIERS, default=TIERS[0], help="smoke is a few cases of each op")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="one of N equal parts, counted from 1")


def _one_case(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("subject", metavar="CASE", help="a case's id or file; or, with --case, the folder that `run` was given")
    add("--case", metavar="ID", help="which of the folder's cases")
    add(
        "--minutes", type=_positive(float), default=5.0, metavar="M", help="the most to spend on shrinking (default: 5)"
    )


def _backend(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    names = (
        "xla-cpu, xla-PLATFORM, iree, pjrt:PATH, tensorflow, reference, an installed name, module:attr or file.py:attr"
    )
    add("--backend", required=True, metavar="B", help=names)
    add(
        "--option",
        type=_key_and_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="passed to the backend; for xla-cpu, an XLA flag",
    )
    add(
        "--timeout",
        type=_positive(float),
        default=Settings.timeout,
        metavar="SECONDS",
        help="the backend's time for each case (default: %(default)g)",
    )


def _judging(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--expect", type=Path, metavar="FILE", help="expected failures, in place of the backend's own")
    add("--update-expectations", action="store_true", help="make that file agree with this run")
    add("--strict", action="store_true", help="an inconclusive or unsupported case must be listed in that file too")
    _profile(parser)


def _profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--profile", type=Path, metavar="FILE", help="a numerics profile, in place of the backend's own"
    )


def _memory(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--memory",
        type=_positive(float),
        metavar="GIB",
        help="the most that a worker may take (default: half of the machine's, shared out)",
    )


def _report(parser: argparse.ArgumentParser) -> None:
    _report_folder(parser, _REPORT)
    parser.add_argument(
        "--baseline", type=Path, metavar="DIR", help="an earlier report; a regression since then breaks the gate"
    )


def _report_folder(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--report", type=Path, default=Path(default), metavar="DIR", help="where the report goes (default: %(default)s)"
    )


def _load(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--load", type=Path, action="append", default=[], metavar="FILE.py", help="a file that defines custom-calls"
    )


def _default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 8)


def _positive(kind: Callable[[str], Number]) -> Callable[[str], Number]:
    def positive_number(text: str) -> Number:
        if not 0 < (value := kind(text)) < math.inf:
            raise argparse.ArgumentTypeError(f"must be more than 0, not {text}")
        return value

    return positive_number


def _names(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise argparse.ArgumentTypeError(f"must be KEY=VALUE, not '{text}'")
    return key, value


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise argparse.ArgumentTypeError(f"must be I/N with I from 1 to N, such as 2/4, not '{text}'")
    return int(found[1]), int(found[2])
