"""Running a graph node by node. A subclass says what values are: arrays, or HLO under construction."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from reference.base import limits
from reference.base.errors import Error, counted
from reference.graph.graph import RESOURCE, Edge, Function, Graph, Node, NodeError, Type
from reference.graph.record import GRAPH_OPS, REQUIRED, Attributes, Definition, GraphOp, keywords_of, named
from reference.graph.resources import VARIABLE, Resource
from reference.ir.element_types import ElementType, type_of
from reference.ir.shapes import Dims

_ANONYMOUS = "cd2c89b7-88b7-44c8-ad83-06c2a9158347"


def variable_name(node: Node) -> str:
    """TensorFlow has one reserved name for variables that are not shared."""
    name = node.attributes.get("shared_name")
    return node.name if name in (None, "", _ANONYMOUS) else str(name)


def type_of_value(value: Any) -> Type:
    return RESOURCE if isinstance(value, Resource) else type_of(value)


def _without_assertion(node: Node) -> Node:
    """As under XLA, an Assert does nothing. Its message is made of strings, which HLO lacks."""
    return replace(node, op="NoOp", inputs=()) if node.op == "Assert" else node


class Walker:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.trips = 0
        self._depth = 0
        self._needed: dict[Function, tuple[list[Node], Counter[str]]] = {}
        self._bound: dict[tuple[Node, tuple[Type, ...]], Attributes] = {}

    def constant(self, array: ArrayLike) -> Any:
        raise NotImplementedError

    def zeros(self, dims: Dims, element: ElementType) -> Any:
        raise NotImplementedError

    def apply(self, op: GraphOp, node: Node, inputs: list[Any], attributes: Attributes) -> list[Any]:
        raise NotImplementedError

    @cached_property
    def variables(self) -> dict[str, Resource]:
        """Sorted by name. The first handle of each gives its type."""
        found: dict[str, Resource] = {}
        for node in self.graph.all_nodes():
            element = node.attributes.get("dtype")
            if node.op == "VarHandleOp" and isinstance(element, ElementType):
                found.setdefault(variable_name(node), Resource(VARIABLE, variable_name(node), element))
        return dict(sorted(found.items()))

    def run(self, inputs: Sequence[object], variables: Mapping[str, Any]) -> list[Any]:
        try:
            for name, value in variables.items():
                if name in self.variables:
                    self.variables[name].assign(value, type_of(value))
            fed = {node.name: [value] for node, value in zip(self.graph.inputs, inputs, strict=True)}
            results = self._walk(self.graph.main, fed)
            if any(isinstance(result, Resource) for result in results):
                raise Error("an output of the graph is a resource; read it first")
        except Error as error:
            raise Error(error.cause, error.file or self.graph.file, error.line) from None
        return results

    def function(self, name: str) -> Function:
        if name not in self.graph.functions:
            raise Error(f"the library has no function '{name}'")
        return self.graph.functions[name]

    def call(self, name: str, arguments: Sequence[object]) -> list[Any]:
        function = self.function(name)
        wanted = [each for _, each in function.parameters]
        given = list(map(type_of_value, arguments))
        if wanted != given:
            raise Error(
                f"the function {name} takes ({', '.join(map(str, wanted))}), "
                f"but is given ({', '.join(map(str, given))})"
            )
        self._depth += 1
        limits.admit_nesting(self._depth)
        fed = {name: [value] for (name, _), value in zip(function.parameters, arguments, strict=True)}
        results = self._walk(function, fed)
        self._depth -= 1
        return results

    def invoke(self, function: Definition, node: Node, inputs: list[Any], attributes: Attributes) -> list[Any]:
        """Pass the attributes that the function names. It may also name `walker` and `node`."""
        offered = {**attributes, "walker": self, "node": node}
        keywords = {}
        for name, default in keywords_of(function).items():
            value = offered.get(name, default)
            if value is REQUIRED:
                raise Error(f"it needs the attribute {name}")
            # TensorFlow holds a float attribute, and its default, in 32 bits.
            keywords[name] = float(np.float32(value)) if isinstance(value, float) else value
        found = function(*inputs, **keywords)
        if found is None:
            return []
        return list(found) if isinstance(found, list | tuple) else [found]

    def _walk(self, function: Function, fed: dict[str, list[Any]]) -> list[Any]:
        nodes, uses = self._nodes_of(function)
        values = dict(fed)
        names: dict[str, list[tuple[str, int]]] = {}
        uses = uses.copy()

        def value_at(edge: Edge) -> Any:
            outputs = values.get(edge.node, [])
            key = (edge.output, edge.number)
            if not edge.output:
                index = edge.number
            elif key in names.get(edge.node, ()):
                index = names[edge.node].index(key)
            else:
                index = -1
            if not 0 <= index < len(outputs):
                raise Error(f"the node {edge.node} has no output {edge.output or edge.number}")
            uses[edge.node] -= 1
            if not uses[edge.node]:
                del values[edge.node]
            return outputs[index]

        for node in nodes:
            if node.name not in fed:
                try:
                    values[node.name], names[node.name] = self._node(node, list(map(value_at, node.inputs)))
                except Error as error:
                    raise (error if isinstance(error, NodeError) else node.error(error.cause)) from None
                except (ValueError, TypeError, IndexError, ZeroDivisionError, OverflowError, AttributeError) as error:
                    raise node.error(f"its inputs or attributes do not fit it: {error}") from error
        return [value_at(edge) for edge, _ in function.results]

    def _node(self, node: Node, inputs: list[Any]) -> tuple[list[Any], list[tuple[str, int]]]:
        if node.op in self.graph.functions:
            return self.call(node.op, inputs), [(edge_name, 0) for edge_name in self.function(node.op).result_names]
        op = named(node.op)
        key = (node, tuple(map(type_of_value, inputs)))
        if key not in self._bound:
            self._bound[key] = op.bound(key[1], node.attributes)
        attributes = self._bound[key]
        results = self.apply(op, node, inputs, attributes)
        types = op.output_types(attributes)
        if list(map(type_of_value, results)) != types:
            found = ", ".join(str(type_of_value(each)) for each in results)
            raise Error(
                f"it gives ({found}), but declares {counted(len(types), 'output')}: ({', '.join(map(str, types))})"
            )
        return results, op.output_names(attributes)

    def _nodes_of(self, function: Function) -> tuple[list[Node], Counter[str]]:
        """Those that a result needs or that may change a resource; and how often each one's outputs are used."""
        if function not in self._needed:
            needed = {*function.targets, *(edge.node for edge, _ in function.results)}
            kept = []
            for node in map(_without_assertion, reversed(function.ordered)):
                if node.name in needed or node.op not in GRAPH_OPS or GRAPH_OPS[node.op].is_stateful:
                    needed.update(node.after, (edge.node for edge in node.inputs))
                    kept.append(node)
            edges = (*(edge for node in kept for edge in node.inputs), *(edge for edge, _ in function.results))
            self._needed[function] = kept[::-1], Counter(edge.node for edge in edges)
        return self._needed[function]
