"""The `conformance` command. Exit status: 0 the gate holds, 1 it does not, 2 the command or its input is wrong."""

import argparse
import io
import math
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import numpy as np
from tqdm import tqdm

import cases
import reports
from cases import files
from cases.case import Case, seeded
from conformance.backends import load_files
from conformance.converter import read_stablehlo
from conformance.coverage import coverage_table
from conformance.dumps import import_dump
from conformance.runner import Settings, run_cases
from conformance.selection import matcher
from reference import Error
from reference.boundary import Signature
from reference.errors import counted
from reference.evaluation import evaluate_flat
from reference.graph import evaluate_graph
from reference.hlo.element_types import type_of
from reference.hlo.literals import format_elements
from reference.hlo.shapes import ArrayShape
from reference.storage import save_arrays
from reports.results import BREAKS_GATE, Result
from reports.terminal import summary
from reports.text import printable

Number = TypeVar("Number", int, float)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = options.command(options)
        sys.stdout.flush()
    except Error as error:
        print(f"conformance: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `conformance list | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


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

    run = command("run", _run, "Run cases on a backend, and write a report.")
    evaluation = command("eval", _evaluate, "Evaluate one program with the reference.")
    listing = command("list", _list, "Print case ids, one a line.")
    importing = command("import", _import, "Make cases from a folder that --xla_dump_to wrote.")
    importing.add_argument("folder", type=Path, metavar="DUMP_DIR")
    importing.add_argument("--output", type=Path, required=True, metavar="DIR", help="where the cases go")
    coverage = command("ops", _ops, "Print which types each op takes, and which have built-in cases.")
    coverage.add_argument("--markdown", action="store_true", help="as the manual's table")
    for each in (run, evaluation):
        each.add_argument(
            "--load", type=Path, action="append", default=[], metavar="FILE.py", help="a file that defines custom-calls"
        )
    for each in (run, listing):
        each.add_argument(
            "paths", nargs="*", type=Path, metavar="PATH", help="case files or folders (default: the built-in cases)"
        )
        each.add_argument(
            "-k", default="", metavar="EXPR", help="select by parts of ids, as pytest does: 'add and not f32'"
        )
    run.add_argument(
        "--backend",
        required=True,
        metavar="B",
        help="xla-cpu, reference, an installed name, module:attr or file.py:attr",
    )
    run.add_argument(
        "-j", type=_positive(int), default=_default_jobs(), metavar="N", help="worker processes (default: %(default)s)"
    )
    run.add_argument(
        "--timeout",
        type=_positive(float),
        default=Settings.timeout,
        metavar="SECONDS",
        help="the backend's time for each case (default: %(default)g)",
    )
    run.add_argument(
        "--report",
        type=Path,
        default=Path("conformance-report"),
        metavar="DIR",
        help="where the report goes (default: %(default)s)",
    )
    run.add_argument("--expect", type=Path, metavar="FILE", help="expected failures, in place of the backend's own")
    run.add_argument("--profile", type=Path, metavar="FILE", help="a numerics profile, in place of the backend's own")
    run.add_argument(
        "--option",
        type=_key_and_value,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="passed to the backend; for xla-cpu, an XLA flag",
    )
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
    return parser


def _default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 8)


def _positive(kind: Callable[[str], Number]) -> Callable[[str], Number]:
    def positive_number(text: str) -> Number:
        if not 0 < (value := kind(text)) < math.inf:
            raise argparse.ArgumentTypeError(f"must be more than 0, not {text}")
        return value

    return positive_number


def _key_and_value(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise argparse.ArgumentTypeError(f"must be KEY=VALUE, not '{text}'")
    return key, value


def _selected(options: argparse.Namespace) -> list[Case]:
    matches = matcher(options.k)
    return [
        case
        for case in (files.from_paths(options.paths, read_stablehlo) if options.paths else cases.built_in())
        if matches(case.id)
    ]


def _list(options: argparse.Namespace) -> int:
    for case in _selected(options):
        print(printable(case.id).replace("\n", "\\n"))
    return 0


def _run(options: argparse.Namespace) -> int:
    if not (selected := _selected(options)):
        raise Error(f"-k '{options.k}' selects no case; `conformance list` shows their ids")
    load_files(options.load)
    reports.prepare_folder(options.report)
    given = options.expect, options.profile, options.paths, options.load
    settings = Settings(options.backend, dict(options.option), options.j, options.timeout, *given)
    # In a CI log, a redrawn bar would be thousands of lines.
    interval = 0.1 if sys.stderr.isatty() else 30
    with tqdm(
        total=len(selected), unit="case", mininterval=interval, maxinterval=interval, delay=1, leave=False
    ) as bar:
        breaking = 0

        def advance(result: Result) -> None:
            nonlocal breaking
            breaking += result.status in BREAKS_GATE
            bar.set_postfix_str(f"{breaking} failing" if breaking else "", refresh=False)
            bar.update()

        run = run_cases(selected, settings, advance)
    reports.write_report(run, options.report)
    print(f"{summary(run)}\nReport: {printable(str(options.report / 'index.html'))}")
    return 0 if run.gate_holds else 1


def _ops(options: argparse.Namespace) -> int:
    print(coverage_table(cases.built_in(), options.markdown))
    return 0


def _import(options: argparse.Namespace) -> int:
    written = 0
    for outcome in import_dump(options.folder, options.output):
        print(printable(outcome.text), file=sys.stdout if outcome.is_written else sys.stderr)
        written += outcome.is_written
    if not written:
        raise Error("no module of the dump could be imported", str(options.folder))
    print(f"{counted(written, 'case')} in {printable(str(options.output))}")
    return 0


def _evaluate(options: argparse.Namespace) -> int:
    load_files(options.load)
    stored, random = options.inputs or files.stored_beside(options.file), seeded(options.file.stem)
    try:
        if files.is_graph(options.file):
            graph, _, arguments = files.read_graph(options.file, stored, random)
            results = list(evaluate_graph(graph, *arguments, through_hlo=not options.literal))
            shapes = [ArrayShape(type_of(result), result.shape) for result in results]
        else:
            module, _ = files.read_program(options.file, read_stablehlo)
            arguments, shapes = files.arguments_for(module, stored, random), Signature.of(module).outputs
            results = evaluate_flat(module, arguments, fast=not options.literal)
    except Error as error:
        raise error if error.file else Error(error.cause, str(options.file)) from None
    if options.output:
        save_arrays(options.output, arguments, results)
        return 0
    for index, (shape, result) in enumerate(zip(shapes, results, strict=True)):
        text = np.array2string(result, separator=", ", formatter={"all": lambda v: format_elements(np.asarray(v))[0]})
        print(f"out{index} = {shape}{' ' if result.ndim < 2 else os.linesep}{text}")
    return 0
