"""Cases that users wrote: `NAME.hlo`, `NAME.mlir` or `NAME.pbtxt`, with `NAME.npz` or `NAME.error` beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from cases.building.graph_content import graph_content
from cases.building.suitable import completed
from cases.case import Case, Content
from cases.finding import GRAPH_SUFFIXES, STABLEHLO_SUFFIXES, beside, is_same_file, named_programs, spellings_beside
from cases.stablehlo_files import Converter, stablehlo_content, tests_of
from cases.stored import arguments_for, runs_with, stored_beside, stored_inputs, stored_outputs
from reference import Error, parse_hlo
from reference.base import limits
from reference.base.errors import CircumstanceError
from reference.base.files import read_bytes, read_text
from reference.formats.npz import stored_dims
from reference.graph import Graph, legalize, parse_graphdef
from reference.graph.graph import Node, PartialShape
from reference.graph.legalizer import input_shape
from reference.graph.reader import parsed_proto
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape, Dims


def from_paths(paths: Sequence[Path], convert: Converter) -> list[Case]:
    """A file's id is its stem. In a folder, the folder's name and any subfolders come before that."""
    found: dict[str, Case] = {}
    for path in paths:
        for name, file in named_programs(path):
            for case in _cases(name, file, convert):
                other = found.get(case.id, case).path
                if other and not is_same_file(other, file):
                    raise Error(f"{other} and {file} would both have the id '{case.id}'; rename one")
                found[case.id] = case
    return list(found.values())


def _cases(name: str, file: Path, convert: Converter) -> list[Case]:
    """Each of several tests in a file has its name after the file's id."""
    cause = beside(file, ".error")
    refusal = read_text(cause).strip() if cause else None
    tests = tests_of(file) if _is_stablehlo(file) else {}
    if tests:
        return [Case(f"{name}/{test}", make, refusal, file) for test, make in tests.items()]
    return [Case(name, partial(_content, file, convert), refusal, file)]


def sources_of(program: Path) -> list[Path]:
    """Every file that the program's case is made of."""
    return [program, *spellings_beside(program, ".npz"), *spellings_beside(program, ".error")]


def program_content(file: Path, convert: Converter, stored: Path | None, random: Generator) -> Content:
    """Of a file of HLO or StableHLO that is one case."""
    if _is_stablehlo(file):
        return stablehlo_content(file, convert, stored, random)
    module = parse_hlo(read_text(file), str(file))
    runs = runs_with(arguments_for(module, stored, random), module, stored)
    return Content(module, runs, stored_outputs(stored, module))


def _is_stablehlo(file: Path) -> bool:
    return file.suffix.lower() in STABLEHLO_SUFFIXES


def is_graph(file: Path) -> bool:
    return file.suffix.lower() in GRAPH_SUFFIXES


def read_graph(file: Path, stored: Path | None, random: Generator) -> tuple[Graph, str, list[Array]]:
    """The graph, its text and its inputs. Stored inputs settle any sizes that it leaves unknown."""
    source = read_bytes(file) if file.suffix.lower() == ".pb" else read_text(file)
    graph = parse_graphdef(source, str(file))
    dims = stored_dims(stored) if stored else {}
    shapes = [_input_shape(graph, node, dims.get(node.name)) for node in graph.inputs]
    given = stored_inputs(stored, shapes)
    if any(each is None for each in given):
        limits.MEMORY.check(sum(shape.bytes for shape in shapes), str(file))
        some = [np.ones(s.dims, s.type.dtype) if each is None else each for each, s in zip(given, shapes, strict=True)]
        given = [*completed(legalize(graph, *some), given, random)]
    text = source if isinstance(source, str) else str(parsed_proto(source, str(file)))
    return graph, text, [each for each in given if each is not None]


def _input_shape(graph: Graph, node: Node, stored: Dims | None) -> ArrayShape:
    """Inputs that do not fit a graph, or that it lacks, say nothing against the graph."""
    try:
        return input_shape(graph, node, stored)
    except Error as error:
        declared = node.attributes.get("shape", PartialShape())
        if node.op.startswith("Placeholder") and isinstance(declared, PartialShape):
            is_settled = declared.is_full if stored is None else declared.admits(stored)
            if not is_settled:
                raise CircumstanceError(*error.args) from None
        raise


def _content(file: Path, convert: Converter, random: Generator) -> Content:
    stored = stored_beside(file)
    if not is_graph(file):
        return program_content(file, convert, stored, random)
    graph, graphdef, inputs = read_graph(file, stored, random)
    content = graph_content(graph, [inputs, inputs], text=graphdef)
    return replace(content, recorded=stored_outputs(stored, content.module))
