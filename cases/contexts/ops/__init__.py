"""The ops that contexts and sizes are applied to, by opcode."""

from cases.contexts.ops import (
    collectives,
    control,
    elementwise,
    indexing,
    movement,
    numerics,
    products,
    reductions,
    sorting,
)

_FAMILIES = elementwise, movement, indexing, reductions, sorting, products, numerics, control, collectives
SUBJECTS = {subject.opcode: subject for family in _FAMILIES for subject in family.SUBJECTS}

# The ops of most bug reports, which get more cases. Ids follow from this list, so it never changes.
_FAULT_PRONE = (
    "gather scatter dynamic-slice dynamic-update-slice reduce reduce-window dot convolution sort topk convert pad"
)
FAULT_PRONE = [SUBJECTS[opcode] for opcode in _FAULT_PRONE.split()]
