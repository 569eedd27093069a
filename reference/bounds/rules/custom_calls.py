"""Bounds of custom-calls. No spec gives their error, so it is measured against each result's largest element."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, UNDECIDED, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.rules.linear_algebra import cholesky_rule, solve_rule
from reference.bounds.sets.allowed import Bound, Bounds, Known, as_known, typical, with_waivers
from reference.bounds.sets.balls import Ball
from reference.interpreter.core import Interpreter
from reference.ir.element_types import Array, type_of
from reference.ir.module import Instruction
from reference.ir.op import Op
from reference.ir.shapes import flatten, leaves, map_leaves, unflatten
from reference.kernels.table import fast_domain
from reference.ops.custom_calls import approximate_top_k
from reference.ops.custom_calls.lapack import routine_of, solve_form
from reference.ops.custom_calls.settings import letter
from reference.ops.custom_calls.targets import ALLOCATIONS, MARKERS, described

# For these routines, the result that holds eigenvalues or singular values. By Weyl's inequality, none moves further
# than the matrix does.
_STEADY_RESULT = dict.fromkeys(("syevd", "heevd", "gesdd", "gesvd"), 1)


def custom_call_rule(context: Context, instruction: Instruction, /, *operands: Bounds, **_: object) -> Bounds:
    """The first two are positional only, because the op has a keyword called `instruction` too."""
    call = described(instruction)
    inputs: list[Bound] = flatten(operands)
    if call.target in MARKERS:
        return _shaped(instruction, inputs)
    routine = routine_of(instruction)
    if routine == "trsm" and len(operands) == 2:
        matrix, right = inputs
        return _shaped(instruction, [solve_rule(context, instruction, matrix, right, **solve_form(call))])

    kernel = Interpreter(fast_domain).kernel(instruction)
    found: list[Array] = flatten(kernel(*map_leaves(typical, operands)))
    if call.target in ALLOCATIONS:
        return _shaped(instruction, [with_waivers(Known(found[0]), flag(True, OPEN_FLAGS[Allowance.UNSPECIFIED]))])
    if call.target == approximate_top_k.TARGET:  # It only moves elements, but may choose others.
        return _shaped(instruction, [with_waivers(Known(each), flag(True, UNDECIDED)) for each in found])
    length = _longest_side(instruction) if routine else 1
    around = partial(_around, context, instruction.op, length)
    # LAPACK's results are free in sign and order, and sensitive to their input without limit.
    is_doubtful = bool(routine) or not all(map(as_known, inputs))
    results = [with_waivers(around(each), flag(is_doubtful, UNDECIDED)) for each in found]

    # A routine's last result is its status, which is zero on success.
    if routine == "potrf" and not found[1].any():
        results[0] = cholesky_rule(context, instruction, inputs[0], lower=letter(call, "uplo") == "L")
    if routine in _STEADY_RESULT:
        steady = _STEADY_RESULT[routine]
        # One triangle may stand for both.
        uncertainty = 2 * float(np.linalg.norm(Ball.of(context, inputs[0]).radius))
        if np.isfinite(uncertainty) and not found[-1].any():
            results[steady] = around(found[steady], uncertainty)
            results[-1] = Known(found[-1])
    return _shaped(instruction, results)


def _shaped(instruction: Instruction, results: Sequence[Bound]) -> Bounds:
    return unflatten([instruction.shape], results)[0]


def _longest_side(instruction: Instruction) -> int:
    """Of the matrices that it returns."""
    return max((size for leaf in leaves(instruction.shape) for size in leaf.dims[-2:]), default=1)


def _around(context: Context, op: Op, length: int, result: Array, uncertainty: float = 0.0) -> Bound:
    element = type_of(result)
    if not element.part.is_float:
        return Known(result)
    middle = result.astype(element.widest)
    largest = np.abs(middle).max(initial=0, where=np.isfinite(middle))
    radius = length * context.profile.error_in_ulps(op, element) * element.part.ulp(largest) + uncertainty
    return Ball(middle, np.broadcast_to(radius, middle.shape)).as_bound(context, element)
