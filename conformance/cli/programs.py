"""The commands about cases and programs: list, eval, import, export and ops."""

import os
import sys
from argparse import Namespace

import numpy as np

import cases
from cases import files
from cases.case import seeded
from conformance.backends import load_files
from conformance.cli.gate import chosen_suite
from conformance.gate.suite import Suite
from conformance.tools.export.writing import write_export
from conformance.tools.importers.dumps import import_dump
from conformance.tools.op_table import coverage_table
from conformance.workers.converting import read_stablehlo
from reference.base.errors import Error, counted
from reference.evaluation import evaluate_flat
from reference.formats.npz import save_arrays
from reference.graph import evaluate_graph
from reference.interpreter.boundary import Signature
from reference.ir.element_types import type_of
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.literals import format_elements
from reports.text import one_line, printable


def list_cases(options: Namespace) -> int:
    for case in Suite.of(options.paths, options.k, options.tier, options.shard, options.case).cases:
        print(printable(case.id).replace("\n", "\\n"))
    return 0


def export(options: Namespace) -> int:
    load_files(options.load)
    entries = write_export(chosen_suite(options), options.output, with_stablehlo=not options.no_stablehlo).cases
    for entry in entries:
        problem = entry.invalid or entry.no_stablehlo
        if problem:
            lack = "not exported" if entry.invalid else "HLO only"
            print(f"{one_line(entry.case)}: {lack}: {one_line(problem)}", file=sys.stderr)
    written = sum(not entry.invalid for entry in entries)
    print(f"{counted(written, 'program')} in {printable(str(options.output))}")
    return 0 if written == len(entries) else 1


def ops(options: Namespace) -> int:
    print(coverage_table(cases.built_in(), options.markdown))
    return 0


def import_cases(options: Namespace) -> int:
    written = 0
    for outcome in import_dump(options.folder, options.output):
        print(printable(outcome.text), file=sys.stdout if outcome.is_written else sys.stderr)
        written += outcome.is_written
    if not written:
        raise Error("no module of the dump could be imported", str(options.folder))
    print(f"{counted(written, 'case')} in {printable(str(options.output))}")
    return 0


def evaluate(options: Namespace) -> int:
    load_files(options.load)
    stored = options.inputs or files.stored_beside(options.file)
    random = seeded(options.file.stem)
    try:
        if files.is_graph(options.file):
            graph, _, arguments = files.read_graph(options.file, stored, random)
            results = list(evaluate_graph(graph, *arguments, through_hlo=not options.literal))
            shapes = [ArrayShape(type_of(result), result.shape) for result in results]
        else:
            module, _ = files.read_program(options.file, read_stablehlo)
            arguments = files.arguments_for(module, stored, random)
            shapes = Signature.of(module).outputs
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
