"""Every context, by its name in ids. Each takes any program with its inputs, and gives another.

To add one:

1. Write it in this package. Most are a function of a `Stage`, which gives the program's arguments and writes out its
   instructions. Say what it needs of an op with `Need`.
2. Name it in `CONTEXTS`, and at the end of a block in `cases/contexts/blocks.py`.

A new op is a `Subject` in `cases/contexts/ops/`. Neither changes an id; `tests/released/context_ids.txt.xz` holds that.
"""

from cases.contexts.transforms import boundary, epilogues, layouts, operands, results
from cases.contexts.transforms.enclosures import BRANCH, CALL, FUSION, SWITCH
from cases.contexts.transforms.loops import CARRIED, FORMULAS, LOOP, counting
from cases.contexts.transforms.record import Context

_ENCLOSED = {
    "in-loop": LOOP,
    "in-branch": BRANCH,
    "in-call": CALL,
    "in-fusion": FUSION,
    "in-switch": SWITCH,
    "in-call-in-loop": CALL.then(LOOP),
    "in-fusion-in-loop": FUSION.then(LOOP),
    "in-branch-in-loop": BRANCH.then(LOOP),
    "in-loop-in-loop": LOOP.then(LOOP),
    "in-loop-in-branch": LOOP.then(BRANCH),
    "in-loop-in-call": LOOP.then(CALL),
    "in-fusion-in-call-in-branch": FUSION.then(CALL).then(BRANCH),
    "carried": CARRIED,
    "carried-and-donated": CARRIED.then(boundary.CONTEXTS["donated"]),
}
# An index is computed in the loop's body, and used there or passed on.
_COUNTED = {
    **{f"counter-{formula}": counting(formula) for formula in FORMULAS},
    **{f"counter-{formula}-to-call": CALL.then(counting(formula)) for formula in FORMULAS},
    **{f"counter-{formula}-to-fusion": FUSION.then(counting(formula)) for formula in FORMULAS},
    "counter-backward-to-branch": BRANCH.then(counting("backward")),
    "counter-strided-to-loop": LOOP.then(counting("strided")),
}

CONTEXTS: dict[str, Context] = {
    **operands.CONTEXTS,
    **results.CONTEXTS,
    **layouts.CONTEXTS,
    **epilogues.CONTEXTS,
    **_ENCLOSED,
    **_COUNTED,
    **boundary.CONTEXTS,
}
