"""Cases that users wrote: `NAME.hlo`, `NAME.mlir` or `NAME.pbtxt`, with `NAME.npz` or `NAME.error` beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from cases.building.graph_content import graph_content
from cases.building.suitable import completed
from cases.case import Case, Content
from cases.finding import GRAPH_SUFFIXES, STABLEHLO_SUFFIXES, beside, is_same_file, named_programs, spellings_beside
from reference import Error, Module, parse_hlo
from reference.base import limits
from reference.base.errors import CircumstanceError
from reference.base.files import read_bytes, read_text
from reference.formats.npz import load_arrays, stored_dims
from reference.graph import Graph, legalize, parse_graphdef
from reference.graph.graph import Node, PartialShape
from reference.graph.legalizer import input_shape
from reference.graph.reader import parsed_proto
from reference.interpreter.boundary import Signature
from reference.interpreter.calls import check_calls
from reference.interpreter.memory import check_memory, peak_bytes
from reference.ir.element_types import Array
from reference.ir.shapes import ArrayShape, Dims

# From a StableHLO file to its module and its text. That takes jaxlib, so the harness supplies it.
StablehloReader: TypeAlias = Callable[[Path], tuple[Module, str]]


def from_paths(paths: Sequence[Path], read_stablehlo: StablehloReader) -> list[Case]:
    """A file's id is its stem. In a folder, the folder's name and any subfolders come before that."""
    found: dict[str, Path] = {}
    for path in paths:
        for name, file in named_programs(path):
            if name in found and not is_same_file(found[name], file):
                raise Error(f"{found[name]} and {file} would both have the id '{name}'; rename one")
            found[name] = file
    return [_case(name, file, read_stablehlo) for name, file in found.items()]


def _case(name: str, file: Path, read_stablehlo: StablehloReader) -> Case:
    cause = beside(file, ".error")
    refusal = read_text(cause).strip() if cause else None
    return Case(name, partial(_content, file, read_stablehlo), refusal, file)


def sources_of(program: Path) -> list[Path]:
    """Every file that the program's case is made of."""
    return [program, *spellings_beside(program, ".npz"), *spellings_beside(program, ".error")]


def read_program(file: Path, read_stablehlo: StablehloReader) -> tuple[Module, str | None]:
    """The module and, for StableHLO, the text."""
    if file.suffix.lower() in STABLEHLO_SUFFIXES:
        return read_stablehlo(file)
    return parse_hlo(read_text(file), str(file)), None


def is_graph(file: Path) -> bool:
    return file.suffix.lower() in GRAPH_SUFFIXES


def read_graph(file: Path, stored: Path | None, random: Generator) -> tuple[Graph, str, list[Array]]:
    """The graph, its text and its inputs. Stored inputs settle any sizes that it leaves unknown."""
    source = read_bytes(file) if file.suffix.lower() == ".pb" else read_text(file)
    graph = parse_graphdef(source, str(file))
    dims = stored_dims(stored) if stored else {}
    shapes = [_input_shape(graph, node, dims.get(node.name)) for node in graph.inputs]
    given = _stored_inputs(stored, shapes)
    if any(each is None for each in given):
        limits.MEMORY.check(sum(shape.bytes for shape in shapes), str(file))
        some = [np.ones(s.dims, s.type.dtype) if each is None else each for each, s in zip(given, shapes, strict=True)]
        given = [*completed(legalize(graph, *some), given, random)]
    text = source if isinstance(source, str) else str(parsed_proto(source, str(file)))
    return graph, text, [each for each in given if each is not None]


def _stored_inputs(stored: Path | None, shapes: list[ArrayShape]) -> list[Array | None]:
    return load_arrays(stored, "in", shapes) if stored else [None] * len(shapes)


def _stored_outputs(stored: Path | None, module: Module) -> Sequence[Array | None]:
    return load_arrays(stored, "out", Signature.of(module).outputs) if stored else ()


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


def arguments_for(module: Module, stored: Path | None, random: Generator) -> list[Array]:
    """Those in the file; any that it lacks are generated."""
    check_calls(module)
    check_memory(module, peak_bytes(module))
    given = _stored_inputs(stored, Signature.of(module).inputs)
    return completed(module, given, random)


def stored_beside(file: Path) -> Path | None:
    return beside(file, ".npz")


def _content(file: Path, read_stablehlo: StablehloReader, random: Generator) -> Content:
    if is_graph(file):
        stored = stored_beside(file)
        graph, graphdef, inputs = read_graph(file, stored, random)
        content = graph_content(graph, [inputs, inputs], text=graphdef)
        return replace(content, recorded=_stored_outputs(stored, content.module))
    module, text = read_program(file, read_stablehlo)
    stored = stored_beside(file)
    arguments = arguments_for(module, stored, random)
    return Content(module, [arguments], _stored_outputs(stored, module), text)
