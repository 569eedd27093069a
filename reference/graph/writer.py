"""A graph as the text of a GraphDef. It needs no protobuf."""

from typing import Any

import numpy as np

from reference.graph.dtypes import TYPE_NAMES
from reference.graph.graph import RESOURCE, Edge, Function, FunctionName, Graph, Node, PartialShape, Type
from reference.ir.element_types import ElementType, type_of

# Recent enough that an empty shape is a scalar's, and not an unknown one.
_PRODUCER = 1000


def print_graphdef(graph: Graph) -> str:
    lines = [_node("node", node) for node in graph.nodes]
    if graph.functions:
        lines += ["library {", *map(_function, graph.functions.values()), "}"]
    return "\n".join([*lines, f"versions {{ producer: {_PRODUCER} }}", ""])


def _quoted(text: str | bytes) -> str:
    data = text.encode() if isinstance(text, str) else text
    return '"' + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:03o}" for b in data) + '"'


def _edge(edge: Edge) -> str:
    return _quoted(
        f"{edge.node}:{edge.output}:{edge.number}" if edge.output else f"{edge.node}:{edge.number}".removesuffix(":0")
    )


def _node(keyword: str, node: Node) -> str:
    inputs = [*map(_edge, node.inputs), *(_quoted(f"^{name}") for name in node.after)]
    attributes = (
        f"\n  attr {{ key: {_quoted(name)} value {{ {_value(value)} }} }}" for name, value in node.attributes.items()
    )
    head = f"{keyword} {{ name: {_quoted(node.name)} op: {_quoted(node.op)}" + "".join(
        f" input: {each}" for each in inputs
    )
    return f"{head}{''.join(attributes)}\n}}"


def _type(each: Type) -> str:
    return TYPE_NAMES.get(each, str(each))


def _dims(shape: PartialShape) -> str:
    return "unknown_rank: true" if shape.dims is None else " ".join(f"dim {{ size: {size} }}" for size in shape.dims)


def _value(value: Any) -> str:
    match value:
        case PartialShape():
            return f"shape {{ {_dims(value)} }}"
        case list() | tuple():
            return f"list {{ {' '.join(map(_value, value))} }}"
        case FunctionName():
            return f"func {{ name: {_quoted(value)} }}"
        case np.ndarray():
            shape = _dims(PartialShape(value.shape))
            content = _quoted(value.tobytes())
            return f"tensor {{ dtype: {_type(type_of(value))} tensor_shape {{ {shape} }} tensor_content: {content} }}"
        case bool():
            return f"b: {str(value).lower()}"
        case int() | float():
            return f"{'i' if isinstance(value, int) else 'f'}: {value}"
    is_type = isinstance(value, ElementType) or value == RESOURCE or str(value).startswith("DT_")
    return f"type: {_type(value)}" if is_type else f"s: {_quoted(value or '')}"


def _function(function: Function) -> str:
    results = list(zip(function.result_names, function.results, strict=True))
    signature = [f"name: {_quoted(function.name)}", "is_stateful: true"]
    signature += [f"input_arg {{ name: {_quoted(name)} type: {_type(each)} }}" for name, each in function.parameters]
    signature += [f"output_arg {{ name: {_quoted(name)} type: {_type(each)} }}" for name, (_, each) in results]
    signature += [f"control_output: {_quoted(name)}" for name in function.targets]
    lines = [f"signature {{ {' '.join(signature)} }}", *(_node("node_def", node) for node in function.nodes)]
    lines += [f"ret {{ key: {_quoted(name)} value: {_edge(edge)} }}" for name, (edge, _) in results]
    lines += [f"control_ret {{ key: {_quoted(name)} value: {_quoted(name)} }}" for name in function.targets]
    return "\n".join(["function {", *lines, "}"])
