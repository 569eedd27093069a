"""Making graphs in Python."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, cast

import numpy as np

from reference.base.errors import Error
from reference.graph.graph import RESOURCE, Edge, Function, FunctionName, Graph, Node, PartialShape, Type
from reference.graph.record import GRAPH_OPS, named
from reference.ir import element_types
from reference.ir.element_types import convert, type_of
from reference.ir.shapes import leaves
from reference.ir.syntax.shape_text import parse_shape

_TYPE_ATTRIBUTES = ("dtype", "elem_type")
_SHAPE_ATTRIBUTES = ("shape", "element_shape", "element_shape_except0")


@dataclass(frozen=True)
class Output:
    """One output of a node; for a node with none, just the node."""

    edge: Edge
    type: Type
    builder: "GraphBuilder"

    @property
    def element(self) -> element_types.ElementType:
        """Its type, which must be one of HLO's."""
        assert isinstance(self.type, element_types.ElementType)
        return self.type


Outputs: TypeAlias = Output | Sequence[Output]
# Takes a builder, then the inputs.
Body: TypeAlias = Callable[..., Outputs]


def as_list(outputs: Outputs) -> list[Output]:
    return list(outputs) if isinstance(outputs, list | tuple) else [cast(Output, outputs)]


class GraphBuilder:
    """Adds nodes one by one. Every op is a method: `g.AddV2(x, y)`. Attributes that types imply are filled in.

    Each op on a resource gets a control edge from the one before it, so they run in the order written.
    """

    def __init__(self) -> None:
        self._nodes: list[Node] = []
        self._functions: dict[str, Function] = {}
        self._input_count = 0
        self._is_function = False
        self._last_effect: tuple[str, ...] = ()

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in GRAPH_OPS:
            raise AttributeError(f"a GraphBuilder has no method or op '{name}'")
        return partial(self.op, name)

    def input(self, shape: str) -> Output:
        """The next input, such as `g.input("f32[2,3]")`."""
        (array,) = leaves(parse_shape(shape))
        self._input_count += 1
        return self.op("Placeholder", name=f"in{self._input_count - 1}", dtype=array.type, shape=array.dims)

    def constant(self, value: object, type: str | None = None) -> Output:
        """Python's numbers are s32 and f32, unless a type is named."""
        array = np.array(value)
        usual = "" if hasattr(value, "dtype") else {"i": "s32", "f": "f32", "c": "c64"}.get(array.dtype.kind)
        name = type or usual
        element = element_types.named(name) if name else type_of(array)
        return self.op("Const", value=convert(array, element), dtype=element)

    def op(self, op: str, /, *inputs: object, name: str = "", after: Sequence[Output] = (), **attributes: Any) -> Any:
        """Returns the output, or a list if the op has several. An input that is no Output becomes a constant.

        Types are given by name, and shapes as tuples with -1 for an unknown size.
        """
        record = named(op)
        given = [each if isinstance(each, Output) else self.constant(each) for each in inputs]
        if any(each.builder is not self for each in (*given, *after)):
            raise Error(f"an input of {op} belongs to another builder; pass it to the function as an argument")
        type_names = {*_TYPE_ATTRIBUTES, *(each.type for each in (*record.inputs, *record.outputs))}
        for key, value in attributes.items():
            if key in type_names and isinstance(value, str):
                attributes[key] = element_types.named(value)
            elif key in _SHAPE_ATTRIBUTES:
                attributes[key] = PartialShape(None if value is None else tuple(value))
            elif "Tout" in type_names:
                first = value[0] if isinstance(value, list) and value else value
                if isinstance(first, FunctionName):
                    attributes = {**attributes, "Tout": [each for _, each in self._functions[first].results]}
        name = name or f"{op}_{len(self._nodes)}"
        waits = tuple(each.edge.node for each in after)
        try:
            attributes = record.bound([each.type for each in given], attributes)
        except Error as error:
            raise Node(name, op).error(error.cause) from None
        if any(each.type == RESOURCE for each in given) and op != "Identity":
            waits = (*waits, *self._last_effect)
            self._last_effect = (name,)
        self._nodes.append(Node(name, op, tuple(each.edge for each in given), waits, attributes))
        places = zip(record.output_names(attributes), record.output_types(attributes), strict=True)
        outputs = [
            Output(Edge(name, index, output) if self._is_function else Edge(name, flat), each, self)
            for flat, ((output, index), each) in enumerate(places)
        ]
        if len(outputs) > 1 or any(each.is_list for each in record.outputs):
            return outputs
        return outputs[0] if outputs else Output(Edge(name), "", self)

    def function(self, body: Body, *like: Output) -> FunctionName:
        """Add a function to the library. `body` gets a builder, then arguments with the types of these outputs."""
        inner = GraphBuilder()
        inner._functions = self._functions
        inner._is_function = True
        parameters = tuple((f"argument{number}", each.type) for number, each in enumerate(like))
        found = body(inner, *(Output(Edge(name), each, inner) for name, each in parameters))
        results = [inner.op("Identity", each) for each in as_list(found)]
        name = f"function{len(self._functions)}"
        names = tuple(f"result{number}" for number in range(len(results)))
        edges = tuple((each.edge, each.type) for each in results)
        self._functions[name] = Function(name, parameters, tuple(inner._nodes), edges, inner._last_effect, names)
        return FunctionName(name)

    def build(self, *outputs: Output) -> Graph:
        """The outputs wait for every op on a resource."""
        if any(not isinstance(each, Output) or each.builder is not self or not each.type for each in outputs):
            raise Error("each output of a graph must be an output of one of its nodes")
        last = (
            Node(f"out{k}", "Identity", (each.edge,), self._last_effect, {"T": each.type})
            for k, each in enumerate(outputs)
        )
        return Graph((*self._nodes, *last), dict(self._functions))
