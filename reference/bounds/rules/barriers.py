"""The bound of an optimization barrier: no excess precision crosses it."""

from dataclasses import replace
from functools import partial

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Allowed, Bound, Bounds, Known, from_parts, sets_of
from reference.bounds.sets.rounding import rounded
from reference.ir.shapes import map_leaves


def barrier_rule(context: Context, operand: Bounds) -> Bounds:
    return map_leaves(partial(_stored, context), operand)


def _stored(context: Context, bound: Bound) -> Bound:
    if isinstance(bound, Known) or not bound.element.part.is_float:
        return bound
    return from_parts([_rounded(context, each) for each in sets_of(bound)])


def _rounded(context: Context, values: Allowed) -> Allowed:
    """XLA drops barriers before it generates code, and LLVM may then fuse a product into a sum beyond one."""
    if values.history.is_product and context.allows(Allowance.FMA):
        return values
    return replace(rounded(values), history=values.history._replace(held=None))
