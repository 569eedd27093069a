"""Running a graph on arrays."""

from collections.abc import MutableMapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from reference.base.errors import Error, counted
from reference.evaluation import evaluate
from reference.graph.graph import Graph, Node
from reference.graph.legalizer import input_shape, legalized, lowered_node
from reference.graph.record import Attributes, GraphOp
from reference.graph.resources import Resource
from reference.graph.walker import Walker
from reference.ir.element_types import Array, ElementType, convert
from reference.ir.given import checked_value
from reference.ir.shapes import Dims


class _Direct(Walker):
    _draws = 0  # Each node is a run of its own, so each random one needs a new seed.

    def constant(self, array: ArrayLike) -> Array:
        return np.asarray(array)

    def zeros(self, dims: Dims, element: ElementType) -> Array:
        return np.zeros(dims, element.dtype)

    def apply(self, op: GraphOp, node: Node, inputs: list[Any], attributes: Attributes) -> list[Any]:
        if not op.define:
            if op.is_random:
                self._draws += 1
            return lowered_node(self.graph, op, node, inputs, attributes, self._draws)
        results = self.invoke(op.define, node, op.grouped(inputs), attributes)
        if any(each.is_mixed for each in op.outputs):
            return results
        pairs = zip(results, op.output_types(attributes), strict=False)
        return [
            convert(each, element) if isinstance(element, ElementType) and not isinstance(each, Resource) else each
            for each, element in pairs
        ]


def checked_inputs(graph: Graph, inputs: Sequence[ArrayLike]) -> list[Array]:
    if len(inputs) != len(graph.inputs):
        raise Error(f"the graph takes {counted(len(graph.inputs), 'input')}, but is given {len(inputs)}", graph.file)
    return [
        checked_value(value, input_shape(graph, node, np.shape(value)), node.name)
        for node, value in zip(graph.inputs, inputs, strict=True)
    ]


def evaluate_graph(
    graph: Graph, *inputs: ArrayLike, variables: MutableMapping[str, Array] | None = None, through_hlo: bool = False
) -> tuple[Array, ...]:
    """The outputs. `variables` holds the initialized ones by `shared_name`, and is updated unless the run fails.

    By default each op runs its direct definition, if it has one. With `through_hlo` the whole graph is legalized.
    """
    variables = {} if variables is None else variables
    with np.errstate(all="ignore"):
        arrays = checked_inputs(graph, inputs)
        given = {name: np.asarray(value) for name, value in variables.items()}
        if through_hlo:
            program = legalized(graph, arrays, given)
            results = evaluate(program.module, *arrays, *(given[name] for name in program.variables_in))
            count = len(results) - len(program.variables_out)
            variables.update(zip(program.variables_out, results[count:], strict=True))
            return tuple(results[:count])
        walker = _Direct(graph)
        outputs = tuple(map(np.array, walker.run(arrays, given)))
    variables.update({name: np.array(each.value) for name, each in walker.variables.items() if each.is_initialized})
    return outputs
