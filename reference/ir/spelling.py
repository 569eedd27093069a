"""Annotations that say how StableHLO wrote an instruction, where HLO's op alone does not. HLO text leaves them out."""

import enum

PREFIX = "stablehlo."
# The op's name as it was written, if several have one meaning: "stablehlo.dot" for a dot.
WRITTEN_AS = "stablehlo.written_as"
# A Role, for a part of what StableHLO writes as one op.
ROLE = "stablehlo.role"
# On a scatter: a window that is partly outside is applied element by element.
BY_ELEMENT = "stablehlo.by_element"
# On a collective: a group of whole replicas lists its devices partition by partition.
BY_PARTITION = "stablehlo.by_partition"
# On a dot: its algorithm as written. HLO's name for it leaves the f8 types out.
ALGORITHM = "stablehlo.algorithm"
# The numbers of the operands whose conversions the op implies, with commas between them.
FUSED_OPERANDS = "stablehlo.fused_operands"
# On a loop: how many of the last parts of its state are values that its regions took from outside.
CAPTURED = "stablehlo.captured"
# On a custom-call: its output_operand_aliases as written.
ALIASES = "stablehlo.aliases"
# Shardy's sharding of each of its arrays, with the meshes written out.
SHARDY = "stablehlo.shardy"


class Role(enum.StrEnum):
    """An op on quantized tensors is read as dequantize, op and quantize; one with a wider reducer as convert and op."""

    OPERAND = "operand"
    INNER = "inner"  # The op itself, if a quantize must still follow.
    RESULT = "result"
