"""Faults in the lowering of TensorFlow graphs. Each changes nodes, and then runs the graph as the reference does."""

from collections.abc import Callable
from dataclasses import replace

from benchmarks.simulated.machine import Simulated, fault
from conformance import Program
from reference import Module
from reference.graph import evaluate_graph, parse_graphdef
from reference.graph.graph import Node
from reference.ir.element_types import Array


class _OnGraphs(Simulated):
    """Its opcodes are TensorFlow's ops, and its change is from a node to a node."""

    def differs_on(self, module: Module, graphdef_text: str | None) -> bool:
        return any(f'"{op}"' in (graphdef_text or "") for op in self.opcodes)

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        graph = parse_graphdef(program.graphdef_text)
        graph = replace(graph, nodes=tuple(self.change(n) if n.op in self.opcodes else n for n in graph.nodes))

        def run(arguments: list[Array]) -> list[Array]:
            variables = dict(zip(program.variables, arguments[len(graph.inputs) :], strict=True))
            outputs = evaluate_graph(graph, *arguments[: len(graph.inputs)], variables=variables)
            return [*outputs, *(variables[name] for name in sorted(variables))]

        return run


@fault("TensorArrayWriteV3", kind=_OnGraphs)
def tensor_array_loses_a_write(node: Node) -> Node:
    """That of a write which follows another."""
    flow = node.inputs[-1]
    return replace(node, op="Identity", inputs=(flow,), attributes={}) if "write" in flow.node.lower() else node


@fault("AssignAddVariableOp", kind=_OnGraphs)
def assign_add_overwrites(node: Node) -> Node:
    return replace(node, op="AssignVariableOp")


@fault("ResourceScatterAdd", kind=_OnGraphs)
def scatter_add_to_a_variable_overwrites(node: Node) -> Node:
    return replace(node, op="ResourceScatterUpdate")


@fault("FloorMod", kind=_OnGraphs)
def floor_mod_truncates(node: Node) -> Node:
    return replace(node, op="TruncateMod")
