"""The graph: nodes, their edges, and a library of functions."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from reference.base.errors import Error
from reference.ir.element_types import ElementType

RESOURCE = "resource"
# An element type; RESOURCE; or TensorFlow's name for a type that HLO lacks, such as DT_STRING.
Type: TypeAlias = ElementType | str


class PartialShape(NamedTuple):
    """None stands for an unknown rank, and -1 for an unknown size."""

    dims: tuple[int, ...] | None = None

    def __str__(self) -> str:
        return "any shape" if self.dims is None else str(list(self.dims)).replace("-1", "?")

    @property
    def is_full(self) -> bool:
        return self.dims is not None and min(self.dims, default=0) >= 0

    def admits(self, dims: tuple[int, ...]) -> bool:
        if self.dims is None:
            return True
        return len(dims) == len(self.dims) and all(own in (-1, size) for own, size in zip(self.dims, dims, strict=True))


ANY_SHAPE = PartialShape()


class NodeError(Error):
    """An error that names its node already."""


class FunctionName(str):
    """The value of an attribute that names a function."""


class Edge(NamedTuple):
    node: str
    number: int = 0
    output: str = ""  # In a function, `number` counts within the output of this name.


@dataclass(frozen=True, eq=False)
class Node:
    name: str
    op: str
    inputs: tuple[Edge, ...] = ()
    after: tuple[str, ...] = ()  # Control edges.
    attributes: Mapping[str, Any] = field(default_factory=dict)
    line: int | None = None

    def error(self, cause: str) -> Error:
        return NodeError(f"the node {self.name} ({self.op}): {cause}", None, self.line)


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    parameters: tuple[tuple[str, Type], ...]
    nodes: tuple[Node, ...]
    results: tuple[tuple[Edge, Type], ...]
    targets: tuple[str, ...] = ()  # Nodes that must run although no result needs them.
    result_names: tuple[str, ...] = ()

    @cached_property
    def ordered(self) -> list[Node]:
        """Each node after those that its edges name, and otherwise as written."""
        places = {node.name: place for place, node in enumerate(self.nodes)}
        parameters = {name for name, _ in self.parameters}
        waiting = [0] * len(self.nodes)
        users: defaultdict[int, list[int]] = defaultdict(list)
        for place, node in enumerate(self.nodes):
            if places[node.name] != place:
                raise node.error("another node has the same name")
            for source in {*(edge.node for edge in node.inputs), *node.after} - parameters:
                if source not in places:
                    raise node.error(f"there is no node '{source}' for its input")
                users[places[source]].append(place)
                waiting[place] += 1
        ready = [place for place, count in enumerate(waiting) if not count]
        order = []
        while ready:
            place = heapq.heappop(ready)
            order.append(self.nodes[place])
            for user in users[place]:
                waiting[user] -= 1
                if not waiting[user]:
                    heapq.heappush(ready, user)
        if len(order) < len(self.nodes):
            stuck = next(node for node, count in zip(self.nodes, waiting, strict=True) if count)
            raise stuck.error("it depends on a cycle; write loops with the While op, not with Switch and Merge")
        return order


@dataclass(frozen=True, eq=False)
class Graph:
    """Its inputs are the nodes `in0`, `in1`, ... and its outputs `out0`, `out1`, ..."""

    nodes: tuple[Node, ...]
    functions: Mapping[str, Function] = field(default_factory=dict)
    file: str | None = None

    def _numbered(self, prefix: str) -> list[Node]:
        found = {node.name: node for node in self.nodes if re.fullmatch(rf"{prefix}(0|[1-9][0-9]*)", node.name)}
        for number in range(len(found)):
            if f"{prefix}{number}" not in found:
                raise Error(f"the graph has no node {prefix}{number}, but has later ones", self.file)
        return [found[f"{prefix}{number}"] for number in range(len(found))]

    @cached_property
    def inputs(self) -> list[Node]:
        return self._numbered("in")

    @cached_property
    def main(self) -> Function:
        return Function("main", (), self.nodes, tuple((Edge(node.name), "") for node in self._numbered("out")))

    def all_nodes(self) -> Iterator[Node]:
        for function in (self.main, *self.functions.values()):
            yield from function.nodes
