"""The patterns that compilers rewrite, each with a near miss on which the rewrite would be wrong."""

from cases.case import Case
from cases.rewrites import (
    arithmetic,
    branches,
    choices,
    collectives,
    conversions,
    convolutions,
    epilogues,
    folding,
    indexing,
    integers,
    loops,
    movement,
    norms,
    products,
    reductions,
    sorting,
    twins,
    updates,
)
from cases.rewrites.writing.pattern import Pattern, Side

SUBJECTS = (
    *(arithmetic, integers, choices, conversions, folding, twins),
    *(movement, updates, indexing, reductions, sorting),
    *(products, epilogues, convolutions, norms),
    *(loops, branches, collectives),
)
PATTERNS = [each for subject in SUBJECTS for each in vars(subject).values() if isinstance(each, Pattern)]

# The smoke tier takes two near misses of each.
_SMOKE_OPCODES = {
    *("add", "subtract", "multiply", "divide", "maximum", "compare", "select", "convert"),
    *("slice", "concatenate", "transpose", "dynamic-slice", "dynamic-update-slice", "gather", "scatter"),
    *("reduce", "reduce-window", "dot", "convolution", "while"),
}


def cases() -> list[Case]:
    return [side.case(_may_be_smoke(side)) for each in PATTERNS for side in each.sides()]


def _may_be_smoke(side: Side) -> bool:
    return side.is_near_miss and side.pattern.opcode in _SMOKE_OPCODES
