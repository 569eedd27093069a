"""Bounds of custom-calls. No spec gives their error, so it is measured against each result's largest element."""

from typing import Any

import numpy as np

from reference.bounds.allowances import UNDECIDED
from reference.bounds.balls import Ball
from reference.bounds.context import Context
from reference.bounds.linear_algebra import cholesky_rule, solve_rule
from reference.bounds.sets import Bound, Known, as_known, flag, typical, with_waivers
from reference.fast import fast_domain
from reference.hlo.element_types import Array, type_of
from reference.hlo.module import Instruction
from reference.hlo.shapes import flatten, leaves, map_leaves, unflatten
from reference.interpreter import Interpreter
from reference.ops.custom_call import MARKERS, described
from reference.ops.lapack import letter, solve_form


def custom_call_rule(context: Context, own: Instruction, *operands: Any, **_: Any) -> Any:
    call, inputs = described(own), flatten(operands)
    found = Interpreter(fast_domain).kernel(own)(*map_leaves(typical, operands))
    if call.target in MARKERS:
        return unflatten([own.shape], inputs)[0]
    is_lapack = call.target.startswith("lapack_")
    if is_lapack and call.target.endswith("trsm_ffi") and len(operands) == 2:
        return unflatten([own.shape], [solve_rule(context, own, *operands, **solve_form(call))])[0]
    # LAPACK's results are free in sign and order, and sensitive to their input without limit.
    waived = flag(is_lapack or not all(map(as_known, inputs)), UNDECIDED)
    length = max((size for leaf in leaves(own.shape) for size in leaf.dims[-2:]), default=1) if is_lapack else 1

    def around(result: Array) -> Bound:
        element = type_of(result)
        if not element.part.is_float:
            return with_waivers(Known(result), waived)
        middle, ulps = result.astype(element.widest), length * context.profile.error_in_ulps(own.op, element)
        radius = ulps * element.part.ulp(np.abs(middle).max(initial=0, where=np.isfinite(middle)))
        return with_waivers(Ball(middle, np.broadcast_to(radius, middle.shape)).as_bound(context, element), waived)

    results = map_leaves(around, found)
    if is_lapack and call.target.endswith("potrf_ffi") and not found[1].any():
        return cholesky_rule(context, own, operands[0], lower=letter(call, "uplo") == "L"), results[1]
    return results
