"""What every op means: one record for each, one file for each family."""

from reference.base.errors import Error, suggestion
from reference.ir.op import OPS, SHARDING_OPS, STABLEHLO_OPS, Op
from reference.ops import (
    arithmetic,
    asynchronous,
    bitwise,
    collectives,
    comparison,
    control,
    conversion,
    convolution,
    dot,
    dynamic,
    fourier,
    functions,
    gather,
    linear_algebra,
    movement,
    normalization,
    random,
    reduction,
    scatter,
    sharding,
    sorting,
    stablehlo,
    structure,
    transfers,
)
from reference.ops.custom_calls import accelerators, approximate_top_k, lapack, targets

__all__ = ["OPS", "Op", "named"]

FAMILIES = (
    *(arithmetic, bitwise, comparison, conversion, functions),
    *(structure, movement, gather, scatter, dynamic, reduction, sorting),
    *(dot, convolution, fourier, linear_algebra, normalization, random),
    *(control, asynchronous, collectives, transfers, sharding, stablehlo),
    *(targets, lapack, accelerators, approximate_top_k),
)


def named(opcode: str) -> Op:
    if opcode not in OPS:
        raise Error(f"there is no opcode '{opcode}'{suggestion(opcode, OPS)}")
    return OPS[opcode]


def record_of(name: str) -> Op:
    """Of HLO, of StableHLO alone, or of a partitioner."""
    return STABLEHLO_OPS.get(name) or SHARDING_OPS.get(name) or named(name)
