"""Bounds of custom-calls. No spec gives their error, so it is measured against each result's largest element."""

from typing import Any

import numpy as np

from reference.bounds.policy.allowances import UNDECIDED
from reference.bounds.policy.context import Context
from reference.bounds.rules.linear_algebra import cholesky_rule, solve_rule
from reference.bounds.sets.allowed import Bound, Known, as_known, flag, typical, with_waivers
from reference.bounds.sets.balls import Ball
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import flatten, leaves, map_leaves, unflatten
from reference.kernels.table import fast_domain
from reference.ops.custom_calls.lapack import letter, routine_of, solve_form
from reference.ops.custom_calls.targets import MARKERS, described

# For these routines, the result that holds eigenvalues or singular values. By Weyl's inequality, none moves further
# than the matrix does.
_STEADY_RESULT = dict.fromkeys(("syevd", "heevd", "gesdd", "gesvd"), 1)


def custom_call_rule(context: Context, own: Instruction, *operands: Any, **_: Any) -> Any:
    call = described(own)
    inputs = flatten(operands)
    if call.target in MARKERS:
        return unflatten([own.shape], inputs)[0]
    routine = routine_of(own)
    if routine == "trsm" and len(operands) == 2:
        return unflatten([own.shape], [solve_rule(context, own, *operands, **solve_form(call))])[0]
    found = flatten(Interpreter(fast_domain).kernel(own)(*map_leaves(typical, operands)))
    length = max((size for leaf in leaves(own.shape) for size in leaf.dims[-2:]), default=1) if routine else 1

    def around(result: Array, more: float = 0.0) -> Bound:
        element = type_of(result)
        if not element.part.is_float:
            return Known(result)
        middle = result.astype(element.widest)
        largest = np.abs(middle).max(initial=0, where=np.isfinite(middle))
        radius = length * context.profile.error_in_ulps(own.op, element) * element.part.ulp(largest) + more
        return Ball(middle, np.broadcast_to(radius, middle.shape)).as_bound(context, element)

    # LAPACK's results are free in sign and order, and sensitive to their input without limit.
    waived = flag(bool(routine) or not all(map(as_known, inputs)), UNDECIDED)
    results = [with_waivers(around(each), waived) for each in found]
    if routine == "potrf" and not found[1].any():
        results[0] = cholesky_rule(context, own, operands[0], lower=letter(call, "uplo") == "L")
    if routine in _STEADY_RESULT:
        # One triangle may stand for both.
        uncertainty = 2 * float(np.linalg.norm(Ball.of(context, operands[0]).radius))
        if np.isfinite(uncertainty) and not found[-1].any():
            results[_STEADY_RESULT[routine]] = around(found[_STEADY_RESULT[routine]], uncertainty)
            results[-1] = Known(found[-1])
    return unflatten([own.shape], results)[0]
