"""How each graph op becomes HLO, one file for each family."""

from reference.graph import direct  # noqa: F401  It declares the ops that have a direct definition too.
from reference.graph.lowering import (  # noqa: F401  They register the ops.
    arithmetic,
    arrangement,
    arrays,
    control,
    convolution,
    diagonals,
    error_functions,
    fourier,
    images,
    indexing,
    linear_algebra,
    normalization,
    optimizers,
    pooling,
    products,
    quantization,
    random,
    reductions,
    resources,
    slicing,
    special,
    unary,
    xla_ops,
)
