"""A graph as a case: legalized once for each call, with the variables that the backend gave in the call before."""

from collections.abc import Mapping, Sequence

from cases.case import Content
from reference.graph import Graph, print_graphdef
from reference.graph.legalizer import legalized
from reference.ir.element_types import Array
from reference.ir.shapes import leaves
from reference.transforms.representation import Representation, with_stored_shapes


def graph_content(
    graph: Graph,
    calls: Sequence[Sequence[Array]],
    variables: Mapping[str, Array] | None = None,
    representation: Representation | None = None,
    text: str | None = None,
) -> Content:
    """Later calls are made only if there are variables. A representation is a matter of HLO, so it hides the graph."""
    variables = variables or {}
    program = legalized(graph, calls[0], variables)
    module = with_stored_shapes(program.module, representation) if representation else program.module
    arguments = [*calls[0], *(variables[name] for name in program.variables_in)]

    def following(results: Sequence[Array]) -> Content:
        count = len(results) - len(program.variables_out)
        shapes = leaves(program.module.result_shape)
        kept = (result.reshape(shape.dims) for result, shape in zip(results[count:], shapes[count:], strict=True))
        next_variables = dict(zip(program.variables_out, kept, strict=True))
        return graph_content(graph, calls[1:], next_variables, representation, text)

    stored = [each.reshape(shape.dims) for each, shape in zip(arguments, leaves(*module.parameter_shapes), strict=True)]
    shows_graph = module is program.module
    is_called_again = bool(program.variables_out) and len(calls) > 1
    return Content(
        module,
        [stored],
        graphdef_text=(text or print_graphdef(graph)) if shows_graph else None,
        variables=program.variables_in,
        following=following if is_called_again else None,
    )
