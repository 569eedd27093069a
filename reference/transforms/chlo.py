"""CHLO's functions in the ops of StableHLO."""

from collections.abc import Sequence

from reference.base.errors import Error
from reference.ir.module import Computation
from reference.ir.shapes import ArrayShape
from reference.transforms.builder import Builder


def decomposition(name: str, shapes: Sequence[ArrayShape]) -> Computation:
    """It takes the operands of the op, such as "chlo.lgamma", and gives its result."""
    b = Builder(name)
    operands = [b.parameter(str(shape)) for shape in shapes]
    if name != "chlo.square":
        raise Error(f"{name} has no decomposition yet")
    return b.build(b.multiply(*operands, *operands)).entry
