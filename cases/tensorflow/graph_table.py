"""Graph cases written as a short function of a builder and the inputs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from numpy.random import Generator

from cases.building import inputs
from cases.building.graph_content import graph_content
from cases.building.table import USUAL, Maker, maker_of
from cases.case import Case, Content
from reference.graph import Graph, GraphBuilder
from reference.graph.builder import Body, as_list
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import leaves
from reference.ir.syntax.shape_text import parse_shape
from reference.transforms.representation import Representation


@dataclass(frozen=True)
class GraphRow:
    # Shapes with spaces between them, in which `T` is each type of the row.
    shapes: str
    body: Body
    types: Sequence[str] = USUAL
    # One for each input; the last serves for the rest.
    makers: Sequence[Maker] = (inputs.modest,)
    # The shapes of the variables that have a value before the first call.
    variables: Mapping[str, str] = field(default_factory=dict)
    representation: Representation | None = None
    refusal: str | None = None
    variable_maker: Maker | None = None  # By default, the first input's.


def from_graph_table(family: str, table: Mapping[str, GraphRow]) -> Iterator[Case]:
    """A key is `Op/form`, and its ids are `family/Op/type/form`."""
    for key, row in table.items():
        op, form = key.split("/")
        for name in row.types:
            yield Case(f"{family}/{op}/{name}/{form}", partial(_content, row, BY_NAME[name]), row.refusal)


def materials(
    row: GraphRow, element: ElementType, random: Generator
) -> tuple[Graph, list[list[Array]], dict[str, Array]]:
    """The graph, the inputs of two calls, and the variables before the first."""

    def made(maker: Maker, shape: str) -> Array:
        (array,) = leaves(parse_shape(shape.replace("T[", f"{element}[")))
        return maker(random, array.type, array.dims)

    g = GraphBuilder()
    shapes = row.shapes.split()
    found = row.body(g, *(g.input(shape.replace("T[", f"{element}[")) for shape in shapes))
    calls = [[made(maker_of(row.makers, k), shape) for k, shape in enumerate(shapes)] for _ in range(2)]
    start = row.variable_maker or (row.makers[0] if row.makers else inputs.modest)
    variables = {name: made(start, shape) for name, shape in row.variables.items()}
    return g.build(*as_list(found)), calls, variables


def _content(row: GraphRow, element: ElementType, random: Generator) -> Content:
    return graph_content(*materials(row, element, random), row.representation)


def one_op(
    op: str,
    shapes: str,
    *constants: object,
    types: Sequence[str] = USUAL,
    makers: Sequence[Maker] = (inputs.modest,),
    **attributes: Any,
) -> GraphRow:
    """The op on the inputs, then on the constants."""
    return GraphRow(shapes, lambda g, *given: g.op(op, *given, *constants, **attributes), types, makers)
