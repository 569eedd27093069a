"""The bound of a reduction: for every order if its reducer is a monoid, and else from several orders."""

from collections.abc import Callable
from typing import Any

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.rules.reductions.groups import Groups
from reference.bounds.rules.reductions.monoids import monoid_rule_by_part
from reference.bounds.rules.reductions.schedules import schedules_rule
from reference.bounds.rules.regions import on_arrays
from reference.bounds.sets.allowed import Bound, Bounds, Known, all_known
from reference.interpreter.core import Interpreter
from reference.ir.module import Instruction
from reference.ir.op import Region
from reference.ir.shapes import flatten
from reference.kernels.monoids import monoids_of
from reference.kernels.table import fast_domain
from reference.ops.reduction import halves, one_or_tuple


def reduction_rule(
    context: Context,
    interpreter_in: Callable[[Context], Interpreter],
    instruction: Instruction,
    attributes: dict[str, Any],
    *operands: Bound,
) -> Bounds:
    """`interpreter_in` gives the bounds domain's interpreter, to run the reducer under a context."""
    inputs, inits = halves(operands)
    groups = Groups.of(inputs[0].dims, attributes)
    reducer = attributes["to_apply"].computation
    monoids = monoids_of(reducer)
    if monoids:
        by_input = zip(monoids, inputs, inits, strict=True)
        results = [monoid_rule_by_part(context, monoid, groups, terms, init) for monoid, terms, init in by_input]
        return one_or_tuple(results)

    def left_fold() -> list[Bound] | None:
        known = all_known(operands)
        if not known:
            return None
        kernel = Interpreter(fast_domain).kernel(instruction)
        arrays = flatten(kernel(*(each.array for each in known)))
        return [Known(np.asarray(array)) for array in arrays]

    def region_in(inner: Context) -> Region:
        return on_arrays(interpreter_in(inner).plan(reducer))

    results = list(schedules_rule(context, region_in, groups, inputs, inits, left_fold))
    return one_or_tuple(results)
