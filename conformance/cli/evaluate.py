"""`conformance eval`: the reference's results for one program."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from conformance.backends import load_files
from conformance.cli import flags
from conformance.tools.evaluating import evaluate_file
from reference.formats.npz import save_arrays
from reference.ir.syntax.literals import format_elements


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="HLO text, StableHLO (.mlir, .mlirbc) or a GraphDef (.pbtxt, .pb)")
    add("--inputs", type=Path, metavar="IN.npz", help="in0, in1, ... (default: the .npz beside FILE, else generated)")
    add("--output", type=Path, metavar="OUT.npz", help="save the inputs and out0, out1, ... instead of printing")
    add("--literal", action="store_true", help="use the literal definitions, or a graph's direct ones")
    flags.add_load(parser)


def execute(options: Namespace) -> int:
    load_files(options.load)
    evaluation = evaluate_file(options.file, options.inputs, options.literal)
    if options.output:
        save_arrays(options.output, evaluation.arguments, evaluation.results)
        return 0
    for index, (shape, result) in enumerate(zip(evaluation.shapes, evaluation.results, strict=True)):
        text = np.array2string(result, separator=", ", formatter={"all": _element_text})
        gap = " " if result.ndim < 2 else os.linesep
        print(f"out{index} = {shape}{gap}{text}")
    return 0


def _element_text(element: object) -> str:
    return format_elements(np.asarray(element))[0]
