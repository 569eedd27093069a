"""The patterns that compilers rewrite, each with a near miss on which the rewrite would be wrong.

A near miss differs in one thing: an axis, a constant, a type, a second user, or an input such as NaN. The match runs on
one type, and the near miss on up to three. The op in an id is the one at the match's root. No axis passes 2,051.

Each pattern also states what the rewrite makes of it, and a test checks that this passes on the match and fails on the
near miss. A rewrite that an allowance admits has no near miss, and so no pattern.

To add one, write a function in its subject's file. `p.pick` takes the match's choice and then the near miss's. It
returns the program, and what the rewrite makes of it. If it returns only the program, the rewrite is the match's own.

    @pattern("slice", "f32 s32")
    def slice_undoes_pad(p: Draft) -> Rewrite:
        x = p.ordinary(5, 3)
        return x.pad(p.ordinary(), (2, 3, p.pick(0, 1)), (0, 0))[2:7], x

The function's name ends the case's id, so it never changes.
"""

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
