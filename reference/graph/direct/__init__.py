"""What graph ops mean, in NumPy. These share no arithmetic with the lowerings that they check."""

from reference.graph.direct import arithmetic, arrays, control, handles, products, resources, special

__all__ = ["arithmetic", "arrays", "control", "handles", "products", "resources", "special"]
