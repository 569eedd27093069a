"""Judging an ApproxTopK. It keeps the best element of each bin, so it may miss some of the true top k.

Each result must be an element of the operand, taken once, and the very best must be among them. How many it may miss is
promised only on average, so more misses than that prove nothing: they leave it unverified.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, hull_ends, parts, typical, waivers
from reference.bounds.sets.rounding import flushed
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ops.custom_calls.approximate_top_k import recall_target, takes_largest
from reference.ops.custom_calls.targets import described
from reference.verdict.bounded.elements import ArrayVerdict

_MOST_DEVIATIONS = 3


def judge_by_recall(
    context: Context,
    instruction: Instruction,
    operands: Sequence[Bound],
    results: Sequence[Array],
    by_bounds: Mapping[int, ArrayVerdict],
) -> dict[int, ArrayVerdict]:
    """As `judge_by_residual`. It takes JAX's form: values, their indices, and an init value for each."""
    if len(operands) != 4 or 0 not in by_bounds or not operands[0].element.is_float:
        return dict(by_bounds)
    call = described(instruction)
    axis = call.setting("reduction_dim")
    sign = 1 if takes_largest(instruction.callees[0]) else -1

    def in_rows(array: Array) -> Array:
        return np.moveaxis(array, axis, -1)

    (given,) = (flushed(context, each) for each in parts(operands[0]))
    low, high = [sign * in_rows(np.broadcast_to(end, operands[0].dims)) for end in hull_ends(given)][::sign]
    size = low.shape[-1]
    is_iota = (in_rows(typical(operands[1])) == np.arange(size)).all()
    if not is_iota or given.nan.any() or waivers([given]).any():
        return dict(by_bounds)
    values = sign * in_rows(results[0]).astype(np.float64)
    indices = in_rows(results[1]).astype(np.int64)

    # A bin that nothing got into still holds the init value.
    is_real = values != sign * float(typical(operands[2]))
    places = indices.clip(0, size - 1)
    is_element = (np.take_along_axis(low, places, -1) <= values) & (values <= np.take_along_axis(high, places, -1))
    taken = np.sort(np.where(is_real, indices, -1 - np.arange(values.shape[-1])))
    k = min(call.setting("top_k"), size)
    least_of_the_top = np.sort(low)[..., [-k]]
    misses = k - np.minimum((values >= least_of_the_top).sum(-1), k)
    chance = 1 - recall_target(call)
    claims = {
        "a value is not the operand's at its index": (is_real & ~(is_element & (places == indices))).any(-1),
        "it takes an element twice": (np.diff(taken) == 0).any(-1),
        "it lacks the best element": values.max(-1) < low.max(-1),
        "its values are out of order": (np.diff(values) > 0).any(-1) & bool(call.setting("aggregate_to_topk")),
        "it misses some of the top k, though its recall target is 1": (misses > 0) & (chance <= 0),
    }
    for claim, rows in claims.items():
        if rows.any():
            wrong = np.broadcast_to(np.expand_dims(rows, axis), results[0].shape)
            return {0: ArrayVerdict.of_wrong(by_bounds[0].sets, wrong, claim)}
    expected = max(chance, 0) * k * misses.size
    return {} if misses.sum() <= expected + _MOST_DEVIATIONS * math.sqrt(expected) else dict(by_bounds)
