"""From a graph to HLO. Variables become parameters and extra results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from reference.base.errors import Error
from reference.base.garbage import paused_collector
from reference.evaluation import evaluate
from reference.graph.graph import Graph, Node, PartialShape
from reference.graph.record import Attributes, GraphOp
from reference.graph.resources import Resource
from reference.graph.walker import Walker
from reference.ir.element_types import Array, ElementType, type_of
from reference.ir.module import Module
from reference.ir.shapes import ArrayShape, Dims
from reference.transforms import tensors
from reference.transforms.representation import Representation, with_stored_shapes
from reference.transforms.tensors import Tensor, building


class Lowering(Walker):
    def constant(self, array: ArrayLike) -> Tensor:
        return tensors.constant(array)

    def zeros(self, dims: Dims, element: ElementType) -> Tensor:
        return tensors.full(dims, 0, element)

    def apply(self, op: GraphOp, node: Node, inputs: list[Any], attributes: Attributes) -> list[Any]:
        assert op.lower
        arguments = op.grouped(inputs)
        for place, declared in enumerate(op.inputs):
            if declared.is_constant:
                given = arguments[place]
                arguments[place] = list(map(Tensor.known, given)) if declared.is_list else given.known()
        results = self.invoke(op.lower, node, arguments, attributes)
        pairs = zip(results, [*op.output_types(attributes), *[None] * len(results)], strict=False)
        results = [x if isinstance(x, Tensor | Resource) else tensors.constant(x, element) for x, element in pairs]  # type: ignore[arg-type]
        if op.is_stateful or op.is_random or not all(isinstance(each, Tensor) and each.fold for each in inputs):
            return results
        folded = cache(lambda: lowered_node(self.graph, op, node, list(map(Tensor.known, inputs)), attributes))
        return [
            each.folding(partial(lambda k: folded()[k], k)) if isinstance(each, Tensor) and not each.fold else each
            for k, each in enumerate(results)
        ]


def lowered_node(
    graph: Graph, op: GraphOp, node: Node, inputs: list[Any], attributes: Attributes, seed: int = 0
) -> list[Any]:
    """Evaluate one node through its lowering. Its inputs are arrays, or resources that hold arrays."""
    resources = list(dict.fromkeys(each for each in inputs if isinstance(each, Resource) and each.is_initialized))
    arrays = [*(each for each in inputs if not isinstance(each, Resource)), *(each.value for each in resources)]
    with building(op.name) as b:
        parameters = iter([tensors.parameter(ArrayShape(type_of(each), each.shape), each) for each in arrays])
        operands = [each if isinstance(each, Resource) else next(parameters) for each in inputs]
        for each in resources:
            each.value = next(parameters)
        results = Lowering(graph).apply(op, node, operands, attributes)
        root = b.tuple(*(each.operand for each in (*results, *(each.value for each in resources))))
        found = evaluate(b.build(root), *arrays, seed=seed)
    for each, value in zip(resources, found[len(results) :], strict=True):
        each.value = value
    return list(found[: len(results)])


def input_shape(graph: Graph, node: Node, dims: Dims | None = None) -> ArrayShape:
    """As the node declares it. `dims`, if they fit, stand in for what it leaves unknown."""
    element = node.attributes.get("dtype")
    declared = node.attributes.get("shape", PartialShape())
    cause = ""
    if (
        not node.op.startswith("Placeholder")
        or not isinstance(element, ElementType)
        or not isinstance(declared, PartialShape)
    ):
        cause = "an input must be a Placeholder, with a dtype that HLO has"
    elif dims is not None and not declared.admits(dims):
        cause = f"it is given the shape {list(dims)}, but declares {declared}"
    elif dims is None and not declared.is_full:
        cause = f"it declares {declared}; give its shape in full, or a value"
    if cause:
        raise Error(node.error(cause).cause, graph.file, node.line)
    shape = ArrayShape(element, declared.dims if dims is None else dims)  # type: ignore[arg-type]
    shape.check()
    return shape


@dataclass(frozen=True)
class Legalized:
    module: Module
    # The names of the variables that are initialized before the run, and after it.
    variables_in: list[str]
    variables_out: list[str]


def legalized(graph: Graph, inputs: Sequence[Array | None] | None, variables: Mapping[str, Array]) -> Legalized:
    walker = Lowering(graph)
    values = [None] * len(graph.inputs) if inputs is None else inputs
    with building("graph") as b, np.errstate(all="ignore"), paused_collector():
        pairs = zip(graph.inputs, values, strict=True)
        parameters = [
            tensors.parameter(input_shape(graph, node, None if x is None else x.shape), x) for node, x in pairs
        ]
        given = {
            name: tensors.parameter(ArrayShape(type_of(variables[name]), variables[name].shape))
            for name in walker.variables
            if name in variables
        }
        outputs = walker.run(parameters, given)
        kept = {name: each.value for name, each in walker.variables.items() if each.is_initialized}
        module = b.build(b.tuple(*(each.operand for each in (*outputs, *kept.values()))))
    return Legalized(module, list(given), list(kept))


def legalize(
    graph: Graph,
    *inputs: Array,
    variables: Mapping[str, Array] | None = None,
    stored_shape: Representation | None = None,
) -> Module:
    """A module that takes the inputs, then the initialized variables, and returns a tuple of the outputs, then those.

    Variables are sorted by `shared_name`, and only their shapes are read. `inputs` are needed only if a placeholder's
    shape is unknown, or if its value fixes a shape; then the module is good for that value alone.
    `stored_shape(shape, dtype)` gives the shape in which each array crosses the boundary.
    """
    if inputs and len(inputs) != len(graph.inputs):
        raise Error(f"give a value for each of the graph's {len(graph.inputs)} inputs, or for none", graph.file)
    module = legalized(graph, list(map(np.asarray, inputs)) or None, variables or {}).module
    return with_stored_shapes(module, stored_shape) if stored_shape else module
