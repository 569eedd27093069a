"""Evaluating a program's file with the reference, for `conformance eval`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cases import files
from cases.case import seeded
from cases.stored import stored_beside
from conformance.workers.jaxlib_process import as_stablehlo_text
from reference import Error
from reference.evaluation import evaluate_flat
from reference.graph import evaluate_graph
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, type_of
from reference.ir.shapes import ArrayShape


class Evaluation(NamedTuple):
    arguments: Sequence[Array]
    results: Sequence[Array]
    shapes: Sequence[ArrayShape]  # Of the results, as the program declares them.


def evaluate_file(file: Path, inputs: Path | None, literal: bool) -> Evaluation:
    """Without `inputs`, on those that are stored beside the file, or else on generated ones."""
    stored = inputs or stored_beside(file)
    random = seeded(file.stem)
    try:
        if files.is_graph(file):
            graph, _, arguments = files.read_graph(file, stored, random)
            results = list(evaluate_graph(graph, *arguments, through_hlo=not literal))
            shapes = [ArrayShape(type_of(result), result.shape) for result in results]
        else:
            content = files.program_content(file, as_stablehlo_text, stored, random)
            module = content.module
            arguments = list(content.inputs[0])
            shapes = Signature.of(module).outputs
            results = evaluate_flat(module, arguments, fast=not literal)
    except Error as error:
        if error.file:
            raise
        raise Error(error.cause, str(file)) from None
    return Evaluation(arguments, results, shapes)
