"""What every op means: one record for each, one file for each family."""

from reference.errors import Error, suggestion
from reference.ops import arithmetic, bitwise, comparison, conversion, functions, movement, reduction, structure
from reference.ops.record import OPS, Op

__all__ = ["OPS", "Op", "named"]

FAMILIES = (arithmetic, bitwise, comparison, conversion, functions, movement, reduction, structure)


def named(opcode: str) -> Op:
    if opcode not in OPS:
        raise Error(f"the reference does not define the opcode '{opcode}'{suggestion(opcode, OPS)}")
    return OPS[opcode]
