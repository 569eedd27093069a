"""Reading a GraphDef, as text or binary. It uses the copy of TensorFlow's protos that tensorboard ships."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from reference.base import limits
from reference.base.errors import Error
from reference.graph.dtypes import TYPES
from reference.graph.graph import Edge, Function, FunctionName, Graph, Node, PartialShape, Type
from reference.ir.element_types import PRED, Array, ElementType, convert, from_bits
from reference.ir.shapes import ArrayShape

_NODE_NAME = re.compile(r"""\bnode(?:_def)?\s*:?\s*[{<]\s*name\s*:\s*["']([^"'\n]*)""")
_VALUE_FIELDS = {
    "pred": "bool_val",
    "f32": "float_val",
    "f64": "double_val",
    "c64": "scomplex_val",
    "c128": "dcomplex_val",
}
_VALUE_FIELDS |= {"s64": "int64_val", "u32": "uint32_val", "u64": "uint64_val", "f16": "half_val", "bf16": "half_val"}


def parse_graphdef(source: str | bytes, file: str = "<graph>") -> Graph:
    """A GraphDef as text, or as bytes in the binary format. Needs the `graphdef` extra, but not TensorFlow."""
    proto = parsed_proto(source, file)
    limits.INSTRUCTIONS.check(len(proto.node) + sum(len(each.node_def) for each in proto.library.function), file)
    if not proto.node:
        raise Error("the graph has no node", file)
    reader = _Reader(proto, source if isinstance(source, str) else "", file)
    nodes = tuple(map(reader.node, proto.node))
    return Graph(nodes, {each.signature.name: reader.function(each) for each in proto.library.function}, file)


def parsed_proto(source: str | bytes, file: str) -> Any:
    try:
        from google.protobuf import message, text_format
        from tensorboard.compat.proto.graph_pb2 import GraphDef
    except ImportError as error:
        raise Error(
            "this needs tensorboard; in a checkout of hlo-conformance, run: pip install '.[graphdef]'"
        ) from error
    limits.TEXT.check(len(source), file)
    try:
        return (
            text_format.Parse(source.removeprefix("\ufeff"), GraphDef())
            if isinstance(source, str)
            else GraphDef.FromString(source)
        )
    except text_format.ParseError as error:
        raise Error(re.sub(r"^\d+(:\d+)? : ", "", str(error))[:300], file, error.GetLine(), error.GetColumn()) from None
    except (message.DecodeError, RecursionError, ValueError) as error:
        raise Error(f"not a GraphDef: {error}", file) from None


def _edge(text: str) -> Edge:
    """`node`, `node:1` or, in a function, `node:output:0`."""
    found = re.fullmatch(r"([^:]+)(?::([A-Za-z_]\w*))?(?::([0-9]{1,9}))?", text)
    if not found:
        raise Error(f"the input '{text}' is not of the form node:0")
    return Edge(found[1], int(found[3] or 0), found[2] or "")


class _Reader:
    def __init__(self, proto: Any, text: str, file: str) -> None:
        from tensorboard.compat.proto.types_pb2 import DataType

        self._type_names = {number: name for name, number in DataType.items()}
        self._file = file
        self._lines: defaultdict[str, list[int]] = defaultdict(list)
        line = 1
        position = 0
        for found in _NODE_NAME.finditer(text):
            line = line + text.count("\n", position, found.start())
            position = found.start()
            self._lines[found[1]].append(line)

    def node(self, proto: Any) -> Node:
        line = self._lines[proto.name].pop(0) if self._lines[proto.name] else None
        try:
            inputs = tuple(_edge(each) for each in proto.input if not each.startswith("^"))
            attributes = {
                name: self._attribute(value) for name, value in proto.attr.items() if not name.startswith("_")
            }
        except Error as error:
            raise Error(Node(proto.name, proto.op).error(error.cause).cause, self._file, line) from None
        after = tuple(each[1:] for each in proto.input if each.startswith("^"))
        return Node(proto.name, proto.op, inputs, after, attributes, line)

    def function(self, proto: Any) -> Function:
        signature = proto.signature
        missing = [each.name for each in signature.output_arg if each.name not in proto.ret]
        if missing:
            raise Error(f"the function {signature.name} gives no value for its result {missing[0]}", self._file)
        return Function(
            signature.name,
            tuple((each.name, self._type(each.type)) for each in signature.input_arg),
            tuple(map(self.node, proto.node_def)),
            tuple((_edge(proto.ret[each.name]), self._type(each.type)) for each in signature.output_arg),
            tuple(proto.control_ret.values()),
            tuple(each.name for each in signature.output_arg),
        )

    def _type(self, number: int) -> Type:
        name = self._type_names.get(number, f"number {number}")
        return TYPES.get(name, name)

    def _attribute(self, value: Any) -> Any:
        kind = value.WhichOneof("value")
        if kind == "list":
            return [each for field, values in value.list.ListFields() for each in self._values(field.name, values)]
        return next(self._values(kind, [getattr(value, kind)])) if kind else []

    def _values(self, kind: str, values: Any) -> Iterator[Any]:
        readers: dict[str, Any] = {"type": self._type, "shape": _shape, "tensor": self._tensor}
        readers |= {
            "s": lambda text: text.decode(errors="backslashreplace"),
            "func": lambda each: FunctionName(each.name),
        }
        return map(readers.get(kind, lambda plain: plain), values)

    def _tensor(self, proto: Any) -> Array | None:
        """Values that are listed one by one may stop short; the last one fills the rest."""
        element = self._type(proto.dtype)
        if not isinstance(element, ElementType):
            return None
        shape = ArrayShape(element, _shape(proto.tensor_shape).dims or ())
        shape.check()
        limits.MEMORY.check(shape.bytes)
        data = proto.tensor_content or proto.float8_val
        if data:
            if len(data) != shape.bytes and (proto.tensor_content or len(data) > shape.size):
                raise Error(f"a constant of {shape} holds {len(data)} bytes")
            values = np.frombuffer(data, np.uint8) != 0 if element is PRED else np.frombuffer(data, element.dtype)
        else:
            values = _listed(list(getattr(proto, _VALUE_FIELDS.get(element.name, "int_val"))), element)
        if len(values) > shape.size:
            raise Error(f"a constant of {shape} holds {len(values)} values")
        last = values[-1:] if len(values) else np.zeros(1, element.dtype)
        return np.concatenate([values, np.repeat(last, shape.size - len(values))]).reshape(shape.dims)


def _listed(numbers: list[Any], element: ElementType) -> Array:
    if element.is_complex:
        return np.array(numbers[: len(numbers) // 2 * 2], element.part.dtype).view(element.dtype)
    if element.is_float and element.bits < 32:
        return from_bits(np.array(numbers, np.int64), element)
    return convert(
        np.array(numbers, element.widest if element.bits == 64 or not element.is_integer else np.int64), element
    )


def _shape(proto: Any) -> PartialShape:
    return PartialShape(None if proto.unknown_rank else tuple(max(each.size, -1) for each in proto.dim))
