"""How each graph op becomes HLO, one file for each family."""

from reference.graph import direct  # It declares the ops that have a direct definition too.
from reference.graph.lowering import arithmetic, arrays, control, products, resources, special

__all__ = ["arithmetic", "arrays", "control", "direct", "products", "resources", "special"]
