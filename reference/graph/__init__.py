"""TensorFlow-level graphs: what they mean, and their legalization to HLO."""

from reference.graph import direct, lowering  # noqa: F401  They register the ops.
from reference.graph.builder import GraphBuilder
from reference.graph.evaluation import evaluate_graph
from reference.graph.graph import Graph
from reference.graph.legalizer import legalize
from reference.graph.reader import parse_graphdef
from reference.graph.writer import print_graphdef

__all__ = ["Graph", "GraphBuilder", "evaluate_graph", "legalize", "parse_graphdef", "print_graphdef"]
